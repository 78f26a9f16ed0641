#include "menu.hpp"

namespace sundrift::game {

Menu::Menu(Shared& shared, std::vector<MenuItem> items, std::size_t selected)
    : shared_(shared), selected_(selected) {
    for (MenuItem& item : items) {
        lines_.push_back(std::move(item.line));
        choices_.push_back(std::move(item.choose));
    }
}

Transition Menu::act(input::Action action) {
    if (action == input::Action::up || action == input::Action::down) {
        selected_ = stepped(selected_, action == input::Action::up ? -1 : 1, lines_.size());
        shared_.cues.push_back({audio::Cue::menu_move});
    } else if (action == input::Action::confirm) {
        shared_.cues.push_back({audio::Cue::menu_select});
        return choices_[selected_]();
    }
    return std::nullopt;
}

float Menu::draw(const render::Canvas& canvas, float top, Colour accent, render::Column column) const {
    return render::draw_menu(canvas, lines_, selected_, top, accent, column);
}

} // namespace sundrift::game
