#pragma once

#include "sundrift/render/draw_list.hpp"

namespace sundrift::render {

/// Replaces `list` with the game's icon on a dusk sky: something to see while the first landscape loads.
void draw_splash(const Texture& icon, PixelSize size, DrawList& list);

} // namespace sundrift::render
