#pragma once

#include "scenery/parts.hpp"

// The members that cranes, masts, bridges and wheels are built from.
namespace sundrift::bake {

/// A straight bar of square section.
Mesh beam(glm::vec3 from, glm::vec3 to, float thickness, const Material& material);

/// A lattice of four chords and their braces. `width` is that of its start and of its end.
Mesh girder(glm::vec3 from, glm::vec3 to, glm::vec2 width, const Material& material);

/// The place that lies `along` (0..1) a cable whose middle hangs `sag` below its chord.
glm::vec3 along_cable(glm::vec3 from, glm::vec3 to, float sag, float along);

Mesh cable(glm::vec3 from, glm::vec3 to, float sag, float radius, const Material& material);

} // namespace sundrift::bake
