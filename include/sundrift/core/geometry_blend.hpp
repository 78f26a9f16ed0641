#pragma once

#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>

#include <span>

namespace sundrift {

/// Geometry blending: the sum of `weight * matrix * vertex` over two to four matrices. There is one weight
/// fewer than matrices, because the last is one minus the rest. Throws `std::invalid_argument` otherwise.
glm::vec3 blend_vertex(const glm::vec3& vertex, std::span<const glm::mat4> matrices,
                       std::span<const float> weights);

} // namespace sundrift
