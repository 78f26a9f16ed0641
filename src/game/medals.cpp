#include "medals.hpp"

#include "sundrift/game/race.hpp"

#include <algorithm>
#include <cmath>

namespace sundrift::game {
namespace {

using render::Medal;

constexpr double allowance = 1.01;   // on a computer driver's time
constexpr double least_step = 1.025; // from one medal's time to the next

double time_of(ai::DriverKind driver, const track::TrackFile& track, const Content& content) {
    Race race({.track = track, .mode = sim::Mode::trial, .driver = driver, .seed = 1}, content);
    race.run_to_end();
    return allowance * race.state().time();
}

double rounded_up(double seconds) {
    return std::ceil(seconds * 10) / 10;
}

} // namespace

double MedalTimes::of(Medal medal) const {
    return medal == Medal::gold ? gold : medal == Medal::silver ? silver : bronze;
}

Medal MedalTimes::medal_for(double seconds) const {
    return seconds <= gold     ? Medal::gold
           : seconds <= silver ? Medal::silver
           : seconds <= bronze ? Medal::bronze
                               : Medal::none;
}

MedalTimes medal_times(const track::TrackFile& track, const Content& content) {
    MedalTimes times{.gold = rounded_up(time_of(ai::DriverKind::expert, track, content))};
    times.silver =
        rounded_up(std::max(time_of(ai::DriverKind::keyboard, track, content), times.gold * least_step));
    times.bronze =
        rounded_up(std::max(time_of(ai::DriverKind::novice, track, content), times.silver * least_step));
    return times;
}

Medal medal_for_place(int place) {
    return place == 1 ? Medal::gold : place == 2 ? Medal::silver : place == 3 ? Medal::bronze : Medal::none;
}

std::optional<MedalTimes> MedalTable::peek(const track::TrackFile& track, Worker::Turn turn) {
    Order& order = orders_[track.id];
    if (!order.task) {
        order.task = std::make_shared<std::packaged_task<MedalTimes()>>(
            [track, &content = content_] { return medal_times(track, content); });
        order.times = order.task->get_future().share();
        worker_.post(
            [wanted = std::weak_ptr(order.task)] {
                if (const auto task = wanted.lock()) {
                    (*task)();
                }
            },
            turn);
    }
    const bool ready = order.times.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    return ready ? std::optional(order.times.get()) : std::nullopt;
}

MedalTimes MedalTable::of(const track::TrackFile& track) {
    peek(track, Worker::Turn::next);
    return orders_[track.id].times.get();
}

} // namespace sundrift::game
