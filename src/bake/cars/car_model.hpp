#pragma once

#include "cars/car_views.hpp"
#include "cars/occupants.hpp"
#include "cars/wheel.hpp"
#include "mesh/mesh.hpp"
#include "paint/light.hpp"

#include <optional>
#include <vector>

namespace sundrift::bake {

/// A car is modelled with its tail at z = 0, its nose at z = `length` and the road at y = 0. It is drawn
/// mirrored half the time, so it is the same on both sides, number plate and all.
struct CarModel {
    float length = 0; ///< m
    float width = 0;  ///< m, without mirrors
    Axle rear;
    Axle front;
    Role role = Role::traffic;
    glm::vec3 indicator{0.0F};       ///< the right-hand one in the tail
    std::vector<glm::vec3> exhausts; ///< the tips that flame, on the right or in the middle
    std::optional<Crew> crew;        ///< of a player's car
    Mesh body;                       ///< all but the wheels and the crew

    /// From this frame to one whose origin is under the car's centre.
    glm::mat4 centred() const { return placed({0, 0, -length / 2}); }
};

/// Neutral, and bright from below, where a dimmer light would turn yellow paint to olive.
inline constexpr Light car_light{
    .to_sun = {0, 0.8F, -0.6F}, .sun = Rgb{0.39F}, .sky = {0.71F, 0.72F, 0.76F}, .ground = Rgb{0.63F}};

/// Whether the front right wheel is left for a layer of its own. The triangles are the same either way, so
/// one `Occlusion` serves both.
enum class NearWheel : std::uint8_t { fitted, withheld };

/// The car without its crew, and with its origin under its centre.
Mesh on_wheels(const CarModel& car, NearWheel near_wheel = NearWheel::fitted);

} // namespace sundrift::bake
