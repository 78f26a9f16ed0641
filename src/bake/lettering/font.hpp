#pragma once

#include "atlas/atlas_writer.hpp"

namespace sundrift::bake {

/// Every glyph twice, in white for the game to tint: `fill:A`, and `outline:A`, which is fatter.
AtlasWriter font_atlas();

} // namespace sundrift::bake
