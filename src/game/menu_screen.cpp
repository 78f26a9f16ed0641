#include "menu_screen.hpp"

#include "prompts.hpp"

namespace sundrift::game {
namespace {

constexpr float dimming = 0.45F;
constexpr float heading_above_middle = 250;
constexpr float menu_above_middle = 208;

} // namespace

MenuScreen::MenuScreen(Shared& common, std::string heading, NextScreen back, Backdrop backdrop)
    : Screen(common), heading_(std::move(heading)), back_(std::move(back)), backdrop_(backdrop),
      menu_(common, [this] { return rows(); }) {}

Transition MenuScreen::act(input::Action action, input::Seat /*seat*/) {
    if (goes_back(action)) {
        play_cue(audio::Cue::menu_back);
        return back_();
    }
    return menu_.act(action);
}

Transition MenuScreen::tick(const input::SeatInputs& /*inputs*/) {
    if (backdrop_ == Backdrop::demonstration) {
        shared().demo.tick();
    }
    return std::nullopt;
}

float MenuScreen::menu_top(const render::Canvas& canvas) {
    return canvas.centre().y - menu_above_middle;
}

Colour MenuScreen::draw_backdrop(const FrameTarget& target) {
    const bool paused = backdrop_ == Backdrop::paused_race;
    StagedRace& race = paused ? staged() : demo();
    draw_world(race, {target.view, paused ? 1 : target.share, target.list, target.log});
    render::dim(canvas_for(target), dimming);
    return race.accent();
}

void MenuScreen::draw(const FrameTarget& target) {
    accent_ = draw_backdrop(target);
    const render::Canvas canvas = canvas_for(target);
    render::draw_heading(canvas, say(heading_), canvas.centre().y - heading_above_middle, render::inks::gold);
    draw_more(canvas, menu_.draw(canvas, menu_top(canvas), accent_, column(), most_rows()));
    menu_.draw_help(canvas);

    const MenuRow row = menu_.selected_row();
    std::vector<MenuPrompt> prompts{{MenuControl::up_down, "menu.choose"}};
    if (row.change) {
        prompts.push_back({MenuControl::left_right, "menu.change"});
    }
    if (row.choose) {
        prompts.push_back({MenuControl::confirm, "menu.select"});
    }
    prompts.push_back({MenuControl::back, "menu.back"});
    draw_menu_prompts(canvas, shared(), prompts);
}

void MenuScreen::listen(audio::Soundscape& sound) const {
    if (backdrop_ == Backdrop::paused_race) {
        sound.occasion = audio::Occasion::driving;
    }
}

} // namespace sundrift::game
