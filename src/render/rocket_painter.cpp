#include "rocketry_painter.hpp"
#include "sundrift/core/ramps.hpp"
#include "sundrift/core/units.hpp"
#include "sundrift/render/rocket_icon.hpp"

#include <glm/geometric.hpp>

namespace sundrift::render {
namespace {

constexpr track::Spread lens_fade{3, 7};   // m of depth
constexpr track::Spread trail_fade{7, 12}; // so that it does not cover the car that fired it
constexpr double true_size_range = 30;     // m; beyond it a rocket and its trail shrink less than they should

/// Pixels to the metre.
float scale_of(const Sighting& sighting) {
    return static_cast<float>(sighting.centre.scale *
                              std::sqrt(std::max(1.0, sighting.depth() / true_size_range)));
}

float presence_of(const Sighting& sighting, const track::Spread& fade) {
    return sighting.opacity_within(car_range) *
           static_cast<float>(ramp(fade.low, fade.high, sighting.depth()));
}

/// One end of a step of a trail, in pixels.
struct Knot {
    Point at;
    float scale;
    float youth; ///< from 1 down to 0
    float opacity;

    explicit Knot(const SeenTrail::End& end)
        : at(end.sighting.at(0)), scale(scale_of(end.sighting)),
          youth(static_cast<float>(ramp(trail_seconds, 0.0, end.age))),
          opacity(presence_of(end.sighting, trail_fade) * ramp(0.0F, 0.6F, youth)) {}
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
    paint_cord(frame, older, newer, 0.42F, colour.faded(0.25F));
    paint_cord(frame, older, newer, 0.2F, colour.faded(0.8F));
    paint_cord(frame, older, newer, 0.06F, rgb(0xfff4d0));
}

/// A ring round a knot, between two radii in metres.
void paint_hoop(const FrameContext& frame, const Knot& knot, float inner, float outer, Colour colour) {
    constexpr int least_sides = 8;
    constexpr int most_sides = 32;
    const int sides = std::clamp(static_cast<int>(outer * knot.scale), least_sides, most_sides);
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

/// A rocket as it lies in the view. Its own z runs from the tail to the nose, in metres.
struct Hull {
    Sighting tail;
    double heading = 0;

    Sighting at(double along) const { return tail.beside(forward_of(heading) * along); }
};

void paint_hull(const FrameContext& frame, const Hull& hull, Colour trim) {
    constexpr double length = 1.9;
    constexpr int slices = 9;
    constexpr float girth = 0.24F;
    constexpr float fin_span = 0.62F;
    const float opacity = trim.a;
    for (int slice = slices; slice >= 0; --slice) {
        const float along = static_cast<float>(slice) / slices;
        const Sighting there = hull.at(length * along);
        const Colour colour = along > 0.7F ? trim : slice == 0 ? palette::navy : white;
        frame.blob(*frame.art.shapes.disc, there.at(0),
                   girth * std::sqrt(ramp(1.05F, 0.6F, along)) * scale_of(there),
                   {colour.with_alpha(opacity)});
    }
    constexpr double spin_rate = 5; // rad/s
    const Point root = hull.tail.at(0);
    const float scale = scale_of(hull.tail);
    for (int fin = 0; fin < 4; ++fin) {
        const double angle = frame.time * spin_rate + fin * pi / 2;
        const Point out{std::cos(angle), std::sin(angle)};
        const Point side = Point{-out.y, out.x} * (girth / 2 * scale);
        const Corner tip{root + out * fin_span * scale, trim};
        frame.list.emplace_back(Polygon{{{{root - side, trim.scaled(0.6F)}, {root + side, trim}, tip, tip}}});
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

void paint_seen(const FrameContext& frame, const SeenRocket& rocket) {
    const RocketPose& pose = *rocket.pose;
    const Hull hull{rocket.sighting.beside({pose.position.offset, rocket_height, 0}),
                    std::clamp(rocket.sighting.heading + pose.yaw, -pi / 2, pi / 2)};
    const Colour colour = colour_of(pose.guidance).faded(presence_of(hull.tail, lens_fade));
    const Point tail = hull.tail.at(0);
    const float scale = scale_of(hull.tail);
    const float glare = 1.8F * scale;
    frame.behind(rocket.sighting.crest, {tail - glare, tail + glare}, [&] {
        const Picture& glow = *frame.art.shapes.glow;
        frame.blob(glow, rocket.sighting.at(pose.position.offset), Point{1.6F, 0.3F} * scale,
                   {.tint = colour.faded(0.7F), .blend = Blend::add});
        frame.blob(glow, tail, glare, {colour.faded(0.45F)});
        paint_hull(frame, hull, colour);
        frame.blob(glow, tail, 0.55F * scale,
                   {.tint = mix(colour, white.faded(colour.a), 0.5F), .blend = Blend::add});
        frame.blob(*frame.art.shapes.spark, tail, 0.7F * scale,
                   {.tint = white.faded(colour.a), .blend = Blend::add});
    });
}

} // namespace sundrift::render
