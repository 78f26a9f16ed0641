#pragma once

#include "atlas/picture.hpp"
#include "mesh/mesh.hpp"
#include "paint/light.hpp"
#include "paint/occlusion.hpp"

namespace sundrift::bake {

/// A shifted lens: the picture plane is z = 0 wherever the eye is, so verticals stay vertical and whatever
/// lies in that plane is drawn at true scale.
struct View {
    glm::vec3 eye{0.0F, 2.6F, -40.0F}; ///< from the model's origin, m
    float yaw = 0;                     ///< turns the model's +z towards the right, radians
    float pixels_per_metre = 32;
    int supersampling = 2; ///< samples along each side of a pixel
    float margin = 0;      ///< clear space round the model, m, for a glow to spread into
};

/// Where a point of the turned model falls on the picture plane: metres right of the origin and below it, and
/// in z its magnification, which is linear across the picture.
inline glm::vec3 through_lens(const View& view, const glm::vec3& point) {
    const glm::vec3 from_eye = point - view.eye;
    const float magnification = -view.eye.z / from_eye.z;
    const glm::vec3 on_plane = view.eye + from_eye * magnification;
    return {on_plane.x, -on_plane.y, magnification};
}

/// Three layers of one size and origin.
struct Impostor {
    Picture colour;
    Picture paint; ///< white, with the amount of run-time paint in alpha
    Picture glow;  ///< the materials' glow, not yet spread (see bloom.hpp)
};

/// Throws `std::invalid_argument` if the mesh is empty or reaches back to the eye.
/// `occlusion` must have been made from this mesh, or from another pose of it with the same triangles.
Impostor render_impostor(const Mesh& mesh, const Occlusion& occlusion, const View& view, const Light& light);

/// For a mesh that is seen only once.
Impostor render_impostor(const Mesh& mesh, const View& view, const Light& light);

} // namespace sundrift::bake
