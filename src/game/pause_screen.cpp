#include "menu.hpp"
#include "prompts.hpp"
#include "sundrift/render/boards.hpp"

namespace sundrift::game {
namespace {

using input::Action;

constexpr float dimming = 0.5F;
constexpr float heading_above_middle = 120;
constexpr float menu_above_middle = 70;
constexpr float prompts_gap = 35;
constexpr float notice_below_menu = 122;

class PauseScreen final : public Screen {
public:
    explicit PauseScreen(Shared& common) : Screen(common), menu_(common, [this] { return rows(); }) {}

    Transition act(Action action, input::Seat /*seat*/) override {
        if (action == Action::pause || goes_back(action)) {
            play_cue(audio::Cue::menu_back);
            return resume();
        }
        return action == Action::restart ? race_again() : menu_.act(action);
    }

    Transition tick(const input::SeatInputs& /*inputs*/) override { return std::nullopt; }

    void draw(const FrameTarget& target) override {
        // The clock runs on, but the race stands at its last tick.
        draw_world(staged(), {target.view, 1, target.list});
        const render::Canvas canvas = canvas_for(target);
        const float middle = canvas.centre().y;
        render::dim(canvas, dimming);
        render::draw_heading(canvas, say("pause.heading"), middle - heading_above_middle, render::inks::gold);
        const float below = menu_.draw(canvas, middle - menu_above_middle, staged().accent());
        const input::Seat seat = shared().controls.last_seat();
        draw_driving_prompts(canvas, shared(), below + prompts_gap, 1, seat);
        draw_further_prompts(canvas, shared(), below + 2 * prompts_gap, seat);
        if (const std::optional<input::Seat> waiting = shared().controls.seating().waiting()) {
            render::draw_caption(canvas, say("pause.unplugged", *waiting + 1), below + notice_below_menu,
                                 render::inks::gold);
        }
        if (const auto song = shared().radio.announcement()) {
            render::draw_song_title(canvas, song->title, song->opacity);
        }
        draw_menu_prompts(canvas, shared(),
                          {{MenuControl::up_down, "menu.choose"},
                           {MenuControl::confirm, "menu.select"},
                           {MenuControl::back, "menu.back"}});
    }

    DropAnswer answer_drop(const std::filesystem::path& /*file*/) override { return DropAnswer::mid_race; }

    void listen(audio::Soundscape& sound) const override {
        sound.occasion = audio::Occasion::driving;
        sound.music = audio::Music::paused;
    }

private:
    MenuRows rows() {
        return {action_row(words(), "pause.resume", [this] { return resume(); }),
                action_row(words(), "pause.restart", [this] { return race_again(); }),
                action_row(words(), "pause.options",
                           [this] {
                               return options_screen(
                                   shared(), [&common = shared()] { return pause_screen(common); },
                                   Backdrop::paused_race);
                           }),
                action_row(words(), "pause.quit", [this] {
                    return staged().awaits_initials ? results_screen(shared()) : title_screen(shared());
                })};
    }

    Transition resume() { return race_screen(shared()); }

    Menu menu_;
};

} // namespace

std::unique_ptr<Screen> pause_screen(Shared& shared) {
    return std::make_unique<PauseScreen>(shared);
}

} // namespace sundrift::game
