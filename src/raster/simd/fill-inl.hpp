// The pixel loop of polygons.
#if defined(SUNDRIFT_RASTER_FILL) == defined(HWY_TARGET_TOGGLE)
#ifdef SUNDRIFT_RASTER_FILL
#undef SUNDRIFT_RASTER_FILL
#else
#define SUNDRIFT_RASTER_FILL
#endif

#include "grain-inl.hpp"
#include "tile-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace sundrift::raster::HWY_NAMESPACE {

/// A polygon's colours are worked out with this many bits below the output's, and then dithered.
constexpr int fine_bits = 7;
constexpr float fine_white = 255 << fine_bits;

constexpr std::uint32_t dither_step(std::uint32_t rank) {
    return (rank * 8 + 4) * 0x00010001U;
}

using DitherPattern = std::array<std::array<std::uint32_t, 4>, 4>;

/// An ordered pattern, clear of both ends of the range so that it leaves exact colours exact.
alignas(16) constexpr DitherPattern ordered_dither{
    {{dither_step(0), dither_step(8), dither_step(2), dither_step(10)},
     {dither_step(12), dither_step(4), dither_step(14), dither_step(6)},
     {dither_step(3), dither_step(11), dither_step(1), dither_step(9)},
     {dither_step(15), dither_step(7), dither_step(13), dither_step(5)}}};

constexpr std::uint32_t half_step = (1 << (fine_bits - 1)) * 0x00010001U;
alignas(16) constexpr std::array<std::uint32_t, 4> no_dither{half_step, half_step, half_step, half_step};

/// The premultiplied colours of a patch, before its edges take their share.
template <class Texture>
class Colours {
public:
    HWY_INLINE explicit Colours(const FillPatch& fill)
        : fill_(fill), grain_(fill), graded_(fill.graded),
          dither_(fill.dithered ? ordered_dither.data() : &no_dither), dither_rows_(fill.dithered ? 3 : 0) {
        for (const int row : fill.patch.rows) {
            left_[row] = broadcast(fill.left[row], fine_white);
        }
        for (const int row : graded_) {
            right_[row] = broadcast(fill.right[row], fine_white);
        }
    }

    /// For the vector of pixels from column `x`, which is `distance` along the patch.
    HWY_INLINE Channels fine(int x, Floats distance, int row) const {
        Channels colour = left_[row];
        if (graded_.has(row)) {
            colour = lerp(colour, right_[row], to_share(saturated(along(fill_.rightness[row], distance))));
        }
        return grain_.applied(colour, x, row);
    }

    HWY_INLINE Channels coarsened(const Channels& fine, int row) const {
        const Pairs rounding = BitCast(as_pairs, LoadDup128(as_words, dither_[row & dither_rows_].data()));
        return {hn::ShiftRight<fine_bits>(SaturatedAdd(fine.blue_red, rounding)),
                hn::ShiftRight<fine_bits>(SaturatedAdd(fine.green_alpha, rounding))};
    }

private:
    const FillPatch& fill_;
    Texture grain_;
    RowSet graded_;
    const std::array<std::uint32_t, 4>* dither_;
    int dither_rows_; ///< a mask
    std::array<Channels, band_height> left_;
    std::array<Channels, band_height> right_;
};

/// How much of each pixel of a tile a smooth polygon covers.
class Coverage {
public:
    HWY_INLINE Coverage(const FillPatch& fill, Floats distance) : triangle_(fill.triangle) {
        for (std::size_t edge = 0; edge < top_.size(); ++edge) {
            top_[edge] = along(fill.coverage[edge].across, distance);
            down_[edge] = Set(as_floats, fill.coverage[edge].down);
        }
    }

    HWY_INLINE Pairs at(int row) const {
        const Floats one = Set(as_floats, 1.0F);
        const Floats first = Sub(Add(share(0, row), share(2, row)), one);
        const Floats second = Sub(share(1, row), one);
        if (triangle_) {
            return to_share(Max(Add(first, second), Zero(as_floats)));
        }
        return to_share(Mul(Max(first, Zero(as_floats)), Max(Add(second, share(3, row)), Zero(as_floats))));
    }

private:
    HWY_INLINE Floats share(std::size_t edge, int row) const {
        return saturated(MulAdd(Set(as_floats, row_numbers[row]), down_[edge], top_[edge]));
    }

    bool triangle_;
    std::array<Floats, 4> top_;
    std::array<Floats, 4> down_;
};

template <class Texture>
HWY_INLINE void paint_fill_with(Band& band, const FillPatch& fill) {
    const Colours<Texture> colours(fill);
    const Patch patch = fill.patch;
    const bool smooth = fill.smooth;
    const Range tiles = tiles_of(patch.columns);
    for (int tile = tiles.first; tile < tiles.end; ++tile) {
        const RowSet rows = band.open(tile) & patch.rows & rows_touching(fill.runs, tile);
        if (rows.empty()) {
            continue;
        }
        const int x = tile * lanes;
        const Floats distance = distances(x - patch.columns.first);
        Layer layer(band, tile, fill.blend);

        const RowSet filled = rows & rows_filling(smooth ? fill.solid : fill.runs, tile);
        for (const int row : filled) {
            layer.paint(row, colours.coarsened(colours.fine(x, distance, row), row));
        }
        if (filled == rows) {
            continue;
        }
        const Floats centres = centres_of(tile);
        const Coverage coverage(fill, distance);
        for (const int row : RowSet{rows.bits & ~filled.bits}) {
            const Channels fine = colours.fine(x, distance, row);
            layer.paint(row, colours.coarsened(smooth ? scale(fine, coverage.at(row)) : fine, row),
                        between(centres, fill.runs.left[row], fill.runs.right[row]));
        }
    }
}

inline void paint_fill(Band& band, const FillPatch& fill) {
    if (fill.level_grain.empty() && fill.slanted_grain.empty()) {
        paint_fill_with<NoGrain>(band, fill);
    } else {
        paint_fill_with<Grain>(band, fill);
    }
}

} // namespace sundrift::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
