#include "rocketry_painter.hpp"
#include "sundrift/core/ramps.hpp"
#include "sundrift/render/rocket_icon.hpp"

namespace sundrift::render {
namespace {

// In metres.
constexpr double badge_radius = 0.95;
constexpr double hover = 0.45;
constexpr double bob = 0.12;
constexpr double beacon_height = 22;
constexpr track::Spread lens_fade{4, 8};
constexpr track::Spread beacon_fade{12, 40};

// In radii of the badge.
constexpr float beacon_half_width = 1.3F;
constexpr float least_beacon_height = 9;
constexpr float pad_radius = 2.2F;
constexpr float halo_radius = 2.3F;
constexpr float face_radius = 0.82F;
constexpr float icon_size = 1.5F;

constexpr Colour face_top = rgb(0x38348c);
constexpr double least_badge_angle = 0.018; // radians, so that its kind can be told three seconds off
constexpr double bob_rate = 3;              // rad/s

/// A shaft of light that stands over traffic and crests. `foot` is in pixels.
void paint_beacon(const FrameContext& frame, Point foot, Point size, Colour colour) {
    const Point up{0, -size.y};
    const Colour clear = colour.faded(0);
    for (const float side : {-size.x, size.x}) {
        const Point out{side, 0};
        frame.list.emplace_back(
            Polygon{{{{foot, colour}, {foot + out, clear}, {foot + out + up, clear}, {foot + up, clear}}},
                    SmoothEdges::none});
    }
    const Point core{size.x / 8, 0};
    const Colour hot = mix(colour, white.faded(colour.a), 0.7F);
    frame.list.emplace_back(two_tone({foot - core, foot + core, foot + up, foot + up}, hot, clear));
}

/// Ripples spread over the road from beneath it, to show which lane it is in.
void paint_pad(const FrameContext& frame, Point foot, Point radii, Colour colour) {
    constexpr int ripples = 3;
    constexpr double ripple_hz = 0.8;
    frame.blob(*frame.art.shapes.glow, foot, radii * 1.3F, {colour});
    for (int ripple = 0; ripple < ripples; ++ripple) {
        const auto age =
            static_cast<float>(fraction_of(frame.time * ripple_hz + static_cast<double>(ripple) / ripples));
        frame.blob(*frame.art.shapes.ring, foot, radii * age,
                   {mix(white.faded(colour.a), colour.faded(0), age * age)});
    }
}

} // namespace

void paint_seen(const FrameContext& frame, const SeenPickup& pickup) {
    const Sighting& sighting = pickup.sighting;
    const double offset = pickup.pose->position.offset;
    const float opacity = presence_of(sighting, lens_fade);
    const Colour colour = colour_of(pickup.pose->guidance).faded(opacity);
    const auto scale = static_cast<float>(sighting.centre.scale);
    const auto radius =
        static_cast<float>(std::max(badge_radius, least_badge_angle * sighting.depth())) * scale;
    const Point foot = sighting.at(offset);
    const Point centre =
        sighting.at(offset, hover + bob * std::sin(frame.time * bob_rate)) - Point{0, radius};
    const Point beacon{beacon_half_width * radius,
                       std::max(static_cast<float>(beacon_height) * scale, least_beacon_height * radius)};
    const auto flatness = static_cast<float>(std::clamp(2 * chase_height / sighting.depth(), 0.1, 0.4));
    const Point pad = Point{1, flatness} * (pad_radius * radius);

    const Canvas canvas(frame.art, frame.projector.view(), frame.list);
    frame.behind(sighting.crest, {foot - Point{pad.x, beacon.y}, foot + pad}, [&] {
        const InterfaceArt& shapes = frame.art.shapes;
        paint_pad(frame, foot, pad, colour);
        paint_beacon(frame, foot, beacon, colour.faded(fade_in(beacon_fade, sighting.depth())));
        frame.blob(*shapes.glow, centre, halo_radius * radius, {colour.faded(0.8F)});
        frame.blob(*shapes.disc, centre, radius, {white.faded(opacity), colour, 0.55F, 1});
        frame.blob(*shapes.disc, centre, face_radius * radius,
                   {face_top.faded(opacity), palette::navy, 0, 1});
        draw_rocket_icon(canvas, pickup.pose->guidance, canvas.from_pixels(centre),
                         icon_size * radius / canvas.pixels_per_unit(), opacity);
    });
}

} // namespace sundrift::render
