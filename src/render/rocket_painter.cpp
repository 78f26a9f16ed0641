#include "rocketry_painter.hpp"
#include "sundrift/core/ramps.hpp"
#include "sundrift/core/units.hpp"
#include "sundrift/render/rocket_icon.hpp"

namespace sundrift::render {
namespace {

constexpr track::Spread lens_fade{3, 7}; // m of depth

// The light round its flame, in metres.
constexpr float glare_radius = 1.8F;
constexpr float flame_radius = 0.55F;
constexpr float spark_radius = 0.7F;
constexpr Point pool_radii{1.6F, 0.3F};

float scale_of(const Sighting& sighting) {
    return generous_scale(sighting, rocket_true_size_range);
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
    constexpr float nose_from = 0.7F; // of its length
    const float opacity = trim.a;
    for (int slice = slices; slice >= 0; --slice) {
        const float along = static_cast<float>(slice) / slices;
        const Sighting there = hull.at(length * along);
        const Colour colour = along > nose_from ? trim : slice == 0 ? palette::navy : white;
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

void paint_seen(const FrameContext& frame, const SeenRocket& rocket) {
    const RocketPose& pose = *rocket.pose;
    const Hull hull{rocket.sighting.beside({pose.position.offset, rocket_height, 0}),
                    std::clamp(rocket.sighting.heading + pose.yaw, -pi / 2, pi / 2)};
    const Colour colour = colour_of(pose.guidance).faded(presence_of(hull.tail, lens_fade));
    const Point tail = hull.tail.at(0);
    const float scale = scale_of(hull.tail);
    const float glare = glare_radius * scale;
    frame.behind(rocket.sighting.crest, {tail - glare, tail + glare}, [&] {
        const Picture& glow = *frame.art.shapes.glow;
        frame.blob(glow, rocket.sighting.at(pose.position.offset), pool_radii * scale,
                   {.tint = colour.faded(0.7F), .blend = Blend::add});
        frame.blob(glow, tail, glare, {colour.faded(0.45F)});
        paint_hull(frame, hull, colour);
        frame.blob(glow, tail, flame_radius * scale,
                   {.tint = mix(colour, white.faded(colour.a), 0.5F), .blend = Blend::add});
        frame.blob(*frame.art.shapes.spark, tail, spark_radius * scale,
                   {.tint = white.faded(colour.a), .blend = Blend::add});
    });
}

} // namespace sundrift::render
