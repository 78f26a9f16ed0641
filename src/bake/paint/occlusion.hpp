#pragma once

#include "mesh/mesh.hpp"

#include <cstddef>
#include <vector>

namespace sundrift::bake {

struct OcclusionQuality {
    int directions = 12;  ///< of the sky
    int resolution = 192; ///< texels across the mesh
};

/// How much of the sky each part of a mesh sees. It does not depend on the view, so it is worked out once
/// and kept as a small lattice of values on both faces of every triangle.
class Occlusion {
public:
    explicit Occlusion(const Mesh& mesh, OcclusionQuality quality = {});

    /// From 0, shut in, to 1, open. `behind` picks the face that the triangle's normals point away from.
    float openness(std::size_t triangle, glm::vec2 along, bool behind) const;

    std::size_t triangle_count() const { return lattices_.size(); }

private:
    struct Lattice {
        std::size_t first = 0;
        glm::ivec2 cells{1};
    };

    std::vector<Lattice> lattices_;
    std::vector<glm::vec2> values_; ///< in front, behind
};

} // namespace sundrift::bake
