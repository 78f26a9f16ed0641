#pragma once

#include "mesh/mesh.hpp"

// Each stands on its origin.
namespace sundrift::bake {

Mesh parasol(Rgb first, Rgb second);
/// A parasol with loungers and beach things round it.
Mesh sunbathing_spot(Rgb colour, int seed);
Mesh beach_hut(Rgb paint, Rgb door);
Mesh lifeguard_tower();
Mesh surfboard_rack();

} // namespace sundrift::bake
