#pragma once

#include "workbench.hpp"

// What the editor tells the player unasked.
namespace sundrift::game::editing {

/// What the cursor is being moved with.
enum class Hand : std::uint8_t { mouse, keys, pad };

/// Over the top of the map: what is wrong, or else `help`, or else what to do next.
void draw_advice(const render::Canvas& canvas, const Workbench& bench, const std::string& help);
/// The controls of the tool in hand, as a list in a box.
void draw_legend(const render::Canvas& canvas, const Shared& shared, editor::Tool tool, Hand hand,
                 const render::Box& box);

} // namespace sundrift::game::editing
