#pragma once

#include "menu.hpp"
#include "page.hpp"

namespace sundrift::game {

/// A page whose body is a menu and its help.
class MenuScreen : public Page {
public:
    using Page::Page;

protected:
    virtual MenuRows rows() = 0;
    /// Where the menu stands.
    virtual render::Column column() const { return {0, 330}; }
    /// More than this many scroll.
    virtual std::size_t most_rows() const { return usual_most_rows; }
    /// Whatever else there is to show. `below` is the row under the menu.
    virtual void draw_more(const render::Canvas& /*canvas*/, float /*below*/) {}

    Transition answer(input::Action action) override { return menu_.act(action); }
    void draw_body(const render::Canvas& canvas) override;
    std::vector<MenuPrompt> prompts() override;

    Menu& menu() { return menu_; }

private:
    Menu menu_{shared(), [this] { return rows(); }};
};

} // namespace sundrift::game
