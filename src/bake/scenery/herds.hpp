#pragma once

#include "mesh/mesh.hpp"

// Hoofed animals. Each stands on its origin and faces +x.
namespace sundrift::bake {

enum class Head { raised, grazing };

/// Pied in white and this colour, with a bell.
Mesh cow(Rgb patches, Head head, int seed);
Mesh reindeer(Head head);
/// `beat` runs from 0 to 1 through two steps.
Mesh trotting_reindeer(float beat);

} // namespace sundrift::bake
