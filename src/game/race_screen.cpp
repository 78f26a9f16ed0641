#include "coach.hpp"
#include "curtain.hpp"
#include "menu.hpp"
#include "prompts.hpp"
#include "record_rules.hpp"
#include "sundrift/render/boards.hpp"

#include <utility>

namespace sundrift::game {
namespace {

using input::Action;

constexpr double seconds_before_results = 2.5;
constexpr double seconds_before_ending = 1.2;

class RaceScreen final : public Screen {
public:
    RaceScreen(Shared& common, Entrance entrance) : Screen(common), entrance_(entrance) {
        for (input::Seat seat = 0; seat < race().players(); ++seat) {
            coaches_.emplace_back(common, seat);
        }
        staged().race.set_assists(settings().assists);
    }

    Transition act(Action action, input::Seat seat) override {
        // Among several players, one stray press must not throw away everyone's race.
        if (action == Action::restart && race().players() == 1) {
            return race_again();
        }
        if (action == Action::change_view && seat < race().players()) {
            RaceView& view = staged().lookouts[seat].view;
            view.look_from(turned(view.viewpoint(), 1, render::Viewpoint::bumper));
            shared().presentation.viewpoint = staged().lookouts.front().view.viewpoint();
        }
        // A computer driver does not mind the window losing focus.
        if (action == Action::pause || action == Action::escape ||
            (action == Action::interrupted && driving())) {
            play_cue(audio::Cue::menu_back);
            return pause_screen(shared());
        }
        return std::nullopt;
    }

    Transition tick(const input::SeatInputs& inputs) override {
        const bool rewinds =
            shared().controls.rewinding(0) && race().can_rewind() && race().state().tick >= 0;
        if (!std::exchange(rewinding_, rewinds) && rewinds) {
            play_cue(audio::Cue::rewind);
        }
        if (rewinds) {
            staged().rewind();
            return std::nullopt;
        }
        const bool was_over = over();
        drive(inputs);
        if (!over()) {
            return std::nullopt;
        }
        if (!was_over) {
            enter_results(shared(), staged());
            if (race().setup().mode == sim::Mode::pursuit) {
                staged().race.park();
            }
        }
        return afterwards();
    }

    void draw(const FrameTarget& target) override {
        const float curtain = entrance_ == Entrance::behind_a_curtain ? curtain_opacity(race().state()) : 0;
        // The first picture of a race waits for its art, so the curtain alone goes to the screen before it.
        if (std::exchange(first_frame_, false) && curtain == 1) {
            draw_curtain(canvas_for(target), race().request().track.name, curtain);
            return;
        }
        const bool hud = shared().presentation.hud && curtain <= wordless_curtain;
        const double time = draw_world(staged(), target, hud ? Quarter::running_order : Quarter::blank);
        for (input::Seat seat = 0; hud && seat < race().players(); ++seat) {
            draw_hud(target, seat, time);
        }
        if (curtain > 0) {
            draw_curtain(canvas_for(target), race().request().track.name, curtain);
        }
    }

    bool driving() const override { return !race().request().driver && !over(); }

    DropAnswer answer_drop(const std::filesystem::path& /*file*/) override { return DropAnswer::mid_race; }

    void listen(audio::Soundscape& sound) const override { listen_to(staged().heard(), 1, sound); }

private:
    const Race& race() const { return staged().race; }
    bool over() const { return sim::players_done(race().setup(), race().state()); }

    void drive(const input::SeatInputs& inputs) {
        staged().tick(inputs);
        add_cues(staged().heard(), race().events(), shared().cues);
        for (input::Seat seat = 0; seat < race().players(); ++seat) {
            if (race().person_is_driving(seat)) {
                shared().haptics.feel(seat, seat, race().state().entrants[seat].car, race().events());
                coaches_[seat].tick(race(), seat);
            }
        }
    }

    Transition afterwards() const {
        double ended = 0;
        for (const sim::Entrant& entrant : std::span(race().state().entrants).first(race().players())) {
            ended = std::max(ended, entrant.standing.ended_at);
        }
        const double since = race().state().time() - ended;
        if (const Ending* ending = ending_earned(); ending != nullptr && since > seconds_before_ending) {
            return ending_screen(shared(), *ending);
        }
        return since > seconds_before_results ? Transition(results_screen(shared())) : std::nullopt;
    }

    const Ending* ending_earned() const {
        if (!race().setup().rules().tours || race().own().standing.status != sim::Status::finished ||
            race().players() > 1 || !is_shipped(race().request().track, shared().content)) {
            return nullptr;
        }
        const std::vector<Ending>& endings = shared().content.endings;
        const auto found = std::ranges::find(endings, race().stages_reached().back(), &Ending::stage);
        return found != endings.end() ? &*found : nullptr;
    }

    Hands hands_of(input::Seat seat) const {
        return {shared().controls.tilt(seat), shared().controls.motion_steering(seat),
                control_name(shared(), input::Control::boost, seat),
                control_name(shared(), input::Control::shift, seat),
                control_name(shared(), input::Control::fire, seat)};
    }

    void draw_hud(const FrameTarget& target, input::Seat seat, double time) const {
        const render::HudStyle style =
            race().players() > 1 ? render::HudStyle::compact : render::HudStyle::full;
        const render::Canvas canvas =
            hud_canvas(target, view_of(staged(), seat, target), render::layout_of(style));
        if (rewinding_) {
            render::draw_rewinding(canvas, static_cast<float>(race().rewind_left()));
        }
        const bool person = race().person_is_driving(seat);
        staged().lookouts[seat].hud.draw(canvas, time, person ? std::optional(hands_of(seat)) : std::nullopt,
                                         style);
        if (person && !rewinding_) {
            coaches_[seat].draw(canvas, style);
        }
        if (const auto song = shared().radio.announcement(); song && seat == 0) {
            render::draw_song_title(canvas, song->title, song->opacity);
        }
    }

    Entrance entrance_;
    bool first_frame_ = true;
    std::deque<Coach> coaches_;
    bool rewinding_ = false;
};

} // namespace

std::unique_ptr<Screen> race_screen(Shared& shared, Entrance entrance) {
    return std::make_unique<RaceScreen>(shared, entrance);
}

} // namespace sundrift::game
