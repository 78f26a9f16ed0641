#pragma once

#include "workbench.hpp"

// The districts or the props that the tool can lay, as a row of cards.
namespace sundrift::game::editing {

inline bool has_brushes(editor::Tool tool) {
    return tool == editor::Tool::districts || tool == editor::Tool::landmarks;
}

void draw_brushes(const render::Canvas& canvas, const Workbench& bench, const render::Box& box);
/// Takes the card under a point, or turns the page at either end.
void pick_brush(Workbench& bench, const render::Box& box, render::Point point);

} // namespace sundrift::game::editing
