// The pixel loops that write to the target.
#if defined(SUNDRIFT_RASTER_FINISH) == defined(HWY_TARGET_TOGGLE)
#ifdef SUNDRIFT_RASTER_FINISH
#undef SUNDRIFT_RASTER_FINISH
#else
#define SUNDRIFT_RASTER_FINISH
#endif

#include "tile-inl.hpp"
#include "window-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace sundrift::raster::HWY_NAMESPACE {

/// A row of a tile that may not be opaque, and that may be cut short by the target's edge.
HWY_INLINE void blend_over(std::uint32_t* target, int width, Words paint, Words ceiling) {
    std::array<std::uint32_t, lanes> pixels{};
    std::copy_n(target, width, pixels.begin());
    const Words finished =
        darker(underlay(paint, unpack(LoadU(as_words, pixels.data())), Not(paint)), ceiling);
    StoreU(Or(finished, IfThenZeroElse(Eq(paint, Zero(as_words)), Set(as_words, opaque))), as_words,
           pixels.data());
    std::copy_n(pixels.begin(), width, target);
}

inline void finish_band(Band& band, PixelView target) {
    const int height = std::min(band_height, target.size.height - band.top());
    const RowSet rows = RowSet::of({0, height});
    const int tiles = tiles_of({0, target.size.width}).end;
    for (int tile = 0; tile < tiles; ++tile) {
        std::uint32_t* paint = band.paint(tile);
        const std::uint32_t* ceiling = band.ceiling(tile);
        std::uint32_t* pixels = target.row(band.top()) + std::ptrdiff_t{tile} * lanes;
        const int width = std::min(lanes, target.size.width - tile * lanes);
        const bool lit = band.lit(tile);
        // Nearly always the tile is opaque, and there is no need to look at the target.
        const bool covered = width == lanes && (band.open(tile) & rows).empty();
        // The processor cannot follow so many rows at once by itself.
        const std::ptrdiff_t lead = std::min(4 * Band::widest_tile, target.size.width - 1 - tile * lanes);
        for (int row = 0; row < height; ++row, paint += lanes, ceiling += lanes, pixels += target.stride) {
            const Words painted = Load(as_words, paint);
            const Words limit = lit ? Load(as_words, ceiling) : Set(as_words, ~0U);
            Store(Zero(as_words), as_words, paint);
            hwy::Prefetch(pixels + lead);
            if (covered) {
                StoreU(darker(painted, limit), as_words, pixels);
            } else if (!AllTrue(as_words, Eq(painted, Zero(as_words)))) { // a HUD leaves most rows bare
                blend_over(pixels, width, painted, limit);
            }
        }
    }
}

inline void enlarge_row(const Level& picture, Ramp u, float v, std::uint32_t* target, int width) {
    const Walk walk = walk_along(u);
    const RowPair rows = rows_around(v);
    const Pairs downward = to_share(rows.downward);
    const std::uint32_t* upper = picture.row(rows.upper);
    const std::uint32_t* lower = picture.row(rows.upper + 1);
    for (int x = 0; x < width; x += lanes) {
        const Window window = walk.window(x);
        const Words pixels = pack(lerp(window.across<1>(upper), window.across<1>(lower), downward));
        if (x + lanes <= width) {
            StoreU(pixels, as_words, target + x);
        } else {
            std::array<std::uint32_t, lanes> tail{};
            StoreU(pixels, as_words, tail.data());
            std::copy_n(tail.begin(), width - x, target + x);
        }
    }
}

} // namespace sundrift::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
