#pragma once

#include "menu.hpp"
#include "workbench.hpp"

namespace sundrift::game::editing {

/// The track's figures, and a menu of what holds for the whole of it.
class SidePanel {
public:
    /// Both must outlive it.
    SidePanel(Shared& shared, Workbench& bench);

    void act(input::Action action) { menu_.act(action); }
    /// Whether the name is being typed.
    bool typing() const { return typed_.has_value(); }
    void type(const input::KeyChanged& key);
    void stop_typing();
    /// For the chosen row.
    std::string help() const;

    /// Gives the row below it. Afterwards, drawing is confined to `box`.
    float draw(const render::Canvas& canvas, const FrameTarget& target, const render::Box& box, bool in_use);

private:
    MenuRows rows();
    MenuRow name_row();
    void add_circuit_rows(MenuRows& list);
    void draw_figures(const render::Canvas& canvas, const render::Box& box) const;

    Shared& shared_;
    Workbench& bench_;
    Menu menu_;
    std::optional<std::string> typed_; ///< empty until the first letter, which replaces the old name
};

} // namespace sundrift::game::editing
