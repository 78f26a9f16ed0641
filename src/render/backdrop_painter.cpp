#include "backdrop_painter.hpp"

#include "reflection_painter.hpp"
#include "sundrift/core/ramps.hpp"
#include "sundrift/core/random.hpp"
#include "sundrift/core/trig.hpp"
#include "sundrift/core/units.hpp"

namespace sundrift::render {
namespace {

constexpr float glow_radius = 0.5F;  // radians
constexpr float sun_rises_at = 0.5F; // of its sky's share, so that two are never up at once
constexpr float corona_widths = 1.7F;
constexpr float corona_strength = 0.55F;
constexpr float moon_corona = 0.5F; // of the sun's

constexpr int star_count = 1100;
constexpr double highest_star = 0.62;  // radians
constexpr double clear_of_haze = 0.16; // the elevation from which stars are at their brightest
constexpr track::Spread star_radius{0.0009, 0.0026};
constexpr double twinkle_rate = 2.3; // rad/s
constexpr double twinkle_depth = 0.2;
constexpr double faintest_star = 0.6;
constexpr int stars_per_blue = 3;
constexpr Colour blue_star = rgb(0xb8ccff);

// Between two stages, the old land sinks into the haze before the new rises out of it. Each is by a sky's
// share.
constexpr float highest_land = 0.026F; // the elevation of its foot; anything above is a cloud
constexpr float land_rises_at = 0.25F;
constexpr float land_clears_at = 0.4F;
constexpr float clouds_form_at = 0.42F;
constexpr float sunken_top_haze = 0.8F;

constexpr double sway_rate = 0.5; // rad/s
constexpr float shimmer = 0.22F;  // of a swaying light
constexpr double shimmers_per_sway = 1.7;

enum class Way : std::uint8_t { upright, reflected };

/// One theme's sky, as much of it as shows.
struct SeenSky {
    const track::Theme* theme = nullptr;
    double bearing = 0; ///< of the camera, right of the heading at the start of this theme's stage
    float share = 0;
};

double turn_along(const track::Road& road, double distance) {
    return road.at(distance).heading - road.joints.front().point.heading;
}

/// The stage that is being left, and the one being entered. Laps add up, as do the roads after a stage's end.
std::array<SeenSky, 2> skies_of(const Scene& scene, const Air& air) {
    const track::Course& course = *scene.course;
    const track::Position& pivot = scene.camera.pivot;
    const track::Road& road = course.road(pivot.road);
    double earlier = pivot.leg < 0 ? -turn_along(road, road.length) : 0;
    for (track::Position leg{track::Course::start}; leg.leg < pivot.leg; ++leg.leg) {
        const track::Road& passed = course.road(leg.road);
        earlier = passed.branch ? 0 : earlier + turn_along(passed, passed.length);
        leg.road = course.exit(leg, scene.route).to;
    }
    const double here = turn_along(road, pivot.distance) + scene.camera.yaw;
    return {{{air.from, earlier + here, 1 - air.share},
             {air.to, here - turn_along(road, road.length), air.share}}};
}

void paint_rows(const FrameContext& frame, float first, float second, Colour at_first, Colour at_second) {
    const Box view = frame.view();
    if (std::max(first, second) > view.low.y && std::min(first, second) < view.high.y && first != second) {
        frame.list.emplace_back(two_tone(box_corners({{view.low.x, first}, {view.high.x, second}}), at_first,
                                         at_second, SmoothEdges::none));
    }
}

Colour sky_colour(const track::Sky& sky, float elevation) {
    const auto above = std::ranges::upper_bound(sky.stops, elevation, {}, &track::SkyStop::elevation);
    if (above == sky.stops.begin() || above == sky.stops.end()) {
        return (above == sky.stops.end() ? sky.stops.back() : sky.stops.front()).colour;
    }
    const track::SkyStop& below = *(above - 1);
    return mix(below.colour, above->colour, ramp(below.elevation, above->elevation, elevation));
}

void paint_gradient(const FrameContext& frame, Way way) {
    // Two skies are sampled at the same elevations, so that they blend whatever their own stops.
    constexpr std::array elevations{0.018F, 0.037F, 0.058F, 0.08F, 0.105F, 0.13F, 0.16F,
                                    0.19F,  0.23F,  0.27F,  0.33F, 0.41F,  0.7F,  1.2F};
    const Air& air = frame.air;
    const auto colour_at = [&](float elevation) {
        return mix(sky_colour(air.from->sky, elevation), sky_colour(air.to->sky, elevation), air.share);
    };
    const float horizon = frame.projector.horizon_row();
    const float down = way == Way::upright ? -1 : 1;
    float row = horizon;
    Colour colour = colour_at(0);
    for (const float elevation : elevations) {
        const float next = horizon + down * elevation * static_cast<float>(frame.projector.focal_length());
        paint_rows(frame, next, row, colour_at(elevation), colour);
        row = next;
        colour = colour_at(elevation);
    }
    const float end =
        way == Way::upright ? std::min(row, frame.view().low.y) : std::max(row, frame.view().high.y);
    paint_rows(frame, end, row, colour, colour);
}

/// The horizon is a cylinder round the camera, unrolled, so a picture keeps its shape as it slides.
Point on_horizon(const FrameContext& frame, double right, double elevation) {
    const double focal_length = frame.projector.focal_length();
    const Box view = frame.view();
    return {(view.low.x + view.high.x) / 2 + trig::wrap(right) * focal_length,
            frame.projector.horizon_row() - elevation * focal_length};
}

/// `angle` is what one of the picture's units spans.
Sprite sprite_at(const FrameContext& frame, const Picture& picture, Point at, double angle,
                 const Shade& shade) {
    return {&picture.texture, picture.box(at, static_cast<float>(angle * frame.projector.focal_length())),
            shade};
}

void paint_sprite(const FrameContext& frame, const Sprite& sprite, Way way) {
    if (way == Way::reflected) {
        paint_reflection(frame, sprite, frame.projector.horizon_row());
    } else if (frame.shows(sprite.box)) {
        frame.list.emplace_back(sprite);
    }
}

void paint_stars(const FrameContext& frame, const SeenSky& seen) {
    const float strength = seen.theme->sky.stars * seen.share;
    Random random(1);
    for (int star = 0; star < star_count && strength > 0; ++star) {
        const double bearing = random.between(-pi, pi);
        const double elevation = random.between(0, highest_star);
        const double size = std::pow(random.unit(), 4);
        const Point at = on_horizon(frame, bearing - seen.bearing, elevation);
        if (frame.shows({at, at})) {
            const double twinkle =
                1 - twinkle_depth + twinkle_depth * std::sin(frame.time * twinkle_rate + star);
            const double brightness =
                lerp(faintest_star, 1.0, size) * twinkle * ramp(0.0, clear_of_haze, elevation);
            const Colour colour = (star % stars_per_blue == 0 ? blue_star : white)
                                      .faded(strength * static_cast<float>(brightness));
            frame.list.emplace_back(sprite_at(frame, *frame.art.shapes.spark, at,
                                              2 * lerp(star_radius.low, star_radius.high, size),
                                              {.tint = colour, .blend = Blend::add}));
        }
    }
}

void paint_sun(const FrameContext& frame, const SeenSky& seen, Way way) {
    constexpr std::array<std::string_view, 3> pictures{"disc", "moon", "crescent"};
    const track::Sky& sky = seen.theme->sky;
    const InterfaceArt& shapes = frame.art.shapes;
    const Point centre = on_horizon(frame, sky.glow_bearing - seen.bearing, sky.glow_elevation);
    const auto paint = [&](const Picture& picture, double radius, const Shade& shade) {
        Sprite sprite = sprite_at(frame, picture, centre, radius, shade);
        sprite.clip_row = frame.projector.horizon_row();
        paint_sprite(frame, sprite, way);
    };
    paint(*shapes.glow, glow_radius, {.tint = sky.glow.faded(seen.share), .blend = Blend::add});
    if (const std::optional<track::Sun>& sun = sky.sun) {
        const float opacity = ramp(sun_rises_at, 1.0F, seen.share);
        const float corona =
            corona_strength * opacity * (sun->shape == track::SunShape::disc ? 1 : moon_corona);
        paint(*shapes.glow, sun->width * corona_widths,
              {.tint = sun->bottom.faded(corona), .blend = Blend::add});
        paint(shapes.atlas.picture(pictures[static_cast<std::size_t>(sun->shape)]), sun->width / 2,
              {sun->top.faded(opacity), sun->bottom, 0, 1});
    }
}

BentSprite swayed(const FrameContext& frame, const Sprite& sprite, double sway, double phase) {
    BentSprite bent{sprite};
    for (std::size_t cut = 0; cut < bent.shifts.size(); ++cut) {
        const double height = 1 - static_cast<double>(cut) / BentSprite::strips;
        bent.shifts[cut] =
            static_cast<float>(sway * frame.projector.focal_length() * height * std::sin(phase));
    }
    return bent;
}

/// Lowers land behind its own foot, and mixes it into `haze`, as its sky's share falls.
void sink(Sprite& land, float share, Colour haze) {
    const float hazed = smooth_ramp(1.0F, land_clears_at, share);
    const float drop = (land.box.high.y - land.box.low.y) * smooth_ramp(1.0F, land_rises_at, share);
    land.clip_row = land.box.high.y;
    land.box = {land.box.low + Point{0, drop}, land.box.high + Point{0, drop}};
    land.shade = {land.shade.tint, mix(land.shade.haze, haze, hazed),
                  lerp(land.shade.haze_top, sunken_top_haze, hazed),
                  lerp(land.shade.haze_bottom, 1.0F, hazed)};
}

void paint_layer(const FrameContext& frame, const SeenSky& seen, const track::BackdropLayer& layer, Way way) {
    const double slide = layer.drift * frame.time - layer.parallax * seen.bearing;
    double phase = frame.time * sway_rate;
    for (const track::Backdrop& backdrop : layer.pictures) {
        phase += golden_angle; // so that no two move together
        const bool land =
            !layer.additive && layer.drift == 0 && backdrop.rate == 0 && backdrop.elevation < highest_land;
        const float formed = smooth_ramp(clouds_form_at, 1.0F, seen.share);
        Shade shade{white.with_alpha(land ? 1 : formed), backdrop.haze, backdrop.haze_top,
                    backdrop.haze_foot};
        if (layer.additive) {
            const float dimming =
                layer.sway > 0 ? shimmer * static_cast<float>(1 + std::sin(shimmers_per_sway * phase)) : 0;
            shade = {.tint = white.with_alpha(formed * (1 - dimming)), .blend = Blend::add};
        }
        Sprite sprite =
            sprite_at(frame, frame.art.of(*seen.theme).backdrop(backdrop),
                      on_horizon(frame, backdrop.bearing + slide, backdrop.elevation), backdrop.width, shade);
        if (land && seen.share < 1) {
            sink(sprite, seen.share,
                 mix(frame.air.from->sky.stops.front().colour, frame.air.to->sky.stops.front().colour,
                     frame.air.share));
        }
        if (way == Way::upright && backdrop.rate != 0) {
            const Point half = (sprite.box.high - sprite.box.low) / 2.0F;
            frame.list.emplace_back(Quad{
                sprite.texture,
                turned_corners({-half, half}, sprite.box.low + half, backdrop.rate * frame.time), shade});
        } else if (way == Way::upright && layer.sway > 0) {
            frame.list.emplace_back(swayed(frame, sprite, layer.sway, phase));
        } else {
            paint_sprite(frame, sprite, way);
        }
    }
}

void paint_heavens(const FrameContext& frame, std::span<const SeenSky> skies, Way way) {
    paint_gradient(frame, way);
    std::size_t layers = 0;
    for (const SeenSky& seen : skies) {
        if (way == Way::upright) {
            paint_stars(frame, seen);
        }
        paint_sun(frame, seen, way);
        layers = std::max(layers, seen.theme->sky.layers.size());
    }
    // The two skies' layers are paired from the nearest, so that near land stays in front of far.
    for (std::size_t behind = layers; behind > 0; --behind) {
        for (const SeenSky& seen : skies) {
            const std::vector<track::BackdropLayer>& own = seen.theme->sky.layers;
            if (behind <= own.size()) {
                paint_layer(frame, seen, own[own.size() - behind], way);
            }
        }
    }
}

} // namespace

void paint_backdrop(const FrameContext& frame, const Scene& scene) {
    const Air& air = frame.air;
    const std::array<SeenSky, 2> both = skies_of(scene, air);
    const std::span<const SeenSky> skies = std::span(both).first(air.share > 0 ? 2 : 1);
    float mirror = 0;
    for (const SeenSky& seen : skies) {
        mirror += seen.theme->sky.mirror != track::Mirror::none ? seen.share : 0;
    }
    if (mirror > 0) {
        paint_heavens(frame, skies, Way::reflected);
    }
    if (mirror < 1) {
        const Colour below = mix(air.lit(mix(air.from->sky.below, air.to->sky.below, air.share)),
                                 air.haze.colour, air.haze.most * air.haze.over_water)
                                 .with_alpha(1 - mirror);
        const float horizon = frame.projector.horizon_row();
        paint_rows(frame, horizon, std::max(horizon, frame.view().high.y), below, below);
    }
    paint_heavens(frame, skies, Way::upright);
}

} // namespace sundrift::render
