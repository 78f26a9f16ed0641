#include "sundrift/core/ramps.hpp"
#include "sundrift/core/random.hpp"
#include "sundrift/core/units.hpp"
#include "sundrift/render/hud.hpp"

#include <cmath>

namespace sundrift::render {

void draw_speed_lines(const Canvas& canvas, float strength, Colour colour, double time) {
    constexpr int lines = 44;
    constexpr double life = 0.28;             // s
    constexpr track::Spread travel{0.5, 1.3}; // in half diagonals of the view
    constexpr float length = 0.3F;
    constexpr float above_middle = 30; // where the road vanishes
    constexpr float faintest = 0.01F;
    if (strength <= faintest) {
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
