#include "sundrift/track/itinerary.hpp"

namespace sundrift::track {

std::size_t Itinerary::stage_of(int leg) const {
    const auto next = std::ranges::lower_bound(legs, leg);
    return std::min(static_cast<std::size_t>(next - legs.begin()), legs.size() - 1);
}

Itinerary itinerary_of(const Course& course, const Route& route) {
    Itinerary itinerary;
    for (Position position;; ++position.leg) {
        const Road& road = course.road(position.road);
        if (!road.branch) {
            itinerary.stages.push_back(&road);
            itinerary.legs.push_back(position.leg);
            if (!course.forks(position.road)) {
                return itinerary;
            }
            itinerary.forks.push_back(route.choice(position.leg));
        }
        position.road = course.exit(position, route).to;
    }
}

} // namespace sundrift::track
