#pragma once

#include "deeds.hpp"
#include "workbench.hpp"

namespace sundrift::game::editing {

/// The row of buttons along the top, each with its shortcut.
class ToolBar {
public:
    void draw(const render::Canvas& canvas, const Shared& shared, const Workbench& bench,
              const render::Box& box, std::optional<render::Point> pointer);
    /// Of the button under a point, as they were last drawn.
    std::optional<Deed> deed_at(render::Point point) const;

private:
    std::vector<std::pair<render::Box, Deed>> buttons_;
};

} // namespace sundrift::game::editing
