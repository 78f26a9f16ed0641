#pragma once

#include "scenery/parts.hpp"

// What is built in the mountains. Each origin is on the ground, in the middle of the front.
namespace sundrift::bake::alpine {

/// A white church with a clock and an onion dome.
Mesh chapel();

/// A stone railway viaduct with a train on it. A road fits under the middle arch, which is 24 m wide.
Mesh railway_viaduct();

/// Two pylons, 26 m to each side of the origin, and the cabins that hang between them.
Mesh cableway();

} // namespace sundrift::bake::alpine
