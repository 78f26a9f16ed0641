#pragma once

#include "mesh/mesh.hpp"

#include <glm/vec4.hpp>

#include <vector>

// Soft forms, such as animals and swollen trunks, from limbs that melt into each other.
namespace sundrift::bake::clay {

/// A smooth curve through two or more joints. Each is x, y, z and the limb's radius there.
using Limb = std::vector<glm::vec4>;

/// One skin over all the limbs, true to about `cell` metres. Creases narrower than `blend` are filled.
Mesh sculpt(const std::vector<Limb>& limbs, float cell, float blend, const Material& material);

/// One limb as an open tube, for what is too thin to sculpt.
Mesh bough(const Limb& limb, const Material& material);

/// Gives a body that faces +x a near and a far copy of a leg, `half_track` to each side. The near foot is
/// `stride` ahead of where `leg` has it, and the far one as much behind.
void add_legs(std::vector<Limb>& body, const Limb& leg, float half_track, float stride);

} // namespace sundrift::bake::clay
