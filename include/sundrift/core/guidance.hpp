#pragma once

#include "sundrift/core/space.hpp"

#include <cstdint>
#include <optional>

// Steering by relative position. A vehicle only ever moves forward and turns; each law takes the target
// into the vehicle's own frame and answers with the turn to make, in radians to the right.
namespace sundrift {

enum class Guidance : std::uint8_t { direct, slerp, relative };

/// The direct law: face the target at once.
double direct_turn(const Frame& vehicle, const Vec3& target);

struct SlerpLaw {
    double delay = 0;     ///< seconds before the first turn
    double far_rate = 0;  ///< share of the arc turned per second at `reach` and beyond
    double near_rate = 0; ///< the same at the target
    double reach = 1;     ///< m
};

/// The slerp law: part of the arc to the target's direction, and more as it nears. `age` is the time since
/// the chase began.
double slerp_turn(const Frame& vehicle, const Vec3& target, const SlerpLaw& law, double age, double dt);

/// The curvature of the circle that leaves straight ahead and passes through a target in the vehicle's own
/// frame (pure pursuit), in 1/m to the right.
double pursuit_curvature(const Vec3& local_target);

/// The relative law: the turn rate, in rad/s, towards the side the target is on. It is in proportion to the
/// need and at most `max_rate`. A target behind is lost, and gives nothing.
std::optional<double> relative_turn_rate(const Frame& vehicle, const Vec3& target, double speed,
                                         double max_rate);

} // namespace sundrift
