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

/// Samples a texture with clear edges anywhere.
HWY_INLINE Channels gathered(const Level& level, Ints x, Ints y) {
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

/// Counts whole texels from those of the first lane or the last, whichever is less.
HWY_INLINE Window window_of(Ints positions) {
    const Ints whole = whole_texels(positions);
    const Ints last = TableLookupLanes(whole, IndicesFromVec(as_ints, Set(as_ints, lanes - 1)));
    const int lowest = GetLane(Min(whole, last));
    return {lowest - 1, Sub(whole, Set(as_ints, lowest)), texel_fraction(positions)};
}

HWY_INLINE auto below(Ints places, unsigned limit) {
    return Eq(And(BitCast(as_words, places), Set(as_words, ~(limit - 1))), Zero(as_words));
}

/// `u` and `v` are in texels. An enlarged picture seldom needs gathering: most vectors of pixels lie within
/// one window of three rows.
HWY_INLINE Channels sample(const Level& level, Floats u, Floats v) {
    const Ints x = held_position(u, level.size.width);
    const Ints y = held_position(v, level.size.height);
    const Window columns = window_of(x);
    const Window rows = window_of(y);
    if (!AllTrue(as_words, And(below(columns.places, lanes), below(rows.places, 2)))) {
        return gathered(level, x, y);
    }
    const std::uint32_t* texels = level.texels + rows.first * level.stride;
    const Channels upper = columns.across<1>(texels);
    const Channels lower = columns.across<1>(texels + level.stride);
    const auto further = Gt(rows.places, Zero(as_ints));
    if (AllFalse(as_ints, further)) {
        return lerp(upper, lower, rows.onward);
    }
    return lerp(chosen(further, lower, upper),
                chosen(further, columns.across<1>(texels + 2 * level.stride), lower), rows.onward);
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
