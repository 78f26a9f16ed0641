// The pixel loop of sprites.
#if defined(SUNDRIFT_RASTER_SPRITE) == defined(HWY_TARGET_TOGGLE)
#ifdef SUNDRIFT_RASTER_SPRITE
#undef SUNDRIFT_RASTER_SPRITE
#else
#define SUNDRIFT_RASTER_SPRITE
#endif

#include "tile-inl.hpp"
#include "window-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace sundrift::raster::HWY_NAMESPACE {

/// One mip level of a sprite, seen through one tile at a time.
///
/// Neighbouring rows of pixels share rows of texels, so each of those is filtered across only once. A row of
/// pixels is then a mix of two of the results.
class Sheet {
public:
    /// `scale` is the level's texels to one of the finer level's.
    HWY_INLINE Sheet(const SpritePatch& sprite, const Level& level, float scale)
        : level_(level), walk_(walk_along(sprite.u.scaled(scale))),
          wide_(std::abs(sprite.u.step * scale) > 1), bent_(sprite.bend != nullptr) {
        const Ramp v = sprite.v.scaled(scale);
        for (int row = 0; row < band_height; row += lanes) {
            const Ints positions = held_position(along(v, distances(row)), level.size.height);
            Store(whole_texels(positions), as_ints, &upper_[row]);
            Store(BitCast(as_words, texel_fraction(positions)), as_words, &downward_[row]);
        }
        const Ints first = Set(as_ints, upper_[sprite.patch.rows.first()]);
        first_row_ = GetLane(first) - 1;
        for (int row = 0; row < band_height; row += lanes) {
            const Ints upper = Max(Sub(Load(as_ints, &upper_[row]), first), Zero(as_ints));
            Store(Min(upper, Set(as_ints, most_rows - 2)), as_ints, &upper_[row]);
        }
        const int last_row = first_row_ + upper_[sprite.patch.rows.last()] + 1;
        next_band_ = std::clamp(level.size.height - last_row, 0, last_row - first_row_) * level.stride;
        if (bent_) {
            slide(*sprite.bend, sprite.toning.height * scale, scale, upper_[sprite.patch.rows.last()] + 2);
        }
    }

    /// Readies `rows` of the tile that starts `offset` along the patch. False if they are all clear.
    HWY_INLINE bool look(int offset, RowSet rows) {
        const Range wanted{upper_[rows.first()], upper_[rows.last()] + 2};
        if (bent_) {
            return wide_ ? filter_bent<2>(offset, wanted) : filter_bent<1>(offset, wanted);
        }
        return wide_ ? filter<2>(offset, wanted) : filter<1>(offset, wanted);
    }

    HWY_INLINE Channels at(int row) const {
        const Channels* upper = &filtered_[upper_[row]];
        return lerp(upper[0], upper[1], everywhere(downward_[row]));
    }

private:
    static constexpr int most_rows = static_cast<int>(largest_step) * band_height + 2;

    HWY_INLINE void slide(const Bend& bend, float height, float scale, int count) {
        constexpr float furthest = 0x1p40F; // in fixed point: any more is as far outside
        const float strips_per_texel = Bend::strips / height;
        for (int index = 0; index < count; ++index) {
            const float place =
                std::clamp((static_cast<float>(first_row_ + index) + texel_centre) * strips_per_texel, 0.0F,
                           float{Bend::strips});
            const int strip = std::min(static_cast<int>(place), Bend::strips - 1);
            const float above = bend.slides[strip];
            const float slid = above + (bend.slides[strip + 1] - above) * (place - static_cast<float>(strip));
            slides_[index] =
                static_cast<std::int64_t>(std::min(furthest, std::max(-furthest, slid * scale * fixed_one)));
        }
    }

    template <int Width>
    HWY_INLINE bool filter(int offset, Range wanted) {
        const Window window = walk_.window(offset);
        const std::ptrdiff_t stride = level_.stride;
        const std::ptrdiff_t coming = window.first + next_band_;
        const std::uint32_t* row = level_.row(first_row_ + wanted.first);
        Pairs seen = Zero(as_pairs);
        for (int index = wanted.first; index < wanted.end; ++index, row += stride) {
            prefetch<Width>(row + coming);
            const Channels texels = window.across<Width>(row);
            filtered_[index] = texels;
            seen = Or(seen, texels.green_alpha);
        }
        return !AllTrue(as_pairs, Eq(seen, Zero(as_pairs)));
    }

    template <int Width>
    HWY_INLINE bool filter_bent(int offset, Range wanted) {
        const std::int64_t lowest = walk_.lowest(offset);
        const int width = level_.size.width;
        const std::ptrdiff_t stride = level_.stride;
        const std::ptrdiff_t coming =
            std::clamp<std::int64_t>((lowest + slides_[wanted.first]) >> fixed_bits, 0, width) + next_band_;
        const std::uint32_t* row = level_.row(first_row_ + wanted.first);
        Pairs seen = Zero(as_pairs);
        for (int index = wanted.first; index < wanted.end; ++index, row += stride) {
            const Window window = walk_.window_from(lowest + slides_[index]);
            prefetch<Width>(row + coming);
            const Channels texels = across_or_clear<Width>(window, row, width);
            filtered_[index] = texels;
            seen = Or(seen, texels.green_alpha);
        }
        return !AllTrue(as_pairs, Eq(seen, Zero(as_pairs)));
    }

    const Level& level_;
    Walk walk_;
    bool wide_;
    bool bent_;
    int first_row_;                  ///< of texels; the arrays below count from it
    std::ptrdiff_t next_band_;       ///< how far on lie the texels that the next band will want
    PerRow<std::int32_t> upper_;     ///< the row of texels above each row of pixels
    PerRow<std::uint32_t> downward_; ///< and the share of the one below
    std::array<std::int64_t, most_rows> slides_;
    std::array<Channels, most_rows> filtered_;
};

/// Cross-fades two mip levels.
template <class Source>
class Fading {
public:
    template <class Picture>
    HWY_INLINE explicit Fading(const Picture& sprite)
        : finer_(sprite, sprite.mips.finer[0], 1), coarser_(sprite, sprite.mips.finer[1], 0.5F),
          coarser_share_(to_share(sprite.mips.coarser_share)) {}

    HWY_INLINE bool look(int offset, RowSet rows) {
        const bool finer = finer_.look(offset, rows);
        return coarser_.look(offset, rows) || finer;
    }

    HWY_INLINE Channels at(int row) const { return lerp(finer_.at(row), coarser_.at(row), coarser_share_); }

private:
    Source finer_;
    Source coarser_;
    Pairs coarser_share_;
};

template <class Source>
HWY_INLINE void paint_sheet(Band& band, const SpritePatch& sprite, Source& source) {
    const RowToners toners(sprite.toning, sprite.v);
    const Range columns = sprite.patch.columns;
    const Range tiles = tiles_of(columns);
    for (int tile = tiles.first; tile < tiles.end; ++tile) {
        const RowSet rows = band.open(tile) & sprite.patch.rows;
        if (rows.empty() || !source.look(tile * lanes - columns.first, rows)) {
            continue;
        }
        const Choice chosen =
            between(centres_of(tile), static_cast<float>(columns.first), static_cast<float>(columns.end));
        const Words inside = BitCast(as_words, VecFromMask(as_floats, chosen));
        Layer layer(band, tile, sprite.toning.blend);
        for (const int row : rows) {
            layer.paint(row, toners[row].applied(source.at(row)), inside);
        }
    }
}

inline void paint_sprite(Band& band, const SpritePatch& sprite) {
    if (sprite.mips.coarser_share > 0) {
        Fading<Sheet> sheet(sprite);
        paint_sheet(band, sprite, sheet);
    } else {
        Sheet sheet(sprite, *sprite.mips.finer, 1);
        paint_sheet(band, sprite, sheet);
    }
}

} // namespace sundrift::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
