#pragma once

#include "sundrift/render/mapping.hpp"

#include <glm/vec4.hpp>

#include <algorithm>

// How a drawing command is coloured and filtered. Both back ends follow these rules.
namespace sundrift::render {

/// Held to 0..1, with NaN taken as 0.
inline float saturate(float value) {
    return std::min(1.0F, std::max(0.0F, value));
}

/// Red, green, blue and alpha in 0..1, premultiplied. Light that is added has an alpha of 0.
using Paint = glm::vec4;

inline Paint paint_of(const Colour& colour, Blend blend) {
    const float alpha = saturate(colour.a);
    return {saturate(colour.r) * alpha, saturate(colour.g) * alpha, saturate(colour.b) * alpha,
            blend == Blend::add ? 0 : alpha};
}

/// A texel becomes `texel * tint + texel's alpha * haze`.
struct Tone {
    Paint tint{1.0F};
    Paint haze{0.0F};
};

/// A `Shade` made ready to be asked for each row of a texture.
class Shading {
public:
    explicit Shading(const Shade& shade)
        : tint_(paint_of(shade.tint, shade.blend)),
          haze_(paint_of(shade.haze.with_alpha(shade.tint.a), Blend::add)),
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
inline bool drawable(const Texture* texture, const Shade& shade) {
    return texture != nullptr && texture->edges() == Texture::Edges::clear && texture->visible().width > 0 &&
           shade.tint.a > 0;
}

inline bool grained(const Polygon& polygon) {
    const Grain& grain = polygon.grain;
    return grain.texture != nullptr && grain.texture->edges() == Texture::Edges::repeat && grain.strength > 0;
}

/// Repeats per pixel at which a grain starts to fade to neutral. It is gone at twice that.
inline constexpr float grain_fade_start = 0.125F;

/// The mip level to sample, and how much of the next one to mix in.
struct MipChoice {
    std::size_t level = 0;
    float scale = 1; ///< texels of `level` to one of the full-size picture
    float coarser_share = 0;
};

// One level alone is sharp and steady up to about 1.4 texels a pixel. Cross-fading only from there keeps
// sprites crisper than trilinear filtering does, at two thirds of the cost, and still no level pops in.
inline constexpr float mip_fade_start = 1.4F; ///< texels per pixel
inline constexpr float mip_fade_end = 1.75F;

/// `step` is in full-size texels per pixel. If the level chosen is not below `level_count`, the texture is
/// too small to see.
inline MipChoice choose_mip(float step, std::size_t level_count) {
    MipChoice choice;
    while (!(step * choice.scale < mip_fade_end) && choice.level < level_count) {
        ++choice.level;
        choice.scale /= 2;
    }
    if (choice.level + 1 < level_count) {
        choice.coarser_share =
            saturate((step * choice.scale - mip_fade_start) * (1 / (mip_fade_end - mip_fade_start)));
    }
    return choice;
}

/// A sample may be this many times wider than a pixel's shorter side before a second is worth taking.
inline constexpr float tolerable_blur = 1.4F;
/// And a pixel may be this many times longer than its one sample.
inline constexpr float tolerable_gap = 1.25F;

struct Filter {
    MipChoice mip;
    /// In full-size texels. Unless 0, a sample is taken this far to each side, and the two are averaged.
    glm::vec2 tap_offset{0.0F};
};

/// For a quad. The mip level suits the pixel's longer side, as a sprite's does, unless that would blur the
/// shorter one. Then it suits half the longer side, and two samples are taken along it.
inline Filter choose_filter(const Mapping::Steps& steps, std::size_t level_count) {
    const float across = glm::length(steps.across);
    const float down = glm::length(steps.down);
    const float longer = std::max(across, down);
    const float tap_size =
        std::max(std::min(std::max(std::min(across, down) * tolerable_blur, longer / 2), longer), 1.0F);

    Filter filter{choose_mip(tap_size, level_count)};
    if (longer > tap_size * tolerable_gap) {
        filter.tap_offset = (across > down ? steps.across : steps.down) * ((1 - tap_size / longer) / 2);
    }
    return filter;
}

} // namespace sundrift::render
