#pragma once

#include "screen.hpp"

// Reminders of the controls, for the device in use.
namespace sundrift::game {

/// From the bottom of the canvas up to a row of prompts that stands by itself.
inline constexpr float prompts_above_bottom = 24;

enum class MenuControl : std::uint8_t { up_down, left_right, confirm, back, typing, fullscreen };

struct MenuPrompt {
    MenuControl control{};
    std::string_view action; ///< a phrase's key
};

/// What to press, as the device last used names it.
std::string control_name(const Shared& shared, MenuControl control);
/// What to press, as a seat's device names it.
std::string control_name(const Shared& shared, input::Control control, input::Seat seat = 0);
/// What a seat steers with.
std::string steering_name(const Shared& shared, input::Seat seat = 0);

/// Along the bottom of the canvas. Those for confirm and back can be clicked.
void draw_menu_prompts(const render::Canvas& canvas, Shared& shared, const std::vector<MenuPrompt>& prompts);
/// A caption between two arrows that can be clicked, as left and right.
void draw_chooser(const render::Canvas& canvas, Shared& shared, std::string_view words, float row);

void draw_driving_prompts(const render::Canvas& canvas, const Shared& shared, float row, float opacity = 1,
                          input::Seat seat = 0);
/// The controls that a first race can do without.
void draw_further_prompts(const render::Canvas& canvas, const Shared& shared, float row,
                          input::Seat seat = 0);

} // namespace sundrift::game
