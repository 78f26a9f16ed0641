#include "menu.hpp"

#include <algorithm>

namespace sundrift::game {
namespace {

using input::Action;

constexpr float help_above_bottom = 62;

MenuRow labelled(const Phrasebook& words, std::string_view key) {
    const std::string help = std::string(key) + "_help";
    return {.label = words(key), .help = words.has(help) ? words(help) : ""};
}

} // namespace

MenuRow action_row(const Phrasebook& words, std::string_view key, std::function<Transition()> choose) {
    MenuRow row = labelled(words, key);
    row.choose = std::move(choose);
    return row;
}

MenuRow value_row(const Phrasebook& words, std::string_view key, std::string value,
                  std::function<void(int steps)> change) {
    MenuRow row = labelled(words, key);
    row.note = std::move(value);
    row.change = std::move(change);
    return row;
}

MenuRow switch_row(const Phrasebook& words, std::string_view key, bool& flag) {
    return value_row(words, key, words(flag ? "menu.on" : "menu.off"), [&flag](int) { flag = !flag; });
}

MenuRow dial_row(const Phrasebook& words, std::string_view key, double& number, const Dial& dial,
                 std::string value) {
    MenuRow row = value_row(
        words, key, value.empty() ? words("menu.percent", std::lround(number * 100)) : std::move(value),
        [&number, dial](int steps) { number = dial.turned(number, steps); });
    row.level = dial.level(number);
    return row;
}

Menu::Menu(Shared& shared, std::function<MenuRows()> rows, std::size_t selected)
    : shared_(shared), rows_(std::move(rows)), selected_(selected) {}

Transition Menu::act(Action action) {
    const MenuRows rows = rows_();
    if (rows.empty()) {
        return std::nullopt;
    }
    const std::size_t last = rows.size() - 1;
    selected_ = std::min(selected_, last);
    if (downwards(action) != 0) {
        move_to(stepped(selected_, downwards(action), rows.size()));
    } else if (action == Action::scroll_up || action == Action::scroll_down) {
        move_to(action == Action::scroll_down ? std::min(selected_ + 1, last)
                                              : std::max<std::size_t>(selected_, 1) - 1);
    } else if (action == Action::point || action == Action::click) {
        if (const std::optional<std::size_t> row = row_under_pointer(); row && *row <= last) {
            move_to(*row);
            return action == Action::click ? click(rows[selected_]) : std::nullopt;
        }
        if (action == Action::click) {
            click_arrows(rows.size());
        }
    } else if (action == Action::confirm || sideways(action) != 0) {
        return work(rows[selected_], sideways(action));
    }
    return std::nullopt;
}

void Menu::move_to(std::size_t row) {
    if (row != selected_) {
        selected_ = row;
        shared_.cues.push_back({audio::Cue::menu_move});
    }
}

/// No steps stands for confirm.
Transition Menu::work(const MenuRow& row, int steps) {
    if (steps == 0 && row.choose) {
        shared_.cues.push_back({audio::Cue::menu_select});
        return row.choose();
    }
    if (row.change) {
        shared_.cues.push_back({audio::Cue::menu_move});
        row.change(steps == 0 ? 1 : steps);
    }
    return std::nullopt;
}

Transition Menu::click(const MenuRow& row) {
    const render::MenuSpots& spots = spots_[selected_ - first_shown_];
    const render::Point pointer = shared_.pointer();
    if (render::holds(spots.less, pointer)) {
        return work(row, -1);
    }
    return work(row, render::holds(spots.more, pointer) ? 1 : 0);
}

/// Each arrow stands where the next row would, and turns a page.
void Menu::click_arrows(std::size_t rows) {
    if (spots_.empty()) {
        return;
    }
    const render::Point pitch{0, spots_.front().row.high.y - spots_.front().row.low.y};
    const std::size_t shown = spots_.size();
    if (first_shown_ > 0 && render::holds(spots_.front().row, shared_.pointer() + pitch)) {
        move_to(std::max(first_shown_, shown) - shown);
    } else if (first_shown_ + shown < rows && render::holds(spots_.back().row, shared_.pointer() - pitch)) {
        move_to(std::min(first_shown_ + 2 * shown, rows) - 1);
    }
}

std::optional<std::size_t> Menu::row_under_pointer() const {
    for (std::size_t shown = 0; shown < spots_.size(); ++shown) {
        if (render::holds(spots_[shown].row, shared_.pointer())) {
            return first_shown_ + shown;
        }
    }
    return std::nullopt;
}

float Menu::draw(const render::Canvas& canvas, float top, Colour accent, render::Column column,
                 std::size_t most_rows) {
    std::vector<render::MenuLine> lines;
    for (MenuRow& row : rows_()) {
        lines.push_back({std::move(row.label), std::move(row.note), row.change != nullptr,
                         row.change || row.choose || row.lit, row.level});
    }
    if (lines.empty()) {
        return top;
    }
    const std::size_t shown = std::min(most_rows, lines.size());
    selected_ = std::min(selected_, lines.size() - 1);
    first_shown_ = std::clamp(first_shown_, std::max(selected_ + 1, shown) - shown,
                              std::min(selected_, lines.size() - shown));
    spots_ = render::draw_menu(canvas, lines, {selected_, first_shown_, shown}, top, accent, column);
    return top + static_cast<float>(shown) * render::menu_row_pitch;
}

MenuRow Menu::selected_row() const {
    MenuRows rows = rows_();
    return rows.empty() ? MenuRow{} : std::move(rows[std::min(selected_, rows.size() - 1)]);
}

void Menu::draw_help(const render::Canvas& canvas) const {
    if (const std::string help = selected_row().help; !help.empty()) {
        render::draw_help(canvas, help, canvas.height() - help_above_bottom);
    }
}

} // namespace sundrift::game
