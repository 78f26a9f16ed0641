#pragma once

#include "scenery/signs.hpp"

// The temples of a lost kingdom, in carved and painted limestone. Each stands on its origin.
namespace sundrift::bake::dunes {

/// 9 m tall, with a capital like an open flower.
Mesh column();
/// A stump among its fallen drums.
Mesh broken_column(float height, int seed);
/// Columns under what is left of their lintel.
Mesh colonnade(int columns);
Mesh obelisk();
/// A black jackal that lies on a plinth and faces +x.
Mesh jackal();
/// Two towers and a lintel, which clear 10 m to each side of the origin.
Mesh temple_gate();
Mesh gate_pier();
/// 100 m wide.
Mesh pyramid();

} // namespace sundrift::bake::dunes
