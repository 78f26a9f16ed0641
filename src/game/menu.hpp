#pragma once

#include "screen.hpp"

#include <functional>

namespace sundrift::game {

struct MenuItem {
    render::MenuLine line;
    std::function<Transition()> choose;
};

/// A list to move up and down and choose from.
class Menu {
public:
    Menu(Shared& shared, std::vector<MenuItem> items, std::size_t selected = 0);

    /// Answers up, down and confirm.
    Transition act(input::Action action);
    /// Gives the row below it.
    float draw(const render::Canvas& canvas, float top, Colour accent) const;

    std::size_t selected() const { return selected_; }
    void select(std::size_t item) { selected_ = item; }
    void set_note(std::size_t item, std::string note) { lines_[item].note = std::move(note); }

private:
    Shared& shared_;
    std::vector<render::MenuLine> lines_;
    std::vector<std::function<Transition()>> choices_;
    std::size_t selected_;
};

} // namespace sundrift::game
