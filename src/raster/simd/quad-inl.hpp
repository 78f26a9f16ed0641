// The pixel loops of quads.
#if defined(SUNDRIFT_RASTER_QUAD) == defined(HWY_TARGET_TOGGLE)
#ifdef SUNDRIFT_RASTER_QUAD
#undef SUNDRIFT_RASTER_QUAD
#else
#define SUNDRIFT_RASTER_QUAD
#endif

#include "tile-inl.hpp"
#include "window-inl.hpp"

#include <hwy/cache_control.h>

HWY_BEFORE_NAMESPACE();
namespace sundrift::raster::HWY_NAMESPACE {

/// Samples one mip level along lines so nearly level that a vector of pixels meets only a few of its rows.
class TiltedSampler {
public:
    HWY_INLINE TiltedSampler(const Level& level, Slope u, Slope v)
        : level_(level), u_(u), v_(v), wide_(std::abs(u.across.step) > 1),
          leftmost_(Set(as_ints, u.across.step < 0 ? lanes - 1 : 0)),
          topmost_(Set(as_ints, v.across.step < 0 ? lanes - 1 : 0)) {}

    /// `distance` is along the patch.
    HWY_INLINE Channels at(Floats distance, int row) const {
        const Window columns = window(u_, distance, row, level_.size.width, leftmost_);
        const Window rows = window(v_, distance, row, level_.size.height, topmost_);
        return wide_ ? sample<2>(columns, rows) : sample<1>(columns, rows);
    }

private:
    static HWY_INLINE Window window(const Slope& slope, Floats distance, int row, int side, Ints lowest_lane) {
        const Floats texels =
            MulAdd(Set(as_floats, row_numbers[row]), Set(as_floats, slope.down), along(slope.across, distance));
        const Ints positions = held_position(texels, side);
        const Ints whole = whole_texels(positions);
        const Ints lowest = TableLookupLanes(whole, IndicesFromVec(as_ints, lowest_lane));
        return {GetLane(lowest) - 1, Sub(whole, lowest), texel_fraction(positions)};
    }

    template <int Width>
    HWY_INLINE Channels sample(const Window& columns, const Window& rows) const {
        const std::uint32_t* texels = level_.texels + (rows.first + 1) * level_.stride;
        hwy::Prefetch(texels + columns.first + 2 * Band::widest_tile);
        Channels upper = columns.across<Width>(texels - level_.stride);
        Channels lower = columns.across<Width>(texels);
        for (int place = 0;; ++place) {
            const auto further = Gt(rows.places, Set(as_ints, place));
            if (AllFalse(as_ints, further)) {
                return lerp(upper, lower, rows.onward);
            }
            texels += level_.stride;
            upper = chosen(further, lower, upper);
            lower = chosen(further, columns.across<Width>(texels), lower);
        }
    }

    static HWY_INLINE Channels chosen(hn::Mask<decltype(as_ints)> choice, const Channels& yes, const Channels& no) {
        return {BitCast(as_pairs, IfThenElse(choice, BitCast(as_ints, yes.blue_red), BitCast(as_ints, no.blue_red))),
                BitCast(as_pairs, IfThenElse(choice, BitCast(as_ints, yes.green_alpha), BitCast(as_ints, no.green_alpha)))};
    }

    Level level_;
    Slope u_;
    Slope v_;
    bool wide_;
    Ints leftmost_; ///< lanes
    Ints topmost_;
};

inline void paint_tilted(Band& band, const TiltedPatch& tilted) {
    const Range columns = tilted.patch.columns;
    const bool fades = tilted.mips.coarser_share > 0;
    const TiltedSampler finer(tilted.mips.finer[0], tilted.u, tilted.v);
    const TiltedSampler coarser(tilted.mips.finer[fades ? 1 : 0], tilted.u.halved(), tilted.v.halved());
    const Pairs coarser_share = to_share(tilted.mips.coarser_share);
    const RowToners toners(tilted.toning, {tilted.v.across.at((columns.end - columns.first) / 2), tilted.v.down});

    const Range tiles = tiles_of(columns);
    for (int tile = tiles.first; tile < tiles.end; ++tile) {
        const RowSet rows = band.open(tile) & tilted.patch.rows & rows_touching(tilted.runs, tile);
        if (rows.empty()) {
            continue;
        }
        const Floats centres = centres_of(tile);
        const Floats distance = distances(tile * lanes - columns.first);
        Layer layer(band, tile, tilted.toning.blend);
        for (const int row : rows) {
            Channels texels = finer.at(distance, row);
            if (fades) {
                texels = lerp(texels, coarser.at(distance, row), coarser_share);
            }
            layer.paint(row, toners[row].applied(texels),
                        between(centres, tilted.runs.left[row], tilted.runs.right[row]));
        }
    }
}

/// The texel at each index, and the one to its right.
struct TexelPairs {
    Words left;
    Words right;
};

/// The two texels at every other one of `indices`.
template <class Tag>
HWY_INLINE hn::Vec<Tag> load_pairs(Tag tag, const std::uint32_t* texels, const std::uint32_t* indices) {
    if constexpr (hn::MaxLanes(Tag()) == 2) {
        return LoadU(tag, texels + *indices);
    } else {
        constexpr hn::Half<Tag> half;
        return Combine(tag, load_pairs(half, texels, indices + hn::MaxLanes(half)),
                       load_pairs(half, texels, indices));
    }
}

/// Plain 64-bit loads beat the gather instructions, which many processors run from microcode.
HWY_INLINE TexelPairs gather_pairs(const std::uint32_t* texels, const std::uint32_t* indices) {
    constexpr hn::Repartition<std::uint64_t, WordTag> as_longs;
    const Words even = load_pairs(as_words, texels, indices);
    const Words odd = load_pairs(as_words, texels, indices + 1);
    return {OddEven(BitCast(as_words, hn::ShiftLeft<32>(BitCast(as_longs, odd))), even),
            OddEven(odd, BitCast(as_words, hn::ShiftRight<32>(BitCast(as_longs, even))))};
}

/// Samples a texture with clear edges anywhere; `u` and `v` are in texels.
HWY_INLINE Channels sample(const Level& level, Floats u, Floats v) {
    const Ints x = held_position(u, level.size.width);
    const Ints y = held_position(v, level.size.height);
    const Ints indices =
        Add(Mul(whole_texels(y), Set(as_ints, static_cast<int>(level.stride))), whole_texels(x));
    alignas(64) std::array<std::uint32_t, lanes> stored{};
    Store(BitCast(as_words, indices), as_words, stored.data());
    const TexelPairs upper = gather_pairs(level.row(-1) - 1, stored.data());
    const TexelPairs lower = gather_pairs(level.row(0) - 1, stored.data());
    const Pairs rightward = texel_fraction(x);
    return lerp(lerp(unpack(upper.left), unpack(upper.right), rightward),
                lerp(unpack(lower.left), unpack(lower.right), rightward), texel_fraction(y));
}

HWY_INLINE Channels sample(const Mips& mips, Floats u, Floats v) {
    const Channels finer = sample(mips.finer[0], u, v);
    if (mips.coarser_share <= 0) {
        return finer;
    }
    const Floats half = Set(as_floats, 0.5F);
    return lerp(finer, sample(mips.finer[1], Mul(u, half), Mul(v, half)), to_share(mips.coarser_share));
}

HWY_INLINE Channels sample(const SlantedRow& row, Floats u, Floats v) {
    const Floats u_aside = Set(as_floats, row.tap_offset.x);
    const Floats v_aside = Set(as_floats, row.tap_offset.y);
    const Channels first = sample(row.mips, Sub(u, u_aside), Sub(v, v_aside));
    if (row.tap_offset.x == 0 && row.tap_offset.y == 0) {
        return first;
    }
    return lerp(first, sample(row.mips, Add(u, u_aside), Add(v, v_aside)), to_share(0.5F));
}

inline void paint_slanted(Band& band, const SlantedPatch& slanted) {
    const Toning& toning = slanted.toning;
    const bool graded = toning.top.haze != toning.bottom.haze || toning.top.tint != toning.bottom.tint;
    const Toner top = toner_for(toning.top);
    const Toner bottom = toner_for(toning.bottom);

    const Range tiles = tiles_of(slanted.patch.columns);
    for (int tile = tiles.first; tile < tiles.end; ++tile) {
        const RowSet rows = band.open(tile) & slanted.patch.rows & rows_touching(slanted.runs, tile);
        if (rows.empty()) {
            continue;
        }
        const Floats centres = centres_of(tile);
        Layer layer(band, tile, toning.blend);
        for (const int index : rows) {
            const SlantedRow& row = slanted.rows[index];
            const Floats distance = distances(tile * lanes - row.trace.origin);
            const Floats depth = Div(Set(as_floats, 1.0F), along(row.trace.w, distance));
            const Floats v = Mul(along(row.trace.v, distance), depth);
            const Channels texels = sample(row, Mul(along(row.trace.u, distance), depth), v);
            Toner toner = top;
            if (graded) {
                const Floats per_texel = Set(as_floats, 1 / (toning.height * row.scale));
                toner = lerp(top, bottom, to_share(saturated(Mul(v, per_texel))));
            }
            layer.paint(index, toner.applied(texels),
                        between(centres, slanted.runs.left[index], slanted.runs.right[index]));
        }
    }
}

} // namespace sundrift::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
