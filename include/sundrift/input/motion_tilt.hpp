#pragma once

#include "sundrift/core/filters.hpp"
#include "sundrift/core/space.hpp"
#include "sundrift/core/tilt.hpp"

#include <optional>

namespace sundrift::input {

/// Steering by rolling a pad that has an accelerometer. It starts switched off.
class MotionTilt {
public:
    void sense(const Vec3& acceleration);

    /// Switches on, taking the present pose as level, or off. A pad that has sensed nothing stays off.
    void toggle();
    bool on() const { return level_.has_value(); }

    /// Advances one tick. Level while switched off.
    Tilt step();

private:
    std::optional<Tilt> roll_;
    std::optional<Tilt> level_;
    FirstOrderFilter steadied_;
};

} // namespace sundrift::input
