#include "sweep.hpp"

#include "sundrift/core/ramps.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace sundrift::sim {
namespace {

/// The part of the tick (0 is its start, 1 its end) in which the boxes overlap along one axis.
struct Overlap {
    double from = 0;
    double to = 0;
};

Overlap overlap(double before, double after, double reach) {
    constexpr double ever = std::numeric_limits<double>::infinity();
    if (before == after) {
        return std::abs(before) < reach ? Overlap{-ever, ever} : Overlap{ever, -ever};
    }
    const double low_face = (-reach - before) / (after - before);
    const double high_face = (reach - before) / (after - before);
    return {std::min(low_face, high_face), std::max(low_face, high_face)};
}

} // namespace

std::optional<Touch> sweep(const track::Gap& before, const track::Gap& after, const track::Gap& reach) {
    if (std::min(before.ahead, after.ahead) >= reach.ahead ||
        std::max(before.ahead, after.ahead) <= -reach.ahead) {
        return std::nullopt; // as nearly all pairs are
    }
    const Overlap along = overlap(before.ahead, after.ahead, reach.ahead);
    const Overlap across = overlap(before.right, after.right, reach.right);
    const double met = std::max({along.from, across.from, 0.0});
    if (met >= std::min({along.to, across.to, 1.0})) {
        return std::nullopt;
    }
    // They met at the face where the overlap was then the shallower. That also parts two that began inside
    // each other by the shortest way.
    const track::Gap gap{lerp(before.ahead, after.ahead, met), lerp(before.right, after.right, met)};
    const bool at_an_end = reach.ahead - std::abs(gap.ahead) < reach.right - std::abs(gap.right);
    const auto axis = at_an_end ? &track::Gap::ahead : &track::Gap::right;
    const double side = sign_of(gap.*axis);
    const double depth = reach.*axis - after.*axis * side;
    if (depth <= 0) {
        return std::nullopt; // they have parted by themselves
    }
    Touch touch{at_an_end ? Face::end : Face::flank, {}, gap};
    touch.parting.*axis = depth * side;
    return touch;
}

} // namespace sundrift::sim
