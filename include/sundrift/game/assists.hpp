#pragma once

namespace sundrift::game {

/// What makes a race easier for the people in it. Records say which were on.
struct Assists {
    bool steering_help = false; ///< keeps the car from the road's edges, and brakes for tight bends
    bool auto_drift = false;    ///< taps the brake where a drift is called for
    double game_speed = 1;      ///< 0.5..1
    bool no_clock = false;
    bool rewind = false;

    bool operator==(const Assists&) const = default;
};

} // namespace sundrift::game
