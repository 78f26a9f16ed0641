#include "race_boards.hpp"

#include "race_news.hpp"
#include "sundrift/render/hud.hpp"

#include <algorithm>

namespace sundrift::game {

std::size_t entrant_in(const sim::RaceState& state, int place) {
    const auto found = std::ranges::find(state.entrants, place,
                                         [](const sim::Entrant& entrant) { return entrant.standing.place; });
    return found != state.entrants.end() ? static_cast<std::size_t>(found - state.entrants.begin()) : 0;
}

std::vector<std::size_t> notable_entrants(const RaceFeed& race, std::size_t most) {
    auto rivals =
        static_cast<std::ptrdiff_t>(most) - std::ranges::count(race.setup.entries, true, &sim::Entry::player);
    std::vector<std::size_t> entrants;
    for (int place = 1; place <= std::ssize(race.state.entrants); ++place) {
        if (const std::size_t entrant = entrant_in(race.state, place);
            race.setup.entries[entrant].player || rivals-- > 0) {
            entrants.push_back(entrant);
        }
    }
    return entrants;
}

void add_neighbours(std::vector<render::BoardLine>& lines, const Phrasebook& words, const RaceFeed& race,
                    std::size_t entrant) {
    constexpr double least_speed = from_kmh(150);
    const sim::Standing& own = race.state.entrants[entrant].standing;
    if (race.state.tick <= 0 || own.status != sim::Status::racing) {
        return;
    }
    const double speed = std::max(least_speed, own.distance / race.state.time());
    for (const int place : {own.place - 1, own.place + 1}) {
        if (place >= 1 && place <= std::ssize(race.state.entrants)) {
            const std::size_t other = entrant_in(race.state, place);
            const double metres = std::abs(own.distance - race.state.entrants[other].standing.distance);
            lines.push_back({name_of(words, race.setup, other),
                             render::gap_text(words, (place < own.place ? -metres : metres) / speed, 1)});
        }
    }
}

void draw_pursuit(const render::Canvas& canvas, const RaceFeed& race, std::string_view fire, Colour accent) {
    const sim::RaceState& state = race.state;
    render::draw_quarry_gauge(
        canvas,
        {race.setup.entries.back().name, static_cast<float>(1 - state.pursuit.damage),
         state.entrants.back().standing.distance - state.entrants[sim::hunter].standing.distance,
         state.entrants.back().car.position.offset - state.entrants[sim::hunter].car.position.offset},
        accent);
    render::draw_rack(canvas, state.pursuit.rack, sim::rack_size, fire, accent);
}

} // namespace sundrift::game
