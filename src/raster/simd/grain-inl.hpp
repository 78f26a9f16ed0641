// Sampling the repeating grey textures that vary the brightness of polygons.
#if defined(SUNDRIFT_RASTER_GRAIN) == defined(HWY_TARGET_TOGGLE)
#ifdef SUNDRIFT_RASTER_GRAIN
#undef SUNDRIFT_RASTER_GRAIN
#else
#define SUNDRIFT_RASTER_GRAIN
#endif

#include "window-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace sundrift::raster::HWY_NAMESPACE {

/// Mixes the four greys that each texel of a repeating texture holds. `weights` are the shares of the upper
/// and the lower row, which stay apart in the two halves. Greys come out as signed shares, with mid-grey 0.
HWY_INLINE Pairs weighted_greys(Words texels, Pairs rightward, Pairs weights) {
    const Channels greys = unpack(texels);
    const Pairs rows = lerp(greys.blue_red, greys.green_alpha, rightward);
    return MulFixedPoint15(Xor(hn::ShiftLeft<8>(rows), everywhere(0x80808080U)), weights);
}

/// Samples a repeating texture along one of its rows, at no more than two texels a pixel.
struct LevelGrain {
    static constexpr int lead = 3 * Band::widest_tile; ///< texels are asked for this far ahead

    Walk walk;
    const std::uint32_t* row;
    int last_column;
    std::uint32_t weights;
    bool wide;

    /// `offset` is from the trace's origin.
    HWY_INLINE Pairs at(int offset) const {
        const Window window = walk.window(offset);
        const std::uint32_t* texels = row + (window.first & last_column);
        prefetch<1>(row + ((window.first + (walk.step < 0 ? -lead : lead)) & last_column));
        return weighted_greys(wide ? window.pick<2>(texels) : window.pick<1>(texels), window.onward,
                              everywhere(weights));
    }
};

HWY_INLINE void lay(LevelGrain& grain, const Level& level, const Trace& trace, float strength) {
    const auto width = static_cast<float>(level.size.width);
    const RowPair rows = rows_around(trace.v.start * static_cast<float>(level.size.height));
    const float weight = strength * whole_share;
    grain.walk = walk_along({trace.u.start * width, trace.u.step * width});
    grain.row = level.row(rows.upper & (level.size.height - 1));
    grain.last_column = level.size.width - 1;
    const auto upper = static_cast<int>((1 - rows.downward) * weight);
    const auto lower = static_cast<int>(rows.downward * weight);
    grain.weights = upper | lower << 16;
    grain.wide = std::abs(trace.u.step * width) > 1;
}

HWY_INLINE Ints repeating_position(Floats fixed_repeats, int side) {
    const Floats texels =
        MulAdd(fixed_repeats, Set(as_floats, side), Set(as_floats, -texel_centre * fixed_one));
    return And(ConvertTo(as_ints, IfThenZeroElse(IsNaN(texels), texels)), Set(as_ints, side * fixed_one - 1));
}

/// Samples a repeating texture anywhere; `u` and `v` are in repeats, times `fixed_one`.
HWY_INLINE Pairs slanted_grain(const Level& level, Floats u, Floats v, float strength) {
    const Ints x = repeating_position(u, level.size.width);
    const Ints y = repeating_position(v, level.size.height);
    const Ints indices =
        Add(Mul(whole_texels(y), Set(as_ints, static_cast<int>(level.stride))), whole_texels(x));
    const Pairs rows = Xor(texel_fraction(y), everywhere(whole_share));
    return weighted_greys(GatherIndex(as_words, level.texels, indices), texel_fraction(x),
                          MulFixedPoint15(rows, to_share(strength)));
}

/// The grain of each row of a patch.
class Grain {
public:
    HWY_INLINE explicit Grain(const FillPatch& fill)
        : rows_(fill.grain), level_(fill.level_grain), slanted_(fill.slanted_grain) {
        for (const int index : level_) {
            const GrainRow& row = rows_[index];
            const float share = row.mips.coarser_share;
            lay(finer_[index], row.mips.finer[0], row.trace, row.strength * (1 - share));
            if (share > 0) {
                lay(coarser_[index], row.mips.finer[1], row.trace, row.strength * share);
                fading_.add(index);
            }
        }
    }

    /// For the vector of pixels from column `x`.
    HWY_INLINE Channels applied(const Channels& colour, int x, int index) const {
        if (level_.has(index)) {
            const int offset = x - rows_[index].trace.origin;
            const Pairs greys = finer_[index].at(offset);
            return varied(colour, fading_.has(index) ? Add(greys, coarser_[index].at(offset)) : greys);
        }
        return slanted_.has(index) ? varied(colour, slanted(rows_[index], x)) : colour;
    }

private:
    static HWY_INLINE Pairs slanted(const GrainRow& row, int x) {
        const Floats distance = distances(x - row.trace.origin);
        const Floats depth = Div(Set(as_floats, fixed_one), along(row.trace.w, distance));
        const Floats u = Mul(along(row.trace.u, distance), depth);
        const Floats v = Mul(along(row.trace.v, distance), depth);
        const float share = row.mips.coarser_share;
        const Pairs greys = slanted_grain(row.mips.finer[0], u, v, row.strength * (1 - share));
        return share > 0 ? Add(greys, slanted_grain(row.mips.finer[1], u, v, row.strength * share)) : greys;
    }

    static HWY_INLINE Channels varied(const Channels& colour, Pairs greys) {
        const Pairs change = SaturatedAdd(greys, swapped_halves(greys));
        const Pairs green = And(colour.green_alpha, everywhere(0xffffU));
        return sum(colour, scale({colour.blue_red, green}, change));
    }

    const PerRow<GrainRow>& rows_;
    RowSet level_;
    RowSet slanted_;
    RowSet fading_;
    std::array<LevelGrain, band_height> finer_;
    std::array<LevelGrain, band_height> coarser_;
};

struct NoGrain {
    HWY_INLINE explicit NoGrain(const FillPatch& /*fill*/) {}

    static HWY_INLINE Channels applied(const Channels& colour, int /*x*/, int /*index*/) { return colour; }
};

} // namespace sundrift::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
