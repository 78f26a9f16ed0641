#pragma once

#include "lettering/text_shape.hpp"

#include <string_view>
#include <vector>

namespace sundrift::bake {

struct ComposedGlyph {
    std::string_view letter; ///< UTF-8
    TextShape shape;
};

/// Accented capitals and further signs, put together from bars and the typeface's own glyphs. Only the font
/// has them, so adding one leaves every signboard's bake as it is.
std::vector<ComposedGlyph> composed_glyphs();

} // namespace sundrift::bake
