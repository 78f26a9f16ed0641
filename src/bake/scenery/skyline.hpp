#pragma once

#include "paint/impostor.hpp"

// A model as it is seen from far away at sea level, `pixels` wide. The unit is that width.
namespace sundrift::bake {

Picture skyline(const Mesh& model, int pixels, const Light& light);

/// With the model's glow spread into the picture.
Picture lit_skyline(const Mesh& model, int pixels, const Light& light);

} // namespace sundrift::bake
