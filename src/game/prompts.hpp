#pragma once

#include "screen.hpp"

// Reminders of the controls, for the device in use.
namespace sundrift::game {

/// From the bottom of the canvas up to a row of prompts that stands by itself.
inline constexpr float prompts_above_bottom = 24;

void draw_menu_prompts(const render::Canvas& canvas, const Shared& shared);
void draw_driving_prompts(const render::Canvas& canvas, const Shared& shared, float row, float opacity = 1);
/// The controls that a first race can do without.
void draw_further_prompts(const render::Canvas& canvas, const Shared& shared, float row);

} // namespace sundrift::game
