#pragma once

#include "sundrift/ai/driver.hpp"

namespace sundrift::ai {

/// Mends a person's input before the car gets it. The car's physics stay as they are for everyone.
class CoDriver {
public:
    struct Duties {
        bool steers = false; ///< keeps the car from the road's edges, and brakes for tight bends
        bool drifts = false; ///< taps the brake where a drift is called for
    };

    /// Call once a tick.
    CarInput help(const Duties& duties, const sim::RaceSetup& setup, const sim::RaceState& state,
                  std::size_t entrant, CarInput input);

private:
    BrakeTap tap_;
};

} // namespace sundrift::ai
