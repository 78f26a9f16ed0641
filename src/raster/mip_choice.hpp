#pragma once

#include "region.hpp"

#include <cstddef>

namespace sundrift::raster {

/// The mip level to sample, and how much of the next one to mix in.
struct MipChoice {
    std::size_t level = 0;
    float scale = 1; ///< texels of `level` to one of the full-size picture
    float coarser_share = 0;
};

// One level alone is sharp and steady up to about 1.4 texels a pixel. Cross-fading only from there keeps
// sprites crisper than trilinear filtering does, at two thirds of the cost, and still no level pops in.
constexpr float mip_fade_start = 1.4F; ///< texels per pixel
constexpr float mip_fade_end = 1.75F;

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

} // namespace sundrift::raster
