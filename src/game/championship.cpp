#include "sundrift/game/championship.hpp"

#include <algorithm>

namespace sundrift::game {

int points_for(int place) {
    constexpr std::array points{25, 18, 15, 12, 10, 8, 6, 4, 3, 2, 1};
    return place <= std::ssize(points) ? points[static_cast<std::size_t>(place - 1)] : 0;
}

std::vector<CupStanding> standings_of(const CupRun& run) {
    std::vector<CupStanding> standings;
    for (auto race = run.races.rbegin(); race != run.races.rend(); ++race) {
        for (int place = 1; const std::string& driver : *race) {
            const int points = points_for(place++);
            const auto known = std::ranges::find(standings, driver, &CupStanding::driver);
            if (known != standings.end()) {
                known->points += points;
            } else {
                standings.push_back({driver, points, race == run.races.rbegin() ? points : 0});
            }
        }
    }
    std::ranges::stable_sort(standings, std::greater{}, &CupStanding::points);
    return standings;
}

int place_in(const CupRun& run) {
    const std::vector<CupStanding> standings = standings_of(run);
    return 1 + static_cast<int>(std::ranges::find(standings, "", &CupStanding::driver) - standings.begin());
}

FinishingOrder finishing_order(const Race& race) {
    const std::vector<sim::Entry>& entries = race.setup().entries;
    FinishingOrder order(entries.size());
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const auto place = static_cast<std::size_t>(race.state().entrants[index].standing.place);
        order[place - 1] = entries[index].player ? "" : entries[index].name;
    }
    return order;
}

CupRun with_race(const CupRun* run, const Race& race) {
    const Round round = race.request().round.value_or(Round{});
    CupRun next = run != nullptr && round.index > 0
                      ? *run
                      : CupRun{.cup = round.cup->id, .difficulty = race.setup().difficulty};
    next.races.resize(std::min(next.races.size(), round.index));
    next.races.push_back(finishing_order(race));
    next.assists.add(race.assists_used());
    return next;
}

bool is_over(const CupRun& run, const Cup& cup) {
    return run.races.size() >= cup.circuits.size();
}

RaceRequest next_round(const Cup& cup, const CupRun* run) {
    const bool under_way = run != nullptr && !is_over(*run, cup);
    const std::size_t index = under_way ? run->races.size() : 0;
    return {.track = *cup.circuits[index],
            .mode = sim::Mode::race,
            .difficulty = under_way ? run->difficulty : sim::Difficulty::normal,
            .round = Round{&cup, index}};
}

} // namespace sundrift::game
