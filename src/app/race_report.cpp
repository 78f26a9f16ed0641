#include "race_report.hpp"

#include <fmt/format.h>

#include <ostream>

namespace sundrift::app {
namespace {

std::string_view outcome_of(const game::RaceFeed& race, const sim::Standing& standing) {
    if (race.setup.mode == sim::Mode::pursuit && standing.status != sim::Status::racing) {
        return race.state.pursuit.damage >= 1 ? "caught" : "escaped";
    }
    switch (standing.status) {
    case sim::Status::finished:
        return "finished";
    case sim::Status::time_up:
        return "time_up";
    case sim::Status::racing:
        break;
    }
    return "stopped";
}

double time_of(const game::RaceFeed& race, const sim::Standing& standing) {
    return reported(standing.status == sim::Status::racing ? std::max(0.0, race.state.time())
                                                           : standing.ended_at);
}

Json car_json(const game::RaceFeed& race, std::size_t index) {
    const sim::Standing& standing = race.state.entrants[index].standing;
    const sim::Entry& entry = race.setup.entries[index];
    // Laps are differences of rounded times, so they add up to the rounded total.
    Json laps = Json::array();
    double lap_began = 0;
    for (const double lap_end : standing.lap_ends) {
        laps.push_back(reported(reported(lap_end) - lap_began));
        lap_began = reported(lap_end);
    }
    Json splits = Json::array();
    for (const double split : standing.splits) {
        splits.push_back(reported(split));
    }
    return {
        {"name", entry.name},
        {"player", entry.player},
        {"position", standing.place},
        {"finished", standing.status == sim::Status::finished},
        {"time_s", time_of(race, standing)},
        {"laps_s", laps},
        {"splits_s", splits},
        {"checkpoints", standing.checkpoints},
        {"collisions", standing.collisions},
        {"offroad_s", reported(standing.offroad_ticks * tick_seconds)},
        {"longest_stall_s", reported(standing.longest_stall_ticks * tick_seconds)},
    };
}

} // namespace

Json race_json(const game::RaceFeed& race, std::uint64_t state_hash) {
    const sim::Standing& own = race.state.entrants[game::player].standing;
    Json cars = Json::array();
    for (std::size_t index = 0; index < race.state.entrants.size(); ++index) {
        cars.push_back(car_json(race, index));
    }
    return {
        {"outcome", outcome_of(race, own)},
        {"time_s", time_of(race, own)},
        {"score", own.score.total()},
        {"time_left_s", reported(own.clock.value_or(0))},
        {"route", game::stages_reached(race.setup.course, race.state.entrants[game::player])},
        {"mode", sim::name_of(race.setup.mode)},
        {"seed", race.setup.seed},
        {"state_hash", fmt::format("{:016x}", state_hash)},
        {"cars", cars},
    };
}

void print_race(std::ostream& output, const game::RaceFeed& race, std::uint64_t state_hash) {
    const sim::Standing& own = race.state.entrants[game::player].standing;
    output << fmt::format("{}: {} at {:.3f} s, score {}, state {:016x}\n", race.setup.start_road().name,
                          outcome_of(race, own), time_of(race, own), own.score.total(), state_hash);
    const std::vector<sim::Entrant>& entrants = race.state.entrants;
    for (int place = 1; place <= std::ssize(entrants); ++place) {
        for (std::size_t index = 0; index < entrants.size(); ++index) {
            const sim::Standing& standing = entrants[index].standing;
            if (standing.place == place) {
                output << fmt::format("{:3}  {:10} {:9.3f} s  {:8}  collisions {:2}, off the road {:.1f} s\n",
                                      place, race.setup.entries[index].name, time_of(race, standing),
                                      outcome_of(race, standing), standing.collisions,
                                      standing.offroad_ticks * tick_seconds);
            }
        }
    }
}

} // namespace sundrift::app
