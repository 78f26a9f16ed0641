#pragma once

#include "medals.hpp"
#include "sundrift/render/panels.hpp"

namespace sundrift::game {

/// The three times, and which of them `seconds` wins. Gives the row below them.
float draw_medal_times(const render::Canvas& canvas, const std::optional<MedalTimes>& times,
                       std::optional<double> seconds, float top, Colour accent, render::Column column);

} // namespace sundrift::game
