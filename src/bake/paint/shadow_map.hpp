#pragma once

#include "mesh/mesh.hpp"

#include <vector>

namespace sundrift::bake {

/// The depth of a mesh as a distant light sees it.
class ShadowMap {
public:
    /// `to_light` is a unit vector in the mesh's frame; `resolution` is the texels across the mesh's
    /// diagonal.
    ShadowMap(const Mesh& mesh, const glm::vec3& to_light, int resolution);

    /// From 0, in shadow, to 1, for a point on a surface with that normal.
    float light_at(const glm::vec3& position, const glm::vec3& normal) const;

    const glm::vec3& to_light() const { return to_light_; }

private:
    /// Texel coordinates, and the height towards the light in texels.
    glm::vec3 to_map(const glm::vec3& position) const { return axes_ * position + offset_; }

    glm::vec3 to_light_;
    int resolution_;
    float texel_size_ = 1; ///< m
    glm::mat3 axes_{1.0F};
    glm::vec3 offset_{0.0F};
    std::vector<float> heights_;
};

} // namespace sundrift::bake
