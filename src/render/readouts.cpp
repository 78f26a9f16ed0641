#include "hud_layout.hpp"
#include "sundrift/core/ramps.hpp"
#include "sundrift/render/hud.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace sundrift::render {
namespace {

constexpr float name_max_width = 330;
constexpr float least_name_size = 14;
constexpr double low_clock = 5; // s

/// The largest count that the middle of the screen does not already give.
std::string progress_text(const Phrasebook& words, const Readouts& readouts) {
    const auto text = [&words](std::string_view key, Count count) {
        return words(key, count.value, count.of);
    };
    if (!readouts.caption.empty()) {
        return readouts.caption;
    }
    if (readouts.stage) {
        return text("hud.stage_of", *readouts.stage);
    }
    if (readouts.gate.of == 1 && !readouts.lap) {
        return words("hud.to_the_goal");
    }
    return readouts.clock && readouts.lap ? text("hud.lap_of", *readouts.lap)
                                          : text("hud.gate_of", readouts.gate);
}

void draw_left(const Canvas& canvas, const Readouts& readouts, Colour accent) {
    float top = tag_row;
    if (readouts.place || readouts.score || readouts.clock) { // a trial has nothing in this corner
        canvas.shade({{hud_margin - 190, -70}, {hud_margin + 290, 190}});
    }
    if (readouts.place) {
        canvas.tag(canvas.say("hud.position"), {hud_margin, top}, Align::left, accent);
        const std::string place = canvas.words().ordinal(readouts.place->value);
        canvas.text(place, {hud_margin - 2, top + 72}, {.size = 42, .ink = inks::gold});
        canvas.text(fmt::format("/{}", readouts.place->of),
                    {hud_margin + 6 + canvas.text_width(place, 42), top + 72}, {.size = 22});
        top += 94;
    }
    if (readouts.score) {
        canvas.tag(canvas.say("hud.score"), {hud_margin, top}, Align::left, accent);
        canvas.text(fmt::format("{}", *readouts.score), {hud_margin - 2, top + 58}, {.size = 29});
    }
}

void draw_middle(const Canvas& canvas, const Readouts& readouts) {
    const float middle = canvas.centre().x;
    if (readouts.clock) {
        // A low clock swells once a second as well as turning red.
        const double clock = *readouts.clock;
        const bool low = clock <= low_clock;
        const auto swell = static_cast<float>(low ? std::pow(clock - std::floor(clock), 4) : 0);
        canvas.text(canvas.say("hud.time"), {middle, 36},
                    {.size = 15, .ink = inks::plain, .align = Align::centre});
        canvas.text(fmt::format("{:.0f}", std::ceil(clock)), {middle - 6, 102 + 14 * swell},
                    {.size = 55 + 14 * swell, .ink = low ? inks::alarm : inks::gold, .align = Align::centre});
    } else if (readouts.lap) {
        canvas.text(canvas.say("hud.lap"), {middle, 36},
                    {.size = 15, .ink = inks::plain, .align = Align::centre});
        canvas.text(fmt::format("{}/{}", readouts.lap->value, readouts.lap->of), {middle - 5, 86},
                    {.size = 39, .ink = inks::gold, .align = Align::centre});
    }
}

void draw_right(const Canvas& canvas, const Readouts& readouts, Colour accent) {
    const float right = canvas.width() - hud_margin;
    canvas.shade({{right - 370, -60}, {right + 190, 200}});
    canvas.tag(progress_text(canvas.words(), readouts), {right, tag_row}, Align::right, accent);
    const bool named = readouts.style == HudStyle::full;
    if (named) {
        canvas.text(shortened(canvas.art().font, readouts.track_name, least_name_size, name_max_width),
                    {right - 4, 74}, {.size = 20, .align = Align::right, .max_width = name_max_width});
    }
    canvas.text(clock_text(readouts.race_time), {right - 8, named ? 103 : 74},
                {.size = 18, .ink = inks::gold, .align = Align::right});
}

} // namespace

std::string shortened(const Font& font, std::string_view name, float size, float max_width) {
    std::string_view rest = name;
    for (float width = 0; !rest.empty() && width < max_width;) {
        width += font.take(rest).advance() * size;
    }
    return std::string(name.substr(0, name.size() - rest.size())) + (rest.empty() ? "" : "...");
}

std::string clock_text(double seconds) {
    const auto hundredths = static_cast<long>(std::max(0.0, seconds) * 100 + 1e-6);
    return fmt::format("{}'{:02}\"{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100);
}

std::string gap_text(const Phrasebook& words, double seconds, int decimals) {
    return fmt::format("{}{}", std::round(seconds * std::pow(10, decimals)) < 0 ? '-' : '+',
                       words.decimal(std::abs(seconds), decimals));
}

void draw_readouts(const Canvas& canvas, const Readouts& readouts, Colour accent) {
    draw_left(canvas, readouts, accent);
    draw_middle(canvas, readouts);
    draw_right(canvas, readouts, accent);
}

void draw_praise(const Canvas& canvas, std::span<const Praise> praise) {
    constexpr Point from_corner{34, 272}; // the lowest line's end, from the bottom right
    constexpr float line_height = 33;
    constexpr float size = 16;
    constexpr Point padding{14, 6};
    constexpr double fade_seconds = 0.3;
    Point at = Point{canvas.width(), canvas.height()} - from_corner;
    for (const Praise& each : praise) {
        const auto opacity =
            static_cast<float>(ramp(praise_seconds, praise_seconds - fade_seconds, each.age));
        const std::string points = each.points > 0 ? fmt::format(" +{}", each.points) : "";
        const std::string words = canvas.say(each.phrase);
        const float points_width = canvas.text_width(points, size);
        const float width = canvas.text_width(words, size) + points_width;
        canvas.plate({at - Point{width + padding.x, size + padding.y}, at + padding},
                     palette::panel.faded(opacity));
        canvas.text(points, at, {size, inks::gold, Align::right, false, opacity});
        canvas.text(words, at - Point{points_width, 0}, {size, inks::plain, Align::right, false, opacity});
        at.y -= line_height;
    }
}

} // namespace sundrift::render
