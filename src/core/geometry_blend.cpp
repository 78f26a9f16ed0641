#include "sundrift/core/geometry_blend.hpp"

#include <stdexcept>

namespace sundrift {

glm::vec3 blend_vertex(const glm::vec3& vertex, std::span<const glm::mat4> matrices,
                       std::span<const float> weights) {
    if (matrices.size() < 2 || matrices.size() > 4 || weights.size() + 1 != matrices.size()) {
        throw std::invalid_argument("geometry blending takes two to four matrices and one weight fewer");
    }
    const glm::vec4 point{vertex, 1.0F};
    glm::vec4 sum{0.0F};
    float rest = 1;
    for (std::size_t index = 0; index < weights.size(); ++index) {
        sum += weights[index] * (matrices[index] * point);
        rest -= weights[index];
    }
    return glm::vec3{sum + rest * (matrices.back() * point)};
}

} // namespace sundrift
