#pragma once

#include "kernels.hpp"

namespace sundrift::raster {

inline Paint paint_of(const Colour& colour, render::Blend blend) {
    const float alpha = saturate(colour.a);
    return {saturate(colour.r) * alpha, saturate(colour.g) * alpha, saturate(colour.b) * alpha,
            blend == render::Blend::add ? 0 : alpha};
}

/// A `Shade` made ready to be asked for each row of a texture.
class Shading {
public:
    explicit Shading(const render::Shade& shade)
        : tint_(paint_of(shade.tint, shade.blend)),
          haze_(paint_of(shade.haze.with_alpha(shade.tint.a), render::Blend::add)),
          haze_top_(saturate(shade.haze_top)), haze_bottom_(saturate(shade.haze_bottom)) {}

    /// `lowness` is 0 at the top of the texture and 1 at its bottom.
    Tone at(float lowness) const {
        const float haze = haze_top_ + (haze_bottom_ - haze_top_) * saturate(lowness);
        return {tint_ * Paint(1 - haze, 1 - haze, 1 - haze, 1), haze_ * haze};
    }

private:
    Paint tint_;
    Paint haze_;
    float haze_top_;
    float haze_bottom_;
};

/// Whether a sprite or a quad has anything to show.
inline bool drawable(const render::Texture* texture, const render::Shade& shade) {
    return texture != nullptr && texture->edges() == render::Texture::Edges::clear &&
           texture->visible().width > 0 && shade.tint.a > 0;
}

} // namespace sundrift::raster
