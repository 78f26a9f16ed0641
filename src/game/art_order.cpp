#include "art_order.hpp"

#include <algorithm>
#include <utility>

namespace sundrift::game {

void ArtOrder::follow(const RaceFeed& race, std::span<const std::size_t> watched, const sim::Car* ghost) {
    constexpr double out_of_sight = 60; // m behind a car
    const sim::RaceSetup& setup = race.setup;
    decltype(roads_) roads;
    for (std::size_t camera = 0; camera < watched.size(); ++camera) {
        const sim::Car& car = race.state.entrants[watched[camera]].car;
        roads[camera] = setup.course.advance(car.position, -out_of_sight, car.route).road;
    }
    if (std::exchange(roads_, roads) == roads) {
        return;
    }

    std::vector<const track::Theme*> themes;
    for (const std::optional<track::RoadId>& road : roads) {
        if (road) {
            std::ranges::copy(setup.course.themes_seen_from(*road), std::back_inserter(themes));
        }
    }
    std::vector<std::string_view> bodies;
    const auto add = [&](sim::BodyId body) { bodies.emplace_back(setup.garage->body(body).name); };
    for (const sim::Entry& entry : setup.entries) {
        add(entry.livery.body);
    }
    if (ghost != nullptr) {
        add(ghost->livery.body);
    }
    if (setup.rules().traffic) {
        std::ranges::for_each(setup.garage->traffic_bodies, add);
    }
    art_.keep_only(themes, bodies);
}

} // namespace sundrift::game
