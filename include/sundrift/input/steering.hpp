#pragma once

#include "sundrift/core/filters.hpp"
#include "sundrift/core/tilt.hpp"

namespace sundrift::input {

/// How a tilt from any device becomes the car's steering. The usual values leave it as it is.
struct Feel {
    double sensitivity = 1; ///< the slope about the middle; full lock is reached whatever it is
    double curve = 0;       ///< 0..1, from straight to gentle in the middle and quick at the ends
    double smoothing = 0;   ///< a time constant, s

    bool operator==(const Feel&) const = default;
};

/// From -1..1 to -1..1, rising all the way.
double shaped(double steering, const Feel& feel);

/// Gives every device's tilt the one feel.
class Steering {
public:
    /// Advances one tick.
    Tilt step(Tilt asked, const Feel& feel);
    Tilt tilt() const { return {smoothed_.value * Tilt::full_lock}; }

private:
    FirstOrderFilter smoothed_;
};

} // namespace sundrift::input
