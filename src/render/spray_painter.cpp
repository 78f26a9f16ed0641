#include "spray_painter.hpp"

#include "sundrift/core/ramps.hpp"
#include "sundrift/core/random.hpp"

namespace sundrift::render {
namespace {

constexpr Vec3 behind_tyre{0.1, 0.12, -0.35}; // m from where it meets the road
// As shares of the way from a car's centre to its front, right, top corner.
constexpr Vec3 front_flank{1, 0.36, 0.28};
constexpr Vec3 front_corner{0.85, 0.48, 0.83};
constexpr double spray_range = 90;
constexpr double nearest_depth = 2;

/// A stream of particles that are born in turn, fly in a straight line and fade.
struct Plume {
    int count = 0;
    double life = 0;    ///< s
    Vec3 travel{0.0};   ///< in one life: outwards, up and ahead, m
    double scatter = 0; ///< m
    double first_radius = 0;
    double last_radius = 0;
    Blend blend = Blend::over;
};

constexpr Plume dust{7, 0.36, {0.5, 0.55, -2}, 0.3, 0.22, 0.75};
constexpr Plume smoke{11, 0.55, {1.3, 1.0, -1.7}, 0.85, 0.3, 1.35};
constexpr Plume sparks{14, 0.2, {0.15, 0.25, -4}, 0.6, 0.2, 0.07, Blend::add};

constexpr Plume impact_dust{5, 0.4, {1.1, 0.7, -1.2}, 0.5, 0.3, 0.9};
constexpr Plume impact_sparks{18, 0.3, {1.3, 1.1, -1.5}, 1.2, 0.34, 0.12, Blend::add};

constexpr Plume engine_smoke{12, 0.8, {1.3, 1.7, -4}, 0.7, 0.45, 1.5};
constexpr Plume engine_fire{7, 0.26, {0.4, 0.9, -1.0}, 0.4, 0.55, 0.25};

void paint_plume(const FrameContext& frame, const Plume& plume, std::span<const Picture> pictures,
                 const CarPose& car, const Sighting& sighting, const Vec3& source, Colour colour) {
    const Frame body{{car.position.offset, 0, 0}, sighting.heading + car.yaw};
    const Vec3 travel = plume.travel * Vec3{sign_of(source.x), 1, 1};
    const double cycles = frame.time / plume.life * plume.count;
    const double newest = std::floor(cycles);
    for (int index = 0; index < plume.count && colour.a > 0.01F; ++index) {
        const double age = (cycles - newest + index) / plume.count;
        Random random(static_cast<std::uint64_t>(static_cast<std::int64_t>(newest) - index),
                      source.x < 0 ? 0 : 1);
        const Vec3 scatter{random.between(-1, 1), random.between(-0.5, 1), 0};
        const Sighting there =
            sighting.beside(body.to_outer(source) + (travel + scatter * plume.scatter) * age);
        if (there.depth() < nearest_depth) {
            continue;
        }
        const Picture& picture = pictures[random.below(pictures.size())];
        const double radius = lerp(plume.first_radius, plume.last_radius, age) * there.centre.scale;
        const auto strength = static_cast<float>(ramp(0.0, 0.1, age) * (1 - age));
        frame.list.emplace_back(Sprite{&picture.texture,
                                       picture.box(there.at(0), static_cast<float>(radius)),
                                       {.tint = colour.faded(strength), .blend = plume.blend}});
    }
}

/// A wisp of white at first, then thick and black, and at last with flames in it.
void paint_damage(const FrameContext& frame, const CarPose& car, const Sighting& sighting, float opacity) {
    constexpr Colour soot = rgb(0x484450);
    constexpr Vec3 engine{0.55, 0.7, -0.55}; // as a share of the way to the front, right, top corner
    constexpr float burns_from = 0.65F;
    const std::span<const Picture> puffs = frame.art.shapes.puffs;
    const Colour colour = frame.air.lit(mix(rgb(0xe8e8f0), soot, ramp(0.15F, 0.9F, car.damage)));
    const float fire = opacity * ramp(burns_from, 0.9F, car.damage);
    // It spreads to each side, clear of a marker.
    for (const track::Side side : track::both_sides) {
        const Vec3 source = car.art->marks().corner * engine * Vec3{sign_of(side), 1, 1};
        paint_plume(frame, engine_smoke, puffs, car, sighting, source,
                    colour.faded(0.8F * opacity * std::sqrt(car.damage)));
        paint_plume(frame, engine_fire, puffs, car, sighting, source, rgb(0xff7818).faded(fire));
        paint_plume(frame, engine_fire, {frame.art.shapes.glow, 1}, car, sighting, source,
                    rgb(0xfff070).faded(fire));
    }
}

} // namespace

void paint_spray(const FrameContext& frame, const CarPose& car, const Sighting& sighting, float opacity) {
    const Colour spark_colour = rgb(0xffc860).faded(static_cast<float>(frame.options.flashes));
    const float nearness = opacity * static_cast<float>(ramp(spray_range, spray_range / 2, sighting.depth()));
    const InterfaceArt& shapes = frame.art.shapes;
    const track::Side verge = track::side_of(car.position.offset);
    const Vec3 rear_tyre = car.art->marks().tyre + behind_tyre;
    const Vec3 corner = car.art->marks().corner;
    for (const track::Side side : track::both_sides) {
        const Vec3 mirror{sign_of(side), 1, 1};
        // The wheels nearer the verge are the first to leave the road.
        const float dirt = std::clamp(2 * car.spray.dust - (side == verge ? 0.0F : 1.0F), 0.0F, 1.0F);
        paint_plume(frame, dust, shapes.puffs, car, sighting, rear_tyre * mirror,
                    frame.air.lit(frame.air.from->road.shoulder).faded(dirt * nearness));
        paint_plume(frame, smoke, shapes.puffs, car, sighting, rear_tyre * mirror,
                    frame.air.lit(white).faded(0.72F * car.spray.smoke * nearness));
        paint_plume(frame, impact_dust, shapes.puffs, car, sighting, corner * front_corner * mirror,
                    white.faded(0.7F * car.spray.debris * nearness));
        paint_plume(frame, impact_sparks, {shapes.spark, 1}, car, sighting, corner * front_corner * mirror,
                    spark_colour.faded(car.spray.debris * nearness));
    }
    paint_plume(frame, sparks, {shapes.spark, 1}, car, sighting,
                corner * front_flank * Vec3{sign_of(verge), 1, 1},
                spark_colour.faded(car.spray.sparks * nearness));
    paint_damage(frame, car, sighting, opacity);
}

} // namespace sundrift::render
