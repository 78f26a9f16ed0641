#include "backdrop_painter.hpp"

#include "sundrift/core/ramps.hpp"
#include "sundrift/core/trig.hpp"

namespace sundrift::render {
namespace {

void paint_rows(const FrameContext& frame, float top, float bottom, Colour upper, Colour lower) {
    const Box view = frame.view();
    if (bottom > view.low.y && top < view.high.y && bottom > top) {
        frame.list.emplace_back(Polygon{{{{{view.low.x, top}, upper},
                                          {{view.high.x, top}, upper},
                                          {{view.high.x, bottom}, lower},
                                          {{view.low.x, bottom}, lower}}},
                                        SmoothEdges::none});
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

void paint_sky(const FrameContext& frame) {
    // Two skies are sampled at the same elevations, so that they blend whatever their own stops.
    constexpr std::array elevations{0.0F, 0.018F, 0.037F, 0.08F, 0.13F, 0.19F, 0.27F, 0.41F, 0.7F, 1.2F};
    const Air& air = frame.air;
    const auto colour_at = [&](float elevation) {
        return mix(sky_colour(air.from->sky, elevation), sky_colour(air.to->sky, elevation), air.share);
    };
    const float horizon = frame.projector.horizon_row();
    float row = horizon;
    Colour colour = colour_at(0);
    for (const float elevation : elevations) {
        const float top = horizon - elevation * static_cast<float>(frame.projector.focal_length());
        paint_rows(frame, top, row, colour_at(elevation), colour);
        row = top;
        colour = colour_at(elevation);
    }
    paint_rows(frame, frame.view().low.y, row, colour, colour);
    const Colour below = mix(air.lit(mix(air.from->sky.below, air.to->sky.below, air.share)), air.haze.colour,
                             air.haze.most * air.haze.over_water);
    paint_rows(frame, horizon, frame.view().high.y, below, below);
}

/// The horizon is a cylinder round the camera, unrolled, so a picture keeps its shape as it slides.
Point on_horizon(const FrameContext& frame, double right, float elevation) {
    const double focal_length = frame.projector.focal_length();
    const Box view = frame.view();
    return {(view.low.x + view.high.x) / 2 + trig::wrap(right) * focal_length,
            frame.projector.horizon_row() - elevation * focal_length};
}

void paint_picture(const FrameContext& frame, const Picture& picture, Point at, float angle,
                   const Shade& shade) {
    const Box box = picture.box(at, angle * static_cast<float>(frame.projector.focal_length()));
    if (frame.shows(box)) {
        frame.list.emplace_back(Sprite{&picture.texture, box, shade});
    }
}

void paint_glow(const FrameContext& frame, const track::Sky& sky, double bearing, float strength) {
    constexpr float glow_radius = 0.5F; // radians
    if (strength > 0) {
        paint_picture(frame, *frame.art.shapes.glow,
                      on_horizon(frame, sky.glow_bearing - bearing, sky.glow_elevation), glow_radius,
                      {.tint = sky.glow.faded(strength), .blend = Blend::add});
    }
}

void paint_layer(const FrameContext& frame, const track::Theme& theme, std::size_t index, double bearing,
                 float opacity) {
    if (opacity <= 0 || index >= theme.sky.layers.size()) {
        return;
    }
    const track::BackdropLayer& layer = theme.sky.layers[index];
    const double slide = layer.drift * frame.time - layer.parallax * bearing;
    for (const track::Backdrop& backdrop : layer.pictures) {
        paint_picture(
            frame, frame.art.of(theme).backdrop(backdrop),
            on_horizon(frame, backdrop.bearing + slide, backdrop.elevation), backdrop.width,
            {frame.air.light.with_alpha(opacity), backdrop.haze, backdrop.haze_top, backdrop.haze_foot});
    }
}

} // namespace

void paint_backdrop(const FrameContext& frame, double bearing) {
    constexpr float old_layers_fade = 0.7F; // by when the new ones nearly cover them
    const Air& air = frame.air;
    paint_sky(frame);
    paint_glow(frame, air.from->sky, bearing, 1 - air.share);
    paint_glow(frame, air.to->sky, bearing, air.share);
    for (std::size_t layer = 0; layer < std::max(air.from->sky.layers.size(), air.to->sky.layers.size());
         ++layer) {
        paint_layer(frame, *air.from, layer, bearing, ramp(1.0F, old_layers_fade, air.share));
        paint_layer(frame, *air.to, layer, bearing, air.share);
    }
}

} // namespace sundrift::render
