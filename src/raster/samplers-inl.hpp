// Bilinear texture samplers. Highway compiles this once for each instruction set, hence the toggling guard.
#if defined(SUNDRIFT_RASTER_SAMPLERS) == defined(HWY_TARGET_TOGGLE)
#ifdef SUNDRIFT_RASTER_SAMPLERS
#undef SUNDRIFT_RASTER_SAMPLERS
#else
#define SUNDRIFT_RASTER_SAMPLERS
#endif

#include "lanes-inl.hpp"

#include <bit>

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

/// Samples along a row of a texture. Neighbouring pixels need neighbouring texels, so it loads a window of
/// them and shuffles it, which is several times faster than gathering. The window is `Stride` vectors wide,
/// and serves up to that many texels a pixel.
template <int Stride>
class LevelSampler {
public:
    HWY_INLINE LevelSampler(const Level& level, Ramp u, float v)
        : start_(static_cast<int>((u.start - texel_centre) * fixed_one)),
          step_(static_cast<int>(u.step * fixed_one)), leftmost_(std::min(0, step_ * (lanes - 1))),
          lane_steps_(Mul(lane_numbers(), Set(as_ints, step_))) {
        const float below_border = std::clamp(v + texel_centre, 0.0F, level.size.height + 1.0F);
        const int row = static_cast<int>(below_border);
        upper_ = level.row(row - 1);
        lower_ = level.row(row);
        downward_ = to_share(below_border - row);
    }

    HWY_INLINE Channels at(int offset) const {
        const int position = start_ + step_ * offset;
        const int window = (position + leftmost_) >> 16;
        const Ints positions = Add(Set(as_ints, position - window * fixed_one), lane_steps_);
        const Ints places = whole_texels(positions);
        const Pairs rightward = texel_fraction(positions);
        return lerp(lerp(pick(upper_ + window, places), pick(upper_ + window + 1, places), rightward),
                    lerp(pick(lower_ + window, places), pick(lower_ + window + 1, places), rightward),
                    downward_);
    }

private:
    static HWY_INLINE Channels pick(const std::uint32_t* window, Ints places) {
        if constexpr (Stride == 1) {
            return unpack(TableLookupLanes(LoadU(as_words, window), IndicesFromVec(as_words, places)));
        } else {
            const Ints last_lane = Set(as_ints, lanes - 1);
            const auto order = IndicesFromVec(as_words, And(places, last_lane));
            return unpack(IfThenElse(RebindMask(as_words, Gt(places, last_lane)),
                                     TableLookupLanes(LoadU(as_words, window + lanes), order),
                                     TableLookupLanes(LoadU(as_words, window), order)));
        }
    }

    int start_;
    int step_;
    int leftmost_; ///< from the first lane's position to the lowest, which differ in a mirror image
    Ints lane_steps_;
    const std::uint32_t* upper_ = nullptr;
    const std::uint32_t* lower_ = nullptr;
    Pairs downward_;
};

/// The texel at each index, and the one to its right.
struct TexelPairs {
    Words left;
    Words right;
};

/// Fetching both as one 64-bit number halves the loads.
HWY_INLINE TexelPairs gather_pairs(const std::uint32_t* texels, Ints indices) {
    constexpr hn::Repartition<std::uint64_t, WordTag> as_longs;
    constexpr hn::Repartition<std::int64_t, WordTag> as_offsets;
    const auto* base = reinterpret_cast<const std::uint64_t*>(texels);
    const Ints bytes = hn::ShiftLeft<2>(indices);
    const auto even = GatherOffset(as_longs, base, BitCast(as_offsets, OddEven(Zero(as_ints), bytes)));
    const auto odd =
        GatherOffset(as_longs, base, BitCast(as_offsets, hn::ShiftRight<32>(BitCast(as_longs, bytes))));
    return {OddEven(BitCast(as_words, hn::ShiftLeft<32>(odd)), BitCast(as_words, even)),
            OddEven(BitCast(as_words, odd), BitCast(as_words, hn::ShiftRight<32>(even)))};
}

/// A position counted from the centre of the border texel, held between the two borders.
HWY_INLINE Ints held_position(Floats texels, int side) {
    const Floats position =
        MulAdd(texels, Set(as_floats, fixed_one), Set(as_floats, texel_centre * fixed_one));
    return Min(Max(ConvertTo(as_ints, position), Zero(as_ints)), Set(as_ints, (side + 1) * fixed_one));
}

/// Samples a texture with clear edges anywhere; `u` and `v` are in texels.
HWY_INLINE Channels sample(const Level& level, Floats u, Floats v) {
    const Ints x = held_position(u, level.size.width);
    const Ints y = held_position(v, level.size.height);
    const Ints indices =
        Add(Mul(whole_texels(y), Set(as_ints, static_cast<int>(level.stride))), whole_texels(x));
    const TexelPairs upper = gather_pairs(level.row(-1) - 1, indices);
    const TexelPairs lower = gather_pairs(level.row(0) - 1, indices);
    const Pairs rightward = texel_fraction(x);
    return lerp(lerp(unpack(upper.left), unpack(upper.right), rightward),
                lerp(unpack(lower.left), unpack(lower.right), rightward), texel_fraction(y));
}

/// Samples a repeating grey texture anywhere.
class GrainSampler {
public:
    HWY_INLINE explicit GrainSampler(const Level& level)
        : texels_(level.texels), size_(level.size),
          row_shift_(std::countr_zero(static_cast<unsigned>(level.size.width))) {}

    /// `u` and `v` are in repeats, as 16-bit fractions that wrap round. Gives -1..1 as a signed share.
    HWY_INLINE Pairs at(Ints u, Ints v) const {
        const Ints x = position(u, size_.width);
        const Ints y = position(v, size_.height);
        const Ints indices =
            Or(ShiftLeftSame(And(whole_texels(y), Set(as_ints, size_.height - 1)), row_shift_),
               And(whole_texels(x), Set(as_ints, size_.width - 1)));
        const Channels corners = unpack(GatherIndex(as_words, texels_, indices));
        const Pairs upper_lower = lerp(hn::ShiftLeft<7>(corners.blue_red),
                                       hn::ShiftLeft<7>(corners.green_alpha), texel_fraction(x));
        const Ints both = BitCast(as_ints, upper_lower);
        const Pairs grey = lerp(twice(both), twice(hn::ShiftRight<16>(both)), texel_fraction(y));
        return hn::ShiftLeft<1>(Sub(grey, Set(as_pairs, 255 * 128 / 2)));
    }

private:
    static HWY_INLINE Ints position(Ints repeats, int side) {
        const Words scaled =
            ShiftLeftSame(BitCast(as_words, repeats), std::countr_zero(static_cast<unsigned>(side)));
        return BitCast(as_ints, Sub(scaled, Set(as_words, fixed_one / 2)));
    }

    const std::uint32_t* texels_;
    PixelSize size_;
    int row_shift_;
};

} // namespace sundrift::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
