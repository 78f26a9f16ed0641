#include "medals.hpp"

#include "sundrift/game/race.hpp"

#include <algorithm>
#include <cmath>

namespace sundrift::game {
namespace {

using render::Medal;

constexpr std::array best_first{Medal::gold, Medal::silver, Medal::bronze};
constexpr MedalTimes allowances{1.01, 1.04, 1.1}; // on a computer driver's time

double time_of(ai::DriverKind driver, const track::TrackFile& track, const Content& content) {
    Race race({.track = track, .mode = sim::Mode::trial, .driver = driver, .seed = 1}, content);
    race.run_to_end();
    return race.state().time();
}

double rounded_up(double seconds) {
    return std::ceil(seconds * 10) / 10;
}

} // namespace

double MedalTimes::of(Medal medal) const {
    if (medal == Medal::gold) {
        return gold;
    }
    return medal == Medal::silver ? silver : bronze;
}

Medal MedalTimes::medal_for(double seconds) const {
    for (const Medal medal : best_first) {
        if (seconds <= of(medal)) {
            return medal;
        }
    }
    return Medal::none;
}

MedalTimes medal_times(const track::TrackFile& track, const Content& content) {
    const double expert = time_of(ai::DriverKind::expert, track, content);
    const double keyboard = std::max(expert, time_of(ai::DriverKind::keyboard, track, content));
    const double novice = std::max(keyboard, time_of(ai::DriverKind::novice, track, content));
    return {rounded_up(expert * allowances.gold), rounded_up(keyboard * allowances.silver),
            rounded_up(novice * allowances.bronze)};
}

Medal medal_for_place(int place) {
    return place >= 1 && place <= std::ssize(best_first) ? best_first[static_cast<std::size_t>(place - 1)]
                                                         : Medal::none;
}

const Errand<MedalTimes>& MedalTable::order(const track::TrackFile& track, Worker::Turn turn) {
    if (!orders_.contains(track.text)) {
        orders_.try_emplace(
            track.text, worker_, [track, &content = content_] { return medal_times(track, content); }, turn);
    }
    return orders_.at(track.text);
}

std::optional<MedalTimes> MedalTable::peek(const track::TrackFile& track, Worker::Turn turn) {
    const Errand<MedalTimes>& times = order(track, turn);
    return times.ready() ? std::optional(times.result()) : std::nullopt;
}

MedalTimes MedalTable::of(const track::TrackFile& track) {
    return order(track, Worker::Turn::next).result();
}

} // namespace sundrift::game
