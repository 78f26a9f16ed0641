#include "sundrift/render/celebration.hpp"

#include "sundrift/core/ramps.hpp"
#include "sundrift/core/random.hpp"
#include "sundrift/core/units.hpp"

#include <cmath>

namespace sundrift::render {
namespace {

constexpr std::array party_colours{rgb(0xff4060), rgb(0xffd040), rgb(0x40e0ff), rgb(0x90ff70), rgb(0xff70e0)};
constexpr float horizon_above_middle = 30;

float between(Random& random, float low, float high) {
    return static_cast<float>(random.between(low, high));
}

/// Calls `draw(random, age)` for each living thing of a stream, in which one is born every `interval` and
/// lasts for `life`. `age` runs from 0 to 1.
template <class Draw>
void for_each_alive(double time, double interval, double life, Draw draw) {
    const auto first = static_cast<long>(std::max(0.0, std::ceil((time - life) / interval)));
    for (long born = first; static_cast<double>(born) * interval <= time; ++born) {
        Random random(static_cast<std::uint64_t>(born));
        draw(random, static_cast<float>((time - static_cast<double>(born) * interval) / life));
    }
}

void streak(const Canvas& canvas, Point tail, Point head, float width, Colour colour) {
    if (tail == head) {
        return;
    }
    const Point along = glm::normalize(head - tail);
    const Point across = Point{-along.y, along.x} * width;
    canvas.polygon({{{head - across, colour},
                     {head + across, colour},
                     {tail, colour.faded(0)},
                     {tail, colour.faded(0)}}});
}

void puff(const Canvas& canvas, Random& random, Point at, float radius, Colour colour) {
    const std::span<const Picture> puffs = canvas.art().shapes.puffs;
    canvas.picture(puffs[random.below(puffs.size())], at, radius, {colour});
}

void draw_lanterns(const Canvas& canvas, float horizon, double time) {
    constexpr double head_start = 2; // s
    for_each_alive(time + head_start, 0.09, 8, [&](Random& random, float age) {
        const float nearness = between(random, 0.25F, 1);
        const float across = between(random, 0, canvas.width());
        const Point at{across + 24 * nearness * std::sin(9 * age + across),
                       horizon - age * horizon * (0.6F + nearness)};
        const Point half = Point{11, 14} * nearness * nearness + 1.5F;
        const float lit = ramp(0.0F, 0.08F, age) * ramp(1.0F, 0.8F, age);
        const Colour paper = rgb(0xff7828).faded(lit);
        const Colour flame = rgb(0xfff0a0).faded(lit);
        canvas.glow(at, half.y * 4, rgb(0xff9030).faded(0.7F * lit));
        canvas.disc(at - Point{0, half.y * 0.7F}, half.x, paper);
        canvas.polygon({{{at + half * Point{-1, -0.7F}, paper},
                         {at + half * Point{1, -0.7F}, paper},
                         {at + half * Point{0.6F, 1}, flame},
                         {at + half * Point{-0.6F, 1}, flame}}});
    });
}

/// `up` is a unit vector along it.
void draw_rocket(const Canvas& canvas, Point tail, Point up) {
    constexpr float width = 19;
    constexpr float outline = 3;
    constexpr float fin_span = 34;
    constexpr float fin_top = 26;
    constexpr float body_top = 112;
    constexpr float nose_top = 146;
    constexpr float flame_length = 120;
    constexpr float glare_radius = 190;
    constexpr Colour trim = rgb(0xe03848);
    streak(canvas, tail - up * flame_length, tail, width * 2 / 3, rgb(0xfff0b0));
    canvas.glow(tail, glare_radius, rgb(0xffa040));
    canvas.line(tail, tail + up * fin_top, fin_span, trim);
    canvas.line(tail, tail + up * body_top, width + outline, palette::navy);
    canvas.line(tail, tail + up * body_top, width - outline, white);
    const Point shoulder = tail + up * body_top;
    const Point across = Point{-up.y, up.x} * (width / 2);
    const Corner tip{tail + up * nose_top, trim};
    canvas.polygon({{{shoulder - across, trim}, {shoulder + across, trim}, tip, tip}});
}

void draw_launch(const Canvas& canvas, float horizon, double time) {
    constexpr Point pad{300, -30};         // from the middle of the horizon
    constexpr float climb = 6;             // layout units, by the square of the time
    constexpr float pitch_over = 2200;     // the height at which it would be as far across as up
    constexpr double smoke_life = 7;       // s
    constexpr double billow_seconds = 1.6; // for which its smoke rolls out along the ground
    constexpr float billow_reach = 190;
    constexpr float trail_reach = 20;
    constexpr Point puff_radii{15, 66};
    const auto place = [&](double at_time) {
        const auto height = static_cast<float>(climb * at_time * at_time);
        return Point{canvas.centre().x + height * height / pitch_over, horizon - height} + pad;
    };
    for_each_alive(time, 0.035, smoke_life, [&](Random& random, float age) {
        const double born = time - age * smoke_life;
        const float reach =
            lerp(trail_reach, billow_reach, static_cast<float>(ramp(billow_seconds, 0.0, born)));
        const Point at = place(born) + Point{between(random, -reach, reach) * std::sqrt(age), trail_reach};
        const Colour colour = mix(rgb(0xffd890), rgb(0xfff4f4), ramp(0.0F, 0.1F, age));
        puff(canvas, random, at, lerp(puff_radii.x, puff_radii.y, std::sqrt(age)),
             colour.faded(0.8F * (1 - age)));
    });
    draw_rocket(canvas, place(time), glm::normalize(place(time + 0.5) - place(time)));
}

void draw_flypast(const Canvas& canvas, float horizon, double time) {
    constexpr int wing = 2;          // aircraft on each side of the leader
    constexpr double crossing = 3.6; // s from the horizon to the top of the view
    constexpr double smoke_life = 6;
    for (int rank = -wing; rank <= wing; ++rank) {
        const auto place = [&](double at_time) {
            const auto share = static_cast<float>(at_time / crossing);
            return Point{canvas.centre().x + static_cast<float>(rank) * (14 + 250 * share * share * share),
                         horizon - 20 - horizon * share * (0.4F + 0.6F * share)};
        };
        const auto size = [](double at_time) { return static_cast<float>(4 + 20 * at_time / crossing); };
        const Colour colour = party_colours[static_cast<std::size_t>(rank) + wing];
        for_each_alive(time, 0.05, smoke_life, [&](Random& random, float age) {
            const double born = time - age * smoke_life;
            if (born < crossing * 1.1) {
                puff(canvas, random, place(born), size(born) * (0.5F + 1.3F * age),
                     colour.faded(0.9F * (1 - age * age)));
            }
        });
        const Point tail = place(time);
        const Point ahead = glm::normalize(place(time + 0.1) - tail) * size(time);
        const Point across{-ahead.y, ahead.x};
        for (const float side : {-1.0F, 1.0F}) {
            const Corner wing_tip{tail + across * side * 0.8F, colour};
            canvas.polygon(
                {{{tail + ahead * 1.9F, white}, {tail + ahead * 0.3F, palette::navy}, wing_tip, wing_tip}});
        }
    }
}

void draw_shooting_stars(const Canvas& canvas, float horizon, double time) {
    constexpr Point course{-420, 190};
    for_each_alive(time, 0.11, 1.2, [&](Random& random, float age) {
        const float size = between(random, 0.4F, 1);
        const Point start{between(random, 0, canvas.width() - course.x),
                          between(random, -60, horizon - course.y - 40)};
        const Point head = start + course * size * age;
        const Colour colour = mix(rgb(0xb0ffe8), rgb(0xffe0ff), between(random, 0, 1))
                                  .faded(std::sin(age * static_cast<float>(pi)));
        streak(canvas, head - course * size * 0.4F, head, 2.6F * size, colour);
        canvas.glow(head, 34 * size, colour);
        canvas.picture(*canvas.art().shapes.spark, head, 15 * size, {.tint = colour, .blend = Blend::add});
    });
}

void draw_fireworks(const Canvas& canvas, float horizon, double time, float flashes) {
    constexpr int sparks = 44;
    constexpr float bursts_at = 0.22F; // of a shell's life
    constexpr float droop = 50;
    for_each_alive(time, 0.36, 2.3, [&](Random& random, float age) {
        const Point burst{between(random, 0.08F, 0.92F) * canvas.width(),
                          between(random, 0.2F, 0.65F) * horizon};
        const float radius = between(random, 80, 150);
        const Colour colour = party_colours[random.below(party_colours.size())];
        if (age < bursts_at) {
            const Point head = lerp(Point{burst.x, horizon}, burst, std::sqrt(age / bursts_at));
            streak(canvas, head + Point{0, 36}, head, 1.8F, palette::pale_gold);
            return;
        }
        const float opened = ramp(bursts_at, 1.0F, age);
        const Colour fading =
            mix(colour, white, flashes * ramp(0.25F, 0.0F, opened)).faded(1 - opened * opened * opened);
        canvas.glow(burst, radius * 1.4F, colour.faded(0.7F * flashes * (1 - opened)));
        for (int spark = 0; spark < sparks; ++spark) {
            const double angle = 2 * pi * spark / sparks;
            const Point ray = Point{std::cos(angle), std::sin(angle)} * radius * between(random, 0.55F, 1);
            const auto place = [&](float share) {
                return burst + ray * std::sqrt(share) + Point{0, droop * share * share};
            };
            streak(canvas, place(opened / 3), place(opened), 2.8F, fading);
        }
    });
}

} // namespace

void draw_celebration(const Canvas& canvas, Celebration celebration, double time, double flashes) {
    constexpr std::array calm_painters{draw_lanterns, draw_launch, draw_flypast, draw_shooting_stars};
    const float horizon = canvas.centre().y - horizon_above_middle;
    if (celebration == Celebration::fireworks) {
        draw_fireworks(canvas, horizon, time, static_cast<float>(flashes));
    } else {
        calm_painters[static_cast<std::size_t>(celebration)](canvas, horizon, time);
    }
}

} // namespace sundrift::render
