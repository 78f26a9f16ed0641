#pragma once

#include "mesh/material.hpp"

#include <glm/mat4x4.hpp>

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

// Models are in metres: x is right, y up and z away from the eye. Every triangle has two faces.
namespace sundrift::bake {

struct Vertex {
    glm::vec3 position{0.0F};
    glm::vec3 normal{0.0F};
    glm::vec2 uv{0.0F};
};

struct Triangle {
    std::array<Vertex, 3> corners;
    Material material;
    std::uint32_t pattern = 0; ///< which of its mesh's patterns it carries; the first is blank

    /// The point that lies `along.x` towards the second corner and `along.y` towards the third.
    glm::vec3 position_at(glm::vec2 along) const {
        return corners[0].position * (1 - along.x - along.y) + corners[1].position * along.x +
               corners[2].position * along.y;
    }
    glm::vec3 normal_at(glm::vec2 along) const;
    /// Whether `direction` points away from the face that the corners' normals are on.
    bool is_behind(const glm::vec3& direction) const;
};

struct Bounds {
    glm::vec3 low{0.0F};
    glm::vec3 high{0.0F};
};

class Mesh {
public:
    void add_triangle(const std::array<Vertex, 3>& corners, const Material& material);
    /// Flat-shaded.
    void add_triangle(glm::vec3 a, glm::vec3 b, glm::vec3 c, const Material& material);
    /// Flat-shaded, with its corners in order round the edge. Its uv runs from `a` to `b` and from `a` to
    /// `d`.
    void add_quad(glm::vec3 a, glm::vec3 b, glm::vec3 c, glm::vec3 d, const Material& material);

    /// Appends a part. Its decals and cutouts move with it.
    void add(const Mesh& part, const glm::mat4& transform = glm::mat4{1.0F});
    /// Appends a part and its reflection in the plane x = 0.
    void add_pair(const Mesh& part);

    /// Puts a decal and a cutout, either of which may be empty, on each triangle so far that has neither.
    Mesh& decorate(Decal decal, Cutout cutout = {});
    /// Gives each triangle the normal of its own plane.
    Mesh& facet();
    /// Moves every vertex by a smooth function, and turns its normal to match.
    Mesh& deform(const std::function<glm::vec3(const glm::vec3&)>& move);

    /// A copy in another place. Its decals and cutouts move with it.
    Mesh moved(const glm::mat4& transform) const;
    /// The whole of which this is one half: a copy, and its reflection in the plane x = 0.
    Mesh paired() const;

    std::span<const Triangle> triangles() const { return triangles_; }
    Bounds bounds() const;

    bool has_hole_at(const Triangle& triangle, glm::vec2 along) const;
    /// A triangle's surface as it is seen from `eye`, with its decal applied.
    SurfacePoint surface_at(const Triangle& triangle, glm::vec2 along, const glm::vec3& eye) const;

private:
    struct Pattern {
        Decal decal;
        Cutout cutout;
        glm::mat4 to_part{1.0F}; ///< from this mesh's frame to the one that the functions expect
        glm::mat3 normal_to_part{1.0F};
        glm::mat3 normal_from_part{1.0F};
    };

    std::vector<Triangle> triangles_;
    std::vector<Pattern> patterns_{1};
};

/// Scales, turns about the vertical (positive takes +z towards +x), then moves to `position`.
glm::mat4 placed(glm::vec3 position, float yaw = 0, float scale = 1);
/// A rotation about the line through `pivot` along `axis`.
glm::mat4 turned(glm::vec3 pivot, glm::vec3 axis, float angle);

/// A rotation about the z axis, which the eye sees as anticlockwise.
glm::mat4 rolled(float angle);

/// A rotation about the x axis, which tips the top away from the eye.
glm::mat4 pitched(float angle);
/// The direction of a vector, or straight up if it has none.
glm::vec3 unit(const glm::vec3& vector);

} // namespace sundrift::bake
