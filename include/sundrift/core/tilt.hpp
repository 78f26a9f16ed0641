#pragma once

#include "sundrift/core/filters.hpp"
#include "sundrift/core/space.hpp"
#include "sundrift/core/units.hpp"

#include <cstdint>

namespace sundrift {

/// Steering is a tilt angle, whatever the device: radians, positive to the right.
struct Tilt {
    static constexpr double full_lock = from_degrees(30);

    double angle = 0;

    /// -1 (full left) to 1.
    double steering() const;
};

/// A pad's roll, from its accelerometer at rest: +x right, +y up, +z towards the player. It does not
/// depend on how far the pad is tipped towards the player.
Tilt tilt_from_gravity(const Vec3& acceleration);

/// A stick in -1..1. Beyond the dead zone it is rescaled, so there is no jump and both locks are reached.
Tilt tilt_from_stick(double position, double dead_zone);

enum class KeyDirection : std::int8_t { left = -1, none = 0, right = 1 };

/// Emulates a tilting pad with two keys, through the first-order filter.
class KeyTilt {
public:
    /// Advances one tick.
    Tilt step(KeyDirection held);
    Tilt tilt() const { return {lean_.value * Tilt::full_lock}; }

private:
    FirstOrderFilter lean_;
};

} // namespace sundrift
