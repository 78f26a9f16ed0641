#pragma once

#include "cars/shell.hpp"
#include "mesh/mesh.hpp"

#include <string_view>

// Small parts that many cars share. Those that come in pairs are made for the right-hand side.
namespace sundrift::bake {

Mesh number_plate(std::string_view text, glm::vec3 centre, const Rgb& colour);

/// A pipe whose open end is at `tip`.
Mesh exhaust(glm::vec3 tip, float radius);

/// A mirror on a stalk that stands at `foot`.
Mesh door_mirror(glm::vec3 foot, const Material& housing);

/// Upright fins under the tail, in a frame.
Mesh diffuser(const Shell& shell, float half_width, float y);

/// A bar that follows the tail at height `y` and wraps round its corners.
Mesh bumper(const Shell& shell, float half_width, float y, const Material& material);

/// A blade that spans the car, with its trailing edge raised and its tips drooping and swept forward.
struct Aerofoil {
    glm::vec3 centre{0.0F};
    glm::vec3 half_size{0.0F};
    float droop = 0; ///< m
    float sweep = 0; ///< m
};

Mesh aerofoil(const Aerofoil& blade, const Material& material);

/// A third brake lamp.
Mesh high_brake_lamp(glm::vec3 centre, float half_width);

} // namespace sundrift::bake
