#include "deeds.hpp"
#include "menu.hpp"
#include "prompts.hpp"
#include "race_choices.hpp"
#include "workbench.hpp"

#include <utility>

namespace sundrift::game::editing {
namespace {

using input::Action;

constexpr double countdown_shown = 1; // s
constexpr double seconds_after_goal = 1.5;
constexpr int ticks_with_prompts = 2 * ticks_per_second;
/// The run-up to the place that was pointed at is driven unseen for this many ticks, and then fast-forwarded.
constexpr int unseen_run_up = 60 * ticks_per_second;
constexpr int fast_forward = 200;
constexpr float prompts_below_middle = 50;

/// A test drive of the last good road. It starts again from the same place when the file changes, and it
/// leaves no record.
class ProvingScreen final : public Screen {
public:
    ProvingScreen(Shared& common, std::shared_ptr<Workbench> bench, double distance)
        : Screen(common), bench_(std::move(bench)), from_(distance) {
        common.notice.clear();
        begin(from_);
    }

    bool intercept(const input::Event& event) override {
        if (std::holds_alternative<input::FocusLost>(event) ||
            std::holds_alternative<input::FocusGained>(event)) {
            in_front_ = std::holds_alternative<input::FocusGained>(event);
        }
        const auto* key = std::get_if<input::KeyChanged>(&event);
        const bool back = key != nullptr && key->down && !key->repeat && deed_of(*key) == Deed::drive &&
                          !shared().controls.cockpit(0).scheme().bindings.control_of(key->key);
        done_ = done_ || back;
        return back;
    }

    Transition act(Action action, input::Seat /*seat*/) override {
        if (action == Action::restart) {
            begin(from_);
        } else if (action == Action::change_view) {
            RaceView& view = run_->lookouts.front().view;
            view.look_from(turned(view.viewpoint(), 1, render::Viewpoint::bumper));
        }
        return action == Action::escape || action == Action::pause ? Transition(leave()) : std::nullopt;
    }

    Transition tick(const input::SeatInputs& inputs) override {
        bench_->tick();
        ticks_ = std::min(ticks_ + 1, ticks_with_prompts);
        if (bench_->session.good_road() != road_) {
            const track::Position& place = race().own().car.position;
            begin(hand_over_at_.value_or(place.leg >= 0 ? place.distance : 0));
        }
        if (hand_over_at_) {
            run_up(fast_forward);
        } else if (!shared().controls.rewinding(0) || !race().can_rewind() || race().state().tick < 0) {
            // With the window behind a text editor, the computer keeps the car going.
            const CarInput stand_in = chauffeur_.drive(race().setup(), race().state(), race().driving_line());
            run_->tick(std::array{in_front_ ? inputs[0] : stand_in});
            add_cues(run_->heard(), race().events(), shared().cues);
            shared().haptics.feel(0, player, race().own().car, race().events());
        } else {
            run_->rewind();
        }
        const sim::Standing& standing = race().own().standing;
        if (standing.status != sim::Status::racing &&
            race().state().time() > standing.ended_at + seconds_after_goal) {
            if (in_front_) {
                return leave();
            }
            begin(0);
        }
        return done_ ? Transition(leave()) : std::nullopt;
    }

    void draw(const FrameTarget& target) override {
        const double time = draw_world(*run_, target);
        const Hands hands{shared().controls.tilt(0), shared().controls.motion_steering(0),
                          control_name(shared(), input::Control::boost),
                          control_name(shared(), input::Control::shift)};
        run_->lookouts.front().hud.draw(hud_canvas(target, target.view), time, hands);
        const render::Canvas canvas = canvas_for(target);
        const std::array prompts{
            render::Prompt{shortcut_for(shared(), Deed::drive), say("editor.back_to_editor")}};
        render::draw_prompts(canvas, prompts, canvas.height() - prompts_above_bottom);
        if (ticks_ < ticks_with_prompts) {
            draw_driving_prompts(canvas, shared(), canvas.centre().y + prompts_below_middle);
        }
        if (const std::string error = bench_->session.disk_error(); !error.empty()) {
            draw_message(canvas, std::array{error, say("editor.last_good_road")}, {canvas.centre().x, 150},
                         760, Tone::bad);
        }
    }

    DropAnswer answer_drop(const std::filesystem::path& file) override { return bench_->answer_drop(file); }
    std::unique_ptr<Screen> ask_before_closing() override { return closing_screen(shared(), bench_); }
    bool driving() const override { return true; }
    void listen(audio::Soundscape& sound) const override { listen_to(run_->heard(), 1, sound); }

private:
    const Race& race() const { return run_->race; }
    std::unique_ptr<Screen> leave() const { return editor_screen(shared(), bench_); }

    void begin(double distance) {
        road_ = bench_->session.good_road();
        RaceRequest request = with_choices({.track = road_->track, .mode = sim::Mode::trial, .seed = 1},
                                           settings().race, shared().content.garage);
        request.assists = settings().assists;
        const render::Viewpoint viewpoint =
            run_ ? run_->lookouts.front().view.viewpoint() : shared().presentation.viewpoint;
        run_ =
            std::make_unique<StagedRace>(request, shared().content, shared().art, settings().view, viewpoint);
        chauffeur_ = ai::Driver(ai::DriverKind::expert, player);
        hand_over_at_ = distance;
        run_up(unseen_run_up);
    }

    bool ready() const {
        const track::Position& place = race().own().car.position;
        const bool flying = *hand_over_at_ > 0 && *hand_over_at_ < road_->road().length;
        const bool short_of_it = place.leg < 0 || (place.leg == 0 && place.distance < *hand_over_at_);
        const bool on_its_way = flying && short_of_it && !race().overdue();
        return race().state().time() >= -countdown_shown && !on_its_way;
    }

    void run_up(int most_ticks) {
        for (int tick = 0; tick < most_ticks && !ready(); ++tick) {
            run_->tick(std::array{chauffeur_.drive(race().setup(), race().state(), race().driving_line())});
        }
        if (ready()) {
            hand_over_at_.reset();
        }
        ticks_ = hand_over_at_ ? 0 : ticks_;
    }

    std::shared_ptr<Workbench> bench_;
    std::shared_ptr<const editor::GoodRoad> road_;
    std::unique_ptr<StagedRace> run_;
    ai::Driver chauffeur_{ai::DriverKind::expert, player};
    double from_;
    std::optional<double> hand_over_at_; ///< empty once the run-up is over
    int ticks_ = 0;
    bool in_front_ = true;
    bool done_ = false;
};

} // namespace

std::unique_ptr<Screen> proving_screen(Shared& shared, std::shared_ptr<Workbench> bench, double distance) {
    return std::make_unique<ProvingScreen>(shared, std::move(bench), distance);
}

} // namespace sundrift::game::editing
