#pragma once

#include "path.hpp"

#include <optional>
#include <span>
#include <vector>

// A circuit's plan as a belt pulled tight round pulleys. Whatever they are, the road closes, and is made of
// true straights and arcs that meet without a kink.
namespace sundrift::roadworks {

struct Pulley {
    Vec3 centre{0.0};
    double radius = 0; ///< negative where the road turns left round it
};

/// The straight that leaves one pulley, and the bend round the next.
struct Run {
    Frame start;
    double straight = 0;
    double turn = 0; ///< to the right
    Pulley next;

    double length() const { return straight + turn * next.radius; }
};

struct Belt {
    std::vector<Pulley> pulleys;
    std::vector<Run> runs; ///< one from each pulley
    double length = 0;
    double turning = 0; ///< radians, left and right alike

    /// A level path that begins `start` metres along the first straight, with points about `step` apart.
    Path path(double step, double start = 0) const;
    /// Whether all parts of the road that are not neighbours along it lie this far apart.
    bool keeps_clear(double clearance) const;
};

/// Nothing if the belt cannot go once round clockwise, touching each pulley and winding round none.
std::optional<Belt> belt_round(std::vector<Pulley> pulleys);

} // namespace sundrift::roadworks
