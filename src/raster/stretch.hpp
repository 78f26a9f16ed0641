#pragma once

#include "kernels.hpp"

namespace sundrift::raster {

/// Texels across the finer of two mip levels. Empty if `low` is not below `high`.
struct Stretch {
    double low = 0;
    double high = 0;
};

/// Outside this, every sample at a height from `top` to `bottom` is transparent. Heights are in the same
/// texels.
inline Stretch visible_stretch(const Mips& mips, double top, double bottom) {
    // The coarser level's texels cover all that the finer one's do.
    const bool fades = mips.coarser_share > 0;
    const render::Texture::Level& level = mips.finer[fades ? 1 : 0];
    const auto row_below = [&](double v) {
        return static_cast<int>(std::min(std::max(0.0, (fades ? v / 2 : v) + 0.5), level.size.height + 1.0));
    };
    const int last = row_below(bottom);
    int y = row_below(top);
    render::Texture::Extent extent = level.extents[y - 1];
    for (; y <= last; ++y) {
        extent = {std::min(extent.first, level.extents[y].first), std::max(extent.end, level.extents[y].end)};
    }
    const double texel = fades ? 2 : 1;
    return {(extent.first - 0.5) * texel, (extent.end + 0.5) * texel};
}

} // namespace sundrift::raster
