#pragma once

#include "mesh/mesh.hpp"

#include <functional>
#include <vector>

// Each shape is a mesh of its own: `model.add(box(...))`, or `model.add(grid(...).decorate(stripes))`.
namespace sundrift::bake {

/// The cells of a grid in each direction. On a tube `u` runs round it and `v` along it.
struct Steps {
    int u = 8;
    int v = 16;
};

/// A smooth sheet through `surface(u, v)` for u and v in 0..1. It may close on itself or shrink to a point.
Mesh grid(Steps steps, const std::function<glm::vec3(float u, float v)>& surface, const Material& material);

Mesh box(glm::vec3 centre, glm::vec3 half_size, const Material& material);

/// A `roundness` of 1 is a true ellipsoid; towards 0 it fills out into a box. `u` runs round it, `v` upwards.
Mesh ellipsoid(glm::vec3 centre, glm::vec3 radii, const Material& material, float roundness = 1,
               int rings = 12);

/// An open-ended tube along a smooth curve through `path`, of `radius(u, v)`.
Mesh tube(const std::vector<glm::vec3>& path, const std::function<float(float u, float v)>& radius,
          const Material& material, Steps steps = {});

/// A tube of one radius.
Mesh rod(const std::vector<glm::vec3>& path, float radius, const Material& material);

/// A leg, horn or bough: a tube that narrows from one radius to another.
Mesh tapered(const std::vector<glm::vec3>& path, float thick, float thin, const Material& material,
             Steps steps = {8, 8});

enum class Axis { x, y, z };

/// Spins an outline of (radius, distance along the axis) points, keeping its corners sharp.
/// `u` runs round it and `v` along the whole outline.
Mesh lathe(glm::vec3 centre, const std::vector<glm::vec2>& outline, const Material& material,
           Axis axis = Axis::y, int sides = 20);

} // namespace sundrift::bake
