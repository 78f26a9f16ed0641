#pragma once

#include "sundrift/track/course.hpp"

#include <vector>

namespace sundrift::track {

/// The stages of one route through a course, and the forks between them.
struct Itinerary {
    std::vector<const Road*> stages;
    std::vector<Side> forks; ///< one fewer than the stages
    std::vector<int> legs;   ///< of each stage

    /// The stage that a car on a leg is on, or on its way to.
    std::size_t stage_of(int leg) const;
};

Itinerary itinerary_of(const Course& course, const Route& route);

} // namespace sundrift::track
