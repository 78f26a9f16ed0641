#pragma once

#include "cars/occupants.hpp"

// A head faces +z, with the origin at its centre.
namespace sundrift::bake {

Material skin_of(const Outfit& outfit);

Mesh mans_head(const Outfit& outfit);

/// Her hair streams behind her, and `phase` moves its waves along, in radians.
Mesh womans_head(const Outfit& outfit, float phase);

} // namespace sundrift::bake
