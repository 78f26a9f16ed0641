// The pixel loop of quads in perspective.
#if defined(SUNDRIFT_RASTER_SLANTED) == defined(HWY_TARGET_TOGGLE)
#ifdef SUNDRIFT_RASTER_SLANTED
#undef SUNDRIFT_RASTER_SLANTED
#else
#define SUNDRIFT_RASTER_SLANTED
#endif

#include "tile-inl.hpp"
#include "window-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace sundrift::raster::HWY_NAMESPACE {

/// The texel at each index, and the one to its right.
struct TexelPairs {
    Words left;
    Words right;
};

/// The two texels at every other one of `indices`.
template <class Tag>
HWY_INLINE hn::Vec<Tag> load_pairs(Tag tag, const std::uint32_t* texels, const std::int32_t* indices) {
    if constexpr (hn::MaxLanes(Tag()) == 2) {
        return LoadU(tag, texels + *indices);
    } else {
        constexpr hn::Half<Tag> half;
        return Combine(tag, load_pairs(half, texels, indices + hn::MaxLanes(half)),
                       load_pairs(half, texels, indices));
    }
}

/// Plain 64-bit loads beat the gather instructions, which many processors run from microcode.
HWY_INLINE TexelPairs gather_pairs(const std::uint32_t* texels, const std::int32_t* indices) {
    constexpr hn::Repartition<std::uint64_t, WordTag> as_longs;
    const Words even = load_pairs(as_words, texels, indices);
    const Words odd = load_pairs(as_words, texels, indices + 1);
    return {OddEven(BitCast(as_words, hn::ShiftLeft<32>(BitCast(as_longs, odd))), even),
            OddEven(odd, BitCast(as_words, hn::ShiftRight<32>(BitCast(as_longs, even))))};
}

using Lanes = std::array<std::int32_t, lanes>;

/// Where a vector of pixels falls in a level. Texels count from its border.
struct Spots {
    alignas(64) Lanes columns;
    alignas(64) Lanes rows;
    alignas(64) Lanes indices;
    Pairs rightward;
    Pairs downward;
};

HWY_INLINE void find(Spots& spots, const Level& level, Floats u, Floats v) {
    const Ints x = held_position(u, level.size.width);
    const Ints y = held_position(v, level.size.height);
    Store(whole_texels(x), as_ints, spots.columns.data());
    Store(whole_texels(y), as_ints, spots.rows.data());
    Store(Add(Mul(whole_texels(y), Set(as_ints, static_cast<int>(level.stride))), whole_texels(x)), as_ints,
          spots.indices.data());
    spots.rightward = texel_fraction(x);
    spots.downward = texel_fraction(y);
}

HWY_INLINE Channels gathered(const Level& level, const Spots& spots) {
    const TexelPairs upper = gather_pairs(level.row(-1) - 1, spots.indices.data());
    const TexelPairs lower = gather_pairs(level.row(0) - 1, spots.indices.data());
    return lerp(lerp(unpack(upper.left), unpack(upper.right), spots.rightward),
                lerp(unpack(lower.left), unpack(lower.right), spots.rightward), spots.downward);
}

/// An enlarged picture seldom needs gathering: most vectors of pixels lie within one window of three rows.
HWY_INLINE Channels fetch(const Level& level, const Spots& spots) {
    const int top = std::min(spots.rows.front(), spots.rows.back());
    const int rows_crossed = std::abs(spots.rows.front() - spots.rows.back());
    if (rows_crossed > 1 || std::abs(spots.columns.front() - spots.columns.back()) >= lanes) {
        return gathered(level, spots);
    }
    const int left = std::min(spots.columns.front(), spots.columns.back());
    const Window window{left - 1, Sub(Load(as_ints, spots.columns.data()), Set(as_ints, left)),
                        spots.rightward};
    const Channels upper = window.across<1>(level.row(top - 1));
    const Channels lower = window.across<1>(level.row(top));
    if (rows_crossed == 0) {
        return lerp(upper, lower, spots.downward);
    }
    const auto further = Gt(Load(as_ints, spots.rows.data()), Set(as_ints, top));
    return lerp(chosen(further, lower, upper), chosen(further, window.across<1>(level.row(top + 1)), lower),
                spots.downward);
}

/// Samples a tile in stages, each over all its rows. Taken a row at a time, the chain from a pixel's position
/// to its colour is too long for the processor to overlap with the next.
class SlantedSampler {
public:
    HWY_INLINE explicit SlantedSampler(const SlantedPatch& slanted) : rows_(slanted.rows) {
        for (const int index : slanted.patch.rows) {
            if (rows_[index].mips.coarser_share > 0) {
                fading_.add(index);
            }
            if (rows_[index].tap_offset != glm::vec2(0)) {
                doubled_.add(index);
            }
        }
    }

    HWY_INLINE void look(int tile, RowSet rows) {
        for (const int index : rows) {
            const Trace& trace = rows_[index].trace;
            const Floats distance = distances(tile * lanes - trace.origin);
            const Floats depth = Div(Set(as_floats, 1.0F), along(trace.w, distance));
            u_[index] = Mul(along(trace.u, distance), depth);
            v_[index] = Mul(along(trace.v, distance), depth);
        }
        tap(texels_, rows, -1);
        if (const RowSet doubled = rows & doubled_; !doubled.empty()) {
            tap(second_, doubled, 1);
            for (const int index : doubled) {
                texels_[index] = lerp(texels_[index], second_[index], to_share(0.5F));
            }
        }
    }

    HWY_INLINE const Channels& at(int row) const { return texels_[row]; }
    /// In full-size texels.
    HWY_INLINE Floats v_at(int row) const { return Mul(v_[row], Set(as_floats, 1 / rows_[row].scale)); }

private:
    using Texels = std::array<Channels, band_height>;

    HWY_INLINE void tap(Texels& texels, RowSet rows, float side) {
        sample(texels, rows, side, 0);
        if (const RowSet fading = rows & fading_; !fading.empty()) {
            sample(coarser_, fading, side, 1);
            for (const int index : fading) {
                texels[index] =
                    lerp(texels[index], coarser_[index], to_share(rows_[index].mips.coarser_share));
            }
        }
    }

    HWY_NOINLINE void sample(Texels& texels, RowSet rows, float side, int level) {
        const Floats scale = Set(as_floats, level == 0 ? 1.0F : 0.5F);
        for (const int index : rows) {
            const glm::vec2 aside = rows_[index].tap_offset * side;
            find(spots_[index], rows_[index].mips.finer[level],
                 Mul(Add(u_[index], Set(as_floats, aside.x)), scale),
                 Mul(Add(v_[index], Set(as_floats, aside.y)), scale));
        }
        for (const int index : rows) {
            texels[index] = fetch(rows_[index].mips.finer[level], spots_[index]);
        }
    }

    const PerRow<SlantedRow>& rows_;
    RowSet fading_;
    RowSet doubled_; ///< the rows that take two taps
    std::array<Floats, band_height> u_;
    std::array<Floats, band_height> v_;
    std::array<Spots, band_height> spots_;
    Texels texels_;
    Texels second_;
    Texels coarser_;
};

inline void paint_slanted(Band& band, const SlantedPatch& slanted) {
    const Toning& toning = slanted.toning;
    const bool graded = toning.top.haze != toning.bottom.haze || toning.top.tint != toning.bottom.tint;
    const Toner top = toner_for(toning.top);
    const Toner bottom = toner_for(toning.bottom);
    const Floats per_texel = Set(as_floats, 1 / toning.height);
    SlantedSampler sampler(slanted);

    const Range tiles = tiles_of(slanted.patch.columns);
    for (int tile = tiles.first; tile < tiles.end; ++tile) {
        const RowSet rows = band.open(tile) & slanted.patch.rows & rows_touching(slanted.runs, tile);
        if (rows.empty()) {
            continue;
        }
        sampler.look(tile, rows);
        const Floats centres = centres_of(tile);
        Layer layer(band, tile, toning.blend);
        for (const int row : rows) {
            const Toner toner =
                graded ? lerp(top, bottom, to_share(saturated(Mul(sampler.v_at(row), per_texel)))) : top;
            layer.paint(row, toner.applied(sampler.at(row)),
                        between(centres, slanted.runs.left[row], slanted.runs.right[row]));
        }
    }
}

} // namespace sundrift::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
