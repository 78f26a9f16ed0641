#include "sundrift/core/ramps.hpp"
#include "sundrift/core/random.hpp"
#include "sundrift/core/units.hpp"
#include "sundrift/render/hud.hpp"

#include <fmt/core.h>

#include <cmath>

// The parts of the HUD that reward daring: the boost, praise and speed lines.
namespace sundrift::render {
namespace {

constexpr Colour charging = rgb(0x40b8f8);
constexpr Colour charged = rgb(0x70ffe8);
constexpr Colour calling = rgb(0xe02860);
constexpr Colour burning = rgb(0xffb030);

} // namespace

void draw_boost_gauge(const Canvas& canvas, const BoostGauge& gauge, double time) {
    constexpr Point from_corner{206, 228}; // its top left
    constexpr Point size{180, 22};
    constexpr int cells = 12;
    constexpr float padding = 4;
    constexpr float tag_above = 22;
    constexpr double pulse_rate = 7; // rad/s
    const Point low = Point{canvas.width(), canvas.height()} - from_corner;
    const bool ready = !gauge.lit && gauge.charge >= gauge.least;
    const Colour colour = gauge.lit ? burning : ready ? charged : charging;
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
    canvas.tag(ready && !gauge.hint.empty() ? fmt::format("PRESS {}: BOOST!", gauge.hint) : "BOOST",
               low + Point{size.x + 5, -tag_above}, Align::right, mix(palette::panel, calling, pulse));
}

void draw_praise(const Canvas& canvas, std::span<const Praise> praise) {
    constexpr Point from_corner{34, 272}; // the lowest line's end, from the bottom right
    constexpr float line_height = 33;
    constexpr float size = 16;
    constexpr Point margin{14, 6};
    constexpr double fade_seconds = 0.3;
    Point at = Point{canvas.width(), canvas.height()} - from_corner;
    for (const Praise& each : praise) {
        const auto opacity =
            static_cast<float>(ramp(praise_seconds, praise_seconds - fade_seconds, each.age));
        const std::string points = each.points > 0 ? fmt::format(" +{}", each.points) : "";
        const float points_width = canvas.text_width(points, size);
        const float width = canvas.text_width(each.words, size) + points_width;
        canvas.plate({at - Point{width + margin.x, size + margin.y}, at + margin},
                     palette::panel.faded(opacity));
        canvas.text(points, at, {size, inks::gold, Align::right, false, opacity});
        canvas.text(each.words, at - Point{points_width, 0},
                    {size, inks::plain, Align::right, false, opacity});
        at.y -= line_height;
    }
}

void draw_speed_lines(const Canvas& canvas, float strength, Colour colour, double time) {
    constexpr int lines = 44;
    constexpr double life = 0.28;             // s
    constexpr track::Spread travel{0.5, 1.3}; // in half diagonals of the view
    constexpr float length = 0.3F;
    constexpr float above_middle = 30; // where the road vanishes
    if (strength <= 0.01F) {
        return;
    }
    const Point middle = canvas.centre() - Point{0, above_middle};
    for (int line = 0; line < lines; ++line) {
        const double cycles = time / life + static_cast<double>(line) / lines;
        const double age = cycles - std::floor(cycles);
        Random random(static_cast<std::uint64_t>(static_cast<std::int64_t>(std::floor(cycles))), line);
        const double angle = random.between(0, 2 * pi);
        const Point ray = Point{std::cos(angle), std::sin(angle)} * canvas.centre() * 1.15F;
        const Point across =
            Point{-std::sin(angle), std::cos(angle)} * static_cast<float>(random.between(2.5, 6));
        const auto tail = static_cast<float>(lerp(travel.low, travel.high, age * age));
        const Colour head = colour.faded(0.8F * strength * static_cast<float>(ramp(0.0, 0.3, age)));
        const Point point = middle + ray * tail;
        const Point end = middle + ray * (tail + length);
        canvas.polygon(
            {{{end - across, head}, {end + across, head}, {point, head.faded(0)}, {point, head.faded(0)}}});
    }
}

} // namespace sundrift::render
