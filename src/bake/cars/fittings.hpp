#pragma once

#include "cars/markings.hpp"
#include "cars/shell.hpp"
#include "mesh/mesh.hpp"

#include <string_view>

// Small parts that many cars share. Those that come in pairs are made for the right-hand side.
namespace sundrift::bake {

inline constexpr Rgb white_plate = hex(0xf4f4f0);
inline constexpr Rgb yellow_plate = hex(0xffd840);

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

/// What carries a rear wing: raked pylons that stand `pylon_x` to each side at height `foot`, end plates, and
/// a brake lamp.
Mesh wing_mounts(const Aerofoil& blade, float pylon_x, float foot, const Material& pylon);

/// A round lamp that stands proud of the tail in a chrome shell. `centre` is its lens's.
Mesh lamp_pod(glm::vec3 centre, float radius, Lens lens);

/// The same with a headlamp's lens, facing forwards.
Mesh spot_lamp(glm::vec3 centre, float radius);

/// A sheet that hangs behind a wheel from `top`, and trails in the wind.
Mesh mud_flap(const Axle& axle, float top, const Rgb& colour);

/// A third brake lamp.
Mesh high_brake_lamp(glm::vec3 centre, float half_width);

} // namespace sundrift::bake
