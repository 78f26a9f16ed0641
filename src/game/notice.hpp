#pragma once

#include "sundrift/render/canvas.hpp"

#include <string>
#include <vector>

namespace sundrift::game {

enum class Tone : std::uint8_t { plain, good, bad };

/// Sentences on one plate, broken into lines that fit `width`. `at` is the middle of its top edge. Gives the
/// row below it.
float draw_message(const render::Canvas& canvas, std::span<const std::string> sentences, render::Point at,
                   float width, Tone tone, float opacity = 1);

/// A message that stands for a few seconds over whatever screen is showing.
class Notice {
public:
    /// `shift` moves it right of the middle, in layout units.
    void show(std::string words, Tone tone, float shift = 0);
    void clear() { ticks_left_ = 0; }
    void tick() { ticks_left_ -= ticks_left_ > 0 ? 1 : 0; }
    void draw(const render::Canvas& canvas) const;

private:
    std::string words_;
    Tone tone_ = Tone::plain;
    float shift_ = 0;
    int ticks_left_ = 0;
};

} // namespace sundrift::game
