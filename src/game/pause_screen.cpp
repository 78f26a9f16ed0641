#include "menu.hpp"
#include "prompts.hpp"

namespace sundrift::game {
namespace {

using input::Action;

constexpr float dimming = 0.5F;
constexpr float heading_above_middle = 120;
constexpr float menu_above_middle = 70;
constexpr float prompts_gap = 35;

class PauseScreen final : public Screen {
public:
    explicit PauseScreen(Shared& common)
        : Screen(common),
          menu_(common, {
                            {{"RESUME"}, [this] { return resume(); }},
                            {{"RESTART"}, [this] { return Transition(race_again()); }},
                            {{"QUIT TO TITLE"},
                             [this] {
                                 return Transition(staged().awaits_initials ? results_screen(shared())
                                                                            : title_screen(shared()));
                             }},
                        }) {}

    Transition act(Action action) override {
        if (action == Action::pause || goes_back(action)) {
            play_cue(audio::Cue::menu_back);
            return resume();
        }
        return action == Action::restart ? race_again() : menu_.act(action);
    }

    Transition tick(CarInput /*input*/) override { return std::nullopt; }

    void draw(const FrameTarget& target) override {
        // The clock runs on, but the race stands at its last tick.
        draw_world(staged(), {target.view, 1, target.list});
        const render::Canvas canvas(shared().art, target.view, target.list);
        const float middle = canvas.centre().y;
        render::dim(canvas, dimming);
        render::draw_heading(canvas, "PAUSED", middle - heading_above_middle, render::inks::gold);
        const float below = menu_.draw(canvas, middle - menu_above_middle, staged().accent());
        draw_driving_prompts(canvas, shared(), below + prompts_gap);
        draw_further_prompts(canvas, shared(), below + 2 * prompts_gap);
    }

    void listen(audio::Soundscape& sound) const override {
        sound.occasion = audio::Occasion::driving;
        sound.music = audio::Music::paused;
    }

private:
    Transition resume() { return race_screen(shared()); }

    Menu menu_;
};

} // namespace

std::unique_ptr<Screen> pause_screen(Shared& shared) {
    return std::make_unique<PauseScreen>(shared);
}

} // namespace sundrift::game
