#pragma once

#include "mesh/mesh.hpp"

#include <cstdint>

// The two who ride in a player's car.
namespace sundrift::bake {

enum class Mood : std::uint8_t { calm, thrilled, shaken, triumphant };

enum class Headgear : std::uint8_t { none, cap, helmet };

struct Outfit {
    Rgb skin{0.0F};
    Rgb hair{0.0F};
    Rgb cloth{0.0F};  ///< his jacket, or her top
    Rgb accent{0.0F}; ///< his piping, or her scarf
    Headgear headgear = Headgear::none;
};

struct Crew {
    glm::vec3 neck{0.0F}; ///< where the passenger's begins; the driver sits as far to the left
    Outfit driver;
    Outfit passenger;
};

/// Both of them and the steering wheel, in their car's frame. `beat` is 0 or 1: hair and hands move between
/// the two.
Mesh crew_mesh(const Crew& crew, Mood mood, int beat);

} // namespace sundrift::bake
