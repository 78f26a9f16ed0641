#pragma once

#include "mesh/mesh.hpp"

#include <vector>

// Cliffs, and the water that comes over  them.
namespace sundrift::bake::jungle {

struct Stream {
    float x = 0;
    float half_width = 0;
};

/// A cliff in two steps. Its origin is the middle of its foot.
struct Escarpment {
    float half_width = 0;
    float height = 0;
    std::vector<Stream> streams;
    int seed = 0;
};

/// The rock, the forest on it, its waterfalls and their spray.
Mesh escarpment(const Escarpment& cliff);

/// Half-clear streaks of foam, to be slid down over the waterfalls.
Mesh falling_foam(const Escarpment& cliff);

} // namespace sundrift::bake::jungle
