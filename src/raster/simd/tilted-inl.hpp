// The pixel loop of quads that are nearly upright.
#if defined(SUNDRIFT_RASTER_TILTED) == defined(HWY_TARGET_TOGGLE)
#ifdef SUNDRIFT_RASTER_TILTED
#undef SUNDRIFT_RASTER_TILTED
#else
#define SUNDRIFT_RASTER_TILTED
#endif

#include "sprite-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace sundrift::raster::HWY_NAMESPACE {

/// One mip level of a tilted picture, seen through one tile at a time.
///
/// As for a sprite, each row of texels is filtered across only once. Each lane of a row of pixels then picks
/// its own two of the results.
class TiltedSheet {
public:
    /// `scale` is the level's texels to one of the finer level's.
    HWY_INLINE TiltedSheet(const TiltedPatch& tilted, const Level& level, float scale)
        : level_(level), across_(walk_along(tilted.u.scaled(scale))),
          down_(walk_along(tilted.v.across.scaled(scale))),
          per_row_(static_cast<std::int64_t>(tilted.v.down * scale * fixed_one)),
          shear_(static_cast<std::int64_t>(tilted.shear * fixed_one)),
          origin_(static_cast<std::int64_t>(tilted.shear * (texel_centre - tilted.v.across.start * scale) *
                                            fixed_one)),
          wide_(std::abs(tilted.u.step * scale) > 1),
          tilt_(static_cast<int>(std::abs(tilted.v.across.step * scale) * lanes) + 1) {}

    /// Readies `rows` of the tile that starts `offset` along the patch. False if they are all clear.
    HWY_INLINE bool look(int offset, RowSet rows) {
        const std::int64_t top = down_.lowest(offset);
        const std::int64_t from = (top + per_row_ * rows.first()) >> fixed_bits;
        const std::int64_t to = (top + per_row_ * rows.last()) >> fixed_bits;
        const std::int64_t first = std::min(from, to);
        const auto count = static_cast<int>(std::abs(to - from)) + tilt_ + 2;
        top_ = top - first * fixed_one;
        return wide_ ? filter<2>(offset, first, count) : filter<1>(offset, first, count);
    }

    HWY_INLINE Channels at(int row) const {
        const Window rows = down_.window_from(top_ + per_row_ * row);
        const Channels* filtered = &filtered_[rows.first];
        const auto further = Gt(rows.places, Zero(as_ints));
        Channels upper = chosen(further, filtered[1], filtered[0]);
        Channels lower = chosen(further, filtered[2], filtered[1]);
        for (int place = 2; place <= tilt_; ++place) {
            const auto beyond = Gt(rows.places, Set(as_ints, place - 1));
            upper = chosen(beyond, filtered[place], upper);
            lower = chosen(beyond, filtered[place + 1], lower);
        }
        return lerp(upper, lower, rows.onward);
    }

private:
    static constexpr int most_rows = static_cast<int>(largest_step) * band_height + 6;

    template <int Width>
    HWY_INLINE bool filter(int offset, std::int64_t first, int count) {
        const Level level = level_;
        std::int64_t lowest = across_.lowest(offset) + origin_ + shear_ * first;
        const std::ptrdiff_t coming = std::clamp<std::int64_t>(lowest >> fixed_bits, 0, level.size.width);
        const int next_band = per_row_ < 0 ? -count : count;
        Pairs seen = Zero(as_pairs);
        for (int index = 0; index < count; ++index, lowest += shear_) {
            const auto y = static_cast<int>(std::clamp<std::int64_t>(first + index, -1, level.size.height));
            prefetch<Width>(level.row(std::clamp(y + next_band, 0, level.size.height)) + coming);
            const Channels texels =
                across_or_clear<Width>(across_.window_from(lowest), level.row(y), level.size.width);
            filtered_[index] = texels;
            seen = Or(seen, texels.green_alpha);
        }
        return !AllTrue(as_pairs, Eq(seen, Zero(as_pairs)));
    }

    const Level& level_;
    Walk across_;
    Walk down_;
    // These four are positions, in fixed point.
    std::int64_t per_row_; ///< down the texture, for each row of pixels
    std::int64_t shear_;   ///< across it, for each row of texels
    std::int64_t origin_;  ///< the shear of its first row
    std::int64_t top_ = 0; ///< of the tile's top row, from the first row filtered
    bool wide_;
    int tilt_; ///< the most rows of texels that one lane can be below another
    std::array<Channels, most_rows> filtered_;
};

template <class Source>
HWY_INLINE void paint_tilted_sheet(Band& band, const TiltedPatch& tilted, Source& source) {
    const Range columns = tilted.patch.columns;
    const RowToners toners(tilted.toning, {tilted.toned_v, tilted.v.down});
    const Range tiles = tiles_of(columns);
    for (int tile = tiles.first; tile < tiles.end; ++tile) {
        const RowSet rows = band.open(tile) & tilted.patch.rows & rows_touching(tilted.runs, tile);
        if (rows.empty() || !source.look(tile * lanes - columns.first, rows)) {
            continue;
        }
        const Floats centres = centres_of(tile);
        Layer layer(band, tile, tilted.toning.blend);
        for (const int row : rows) {
            layer.paint(row, toners[row].applied(source.at(row)),
                        between(centres, tilted.runs.left[row], tilted.runs.right[row]));
        }
    }
}

inline void paint_tilted(Band& band, const TiltedPatch& tilted) {
    if (tilted.mips.coarser_share > 0) {
        Fading<TiltedSheet> sheet(tilted);
        paint_tilted_sheet(band, tilted, sheet);
    } else {
        TiltedSheet sheet(tilted, *tilted.mips.finer, 1);
        paint_tilted_sheet(band, tilted, sheet);
    }
}

} // namespace sundrift::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
