#pragma once

#include "mesh/mesh.hpp"

// The rides and craft of the night. Each stands on its origin unless it says otherwise.
namespace sundrift::bake::city {

/// Face on, with its hub at the origin.
Mesh ferris_wheel();
/// The wheel's legs, on a pier of booths.
Mesh wheel_stand();
Mesh monorail_pier();
/// It runs away from the eye.
Mesh monorail_car();
/// It points along +x, as the airship does.
Mesh party_boat(Rgb colour);
Mesh airship();

} // namespace sundrift::bake::city
