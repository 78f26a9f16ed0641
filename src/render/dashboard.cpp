#include "sundrift/core/ramps.hpp"
#include "sundrift/core/tilt.hpp"
#include "sundrift/render/hud.hpp"

#include <fmt/format.h>

#include <cmath>

namespace sundrift::render {
namespace {

constexpr Point dial_from_corner{114, 106};
constexpr float dial_radius = 88;
constexpr int dial_segments = 27;
constexpr int dial_numerals = 10;
constexpr float amber_from = 0.55F;
constexpr float red_from = 0.82F;

constexpr Point gauge_from_corner{246, 54};
constexpr float gauge_radius = 36;

constexpr Colour charging = rgb(0x40b8f8);
constexpr Colour charged = rgb(0x70ffe8);
constexpr Colour calling = rgb(0xe02860);
constexpr Colour burning = rgb(0xffb030);

/// A unit vector, `angle` clockwise from straight up.
Point towards(float angle) {
    return {std::sin(angle), -std::cos(angle)};
}

Point dial_direction(float revs) {
    constexpr auto first = static_cast<float>(from_degrees(-126));
    constexpr auto last = static_cast<float>(from_degrees(99));
    return towards(lerp(first, last, revs));
}

Colour lit_colour(float share) {
    constexpr Colour amber = rgb(0xffd830);
    constexpr Colour idling = rgb(0x30e0ff);
    constexpr Colour pulling = rgb(0x80ff90);
    if (share >= red_from) {
        return palette::alarm;
    }
    return share >= amber_from ? amber : mix(idling, pulling, share / amber_from);
}

Colour segment_colour(float share, float revs) {
    const Colour lit = lit_colour(share);
    const Colour unlit = share >= red_from ? lit.with_alpha(0.45F) : white.with_alpha(0.2F);
    return share < revs ? lit : unlit;
}

void draw_face(const Canvas& canvas, Point centre, float radius) {
    canvas.disc(centre, radius, palette::panel);
    canvas.ring(centre, radius + 1, white.with_alpha(0.55F));
}

void draw_tachometer(const Canvas& canvas, Point centre, float revs) {
    constexpr float outer = dial_radius - 5;
    constexpr float segment_fill = 0.78F;
    draw_face(canvas, centre, dial_radius);
    for (int segment = 0; segment < dial_segments; ++segment) {
        const float share = static_cast<float>(segment) / dial_segments;
        const float inner = outer - 11 - 4 * share;
        const Point first = dial_direction(share);
        const Point last = dial_direction(share + segment_fill / dial_segments);
        const Colour colour = segment_colour(share, revs);
        canvas.polygon({{{centre + first * inner, colour},
                         {centre + first * outer, colour},
                         {centre + last * outer, colour},
                         {centre + last * inner, colour}}});
    }
    for (int numeral = 0; numeral < dial_numerals; ++numeral) {
        const Point direction = dial_direction(static_cast<float>(numeral) / (dial_numerals - 1));
        canvas.text(fmt::format("{}", numeral), centre + direction * 59.0F + Point{0, 4},
                    {.size = 8, .align = Align::centre, .outlined = false});
    }
    const Point needle = dial_direction(revs);
    canvas.line(centre + needle * 64.0F, centre + needle * (dial_radius + 4), 4, white);
    canvas.glow(centre + needle * 78.0F, 26, palette::pale_gold.with_alpha(0.8F));
}

/// A little pad that tips with the steering, under a scale that ends at full lock.
void draw_tilt_gauge(const Canvas& canvas, Point centre, const Dashboard& dashboard, Colour accent) {
    constexpr auto full_lock = static_cast<float>(Tilt::full_lock);
    const float angle = std::clamp(dashboard.tilt, -full_lock, full_lock);
    draw_face(canvas, centre, gauge_radius);
    for (const float mark : {-full_lock, 0.0F, full_lock}) {
        canvas.line(centre + towards(mark) * 27.0F, centre + towards(mark) * 33.0F, 2, palette::ice);
    }
    const Point up = towards(angle);
    const Point right{-up.y, up.x};
    canvas.line(centre, centre + up * 25.0F, 3, accent);
    canvas.line(centre - right * 18.0F, centre + right * 18.0F, 7, white);
    for (const float side : {-1.0F, 1.0F}) {
        canvas.disc(centre + right * (18 * side), 7, white);
        canvas.disc(centre + right * (18 * side), 3, palette::navy);
    }
    if (dashboard.tilt_by_motion) {
        canvas.tag(canvas.say("hud.motion"), centre - Point{0, gauge_radius + 24}, Align::centre, accent);
    }
    canvas.text(canvas.say("hud.tilt"), centre + Point{-1, 27},
                {.size = 8, .ink = inks::gold, .align = Align::centre, .outlined = false});
}

std::string speed_text(const Canvas& canvas, const Dashboard& dashboard) {
    return fmt::format("{:.0f}", speed_in(canvas.speed_unit(), dashboard.speed));
}

std::string unit_text(const Canvas& canvas) {
    return canvas.say(canvas.speed_unit() == SpeedUnit::mph ? "hud.mph" : "hud.kmh");
}

std::string gear_text(const Canvas& canvas, const Dashboard& dashboard) {
    return dashboard.gear_hint.empty() ? dashboard.gear : canvas.say("hud.press", dashboard.gear_hint);
}

} // namespace

void draw_compact_dashboard(const Canvas& canvas, const Dashboard& dashboard, Colour accent) {
    const Point unit = Point{canvas.width(), canvas.height()} - Point{76, 104};
    canvas.text(speed_text(canvas, dashboard), unit - Point{10, 0}, {.size = 34, .align = Align::right});
    canvas.text(unit_text(canvas), unit, {.size = 12, .ink = inks::gold});
    canvas.tag(gear_text(canvas, dashboard), unit + Point{54, -64}, Align::right, accent);
}

void draw_dashboard(const Canvas& canvas, const Dashboard& dashboard, Colour accent) {
    const Point corner{canvas.width(), canvas.height()};
    const Point dial = corner - dial_from_corner;
    draw_tachometer(canvas, dial, dashboard.revs);
    canvas.text(speed_text(canvas, dashboard), dial + Point{-4, 19}, {.size = 31, .align = Align::centre});
    canvas.text(unit_text(canvas), dial + Point{-3, 41},
                {.size = 11, .ink = inks::gold, .align = Align::centre, .outlined = false});
    canvas.tag(gear_text(canvas, dashboard), dial + Point{-3, 52}, Align::centre, accent);
    draw_tilt_gauge(canvas, corner - gauge_from_corner, dashboard, accent);
}

void draw_boost_gauge(const Canvas& canvas, const BoostGauge& gauge, double time, HudStyle style) {
    const Point from_corner{206, style == HudStyle::full ? 228 : 70}; // its top left
    constexpr Point size{180, 22};
    constexpr int cells = 12;
    constexpr float padding = 4;
    constexpr float tag_above = 22;
    constexpr double pulse_rate = 7; // rad/s
    const Point low = Point{canvas.width(), canvas.height()} - from_corner;
    const bool ready = !gauge.lit && gauge.charge >= gauge.least;
    const Colour waiting = ready ? charged : charging;
    const Colour colour = gauge.lit ? burning : waiting;
    canvas.plate({low, low + size}, palette::panel);
    const float pitch = (size.x - 2 * padding) / cells;
    for (int cell = 0; cell < cells; ++cell) {
        const Point corner = low + Point{padding + pitch * static_cast<float>(cell) + 1, padding};
        const float filled = std::clamp(gauge.charge * cells - static_cast<float>(cell), 0.0F, 1.0F);
        const Point cell_size{pitch - 2, size.y - 2 * padding};
        canvas.plate({corner, corner + cell_size}, white.with_alpha(0.16F));
        canvas.plate({corner, corner + cell_size * Point{filled, 1}}, colour);
    }
    const float mark = low.x + padding + (size.x - 2 * padding) * gauge.least;
    canvas.line({mark + 3, low.y - 2}, {mark - 3, low.y + size.y + 2}, 2, white);
    const auto pulse = static_cast<float>(ready ? (1 + std::sin(time * pulse_rate)) / 2 : 0);
    canvas.tag(ready && !gauge.hint.empty() ? canvas.say("hud.press_to_boost", gauge.hint)
                                            : canvas.say("hud.boost"),
               low + Point{size.x + 5, -tag_above}, Align::right, mix(palette::panel, calling, pulse));
}

} // namespace sundrift::render
