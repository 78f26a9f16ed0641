#pragma once

#include "mesh/mesh.hpp"

// The two who ride in the open car. Each faces +z, with the origin at the base of the neck.
namespace sundrift::bake {

/// His hands are on a wheel that is centred at `steering_wheel`.
Mesh driver(glm::vec3 steering_wheel, float wheel_radius);

/// Her right arm is raised into the wind, and her hair and scarf stream behind her.
Mesh passenger();

} // namespace sundrift::bake
