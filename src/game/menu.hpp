#pragma once

#include "screen.hpp"

#include <functional>

namespace sundrift::game {

/// The value `steps` on among those of an enum that ends with `last`, going round at either end.
template <class Enum>
Enum turned(Enum value, int steps, Enum last) {
    const int count = static_cast<int>(last) + 1;
    return static_cast<Enum>((static_cast<int>(value) + steps + count) % count);
}

/// -1 for left, 1 for right and otherwise 0.
inline int sideways(input::Action action) {
    return action == input::Action::left ? -1 : action == input::Action::right ? 1 : 0;
}

inline bool goes_back(input::Action action) {
    return action == input::Action::escape || action == input::Action::back;
}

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
    float draw(const render::Canvas& canvas, float top, Colour accent, render::Column column = {}) const;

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
