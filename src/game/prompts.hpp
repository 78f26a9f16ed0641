#pragma once

#include "screen.hpp"

// Reminders of the controls, for the device in use.
namespace sundrift::game {

/// From the bottom of the canvas up to a row of prompts that stands by itself.
inline constexpr float prompts_above_bottom = 24;

/// What to press, as the player's device names it.
struct ControlNames {
    std::string_view confirm;
    std::string_view back;
    std::string_view steer;
    std::string_view brake;
    std::string_view tap_brake;
    std::string_view boost;
    std::string_view shift;
};

ControlNames control_names(const Shared& shared);

/// Along the bottom of the canvas.
void draw_menu_prompts(const render::Canvas& canvas, std::initializer_list<render::Prompt> prompts);
void draw_driving_prompts(const render::Canvas& canvas, const Shared& shared, float row, float opacity = 1);
/// The controls that a first race can do without.
void draw_further_prompts(const render::Canvas& canvas, const Shared& shared, float row);

} // namespace sundrift::game
