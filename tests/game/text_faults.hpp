#pragma once

#include "sundrift/render/canvas.hpp"

#include <fmt/format.h>

#include <string>
#include <vector>

namespace sundrift::game {

inline bool meet(const render::Box& one, const render::Box& other) {
    return one.low.x < other.high.x && other.low.x < one.high.x && one.low.y < other.high.y &&
           other.low.y < one.high.y;
}

/// What is wrong with a frame's lettering, a line for each fault: words that are missing, cut off, too small,
/// off their plate or on top of others.
inline std::vector<std::string> text_faults(const render::TextLog& log) {
    constexpr float least_pixels = 6;    // for the height of a capital
    constexpr float least_shrink = 0.7F; // of the size that was asked for
    constexpr float faint = 0.5F;        // words that are fading in or out may cross others
    const auto within = [](const render::Box& inner, const render::Box& outer) {
        return render::holds(outer, inner.low) && render::holds(outer, inner.high);
    };
    std::vector<std::string> faults;
    for (auto text = log.texts.begin(); text != log.texts.end(); ++text) {
        const auto check = [&](bool good, std::string_view fault) {
            if (!good) {
                faults.push_back(fmt::format("\"{}\" {}", text->words, fault));
            }
        };
        check(text->words.find('{') == std::string::npos, "lacks a phrase or an argument");
        check(within(text->box, text->view), "runs out of its view");
        check(!text->plate || within(text->box, *text->plate), "runs off its plate");
        check(text->box.high.y - text->box.low.y >= least_pixels, "is too small to read");
        check(text->shrink >= least_shrink, "is squeezed");
        for (auto other = log.texts.begin(); other != text; ++other) {
            check(text->opacity < faint || other->opacity < faint || !meet(text->box, other->box),
                  "overlaps \"" + other->words + "\"");
        }
    }
    return faults;
}

} // namespace sundrift::game
