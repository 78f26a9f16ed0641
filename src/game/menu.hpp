#pragma once

#include "screen.hpp"

#include <functional>

namespace sundrift::game {

/// The index `steps` on among `count` things, going round at either end.
inline std::size_t stepped(std::size_t index, int steps, std::size_t count) {
    return (index + count + static_cast<std::size_t>(steps)) % count;
}

/// The value `steps` on among those of an enum that ends with `last`, going round at either end.
template <class Enum>
Enum turned(Enum value, int steps, Enum last) {
    return static_cast<Enum>(
        stepped(static_cast<std::size_t>(value), steps, static_cast<std::size_t>(last) + 1));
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

    void select(std::size_t item) { selected_ = item; }

private:
    Shared& shared_;
    std::vector<render::MenuLine> lines_;
    std::vector<std::function<Transition()>> choices_;
    std::size_t selected_;
};

} // namespace sundrift::game
