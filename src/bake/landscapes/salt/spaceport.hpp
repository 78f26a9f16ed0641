#pragma once

#include "mesh/mesh.hpp"

#include <string_view>

// A launch site and its tracking station. Each stands on its origin.
namespace sundrift::bake::salt {

inline constexpr Rgb signal_red = hex(0xff4858);

/// A rocket 64 m tall, with its tower to the right.
Mesh launch_pad();
/// A small rocket on its stand.
Mesh sounding_rocket(float height, Rgb paint);
/// A half ring whose feet are 13 m to each side of the origin.
Mesh timing_hoop(Rgb paint);
/// A rocket on a long plume of smoke, for the horizon.
Mesh rocket_trail();
/// 16 m across. It looks up, and `bearing` to the left of the eye.
Mesh radio_dish(float bearing);
Mesh hangar(std::string_view name, Rgb paint);
Mesh fuel_sphere();
Mesh control_tower();

} // namespace sundrift::bake::salt
