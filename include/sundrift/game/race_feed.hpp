#pragma once

#include "sundrift/sim/events.hpp"
#include "sundrift/sim/race_setup.hpp"
#include "sundrift/sim/race_state.hpp"

namespace sundrift::game {

/// A race as cameras and HUDs see it, whether it is being driven or played back. Its source keeps it up to
/// date.
struct RaceFeed {
    const sim::RaceSetup& setup;
    const sim::RaceState& state;
    const sim::Events& events; ///< of the last tick
};

} // namespace sundrift::game
