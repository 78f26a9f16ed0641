#include "prompts.hpp"
#include "race_sound.hpp"
#include "sundrift/core/ramps.hpp"

namespace sundrift::game {
namespace {

using input::Action;

constexpr double seconds_before_results = 2.5;
constexpr double prompts_fade_from = 2; // race time
constexpr double prompts_fade_to = 2.5;

class RaceScreen final : public Screen {
public:
    using Screen::Screen;

    Transition act(Action action) override {
        if (action == Action::restart) {
            return race_screen(shared(), staged().race.request());
        }
        // A computer driver does not mind the window losing focus.
        const bool interrupted = action == Action::interrupted && staged().race.person_is_driving();
        if (action == Action::pause || action == Action::escape || interrupted) {
            shared().cues.push_back({audio::Cue::menu_back});
            return pause_screen(shared());
        }
        return std::nullopt;
    }

    Transition tick(CarInput input) override {
        const Race& race = staged().race;
        staged().tick(input);
        add_cues(race, player, shared().cues);
        const bool over = sim::players_done(race.setup(), race.state());
        if (over && race.state().time() > race.own().standing.ended_at + seconds_before_results) {
            return results_screen(shared());
        }
        return std::nullopt;
    }

    void draw(const FrameTarget& target) override {
        const Race& race = staged().race;
        const double time = draw_world(staged(), target);
        if (!shared().layers.hud) {
            return;
        }
        const render::Canvas canvas(shared().art, target.view, target.list);
        const bool person = race.person_is_driving();
        const Tilt cars_own{race.own().car.input.steering() * Tilt::full_lock};
        staged().hud.draw(canvas, time, person ? shared().controls.tilt() : cars_own,
                          shared().controls.motion_steering());
        if (person && time < prompts_fade_to) {
            draw_driving_prompts(canvas, shared(), canvas.height() - prompts_above_bottom,
                                 static_cast<float>(ramp(prompts_fade_to, prompts_fade_from, time)));
        }
    }

    void listen(audio::Soundscape& sound) const override { sound.car = car_sound(staged().race, player); }
};

} // namespace

std::unique_ptr<Screen> race_screen(Shared& shared, const RaceRequest& request) {
    shared.staged = std::make_unique<StagedRace>(request, shared.content, shared.art);
    return race_screen(shared);
}

std::unique_ptr<Screen> race_screen(Shared& shared) {
    return std::make_unique<RaceScreen>(shared);
}

} // namespace sundrift::game
