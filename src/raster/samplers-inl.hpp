// Bilinear texture samplers. Highway compiles this once for each instruction set, hence the toggling guard.
#if defined(SUNDRIFT_RASTER_SAMPLERS) == defined(HWY_TARGET_TOGGLE)
#ifdef SUNDRIFT_RASTER_SAMPLERS
#undef SUNDRIFT_RASTER_SAMPLERS
#else
#define SUNDRIFT_RASTER_SAMPLERS
#endif

#include "lanes-inl.hpp"

#include <hwy/cache_control.h>

HWY_BEFORE_NAMESPACE();
namespace sundrift::raster::HWY_NAMESPACE {

using Level = render::Texture::Level;

constexpr float texel_centre = 0.5F;
/// Positions in a texture are whole numbers of this many to the texel.
constexpr int fixed_one = 1 << 16;

HWY_INLINE Ints whole_texels(Ints position) {
    return hn::ShiftRight<16>(position);
}

HWY_INLINE Pairs texel_fraction(Ints position) {
    return BitCast(as_pairs, hn::ShiftRight<1>(BitCast(as_halves, twice(position))));
}

/// Where a vector of neighbouring pixels falls along a row of texels. They need neighbouring texels, so a
/// window of those is loaded and shuffled, which is several times faster than gathering.
struct Window {
    int first = 0; ///< its leftmost texel
    Ints places;   ///< of each pixel's left texel, counted from `first`
    Pairs onward;  ///< the share of the texel after that

    /// The window is `Width` vectors wide, and serves up to that many texels a pixel.
    template <int Width>
    HWY_INLINE Words pick(const std::uint32_t* texels) const {
        if constexpr (Width == 1) {
            return TableLookupLanes(LoadU(as_words, texels), IndicesFromVec(as_words, places));
        } else {
            const Ints last_lane = Set(as_ints, lanes - 1);
            const auto order = IndicesFromVec(as_words, And(places, last_lane));
            return IfThenElse(RebindMask(as_words, Gt(places, last_lane)),
                              TableLookupLanes(LoadU(as_words, texels + lanes), order),
                              TableLookupLanes(LoadU(as_words, texels), order));
        }
    }

    /// Interpolates along one row of a texture.
    template <int Width>
    HWY_INLINE Channels across(const std::uint32_t* row) const {
        return lerp(unpack(pick<Width>(row + first)), unpack(pick<Width>(row + first + 1)), onward);
    }
};

/// Steps along one axis of a texture in fixed point. Positions count from the first texel's centre.
class Walk {
public:
    HWY_INLINE explicit Walk(Ramp texels)
        : start_(static_cast<int>((texels.start - texel_centre) * fixed_one)),
          step_(static_cast<int>(texels.step * fixed_one)) {
        // Going backwards, the last lane is the lowest.
        const int to_lowest = std::min(0, step_ * (lanes - 1));
        start_ += to_lowest;
        above_lowest_ = Sub(Mul(lane_numbers(), Set(as_ints, step_)), Set(as_ints, to_lowest));
    }

    /// For the vector of pixels that starts `offset` along the span.
    HWY_INLINE Window window(int offset) const {
        const int lowest = start_ + step_ * offset;
        const Ints positions = Add(Set(as_ints, lowest & (fixed_one - 1)), above_lowest_);
        return {lowest >> 16, whole_texels(positions), texel_fraction(positions)};
    }

private:
    int start_;
    int step_;
    Ints above_lowest_;
};

/// The two rows of a level between which `v` lies.
struct RowPair {
    int upper = 0;
    float downward = 0; ///< the share of the row below
};

/// `v` must be above -1/2.
HWY_INLINE RowPair rows_around(float v) {
    const int lower = static_cast<int>(v + texel_centre);
    return {lower - 1, v + texel_centre - lower};
}

/// Samples along a row of a texture with clear edges.
template <int Width>
class LevelSampler {
public:
    HWY_INLINE LevelSampler(const Level& level, Ramp u, Ramp v) : walk_(u) {
        const RowPair rows =
            rows_around(std::clamp(v.start, -texel_centre, level.size.height + texel_centre));
        upper_ = level.row(rows.upper);
        lower_ = level.row(rows.upper + 1);
        coming_ = level.row(std::min(rows.upper + 2 * Width + 1, level.size.height));
        downward_ = to_share(rows.downward);
    }

    HWY_INLINE Channels at(int offset) const {
        const Window window = walk_.window(offset);
        hwy::Prefetch(coming_ + window.first);
        if constexpr (Width == 2) {
            hwy::Prefetch(coming_ + (upper_ - lower_) + window.first);
        }
        return lerp(window.across<Width>(upper_), window.across<Width>(lower_), downward_);
    }

private:
    Walk walk_;
    const std::uint32_t* upper_ = nullptr;
    const std::uint32_t* lower_ = nullptr;
    /// A row that later spans will need. Spans are too short for the processor to foresee it.
    const std::uint32_t* coming_ = nullptr;
    Pairs downward_;
};

/// The same along a line so nearly level that a vector of pixels meets three rows at most.
template <int Width>
class TiltedSampler {
public:
    HWY_INLINE TiltedSampler(const Level& level, Ramp u, Ramp v) : level_(level), across_(u), down_(v) {}

    HWY_INLINE Channels at(int offset) const {
        const Window columns = across_.window(offset);
        const Window rows = down_.window(offset);
        Channels upper = columns.across<Width>(row(rows.first));
        Channels lower = columns.across<Width>(row(rows.first + 1));
        const auto next_row = Gt(rows.places, Zero(as_ints));
        if (!AllFalse(as_ints, next_row)) {
            const Pairs choice = BitCast(as_pairs, VecFromMask(as_ints, next_row));
            upper = chosen(choice, lower, upper);
            lower = chosen(choice, columns.across<Width>(row(rows.first + 2)), lower);
        }
        return lerp(upper, lower, rows.onward);
    }

private:
    HWY_INLINE const std::uint32_t* row(int y) const {
        return level_.row(std::clamp(y, -1, level_.size.height));
    }

    static HWY_INLINE Channels chosen(Pairs choice, const Channels& yes, const Channels& no) {
        return {IfThenElse(MaskFromVec(choice), yes.blue_red, no.blue_red),
                IfThenElse(MaskFromVec(choice), yes.green_alpha, no.green_alpha)};
    }

    Level level_;
    Walk across_;
    Walk down_;
};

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

/// A position counted from the centre of the border texel, held between the two borders.
HWY_INLINE Ints held_position(Floats texels, int side) {
    const Floats position =
        MulAdd(texels, Set(as_floats, fixed_one), Set(as_floats, texel_centre * fixed_one));
    const Floats positive = IfThenElseZero(Gt(position, Zero(as_floats)), position); // and so not NaN
    return ConvertTo(as_ints, Min(positive, Set(as_floats, (side + 1) * fixed_one)));
}

/// Samples a texture with clear edges anywhere; `u` and `v` are in texels.
HWY_INLINE Channels sample(const Level& level, Floats u, Floats v) {
    const Ints x = held_position(u, level.size.width);
    const Ints y = held_position(v, level.size.height);
    const Ints indices =
        Add(Mul(whole_texels(y), Set(as_ints, static_cast<int>(level.stride))), whole_texels(x));
    alignas(32) std::array<std::uint32_t, lanes> stored{};
    Store(BitCast(as_words, indices), as_words, stored.data());
    const TexelPairs upper = gather_pairs(level.row(-1) - 1, stored.data());
    const TexelPairs lower = gather_pairs(level.row(0) - 1, stored.data());
    const Pairs rightward = texel_fraction(x);
    return lerp(lerp(unpack(upper.left), unpack(upper.right), rightward),
                lerp(unpack(lower.left), unpack(lower.right), rightward), texel_fraction(y));
}

/// Mixes the four greys that each texel of a repeating texture holds. `weights` are the shares of the upper
/// and the lower row, which stay apart in the two halves. Greys come out as signed shares, with mid-grey 0.
HWY_INLINE Pairs weighted_greys(Words texels, Pairs rightward, Pairs weights) {
    const Channels greys = unpack(texels);
    const Pairs rows = lerp(greys.blue_red, greys.green_alpha, rightward);
    return MulFixedPoint15(Xor(hn::ShiftLeft<8>(rows), Set(as_pairs, static_cast<std::int16_t>(0x8080))),
                           weights);
}

/// Samples a repeating texture along one of its rows, at no more than two texels a pixel.
class LevelGrain {
public:
    HWY_INLINE LevelGrain(const Level& level, const Trace& trace, float strength)
        : walk_({trace.u.start * level.size.width, trace.u.step * level.size.width}),
          wide_(std::abs(trace.u.step * level.size.width) > 1), last_column_(level.size.width - 1) {
        const RowPair rows = rows_around(trace.v.start * level.size.height);
        row_ = level.row(rows.upper & (level.size.height - 1));
        const auto share = [strength](float weight) {
            return static_cast<int>(weight * strength * whole_share);
        };
        weights_ = BitCast(as_pairs, Set(as_ints, share(1 - rows.downward) | share(rows.downward) << 16));
    }

    HWY_INLINE Pairs at(int offset) const {
        const Window window = walk_.window(offset);
        const std::uint32_t* texels = row_ + (window.first & last_column_);
        return weighted_greys(wide_ ? window.pick<2>(texels) : window.pick<1>(texels), window.onward,
                              weights_);
    }

private:
    Walk walk_;
    bool wide_;
    int last_column_;
    const std::uint32_t* row_ = nullptr;
    Pairs weights_;
};

/// Samples a repeating texture along any line, in perspective.
class SlantedGrain {
public:
    HWY_INLINE SlantedGrain(const Level& level, const Trace& trace, float strength)
        : level_(level), trace_(trace), strength_(to_share(strength)) {}

    HWY_INLINE Pairs at(int offset) const {
        const Floats distance = distances(offset);
        const Floats depth = Div(Set(as_floats, fixed_one), along(trace_.w, distance));
        const Ints x = position(Mul(along(trace_.u, distance), depth), level_.size.width);
        const Ints y = position(Mul(along(trace_.v, distance), depth), level_.size.height);
        const Ints indices =
            Add(Mul(whole_texels(y), Set(as_ints, static_cast<int>(level_.stride))), whole_texels(x));
        const Pairs rows = Xor(texel_fraction(y), BitCast(as_pairs, Set(as_ints, whole_share)));
        return weighted_greys(GatherIndex(as_words, level_.texels, indices), texel_fraction(x),
                              MulFixedPoint15(rows, strength_));
    }

private:
    static HWY_INLINE Ints position(Floats repeats, int side) {
        const Floats texels =
            MulAdd(repeats, Set(as_floats, side), Set(as_floats, -texel_centre * fixed_one));
        return And(ConvertTo(as_ints, IfThenZeroElse(IsNaN(texels), texels)),
                   Set(as_ints, side * fixed_one - 1));
    }

    Level level_;
    Trace trace_;
    Pairs strength_;
};

} // namespace sundrift::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
