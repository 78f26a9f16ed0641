#pragma once

#include "sundrift/replay/replay.hpp"

#include <span>

namespace sundrift::replay {

void take_snapshot(const sim::RaceState& state, Snapshot& snapshot);

/// Makes `state` look as a race did. It cannot be stepped on from there. `bodies` are this garage's for those
/// that the snapshot counts among. Throws `Malformed`.
void restore(const Snapshot& snapshot, const sim::RaceSetup& setup, std::span<const sim::BodyId> bodies,
             sim::RaceState& state);

/// The body of that name or, if the garage has lost it, the first.
sim::BodyId body_named(const sim::Garage& garage, std::string_view name);

} // namespace sundrift::replay
