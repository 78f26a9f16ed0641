#include "coach.hpp"

#include "prompts.hpp"
#include "sundrift/core/ramps.hpp"
#include "sundrift/sim/car_physics.hpp"

#include <cmath>

namespace sundrift::game {
namespace {

constexpr float reminder_below_middle = 50; // between the start line and the car
constexpr double reminder_fades_from = 1;   // race time
constexpr double reminder_fades_to = 1.5;
constexpr float hint_above_middle = 70; // in the sky, under the banners
constexpr float hint_above_bottom = 22; // on a shared screen, whose views have little sky

constexpr int hint_ticks = 6 * ticks_per_second;
constexpr int least_reading_ticks = 2 * ticks_per_second; // before doing the thing can end its hint
constexpr int praise_ticks = ticks_per_second;
constexpr int rest_ticks = ticks_per_second;
constexpr double fade_ticks = ticks_per_second / 4.0;

constexpr double firm_lock = 0.5;
constexpr double drift_foresight = 2.5; // s
constexpr double drift_radius = 700;    // m; a drift in a bend this tight earns boost

bool nears_a_bend(const sim::RaceSetup& setup, const sim::Car& car, std::size_t entrant) {
    const track::Position soon =
        setup.course.advance(car.position, car.speed.value * drift_foresight, car.route);
    return car.speed.value > sim::least_drift_pace * setup.entries[entrant].handling.top_speed &&
           std::abs(setup.course.at(soon).curvature) > 1 / drift_radius;
}

} // namespace

bool& Coach::taught(Lesson lesson) const {
    Lessons& lessons = shared_.profile.settings.taught;
    if (lesson == Lesson::steering) {
        return lessons.steering;
    }
    return lesson == Lesson::drift ? lessons.drift : lessons.boost;
}

std::optional<Coach::Lesson> Coach::due(const Race& race, std::size_t entrant) const {
    const sim::Car& car = race.state().entrants[entrant].car;
    if (reminder_opacity_ > 0 || car.crash.under_way()) {
        return std::nullopt;
    }
    if (!taught(Lesson::steering)) {
        return Lesson::steering;
    }
    if (!taught(Lesson::drift) && !race.request().assists.auto_drift &&
        nears_a_bend(race.setup(), car, entrant)) {
        return Lesson::drift;
    }
    return !taught(Lesson::boost) && car.boost.ready && !car.boost.lit ? std::optional(Lesson::boost)
                                                                       : std::nullopt;
}

bool Coach::is_doing(Lesson lesson, const sim::Car& car) const {
    if (lesson == Lesson::steering) {
        return ticks_shown_ > least_reading_ticks &&
               std::abs(shared_.controls.tilt(seat_).steering()) > firm_lock;
    }
    return lesson == Lesson::drift ? car.drift.into.has_value() : car.boost.lit;
}

void Coach::tick(const Race& race, std::size_t entrant) {
    reminder_opacity_ = static_cast<float>(ramp(reminder_fades_to, reminder_fades_from, race.state().time()));
    ticks_left_ = std::max(0, ticks_left_ - 1);
    if (!lesson_) {
        lesson_ = ticks_left_ == 0 ? due(race, entrant) : std::nullopt;
        ticks_left_ = lesson_ ? hint_ticks : ticks_left_;
        ticks_shown_ = 0;
        learnt_ = false;
        return;
    }
    const bool doing_it = is_doing(*lesson_, race.state().entrants[entrant].car);
    ++ticks_shown_;
    if (doing_it && !learnt_) {
        learnt_ = true;
        ticks_left_ = praise_ticks;
    }
    if (ticks_left_ == 0) {
        taught(*lesson_) = true;
        lesson_.reset();
        ticks_left_ = rest_ticks;
    }
}

std::string Coach::advice(Lesson lesson) const {
    const Phrasebook& words = shared_.words;
    if (lesson == Lesson::steering) {
        return shared_.controls.cockpit(seat_).scheme().manual_throttle
                   ? words("hints.steering_manual", steering_name(shared_, seat_),
                           control_name(shared_, input::Control::throttle, seat_))
                   : words("hints.steering", steering_name(shared_, seat_));
    }
    return lesson == Lesson::drift
               ? words("hints.drift", control_name(shared_, input::Control::brake, seat_))
               : words("hints.boost", control_name(shared_, input::Control::boost, seat_));
}

void Coach::draw(const render::Canvas& canvas, render::HudStyle style) const {
    if (reminder_opacity_ > 0) {
        draw_driving_prompts(canvas, shared_, canvas.centre().y + reminder_below_middle, reminder_opacity_,
                             seat_);
    }
    if (lesson_) {
        const auto opacity = static_cast<float>(
            ramp(0.0, fade_ticks, static_cast<double>(std::min(ticks_shown_, ticks_left_))));
        const float row = style == render::HudStyle::full ? canvas.centre().y - hint_above_middle
                                                          : canvas.height() - hint_above_bottom;
        render::draw_caption(canvas, learnt_ ? shared_.words("hints.learnt") : advice(*lesson_), row,
                             learnt_ ? render::inks::gold : render::inks::plain, opacity);
    }
}

} // namespace sundrift::game
