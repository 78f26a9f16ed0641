#pragma once

#include "belt.hpp"
#include "sundrift/core/random.hpp"

namespace sundrift::roadworks {

/// A clockwise circuit of this length, whose first straight is long enough for a grid. It begins as a plain
/// loop, into whose straights hairpins, infields, esses and doglegs are worked wherever there is room.
Belt plan_circuit(Random& random, double length, double twistiness);

} // namespace sundrift::roadworks
