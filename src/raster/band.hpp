#pragma once

#include "rows.hpp"

#include <cstdint>
#include <vector>

namespace sundrift::raster {

/// The rows that one thread is painting from front to back: few enough to stay in its cache.
///
/// Whatever has been painted so far turns a colour `behind` into
///
///     min(paint + (1 - alpha) * behind, ceiling)
///
/// and putting another layer underneath keeps that form. The ceiling is what makes it equal to painting from
/// back to front: added light stops at white before a nearer, translucent layer dims it.
///
/// It is cut into tiles, each as wide as one SIMD vector. A tile's rows lie together in memory.
class Band {
public:
    /// Makes room for rows of `width` pixels. `tile_width` is a power of two, and at most `widest_tile`.
    void fit(int width, int tile_width);
    /// Starts afresh on the rows from `top`. The paint must be clear, as finishing a band leaves it.
    void begin(int top);

    int top() const { return top_; }
    /// `patch`, without the rows in which nothing more can show.
    Patch showing(Patch patch) const;

    /// Premultiplied 0xAARRGGBB.
    std::uint32_t* paint(int tile) { return paint_ + offset_of(tile); }
    /// Meaningless unless the tile is lit.
    std::uint32_t* ceiling(int tile) { return ceiling_ + offset_of(tile); }

    /// The rows of a tile that are not yet opaque all across.
    RowSet open(int tile) const { return {open_[tile]}; }
    void close(int tile, RowSet rows) { open_[tile] &= ~rows.bits; }

    /// Whether any light has been added to a tile.
    bool lit(int tile) const { return lit_[tile] != 0; }
    void light(int tile) { lit_[tile] = 1; }

    static constexpr int widest_tile = 16;

private:
    std::ptrdiff_t offset_of(int tile) const { return std::ptrdiff_t{tile} * band_height << tile_shift_; }

    int top_ = 0;
    int tile_shift_ = 0;
    std::uint32_t* paint_ = nullptr;
    std::uint32_t* ceiling_ = nullptr;
    std::vector<std::uint32_t> pixels_;
    std::vector<std::uint16_t> open_;
    std::vector<std::uint16_t> lit_;
};

} // namespace sundrift::raster
