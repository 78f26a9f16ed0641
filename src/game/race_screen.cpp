#include "coach.hpp"
#include "menu.hpp"
#include "prompts.hpp"
#include "race_sound.hpp"
#include "record_rules.hpp"

namespace sundrift::game {
namespace {

using input::Action;

constexpr double seconds_before_results = 2.5;
constexpr double seconds_before_ending = 1.2;

class RaceScreen final : public Screen {
public:
    using Screen::Screen;

    Transition act(Action action, input::Seat /*seat*/) override {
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

    Transition tick(const input::SeatInputs& inputs) override {
        const Race& race = staged().race;
        const bool was_over = sim::players_done(race.setup(), race.state());
        staged().tick(inputs[0], shared().presentation.viewpoint);
        add_cues(staged().heard(), race.events(), shared().cues);
        if (race.person_is_driving()) {
            shared().haptics.feel(0, player, race.own().car, race.events());
            coach_.tick(race, player);
        }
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
        const render::Canvas canvas = hud_canvas(target, target.view);
        if (!race.person_is_driving()) {
            staged().hud.draw(canvas, time, {{race.own().car.input.steering() * Tilt::full_lock}});
            return;
        }
        staged().hud.draw(canvas, time,
                          {shared().controls.tilt(0), shared().controls.motion_steering(0),
                           control_name(shared(), input::Control::boost),
                           control_name(shared(), input::Control::shift)});
        coach_.draw(canvas);
    }

    bool driving() const override { return staged().race.person_is_driving(); }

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

    Coach coach_{shared(), 0};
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
