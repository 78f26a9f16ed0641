#pragma once

#include "atlas/atlas_writer.hpp"

namespace sundrift::bake {

/// The logo, and white shapes for the game to tint. A shape's origin is its centre and its unit its radius.
AtlasWriter interface_atlas();

} // namespace sundrift::bake
