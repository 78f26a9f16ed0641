#include "band.hpp"

#include <memory>

namespace sundrift::raster {

void Band::fit(int width, int tile_width) {
    tile_shift_ = std::countr_zero(static_cast<unsigned>(tile_width));
    const int tiles = (width + tile_width - 1) / tile_width;
    if (std::ssize(open_) == tiles) {
        return;
    }
    open_.resize(tiles);
    lit_.resize(tiles);
    pixels_.assign(2 * offset_of(tiles) + widest_tile, 0);

    // No row of a tile straddles two cache lines.
    void* start = pixels_.data();
    std::size_t room = pixels_.size() * sizeof(std::uint32_t);
    paint_ = static_cast<std::uint32_t*>(std::align(widest_tile * sizeof(std::uint32_t), 0, start, room));
    ceiling_ = paint_ + offset_of(tiles);
}

void Band::begin(int top) {
    top_ = top;
    std::ranges::fill(open_, RowSet::of({0, band_height}).bits);
    std::ranges::fill(lit_, 0);
}

Patch Band::showing(Patch patch) const {
    if (patch.columns.empty()) {
        return {};
    }
    std::uint16_t open = 0;
    const int last = (patch.columns.end - 1) >> tile_shift_;
    for (int tile = patch.columns.first >> tile_shift_; tile <= last; ++tile) {
        open |= open_[tile];
    }
    return {patch.columns, patch.rows & RowSet{open}};
}

} // namespace sundrift::raster
