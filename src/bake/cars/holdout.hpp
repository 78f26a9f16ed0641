#pragma once

#include "paint/impostor.hpp"

#include <vector>

namespace sundrift::bake {

/// How near a mesh is at each sample of a view, so that a part which is baked alone can lose what the mesh
/// hides of it. The game can then lay any pose of that part over one picture of the mesh.
class Holdout {
public:
    Holdout(const Mesh& mesh, const View& view);

    /// What shows of `part`, whose `picture` was rendered from the same view. Glass lets some of it through.
    Picture cut(Picture picture, const Mesh& part) const;

private:
    /// The magnification of the nearest surface of each kind, or 0.
    struct Nearest {
        float solid = 0;
        float glass = 0;
    };

    Nearest at(glm::ivec2 sample) const;

    View view_;
    glm::ivec2 low_{0}; ///< samples from the model's origin
    glm::ivec2 size_{0};
    std::vector<Nearest> samples_;
};

} // namespace sundrift::bake
