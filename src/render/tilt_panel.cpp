#include "sundrift/render/tilt_panel.hpp"

#include "sundrift/core/ramps.hpp"
#include "sundrift/core/tilt.hpp"

#include <cmath>

namespace sundrift::render {
namespace {

constexpr float panel_height = 265;
constexpr float padding = 18;
constexpr float dial_radius = 50;
constexpr float dial_below_top = 88;
constexpr float label_below_top = 26;
constexpr float trace_below_top = 178;
constexpr float raw_width = 1.5F; // the two lines differ in width as well as in colour
constexpr float filtered_width = 4;
constexpr auto full_lock = static_cast<float>(Tilt::full_lock);
constexpr Colour grid = white.with_alpha(0.25F);
constexpr Colour well = white.with_alpha(0.09F);

/// A unit vector, `angle` clockwise from straight up.
Point towards(float angle) {
    return {std::sin(angle), -std::cos(angle)};
}

void draw_label(const Canvas& canvas, std::string_view words, Point at, Ink ink) {
    canvas.text(words, at, {12, ink, Align::centre, false, 1, 2.7F * dial_radius});
}

void draw_dial(const Canvas& canvas, Point centre, float steering, Colour colour, float needle_width,
               Ink ink) {
    constexpr float grip_reach = 0.56F * dial_radius;
    canvas.disc(centre, dial_radius, well);
    for (const float mark : {-full_lock, 0.0F, full_lock}) {
        canvas.line(centre + towards(mark) * (0.84F * dial_radius), centre + towards(mark) * dial_radius, 2,
                    palette::ice);
    }
    const Point up = towards(steering * full_lock);
    const Point right{-up.y, up.x};
    canvas.line(centre, centre + up * (0.8F * dial_radius), needle_width, colour);
    canvas.line(centre - right * grip_reach, centre + right * grip_reach, 10, colour);
    for (const float side : {-grip_reach, grip_reach}) {
        canvas.disc(centre + right * side, 10, colour);
        canvas.disc(centre + right * side, 4, palette::navy);
    }
    draw_label(canvas, canvas.say("controls.degrees", std::lround(to_degrees(steering * full_lock))),
               centre + Point{0, dial_radius + 22}, ink);
}

void draw_response(const Canvas& canvas, const Box& box, std::span<const float> response, float raw,
                   Colour accent) {
    const auto place = [&](std::size_t index) {
        return Point{
            lerp(box.low.x, box.high.x, static_cast<float>(index) / static_cast<float>(response.size() - 1)),
            lerp(box.high.y, box.low.y, response[index])};
    };
    canvas.rectangle(box, well, well);
    canvas.line({box.low.x, box.high.y}, {box.high.x, box.low.y}, 1, grid);
    for (std::size_t index = 1; index < response.size(); ++index) {
        canvas.line(place(index - 1), place(index), 3, palette::gold);
    }
    const Point now =
        place(static_cast<std::size_t>(std::lround(std::abs(raw) * static_cast<float>(response.size() - 1))));
    canvas.disc(now, 7, white);
    canvas.disc(now, 4.5F, accent);
}

/// Time runs to the right, and steering to the right is upwards.
void draw_trace(const Canvas& canvas, const Box& box, std::span<const TiltReading> history) {
    constexpr float headroom = 0.86F;
    const float middle = (box.low.y + box.high.y) / 2;
    canvas.rectangle(box, well, well);
    canvas.line({box.low.x, middle}, {box.high.x, middle}, 1, grid);
    const auto draw_line = [&](float TiltReading::*part, float width, Colour colour) {
        const auto place = [&](std::size_t index) {
            return Point{lerp(box.low.x, box.high.x,
                              static_cast<float>(index) / static_cast<float>(history.size() - 1)),
                         lerp(middle, box.low.y, history[index].*part * headroom)};
        };
        for (std::size_t index = 1; index < history.size(); ++index) {
            canvas.line(place(index - 1), place(index), width, colour);
        }
    };
    draw_line(&TiltReading::filtered, filtered_width, palette::gold);
    draw_line(&TiltReading::raw, raw_width, white);
}

} // namespace

void draw_tilt_panel(const Canvas& canvas, std::span<const TiltReading> history,
                     std::span<const float> response, float top, Colour accent, Column column) {
    const float middle = canvas.centre().x + column.from_middle;
    const Box panel{{middle - column.half_width, top}, {middle + column.half_width, top + panel_height}};
    canvas.rectangle(panel, palette::panel, palette::panel);
    const float pitch = (column.half_width - padding) * 2 / 3;
    const TiltReading now = history.back();
    draw_label(canvas, canvas.say("controls.raw"), {middle - pitch, top + label_below_top}, inks::plain);
    draw_dial(canvas, {middle - pitch, top + dial_below_top}, now.raw, white, raw_width, inks::plain);
    draw_label(canvas, canvas.say("controls.filtered"), {middle, top + label_below_top}, inks::gold);
    draw_dial(canvas, {middle, top + dial_below_top}, now.filtered, palette::gold, filtered_width,
              inks::gold);
    draw_label(canvas, canvas.say("controls.response"), {middle + pitch, top + label_below_top}, inks::ice);
    const Point graph{middle + pitch, top + dial_below_top};
    draw_response(canvas, {graph - dial_radius, graph + dial_radius}, response, now.raw, accent);
    draw_trace(canvas, {{panel.low.x + padding, top + trace_below_top}, panel.high - padding}, history);
}

} // namespace sundrift::render
