#pragma once

#include "dials.hpp"
#include "screen.hpp"

#include <algorithm>
#include <functional>

namespace sundrift::game {

/// A longer menu scrolls.
inline constexpr std::size_t usual_most_rows = 10;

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

/// The index of the first thing that is wanted, or else 0.
template <class Things, class Wanted>
std::size_t index_or_first(const Things& things, const Wanted& wanted) {
    const auto found = std::ranges::find_if(things, wanted);
    return found != things.end() ? static_cast<std::size_t>(found - things.begin()) : 0;
}

/// -1 for left, 1 for right and otherwise 0.
inline int sideways(input::Action action) {
    return (action == input::Action::right ? 1 : 0) - (action == input::Action::left ? 1 : 0);
}

/// -1 for up, 1 for down and otherwise 0.
inline int downwards(input::Action action) {
    return (action == input::Action::down ? 1 : 0) - (action == input::Action::up ? 1 : 0);
}

inline bool goes_back(input::Action action) {
    return action == input::Action::escape || action == input::Action::back;
}

/// Its words are as they will be shown. A row with neither function does nothing, and is dimmed unless it is
/// lit.
struct MenuRow {
    std::string label;
    std::string note; ///< on its right: the value, if it has one
    std::string help; ///< shown while it is the chosen row
    std::function<Transition()> choose;
    std::function<void(int steps)> change; ///< by left and right, and by confirm if there is no `choose`
    std::optional<float> level;            ///< 0..1, shown as a bar
    bool lit = false;
};

using MenuRows = std::vector<MenuRow>;

// Each takes its label from the phrase `key`, and its help from the phrase `key` + "_help" if there is one.
MenuRow action_row(const Phrasebook& words, std::string_view key, std::function<Transition()> choose);
MenuRow value_row(const Phrasebook& words, std::string_view key, std::string value,
                  std::function<void(int steps)> change);
/// `phrases` are the keys of the names of the enum's values, in order. The value must outlive the row.
template <class Enum>
MenuRow choice_row(const Phrasebook& words, std::string_view key, Enum& value,
                   std::initializer_list<std::string_view> phrases) {
    const auto last = static_cast<Enum>(phrases.size() - 1);
    return value_row(words, key, words(std::data(phrases)[static_cast<std::size_t>(value)]),
                     [&value, last](int steps) { value = turned(value, steps, last); });
}
/// The flag must outlive the row.
MenuRow switch_row(const Phrasebook& words, std::string_view key, bool& flag);

/// The number must outlive the row. With no `value` it is shown as a percentage.
MenuRow dial_row(const Phrasebook& words, std::string_view key, double& number, const Dial& dial,
                 std::string value = {});

/// A list to move through, choose from and set values in, by keys, pad or mouse.
class Menu {
public:
    /// It asks for its rows whenever it needs them, so they are never out of date.
    Menu(Shared& shared, std::function<MenuRows()> rows, std::size_t selected = 0);

    /// Answers the four directions, confirm and the mouse.
    Transition act(input::Action action);
    /// It scrolls if there are more than `most_rows`. Gives the row below it.
    float draw(const render::Canvas& canvas, float top, Colour accent, render::Column column = {},
               std::size_t most_rows = usual_most_rows);
    /// The chosen row's help, above the prompts at the bottom of the canvas.
    void draw_help(const render::Canvas& canvas) const;

    std::size_t selected() const { return selected_; }
    void select(std::size_t row) { selected_ = row; }
    /// Empty if there are no rows.
    MenuRow selected_row() const;

private:
    /// The row that the mouse is over, as they were last drawn.
    std::optional<std::size_t> row_under_pointer() const;
    void move_to(std::size_t row);
    Transition work(const MenuRow& row, int steps);
    Transition click(const MenuRow& row);
    void click_arrows(std::size_t rows);

    Shared& shared_;
    std::function<MenuRows()> rows_;
    std::size_t selected_;
    std::size_t first_shown_ = 0;
    std::vector<render::MenuSpots> spots_; ///< of the rows shown, in pixels
};

} // namespace sundrift::game
