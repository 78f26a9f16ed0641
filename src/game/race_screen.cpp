#include "menu.hpp"
#include "prompts.hpp"
#include "race_sound.hpp"
#include "record_rules.hpp"
#include "sundrift/core/ramps.hpp"

namespace sundrift::game {
namespace {

using input::Action;

constexpr double seconds_before_results = 2.5;
constexpr double seconds_before_ending = 1.2;
constexpr float prompts_below_middle = 50; // between the start line and the car
constexpr double prompts_fade_from = 1;    // race time
constexpr double prompts_fade_to = 1.5;

class RaceScreen final : public Screen {
public:
    using Screen::Screen;

    Transition act(Action action) override {
        if (action == Action::restart) {
            return race_again();
        }
        if (action == Action::change_view) {
            shared().presentation.viewpoint =
                turned(shared().presentation.viewpoint, 1, render::Viewpoint::bumper);
        }
        // A computer driver does not mind the window losing focus.
        const bool interrupted = action == Action::interrupted && staged().race.person_is_driving();
        if (action == Action::pause || action == Action::escape || interrupted) {
            play_cue(audio::Cue::menu_back);
            return pause_screen(shared());
        }
        return std::nullopt;
    }

    Transition tick(CarInput input) override {
        const Race& race = staged().race;
        const bool was_over = sim::players_done(race.setup(), race.state());
        staged().tick(input, shared().presentation.viewpoint);
        add_cues(staged().heard(), race.events(), shared().cues);
        if (!sim::players_done(race.setup(), race.state())) {
            return std::nullopt;
        }
        if (!was_over) {
            staged().high_score = enter_run(shared(), race);
            staged().awaits_initials = staged().high_score.has_value();
        }
        const double since = race.state().time() - race.own().standing.ended_at;
        if (const Ending* ending = ending_earned(); ending != nullptr && since > seconds_before_ending) {
            return ending_screen(shared(), *ending);
        }
        return since > seconds_before_results ? Transition(results_screen(shared())) : std::nullopt;
    }

    void draw(const FrameTarget& target) override {
        const Race& race = staged().race;
        const double time = draw_world(staged(), target);
        if (!shared().presentation.hud) {
            return;
        }
        const render::Canvas canvas(shared().art, target.view, target.list);
        const bool person = race.person_is_driving();
        const Tilt cars_own{race.own().car.input.steering() * Tilt::full_lock};
        const ControlNames names = control_names(shared());
        staged().hud.draw(canvas, time,
                          person ? Hands{shared().controls.tilt(), shared().controls.motion_steering(),
                                         names.boost, names.shift}
                                 : Hands{cars_own});
        if (person && time < prompts_fade_to) {
            draw_driving_prompts(canvas, shared(), canvas.centre().y + prompts_below_middle,
                                 static_cast<float>(ramp(prompts_fade_to, prompts_fade_from, time)));
        }
    }

    void listen(audio::Soundscape& sound) const override { listen_to(staged().heard(), 1, sound); }

private:
    const Ending* ending_earned() const {
        const Race& race = staged().race;
        if (race.setup().mode != sim::Mode::arcade || race.own().standing.status != sim::Status::finished ||
            !is_shipped(race.request().track, shared().content)) {
            return nullptr;
        }
        const std::vector<Ending>& endings = shared().content.endings;
        const auto found = std::ranges::find(endings, race.stages_reached().back(), &Ending::stage);
        return found != endings.end() ? &*found : nullptr;
    }
};

} // namespace

std::unique_ptr<Screen> race_screen(Shared& shared, const RaceRequest& request) {
    shared.staged =
        std::make_unique<StagedRace>(request, shared.content, shared.art, shared.presentation.viewpoint);
    shared.demo.stop();
    return race_screen(shared);
}

std::unique_ptr<Screen> race_screen(Shared& shared) {
    return std::make_unique<RaceScreen>(shared);
}

} // namespace sundrift::game
