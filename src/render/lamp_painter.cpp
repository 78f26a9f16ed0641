#include "lamp_painter.hpp"

#include "prop_painter.hpp"
#include "sundrift/core/ramps.hpp"

namespace sundrift::render {
namespace {

constexpr float halo_strength = 0.9F;
constexpr float core_share = 0.35F; // of the halo's radius
constexpr float flare_width = 2.4F; // likewise
constexpr float flare_height = 0.16F;
constexpr float pool_strength = 0.55F;
constexpr double pool_stretch = 1.4; // along the road
constexpr double nearest_depth = 2.2;

// In metres from a car's centre.
constexpr track::Spread beam_reach{1.6, 34};
constexpr double beam_half_width = 6;
constexpr Colour beam_colour = rgb(0xfff0d0).with_alpha(0.42F);
constexpr track::Spread beam_lifts_off{0.3, 1.5}; // as the car leaves the ground
constexpr Vec3 tail_lamp{0.62, 0.8, -2};
constexpr Colour tail_colour = rgb(0xff2820);
constexpr double tail_glint_half_width = 0.42;
constexpr float resting_tail = 0.4F;

constexpr double lamp_glint_half_width = 1.5;
constexpr track::Spread glint_fade{8, 22}; // depths between which it would sweep too fast to follow
constexpr float lamp_glint_strength = 0.5F;
constexpr double least_glint_height = 1.5; // m; rough water draws out even a low lamp's image
constexpr double glint_stretch = 2.3;      // its length, in heights of its lamp
constexpr float glint_peak = 0.3F;         // of its length
constexpr float glint_grain = 5;           // times the asphalt's own

/// Something flat on the ground, measured from a place in view along a heading.
struct Patch {
    Vec3 origin{0.0};
    double heading = 0; ///< right of the camera's
    double half_width = 0;
    track::Spread along;
};

/// Adds a picture's light over a patch, with its top furthest away. What is behind the lens is cropped off.
void light_patch(const FrameContext& frame, const Sighting& sighting, const Patch& patch,
                 const Picture& picture, Colour colour) {
    const Frame placed{patch.origin, patch.heading};
    const double facing = std::cos(patch.heading);
    const double slack =
        sighting.depth() - nearest_depth - patch.half_width * std::abs(std::sin(patch.heading));
    const double first = facing > 0 ? std::max(patch.along.low, -slack / facing) : patch.along.low;
    const double last = facing < 0 ? std::min(patch.along.high, -slack / facing) : patch.along.high;
    if (first >= last || colour.a <= 0) {
        return;
    }
    const auto corner = [&](double right, double along) {
        return sighting.beside(placed.to_outer(Vec3{right, 0, along})).at(0);
    };
    const std::array corners{corner(-patch.half_width, last), corner(patch.half_width, last),
                             corner(patch.half_width, first), corner(-patch.half_width, first)};
    const auto down = [&](double along) { return ramp(patch.along.high, patch.along.low, along); };
    frame.behind(sighting.crest, bounds_of(corners), [&] {
        frame.list.emplace_back(Quad{&picture.texture,
                                     corners,
                                     {.tint = colour, .blend = Blend::add},
                                     {{0, down(last)}, {1, down(first)}}});
    });
}

/// Right of the road's centre, and above the road.
Vec2 lamp_place(const SeenProp& seen) {
    const track::Placement& placement = seen.placement;
    return Vec2{placement.offset, placement.height} + seen.prop().lamp->at * double{placement.scale};
}

Glint glint_of(const Sighting& sighting, Vec2 place, double half_width, Colour colour) {
    const double scale = sighting.centre.scale;
    return {sighting.at(place.x), static_cast<float>(half_width * scale),
            static_cast<float>(std::max(place.y, least_glint_height) * glint_stretch * scale), sighting.ahead,
            colour.faded(sighting.opacity_within(lamplight_range))};
}

/// Right of the road's centre, where a glint crosses a cut.
double offset_on(const Cut& cut, const Glint& glint) {
    return (glint.foot.x - cut.at(0).x) / cut.centre.scale;
}

/// Fades at both its ends, and where it leaves the asphalt.
float brightness_on(const Cut& cut, const Glint& glint) {
    const float along = (cut.at(0).y - glint.foot.y) / glint.length;
    const double offset = offset_on(cut, glint);
    const double on_road = ramp(cut.half_width + track::shoulder_width, cut.half_width - 1, std::abs(offset));
    return ramp(0.0F, glint_peak, along) * smooth_ramp(1.0F, glint_peak, along) * static_cast<float>(on_road);
}

} // namespace

void paint_halo(const FrameContext& frame, const SeenProp& seen) {
    const track::Lamp& lamp = *seen.prop().lamp;
    const Vec2 place = lamp_place(seen);
    const Point centre = seen.sighting.at(place.x, place.y);
    const auto radius = static_cast<float>(lamp.halo * seen.placement.scale * seen.sighting.centre.scale);
    const float strength = halo_strength * opacity_of(frame, seen);
    const auto glare = [&](Point half_size, Colour colour) {
        const Box box{centre - half_size * radius, centre + half_size * radius};
        if (radius * strength > 0 && frame.shows(box)) {
            frame.list.emplace_back(Sprite{.texture = &frame.art.shapes.glow->texture,
                                           .box = box,
                                           .shade = {.tint = colour.faded(strength), .blend = Blend::add},
                                           .clip_row = seen.sighting.crest.clip_row(box)});
        }
    };
    glare({1, 1}, lamp.colour);
    glare({flare_width, flare_height}, lamp.colour);
    glare({core_share, core_share}, white);
}

double pool_lead(const SeenProp& seen) {
    return seen.prop().lamp->pool * seen.placement.scale * pool_stretch;
}

void paint_pool(const FrameContext& frame, const SeenProp& seen) {
    const track::Lamp& lamp = *seen.prop().lamp;
    const double radius = lamp.pool * seen.placement.scale;
    light_patch(frame, seen.sighting,
                {{lamp_place(seen).x, seen.placement.height, 0},
                 seen.sighting.heading,
                 radius,
                 {-pool_lead(seen), pool_lead(seen)}},
                frame.art.shapes.atlas.picture("pool"),
                lamp.colour.faded(pool_strength * seen.sighting.opacity_within(lamplight_range)));
}

void add_glint(const FrameContext& frame, const SeenProp& seen, std::vector<Glint>& glints) {
    add_glint(frame, seen.sighting, lamp_place(seen), seen.prop().lamp->colour, glints);
}

void add_glint(const FrameContext& frame, const Sighting& sighting, Vec2 place, Colour colour,
               std::vector<Glint>& glints) {
    const float strength = lamp_glint_strength * frame.air.wetness * fade_in(glint_fade, sighting.depth());
    if (strength > 0 && sighting.ahead < lamplight_range) {
        glints.push_back(glint_of(sighting, place, lamp_glint_half_width, colour.faded(strength)));
    }
}

void paint_beam(const FrameContext& frame, const SeenCar& seen) {
    const CarPose& car = *seen.pose;
    const float strength = frame.air.under(seen.sighting.cover).headlights *
                           seen.sighting.opacity_within(lamplight_range) *
                           static_cast<float>(ramp(beam_lifts_off.high, beam_lifts_off.low, car.heave));
    if (strength > 0) {
        light_patch(
            frame, seen.sighting,
            {{car.position.offset, 0, 0}, seen.sighting.heading + car.yaw, beam_half_width, beam_reach},
            frame.art.shapes.atlas.picture("beam"), beam_colour.faded(strength));
    }
}

void add_glints(const FrameContext& frame, const SeenCar& seen, std::vector<Glint>& glints) {
    const CarPose& car = *seen.pose;
    const Frame placed{{car.position.offset, 0, 0}, seen.sighting.heading + car.yaw};
    const float strength = frame.air.wetness * car.presence * lerp(resting_tail, 1.0F, car.braking) *
                           static_cast<float>(ramp(0.0, 0.5, std::cos(placed.heading)));
    for (const track::Side side : track::both_sides) {
        const Vec3 lamp = placed.to_outer(Vec3{sign_of(side) * tail_lamp.x, 0, tail_lamp.z});
        if (seen.sighting.depth() + lamp.z > nearest_depth && strength > 0) {
            glints.push_back(glint_of(seen.sighting.beside(lamp), {0, tail_lamp.y}, tail_glint_half_width,
                                      tail_colour.faded(strength)));
        }
    }
}

void paint_glints(const Slice& slice, std::span<const Glint> glints) {
    const track::GrainId grain = slice.theme().road.grain;
    const Finish finish{
        .smooth = false, .grain = grain, .grain_share = glint_grain, .lighting = Lighting::glowing};
    for (const Glint& glint : glints) {
        if (glint.ahead <= slice.near().ahead ||
            brightness_on(slice.near(), glint) + brightness_on(slice.far(), glint) == 0) {
            continue;
        }
        for (const track::Side side : track::both_sides) {
            const auto half = [&](const Cut& cut) {
                const double middle = offset_on(cut, glint);
                const Mark spine{middle, 0, glint.colour.faded(brightness_on(cut, glint))};
                const Mark rim{middle + sign_of(side) * glint.half_width / cut.centre.scale, 0,
                               glint.colour.faded(0)};
                return side == track::Side::right ? Across{spine, rim} : Across{rim, spine};
            };
            slice.ribbon(half, finish);
        }
    }
}

} // namespace sundrift::render
