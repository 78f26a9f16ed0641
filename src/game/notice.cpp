#include "notice.hpp"

#include "sundrift/core/ramps.hpp"
#include "sundrift/core/units.hpp"
#include "sundrift/render/hud.hpp"

#include <utility>

namespace sundrift::game {
namespace {

constexpr float text_size = 12;
constexpr float line_pitch = 20;
constexpr render::Point padding{22, 6};
constexpr std::size_t most_lines = 8;

void add_lines(const render::Canvas& canvas, std::string_view sentence, float width,
               std::vector<std::string>& lines) {
    std::string line;
    while (!sentence.empty() && lines.size() < most_lines) {
        const std::string_view word = sentence.substr(0, sentence.find_first_of(" \n"));
        sentence.remove_prefix(std::min(sentence.size(), word.size() + 1));
        const std::string fitting = render::shortened(canvas.art().font, word, text_size, width);
        std::string longer = line.empty() ? fitting : fmt::format("{} {}", line, fitting);
        if (!line.empty() && canvas.text_width(longer, text_size) > width) {
            lines.push_back(std::exchange(line, fitting));
        } else {
            line = std::move(longer);
        }
    }
    lines.push_back(line);
}

Colour colour_of(Tone tone) {
    constexpr Colour green = rgb(0x0c7a52);
    constexpr Colour red = rgb(0xb81c38);
    if (tone == Tone::plain) {
        return render::palette::navy.with_alpha(0.9F);
    }
    return tone == Tone::good ? green : red;
}

} // namespace

float draw_message(const render::Canvas& canvas, std::span<const std::string> sentences, render::Point at,
                   float width, Tone tone, float opacity) {
    std::vector<std::string> lines;
    for (const std::string& sentence : sentences) {
        add_lines(canvas, sentence, width - 2 * padding.x, lines);
    }
    float widest = 0;
    for (const std::string& line : lines) {
        widest = std::max(widest, canvas.text_width(line, text_size));
    }
    const float height = static_cast<float>(lines.size()) * line_pitch + 2 * padding.y;
    const float half_width = widest / 2 + padding.x + height / 10; // the plate leans
    canvas.plate({{at.x - half_width, at.y}, {at.x + half_width, at.y + height}},
                 colour_of(tone).faded(opacity));
    render::Point pen{at.x, at.y + padding.y + (line_pitch + text_size) / 2};
    for (const std::string& line : lines) {
        canvas.text(line, pen, {text_size, render::inks::plain, render::Align::centre, false, opacity});
        pen.y += line_pitch;
    }
    return at.y + height;
}

void Notice::show(std::string words, Tone tone, float shift) {
    constexpr int ticks_a_letter = ticks_per_second / 20;
    constexpr std::size_t most_letters = 160;
    ticks_left_ =
        2 * ticks_per_second + ticks_a_letter * static_cast<int>(std::min(words.size(), most_letters));
    words_ = std::move(words);
    tone_ = tone;
    shift_ = shift;
}

void Notice::draw(const render::Canvas& canvas) const {
    constexpr float fade_ticks = ticks_per_second / 4.0F;
    constexpr float above_bottom = 176;
    constexpr float width = 620;
    if (ticks_left_ > 0) {
        draw_message(canvas, {&words_, 1}, {canvas.centre().x + shift_, canvas.height() - above_bottom},
                     width, tone_, ramp(0.0F, fade_ticks, static_cast<float>(ticks_left_)));
    }
}

} // namespace sundrift::game
