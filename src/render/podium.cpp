#include "frame_context.hpp"
#include "metals.hpp"
#include "sundrift/core/ramps.hpp"
#include "sundrift/core/random.hpp"
#include "sundrift/core/units.hpp"
#include "sundrift/render/showroom.hpp"

namespace sundrift::render {
namespace {

// The podium is measured in metres, as its cars are.
constexpr Point whole_size{18.4F, 9.2F};
constexpr Point top_radii{2.95F, 0.95F}; // of the ellipse that is a step's top
constexpr float trim = 0.16F;

/// One of the three drums.
struct Step {
    float across = 0;
    float height = 0;
    Medal medal = Medal::none;
    double yaw = 0;     ///< of its car
    double arrives = 0; ///< s
};

constexpr std::array<Step, 3> steps{{{0, 3.3F, Medal::gold, from_degrees(158), 1.5},
                                     {-6, 2.65F, Medal::silver, from_degrees(140), 1.0},
                                     {6, 2.1F, Medal::bronze, from_degrees(-140), 0.5}}};

/// The middle of the floor under the podium, and layout units to the metre.
struct Floor {
    Point middle;
    float scale = 0;

    Point at(float across, float height) const { return middle + Point{across, -height} * scale; }
};

void draw_ellipse(const Canvas& canvas, const Picture& shape, Point centre, Point radii, const Shade& shade) {
    const Box unit = shape.box({0, 0}, 1);
    canvas.quad(
        {&shape.texture, box_corners({centre + unit.low * radii, centre + unit.high * radii}), shade});
}

/// Part of a drum's near side, between two heights. `colour` is given how much light each facet takes.
template <class Tint>
void draw_band(const Canvas& canvas, const Floor& floor, float across, Point low_and_high, Tint colour) {
    constexpr int facets = 28;
    const float overlap = 0.8F / canvas.pixels_per_unit(); // hides the seams
    for (int facet = 0; facet < facets; ++facet) {
        const auto corner = [&](int edge, float height) {
            const double angle = pi * edge / facets;
            const Point round = Point{-std::cos(angle), std::sin(angle)} * top_radii * floor.scale;
            const auto light = static_cast<float>(std::pow(std::sin(std::min(pi, angle + 0.3)), 2));
            return Corner{floor.at(across, height) + round - Point{edge == facet ? overlap : 0, 0},
                          colour(light)};
        };
        canvas.polygon({corner(facet, low_and_high.y), corner(facet + 1, low_and_high.y),
                        corner(facet + 1, low_and_high.x), corner(facet, low_and_high.x)});
    }
}

void draw_drum(const Canvas& canvas, const Floor& floor, const Step& step, float height) {
    const Metal metal = metal_of(step.medal);
    const InterfaceArt& shapes = canvas.art().shapes;
    const Point radii = top_radii * floor.scale;
    const auto polished = [&metal](float light) { return metal.lit(0.2F + 0.7F * light); };
    draw_ellipse(canvas, *shapes.glow, floor.at(step.across, -0.2F), radii * 1.9F,
                 {metal.middle.faded(0.6F)});
    draw_band(canvas, floor, step.across, {0, height},
              [](float light) { return mix(rgb(0x181440), rgb(0x4840a8), light); });
    draw_band(canvas, floor, step.across, {0, trim / 2}, polished);
    draw_band(canvas, floor, step.across, {height - trim, height}, polished);
    const Point top = floor.at(step.across, height);
    draw_ellipse(canvas, *shapes.disc, top, radii, {metal.lit(0.8F)});
    draw_ellipse(canvas, *shapes.disc, top, radii * 0.955F, {rgb(0x6058b8), rgb(0xc8c4f4), 0, 1});
}

void draw_spotlight(const Canvas& canvas, const Floor& floor, const Step& step, float strength) {
    const Colour light = metal_of(step.medal).bright.faded(0.26F * strength);
    const Colour clear = light.faded(0);
    const Point lamp = floor.at(step.across * 1.25F, whole_size.y + 2);
    const Point lit = floor.at(step.across, step.height);
    for (const float side : {-1.0F, 1.0F}) {
        canvas.polygon({{{lamp, clear},
                         {lamp + Point{side * 0.5F * floor.scale, 0}, clear},
                         {lit + Point{side * top_radii.x * floor.scale, 0}, light.faded(0.35F)},
                         {lit, light}}});
    }
}

/// How high a car is as it drops on to its step and bounces once, `since` seconds after it is let go.
float drop_at(double since) {
    constexpr double fall_seconds = 0.35;
    constexpr double bounce_seconds = 0.3;
    const double falling = ramp(0.0, fall_seconds, since);
    const double bouncing = ramp(fall_seconds, fall_seconds + bounce_seconds, since);
    return static_cast<float>(2.2 * (1 - falling * falling) + 0.9 * bouncing * (1 - bouncing));
}

void draw_honouree(const Canvas& canvas, const Floor& floor, const Step& step, const Honouree& who,
                   double time) {
    constexpr double sway = from_degrees(13);
    constexpr double sway_rate = 0.55; // rad/s
    const double since = time - step.arrives;
    const auto opacity = static_cast<float>(ramp(0.0, 0.2, since));
    if (opacity <= 0) {
        return;
    }
    draw_showroom_car(
        canvas,
        {who.art, who.paint, step.yaw + sway * std::sin(sway_rate * since), Mood::triumphant, opacity},
        floor.at(step.across, step.height + 0.12F + drop_at(since)), floor.scale);
    const Metal metal = metal_of(step.medal);
    const float size = 0.46F * floor.scale;
    canvas.text(who.name, floor.at(step.across, -0.62F),
                {.size = size,
                 .ink = inks::plain,
                 .align = Align::centre,
                 .opacity = opacity,
                 .max_width = 4 * floor.scale});
    constexpr float above_name = 0.16F;
    const float room = step.height - top_radii.y - 2 * trim - above_name;
    const float numeral = std::min(1.4F, room);
    canvas.text(metal.numeral, floor.at(step.across - 0.1F * numeral, above_name + (room - numeral) / 2),
                {.size = numeral * floor.scale,
                 .ink = {metal.bright, metal.middle},
                 .align = Align::centre,
                 .opacity = opacity});
}

} // namespace

void draw_podium(const Canvas& canvas, std::span<const Honouree> winner_first, const Box& place,
                 double time) {
    constexpr double rise_seconds = 0.5;
    constexpr track::Spread trophy_grows{2, 2.5}; // s
    constexpr float trophy_height = 2.7F;
    const Point room = place.high - place.low;
    const float scale = std::min(room.x / whole_size.x, room.y / whole_size.y);
    const Floor floor{(place.low + place.high) / 2.0F + Point{0, (whole_size.y / 2 - top_radii.y) * scale},
                      scale};
    const std::size_t count = std::min(winner_first.size(), steps.size());
    for (std::size_t index = 0; index < count; ++index) {
        draw_spotlight(canvas, floor, steps[index],
                       static_cast<float>(ramp(0.0, 0.4, time - steps[index].arrives)));
    }
    for (std::size_t index = steps.size(); index-- > 0;) {
        const Step& step = steps[index];
        const double risen = smooth_ramp(step.arrives - rise_seconds, step.arrives, time);
        draw_drum(canvas, floor, step, lerp(0.25F, step.height, static_cast<float>(risen)));
        if (index < count) {
            draw_honouree(canvas, floor, step, winner_first[index], time);
        }
    }
    const auto grown = static_cast<float>(smooth_ramp(trophy_grows.low, trophy_grows.high, time));
    if (count > 0 && grown > 0) {
        const float hover = steps[0].height + 3.5F + 0.08F * static_cast<float>(std::sin(1.6 * time));
        canvas.glow(floor.at(0, hover), 3.2F * scale * grown, palette::gold.faded(0.55F));
        draw_trophy(canvas, Medal::gold, floor.at(0, hover - grown * trophy_height / 2),
                    grown * trophy_height * scale, time);
    }
}

void draw_hall(const Canvas& canvas, double time) {
    constexpr int rays = 16;
    constexpr double turn_rate = 0.05; // rad/s
    constexpr Colour dusk = rgb(0x8c2c88);
    const Point size{canvas.width(), canvas.height()};
    const Point sun{size.x / 2, 0.7F * size.y};
    canvas.rectangle({{-1, -1}, {size.x + 1, sun.y + 1}}, palette::navy, dusk);
    for (int ray = 0; ray < rays; ++ray) {
        const auto tip = [&](double share) {
            const double angle = turn_rate * time + 2 * pi * (ray + share) / rays;
            return Corner{sun + Point{std::cos(angle), std::sin(angle)} * size.x * 0.7F,
                          rgb(0xff68a0).faded(0)};
        };
        const Corner root{sun, rgb(0xffa060).faded(0.4F)};
        canvas.polygon({root, root, tip(0), tip(0.5)});
    }
    canvas.glow(sun, 0.75F * size.y, rgb(0xff7040).faded(0.6F));
    canvas.rectangle({{-1, sun.y}, size + 1.0F}, rgb(0x40205c), rgb(0x0c0a24));
    draw_ellipse(canvas, *canvas.art().shapes.glow, sun, {size.x * 0.8F, 16},
                 {.tint = rgb(0xff8060), .blend = Blend::add});
}

void draw_confetti(const Canvas& canvas, double time) {
    constexpr std::array colours{rgb(0xff4060), rgb(0xffd040), rgb(0x40e0ff),
                                 rgb(0x90ff70), rgb(0xff70e0), white};
    constexpr float area_each = 6500; // square layout units
    constexpr double margin = 20;
    const auto count = static_cast<int>(canvas.width() * canvas.height() / area_each);
    const double drop = canvas.height() + 2 * margin;
    for (int scrap = 0; scrap < count; ++scrap) {
        Random random(static_cast<std::uint64_t>(scrap));
        const double nearness = random.between(0.5, 1);
        const double fallen = time * 170 * nearness - random.between(0, drop);
        const double tumble_rate = random.between(2, 5);
        const double phase = random.between(0, 2 * pi) + time * tumble_rate;
        const double across = random.between(0, canvas.width()) + 22 * nearness * std::sin(phase / 2);
        if (fallen > 0) {
            const auto face = static_cast<float>(std::abs(std::sin(phase)));
            const Point half = Point{7, 0.6F + 4 * face} * static_cast<float>(nearness);
            const Colour colour = colours[random.below(colours.size())].scaled(lerp(0.65F, 1.0F, face));
            const auto corners =
                turned_corners({-half, half}, {across, std::fmod(fallen, drop) - margin}, phase / 3);
            canvas.polygon(
                {{{corners[0], colour}, {corners[1], colour}, {corners[2], colour}, {corners[3], colour}}});
        }
    }
}

} // namespace sundrift::render
