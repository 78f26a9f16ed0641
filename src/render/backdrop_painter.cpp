#include "backdrop_painter.hpp"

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

void paint_sky(const FrameContext& frame, const track::Sky& sky) {
    const float horizon = frame.projector.horizon_row();
    float row = horizon;
    Colour colour = sky.stops.front().colour;
    for (const track::SkyStop& stop : sky.stops) {
        const float top = horizon - stop.elevation * static_cast<float>(frame.projector.focal_length());
        paint_rows(frame, top, row, stop.colour, colour);
        row = top;
        colour = stop.colour;
    }
    paint_rows(frame, frame.view().low.y, row, colour, colour);
    paint_rows(frame, horizon, frame.view().high.y, sky.below, sky.below);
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

} // namespace

void paint_backdrop(const FrameContext& frame, const ThemeArt& art, double bearing) {
    constexpr float glow_radius = 0.5F; // radians
    const track::Sky& sky = art.theme().sky;
    paint_sky(frame, sky);
    paint_picture(frame, *frame.art.shapes.glow,
                  on_horizon(frame, sky.glow_bearing - bearing, sky.glow_elevation), glow_radius,
                  {.tint = sky.glow, .blend = Blend::add});
    for (const track::BackdropLayer& layer : sky.layers) {
        const double slide = layer.drift * frame.time - layer.parallax * bearing;
        for (const track::Backdrop& backdrop : layer.pictures) {
            paint_picture(
                frame, art.backdrop(backdrop),
                on_horizon(frame, backdrop.bearing + slide, backdrop.elevation), backdrop.width,
                {.haze = backdrop.haze, .haze_top = backdrop.haze_top, .haze_bottom = backdrop.haze_foot});
        }
    }
}

} // namespace sundrift::render
