#include "prop_painter.hpp"

#include "reflection_painter.hpp"
#include "sundrift/core/ramps.hpp"
#include "sundrift/render/wind.hpp"

namespace sundrift::render {
namespace {

// A prop fades once the player's car is past it, before it is close enough to blur or to fill the view.
constexpr double clear_behind_car = 1.2;
constexpr double gone_behind_car = 3.6;
constexpr double least_clear_depth = 3.2; // for an eye that is in the car
constexpr double least_gone_depth = 1.6;
constexpr double nearest_shadow_depth = 2.5;

constexpr float least_bent_height = 30; // pixels; the wind would move a smaller prop by less than one
constexpr float bend_reach = 0.25F;     // of its height
constexpr double bob_height = 0.12;
constexpr double bob_rate = 1.4;   // rad/s
constexpr double wheel_speed = 7;  // m/s
constexpr double wheel_tilt = 0.2; // of the circle that it wheels round
constexpr double wheel_turn = 8;   // how briskly its picture narrows and flips at each side
constexpr float glow_haze = 0.5F;  // light carries further than what it lights

constexpr int flow_copies = 3;
constexpr double flow_period = 1.1; // s for which each copy slides

// A car's wake, from the air that it shoves ahead of it to where that has settled again. In metres.
constexpr double wake_ahead = 9;
constexpr double wake_behind = 30;
constexpr track::Spread wake_width{3, 11};
constexpr double full_wake_speed = 40; // m/s

// The ground just before a prop is painted beneath it, so only from afar does it hide what is sunk in it.
constexpr track::Spread sunken_depths{70, 200};

/// Where a prop is at one moment, and how it looks.
struct Pose {
    Point foot{0.0F};
    float scale = 1; ///< pixels to a metre of its model
    float width = 1; ///< as a share of its own; negative where it is mirrored
    std::size_t variant = 0;
    Shade body;
    Shade glow;
};

Box extent_in_metres(const ThemeArt& art, const track::Placement& placement) {
    return art.prop(placement.prop, placement.id).box({0, 0}, placement.scale);
}

const Picture& variant_of(std::span<const Picture> pictures, std::size_t variant) {
    return pictures[variant % pictures.size()];
}

Pose pose_of(const FrameContext& frame, const SeenProp& seen) {
    const track::Prop& prop = seen.prop();
    const track::Placement& placement = seen.placement;
    Pose pose{.scale = static_cast<float>(seen.sighting.centre.scale) * placement.scale};
    Vec2 place{placement.offset, placement.height};
    if (prop.motion == track::Motion::bob) {
        place.y += bob_height * std::sin(frame.time * bob_rate + placement.id);
    }
    if (prop.circle > 0) {
        const double angle = frame.time * wheel_speed / prop.circle + placement.id;
        place += prop.circle * Vec2{std::sin(angle), wheel_tilt * std::cos(angle)};
        pose.width = static_cast<float>(std::clamp(wheel_turn * std::cos(angle), -1.0, 1.0));
    }
    pose.foot = seen.sighting.at(place.x, place.y);
    pose.variant = placement.id + static_cast<std::size_t>(std::max(0.0, frame.time) * prop.frame_rate);

    const Air air = frame.air.under(seen.sighting.cover);
    const float opacity = opacity_of(frame, seen);
    const float haze = air.haze_at(seen.sighting.depth()) * prop.haze;
    pose.body = {air.light.with_alpha(opacity), air.haze.colour, haze, haze};
    pose.glow = {.tint = white.with_alpha(opacity * (1 - haze * glow_haze)), .blend = Blend::add};
    return pose;
}

Sprite sprite_of(const Pose& pose, std::span<const Picture> pictures, const Shade& shade) {
    const Picture& picture = variant_of(pictures, pose.variant);
    const Box own = picture.box({0, 0}, pose.scale);
    const Point first = pose.foot + own.low * Point{pose.width, 1};
    const Point second = pose.foot + own.high * Point{pose.width, 1};
    return {&picture.texture, {glm::min(first, second), glm::max(first, second)}, shade, pose.width < 0};
}

Draught draught_at(const FrameContext& frame, const SeenProp& seen, std::span<const SeenCar> cars) {
    if (seen.prop().motion == track::Motion::bob) {
        return {frame.air.wind, seen.placement.distance}; // it floats clear of the traffic
    }
    double push = 0;
    for (const SeenCar& car : cars) {
        if (car.pose->ghost) {
            continue;
        }
        const double behind = car.sighting.ahead - seen.sighting.ahead;
        const double aside = seen.placement.offset + seen.sighting.centre.camera.x -
                             (car.pose->position.offset + car.sighting.centre.camera.x);
        push += sign_of(aside) * smooth_ramp(wake_width.high, wake_width.low, std::abs(aside)) *
                smooth_ramp(behind < 0 ? -wake_ahead : wake_behind, 0.0, behind) *
                ramp(0.0, full_wake_speed, car.pose->speed);
    }
    return {frame.air.wind, seen.placement.distance, std::clamp(push, -1.0, 1.0)};
}

/// `height` is the whole prop's, in pixels.
BentSprite bent_by_wind(const Sprite& sprite, float foot_row, float height, const WindPose& wind) {
    const float strength = ramp(least_bent_height, 2 * least_bent_height, height);
    BentSprite bent{sprite};
    for (std::size_t cut = 0; cut < bent.shifts.size(); ++cut) {
        const float row =
            lerp(sprite.box.low.y, sprite.box.high.y, static_cast<float>(cut) / BentSprite::strips);
        bent.shifts[cut] = wind.shift((foot_row - row) / height) * height * strength;
    }
    return bent;
}

/// Copies of one picture slide in turn, each fading in and out again, so it need not tile.
void paint_flow(const FrameContext& frame, const Pose& pose, std::span<const Picture> pictures, double speed,
                float clip_row) {
    for (int copy = 0; copy < flow_copies; ++copy) {
        const double age = fraction_of(frame.time / flow_period + static_cast<double>(copy) / flow_copies);
        Pose slid = pose;
        slid.foot.y += static_cast<float>((age - 0.5) * speed * flow_period) * pose.scale;
        Sprite sprite = sprite_of(slid, pictures, pose.body);
        sprite.shade.tint.a *= static_cast<float>(1 - std::abs(2 * age - 1));
        sprite.clip_row = clip_row;
        frame.list.emplace_back(sprite);
    }
}

void paint_rotor(const FrameContext& frame, const SeenProp& seen, const Pose& pose,
                 const track::Rotor& rotor) {
    const Point hub = pose.foot + Point{rotor.hub.x, -rotor.hub.y} * pose.scale;
    const double angle = frame.time * rotor.rate + seen.placement.id;
    const auto layer = [&](std::span<const Picture> pictures, const Shade& shade) {
        const Picture& picture = variant_of(pictures, pose.variant);
        const auto corners = turned_corners(picture.box({0, 0}, pose.scale), hub, angle, rotor.squash);
        frame.behind(seen.sighting.crest, bounds_of(corners), [&] {
            frame.list.emplace_back(Quad{&picture.texture, corners, shade});
        });
    };
    const PropArt& art = seen.art->layers(seen.placement.prop);
    layer(art.rotor, pose.body);
    if (!art.rotor_glow.empty()) {
        layer(art.rotor_glow, pose.glow);
    }
}

/// The legs of what stands astride the road reach below it, and would lie over the asphalt.
float lowest_row(const SeenProp& seen, const Box& box) {
    if (seen.placement.offset != 0) {
        return std::numeric_limits<float>::infinity();
    }
    const float shown = fade_in(sunken_depths, seen.sighting.depth());
    const float road = seen.sighting.at(0).y;
    return lerp(road, std::max(road, box.high.y), shown);
}

void paint_body(const FrameContext& frame, const SeenProp& seen, const Pose& pose,
                std::span<const SeenCar> cars) {
    const PropArt& art = seen.art->layers(seen.placement.prop);
    const Sprite body = sprite_of(pose, art.body, pose.body);
    const float height = pose.foot.y - body.box.low.y;
    const bool sways = seen.prop().motion != track::Motion::still && height > least_bent_height;
    const Point wind_reach{sways ? height * bend_reach : 0, 0};
    const Box reach{body.box.low - wind_reach, body.box.high + wind_reach};
    const float clip_row = std::min(seen.sighting.crest.clip_row(reach), lowest_row(seen, body.box));
    if (!art.flow.empty() || (body.box.low.y < clip_row && frame.shows(reach))) {
        const std::optional<WindPose> wind =
            sways ? std::optional(WindPose(frame.time, seen.placement.id, draught_at(frame, seen, cars)))
                  : std::nullopt;
        const auto layer = [&](Sprite sprite) {
            sprite.clip_row = clip_row;
            frame.list.push_back(wind ? DrawCommand(bent_by_wind(sprite, pose.foot.y, height, *wind))
                                      : DrawCommand(sprite));
        };
        layer(body);
        if (!art.flow.empty()) {
            paint_flow(frame, pose, art.flow, seen.prop().flow, clip_row);
        }
        if (!art.glow.empty()) {
            layer(sprite_of(pose, art.glow, pose.glow));
        }
    }
}

} // namespace

double range_of(const FrameContext& frame, const ThemeArt& art, const track::Placement& placement) {
    constexpr double least_range = 320;
    constexpr double range_per_metre = 150; // at which a prop is about six pixels tall
    return frame.options.draw_distance *
           std::clamp(-extent_in_metres(art, placement).low.y * range_per_metre, least_range, ground_range);
}

float opacity_of(const FrameContext& frame, const SeenProp& seen) {
    const double clear = std::max(least_clear_depth, frame.eye_distance - clear_behind_car);
    const double gone = std::max(least_gone_depth, frame.eye_distance - gone_behind_car);
    return seen.sighting.opacity_within(range_of(frame, *seen.art, seen.placement)) *
           fade_in({gone, clear}, seen.sighting.depth());
}

void paint_prop(const FrameContext& frame, const SeenProp& seen, std::span<const SeenCar> cars) {
    const Pose pose = pose_of(frame, seen);
    if (pose.body.tint.a == 0) {
        return;
    }
    paint_body(frame, seen, pose, cars);
    if (const std::optional<track::Rotor>& rotor = seen.prop().rotor) {
        paint_rotor(frame, seen, pose, *rotor);
    }
}

void paint_prop_reflection(const FrameContext& frame, const SeenProp& seen) {
    const Pose pose = pose_of(frame, seen);
    const PropArt& art = seen.art->layers(seen.placement.prop);
    const auto layer = [&](std::span<const Picture> pictures, Shade shade) {
        shade.tint.a *= seen.prop().reflection;
        if (!pictures.empty() && shade.tint.a > 0) {
            paint_reflection(frame, sprite_of(pose, pictures, shade), pose.foot.y);
        }
    };
    layer(art.body, pose.body);
    layer(art.glow, pose.glow);
}

double shadow_lead(const Air& air, const SeenProp& seen) {
    const Box extent = extent_in_metres(*seen.art, seen.placement);
    return (seen.prop().span > 0 ? 0 : -extent.low.x) + std::max(0.0, extent.low.y * air.shadows.cast.y);
}

void paint_prop_shadow(const FrameContext& frame, const SeenProp& seen) {
    const track::Placement& placement = seen.placement;
    const Sighting& sighting = seen.sighting;
    const track::Shadows shadows = frame.air.under(sighting.cover).shadows;
    const Box extent = extent_in_metres(*seen.art, placement);
    // The picture's width lies along the road, unless it stands astride it, and its height falls away from
    // the sun. What is behind the lens is cropped off.
    const bool astride = seen.prop().span > 0;
    const double least_along =
        nearest_shadow_depth + std::abs(extent.low.y * shadows.cast.y) - sighting.depth();
    const double first = astride ? extent.low.x : std::max<double>(extent.low.x, least_along);
    if (astride ? least_along > 0 : first >= extent.high.x) {
        return;
    }
    const auto ground = [&](double along, double height) {
        const double depth = (astride ? 0 : along) + height * shadows.cast.y;
        const double right = placement.offset + (astride ? along : 0) + height * shadows.cast.x +
                             depth * std::sin(sighting.heading);
        return sighting.beside({right, placement.height, depth}).at(0);
    };
    const std::array corners{ground(first, -extent.low.y), ground(extent.high.x, -extent.low.y),
                             ground(extent.high.x, -extent.high.y), ground(first, -extent.high.y)};

    const float opacity = shadows.opacity * sighting.opacity_within(shadow_range);
    const float cropped = ramp(extent.low.x, extent.high.x, static_cast<float>(first));
    frame.behind(sighting.crest, bounds_of(corners), [&] {
        frame.list.emplace_back(Quad{&seen.art->prop(placement.prop, placement.id).texture,
                                     corners,
                                     {white.with_alpha(opacity), shadows.colour, 1, 1},
                                     {{cropped, 0}, {1, 1}}});
    });
}

} // namespace sundrift::render
