#include "menu_screen.hpp"

namespace sundrift::game {

void MenuScreen::draw_body(const render::Canvas& canvas) {
    draw_more(canvas, menu_.draw(canvas, body_top(canvas), accent(), column(), most_rows()));
    menu_.draw_help(canvas);
}

std::vector<MenuPrompt> MenuScreen::prompts() {
    const MenuRow row = menu_.selected_row();
    std::vector<MenuPrompt> list{{MenuControl::up_down, "menu.choose"}};
    if (row.change) {
        list.push_back({MenuControl::left_right, "menu.change"});
    }
    if (row.choose) {
        list.push_back({MenuControl::confirm, "menu.select"});
    }
    return list;
}

} // namespace sundrift::game
