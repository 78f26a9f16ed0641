#pragma once

#include "sundrift/track/road.hpp"
#include "sundrift/track/track_file.hpp"

#include <span>

namespace sundrift::track {

struct Spot {
    double distance = 0;
    Side side = Side::right;
    double out = 0;
    double lift = 0;
    double scale = 1;
    std::uint16_t id = 0;
    bool on_deck = false; ///< level with the road, whatever the ground does
};

/// Adds a prop, and makes it an obstacle if a car could reach it.
void put_prop(Road& road, const Placement& placement);
/// The same for one that stands on a flank's ground, or astride the road if it has a span.
void put_prop(Road& road, PropId prop, const Spot& spot);
/// Scales a prop whose legs are `span` apart so that they stand the spot's `out` from each edge of the road.
void put_astride(Road& road, PropId prop, const Spot& spot, double span);

/// Places the landmarks, fills each flank by its district's rules, and sorts all that stands on the road. The
/// view of landmarks, and of gantries that already stand, is kept clear.
/// The same road always gets the same scenery.
void plant_scenery(Road& road, std::span<const Landmark> landmarks);

} // namespace sundrift::track
