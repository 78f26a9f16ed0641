#pragma once

#include "cars/occupants.hpp"

#include <cstdint>
#include <vector>

namespace sundrift::bake {

enum class Role : std::uint8_t {
    player,  ///< always near, and shown off on a turntable
    rival,   ///< near for long, and may spin
    traffic, ///< soon passed
};

enum class Wheels : std::uint8_t { still, turning, steering };

/// Views from one eye, with the car's nose turned to the right. The game mirrors them for the left.
struct ViewRow {
    float distance = 0; ///< from the eye to the car's centre, m
    float height = 0;   ///< of the eye, m
    float pixels_per_metre = 0;
    std::vector<float> yaws; ///< degrees
    Wheels wheels = Wheels::still;
    std::vector<Mood> moods{Mood::calm};
};

/// A large vehicle is baked less finely, and one that is longer than a car from further off. `size` is its
/// width, height and length.
std::vector<ViewRow> view_rows(Role role, glm::vec3 size);

} // namespace sundrift::bake
