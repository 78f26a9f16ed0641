#include "rocketry_painter.hpp"
#include "sundrift/core/ramps.hpp"
#include "sundrift/core/units.hpp"
#include "sundrift/render/rocket_icon.hpp"

#include <glm/geometric.hpp>

namespace sundrift::render {
namespace {

constexpr track::Spread trail_fade{7, 12}; // m of depth, so that it does not cover the car that fired it
constexpr float fades_from = 0.6F;         // of its youth

/// One end of a step of a trail, in pixels.
struct Knot {
    Point at;
    float scale;
    float youth; ///< from 1 down to 0
    float opacity;

    explicit Knot(const SeenTrail::End& end)
        : at(end.sighting.at(0)), scale(generous_scale(end.sighting, rocket_true_size_range)),
          youth(static_cast<float>(ramp(trail_seconds, 0.0, end.age))),
          opacity(presence_of(end.sighting, trail_fade) * ramp(0.0F, fades_from, youth)) {}
};

/// A unit step at right angles to the way from one knot to another.
Point normal_between(const Knot& from, const Knot& to) {
    const Point along = to.at - from.at;
    const float length = glm::length(along);
    return length > 0 ? Point{-along.y, along.x} / length : Point{1, 0};
}

/// A line on the screen, whose radius is in metres.
void paint_cord(const FrameContext& frame, const Knot& from, const Knot& to, float radius, Colour colour) {
    const Point across = normal_between(from, to) * radius;
    const Colour first = colour.faded(from.opacity);
    const Colour second = colour.faded(to.opacity);
    frame.list.emplace_back(Polygon{{{{from.at - across * from.scale, first},
                                      {to.at - across * to.scale, second},
                                      {to.at + across * to.scale, second},
                                      {from.at + across * from.scale, first}}},
                                    SmoothEdges::first_and_third});
}

void paint_beam_step(const FrameContext& frame, const Knot& older, const Knot& newer, Colour colour) {
    constexpr float halo_radius = 0.42F; // m
    constexpr float beam_radius = 0.2F;
    constexpr float core_radius = 0.06F;
    constexpr Colour core = rgb(0xfff4d0);
    paint_cord(frame, older, newer, halo_radius, colour.faded(0.25F));
    paint_cord(frame, older, newer, beam_radius, colour.faded(0.8F));
    paint_cord(frame, older, newer, core_radius, core);
}

/// A ring round a knot, between two radii in metres.
void paint_hoop(const FrameContext& frame, const Knot& knot, float inner, float outer, Colour colour) {
    constexpr float least_sides = 8;
    constexpr float most_sides = 32;
    // A knot at the lens has no finite scale.
    const auto sides = static_cast<int>(std::min(most_sides, std::max(least_sides, outer * knot.scale)));
    const auto corner = [&](int side, float radius) {
        const double angle = 2 * pi * side / sides;
        return Corner{knot.at + Point{std::cos(angle), std::sin(angle)} * radius * knot.scale,
                      colour.faded(knot.opacity)};
    };
    for (int side = 0; side < sides; ++side) {
        frame.list.emplace_back(Polygon{
            {corner(side, outer), corner(side + 1, outer), corner(side + 1, inner), corner(side, inner)},
            SmoothEdges::first_and_third});
    }
}

void paint_ring_step(const FrameContext& frame, const Knot& older, const Knot& newer, Colour colour) {
    constexpr Colour rim = rgb(0x1060e0); // so that it shows against snow and sky
    const float radius = lerp(0.85F, 0.4F, older.youth);
    paint_cord(frame, older, newer, 0.03F, mix(colour, white, 0.6F).faded(0.7F));
    paint_hoop(frame, older, 0.68F * radius, radius, rim);
    paint_hoop(frame, older, 0.73F * radius, 0.93F * radius, mix(colour, white, 0.35F));
}

void paint_zigzag_step(const FrameContext& frame, const Knot& older, const Knot& newer, Colour colour) {
    const Point swing = normal_between(older, newer) * lerp(0.6F, 0.36F, older.youth);
    const auto turn = [&](float share, float side) {
        Knot knot = older;
        knot.scale = lerp(older.scale, newer.scale, share);
        knot.opacity = lerp(older.opacity, newer.opacity, share);
        knot.at = lerp(older.at, newer.at, share) + swing * side * knot.scale;
        return knot;
    };
    const std::array turns{older, turn(0.25F, 1), turn(0.75F, -1), newer};
    frame.blob(*frame.art.shapes.glow, older.at, 1.1F * older.scale, {colour.faded(0.25F * older.opacity)});
    for (const auto& [radius, tint] : {std::pair{0.075F, colour}, std::pair{0.025F, white}}) {
        for (std::size_t index = 1; index < turns.size(); ++index) {
            const Knot& corner = turns[index];
            paint_cord(frame, turns[index - 1], corner, radius, tint);
            frame.blob(*frame.art.shapes.disc, corner.at, radius * corner.scale,
                       {tint.faded(corner.opacity * corner.opacity)});
        }
    }
}

} // namespace

void paint_seen(const FrameContext& frame, const SeenTrail& trail) {
    constexpr std::array painters{paint_beam_step, paint_ring_step, paint_zigzag_step};
    const Knot older(trail.older);
    const Knot newer(trail.newer);
    const float reach = 1.5F * std::max(older.scale, newer.scale);
    const Box box{glm::min(older.at, newer.at) - reach, glm::max(older.at, newer.at) + reach};
    if (older.opacity + newer.opacity > 0) {
        frame.behind(trail.older.sighting.crest, box, [&] {
            painters[static_cast<std::size_t>(trail.guidance)](frame, older, newer,
                                                               colour_of(trail.guidance));
        });
    }
}

} // namespace sundrift::render
