#include "sundrift/render/splash.hpp"

#include "outline.hpp"

#include <algorithm>

namespace sundrift::render {

void draw_splash(const Texture& icon, PixelSize size, DrawList& list) {
    constexpr Colour zenith = rgb(0x141236);
    constexpr Colour horizon = rgb(0x8c3070);
    constexpr float icon_share = 0.3F; // of the shorter side
    const Point whole(size.width, size.height);
    const float half_side = icon_share * std::min(whole.x, whole.y) / 2;
    list = {two_tone(box_corners({{0, 0}, whole}), zenith, horizon, SmoothEdges::none),
            Sprite{&icon, {whole / 2.0F - half_side, whole / 2.0F + half_side}}};
}

} // namespace sundrift::render
