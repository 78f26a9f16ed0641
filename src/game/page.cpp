#include "page.hpp"

#include "menu.hpp"

namespace sundrift::game {
namespace {

constexpr float heading_above_middle = 250;
constexpr float body_above_middle = 208;

} // namespace

Page::Page(Shared& common, std::string heading, NextScreen back, Backdrop backdrop)
    : Screen(common), heading_(std::move(heading)), back_(std::move(back)), backdrop_(backdrop) {}

Transition Page::act(input::Action action, input::Seat /*seat*/) {
    if (goes_back(action)) {
        play_cue(audio::Cue::menu_back);
        shared().notice.clear();
        return back_();
    }
    return answer(action);
}

Transition Page::tick(const input::SeatInputs& /*inputs*/) {
    if (backdrop_ == Backdrop::demonstration) {
        shared().demo.tick();
    }
    return std::nullopt;
}

float Page::body_top(const render::Canvas& canvas) {
    return canvas.centre().y - body_above_middle;
}

Colour Page::draw_backdrop(const FrameTarget& target) {
    const bool paused = backdrop_ == Backdrop::paused_race;
    StagedRace& race = paused ? staged() : demo();
    // The clock runs on, but a paused race stands at its last tick.
    draw_world(race, {target.view, paused ? 1 : target.share, target.list, target.log});
    render::dim(canvas_for(target), usual_dimming);
    return race.accent();
}

void Page::draw(const FrameTarget& target) {
    accent_ = draw_backdrop(target);
    const render::Canvas canvas = canvas_for(target);
    render::draw_heading(canvas, heading(), canvas.centre().y - heading_above_middle, render::inks::gold);
    draw_body(canvas);
    std::vector<MenuPrompt> shown = prompts();
    shown.push_back({MenuControl::back, "menu.back"});
    draw_menu_prompts(canvas, shared(), shown);
}

void Page::listen(audio::Soundscape& sound) const {
    if (backdrop_ == Backdrop::paused_race) {
        sound.occasion = audio::Occasion::driving;
    }
}

DropAnswer Page::answer_drop(const std::filesystem::path& /*file*/) {
    return backdrop_ == Backdrop::paused_race ? DropAnswer::mid_race : DropAnswer::welcome;
}

} // namespace sundrift::game
