#pragma once

#include "cars/wheel.hpp"
#include "mesh/mesh.hpp"
#include "paint/light.hpp"

#include <string_view>

namespace sundrift::bake {

/// A car is modelled with its tail at z = 0, its nose at z = `length` and the road at y = 0.
struct CarModel {
    float length = 0; ///< m
    float width = 0;  ///< m, without mirrors
    Axle rear;
    Axle front;
    Mesh body; ///< all but the wheels
};

/// Neutral, and bright from below, where a dimmer light would turn yellow paint to olive.
inline constexpr Light car_light{
    .to_sun = {0, 0.8F, -0.6F}, .sun = Rgb{0.39F}, .sky = {0.71F, 0.72F, 0.76F}, .ground = Rgb{0.63F}};

/// The whole car, with its origin under its centre and its front wheels turned `steer` radians to the right.
Mesh on_wheels(const CarModel& car, float steer = 0);

/// Throws `std::invalid_argument` for a body that `car_bodies` does not list.
CarModel car_model(std::string_view body);

// One file each. All but the roadster are drawn mirrored half the time, so they are the same on both sides.
CarModel roadster();
CarModel coupe();
CarModel racer();
CarModel wagon();
CarModel hatch();
CarModel van();

} // namespace sundrift::bake
