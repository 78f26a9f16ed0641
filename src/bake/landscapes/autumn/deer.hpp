#pragma once

#include "mesh/mesh.hpp"

// The deer of the forest, which stand on their origin.
namespace sundrift::bake::autumn {

enum class Deer { stag, grazing_doe };
/// Seen from the side, with its head to the left.
Mesh deer(Deer kind);

} // namespace sundrift::bake::autumn
