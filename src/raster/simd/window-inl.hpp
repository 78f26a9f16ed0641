// Sampling along a row of texels.
#if defined(SUNDRIFT_RASTER_WINDOW) == defined(HWY_TARGET_TOGGLE)
#ifdef SUNDRIFT_RASTER_WINDOW
#undef SUNDRIFT_RASTER_WINDOW
#else
#define SUNDRIFT_RASTER_WINDOW
#endif

#include "lanes-inl.hpp"

#include <hwy/cache_control.h>

HWY_BEFORE_NAMESPACE();
namespace sundrift::raster::HWY_NAMESPACE {

using Level = render::Texture::Level;

constexpr float texel_centre = 0.5F;
/// Positions in a texture are whole numbers, with this many bits of fraction.
constexpr int fixed_bits = 16;
constexpr int fixed_one = 1 << fixed_bits;

HWY_INLINE Ints whole_texels(Ints position) {
    return hn::ShiftRight<fixed_bits>(position);
}

HWY_INLINE Pairs texel_fraction(Ints position) {
    return BitCast(as_pairs, hn::ShiftRight<1>(BitCast(as_halves, twice(position))));
}

/// A position counted from the centre of the border texel, to a 256th, and held between the two borders.
HWY_INLINE Ints held_position(Floats texels, int side) {
    // With 2^15 added, a float's low bits are the position. Held as a whole number, even NaN is safe.
    constexpr float bias = 0x1p15F;
    constexpr auto lowest = std::bit_cast<std::int32_t>(bias);
    const Ints bits = BitCast(as_ints, Add(texels, Set(as_floats, bias + texel_centre)));
    return hn::ShiftLeft<8>(Min(Max(bits, Set(as_ints, lowest)), Set(as_ints, lowest + (side + 1) * 256)));
}

/// Where a vector of neighbouring pixels falls along a row of texels. They need neighbouring texels, so a
/// window of those is loaded and shuffled, which is several times faster than gathering.
struct Window {
    std::ptrdiff_t first; ///< its leftmost texel
    Ints places;          ///< of each pixel's left texel, counted from `first`
    Pairs onward;         ///< the share of the texel after that

    /// The window is `Width` vectors wide, and serves up to that many texels a pixel.
    template <int Width>
    HWY_INLINE Words pick(const std::uint32_t* texels) const {
        const Ints last_lane = Set(as_ints, lanes - 1);
        const auto order = IndicesFromVec(as_words, And(places, last_lane));
        const Words first_vector = TableLookupLanes(LoadU(as_words, texels), order);
        if constexpr (Width == 1) {
            return first_vector;
        } else {
            return IfThenElse(RebindMask(as_words, Gt(places, last_lane)),
                              TableLookupLanes(LoadU(as_words, texels + lanes), order), first_vector);
        }
    }

    /// Interpolates along one row of a texture.
    template <int Width>
    HWY_INLINE Channels across(const std::uint32_t* row) const {
        return lerp(unpack(pick<Width>(row + first)), unpack(pick<Width>(row + first + 1)), onward);
    }
};

/// Steps along a row of texels in fixed point. Positions count from the first texel's centre.
struct Walk {
    /// Far along a row, a step with only a position's bits of fraction would have strayed.
    static constexpr int spare_bits = 16;
    static constexpr double fine_one = double{fixed_one} * (1 << spare_bits);

    std::int64_t start;
    std::int64_t step;
    Ints above_lowest;

    /// The position of the lowest of the vector of pixels that starts `offset` along the walk.
    HWY_INLINE std::int64_t lowest(int offset) const { return (start + step * offset) >> spare_bits; }

    HWY_INLINE Window window_from(std::int64_t lowest) const {
        const Ints positions = Add(Set(as_ints, static_cast<int>(lowest & (fixed_one - 1))), above_lowest);
        return {static_cast<std::ptrdiff_t>(lowest >> fixed_bits), whole_texels(positions),
                texel_fraction(positions)};
    }

    HWY_INLINE Window window(int offset) const { return window_from(lowest(offset)); }
};

HWY_INLINE Walk walk_along(Ramp texels) {
    const auto start = static_cast<std::int64_t>((texels.start - texel_centre) * Walk::fine_one);
    const auto step = static_cast<std::int64_t>(texels.step * Walk::fine_one);
    // Going backwards, the last lane is the lowest.
    const int lowest_lane = step < 0 ? lanes - 1 : 0;
    return {start + step * lowest_lane, step,
            ConvertTo(as_ints, Mul(distances(-lowest_lane), Set(as_floats, texels.step * fixed_one)))};
}

/// Waiting for texels would take as long as filtering them, and their rows are too short for the processor to
/// foresee. So each band asks for the windows of the next.
template <int Width>
HWY_INLINE void prefetch(const std::uint32_t* window) {
    for (std::ptrdiff_t vector = 0; vector < Width; ++vector) {
        hwy::Prefetch(window + vector * lanes + lanes / 2);
    }
}

/// Interpolates along a row of `width` texels, wherever the window lies: all is clear beyond them.
template <int Width>
HWY_INLINE Channels across_or_clear(Window window, const std::uint32_t* row, int width) {
    if (window.first >= -1 && window.first + std::ptrdiff_t{Width} * lanes <= width) {
        return window.across<Width>(row);
    }
    window.first = std::clamp<std::ptrdiff_t>(window.first, -Width * lanes - 1, width);
    const Channels texels = window.across<Width>(row);
    const Ints columns = Add(window.places, Set(as_ints, static_cast<int>(window.first)));
    const auto inside = And(Gt(columns, Set(as_ints, -2)), Lt(columns, Set(as_ints, width)));
    const Pairs kept = BitCast(as_pairs, VecFromMask(as_ints, inside));
    return {And(texels.blue_red, kept), And(texels.green_alpha, kept)};
}

/// The two rows of a level between which `v` lies.
struct RowPair {
    int upper = 0;
    float downward = 0; ///< the share of the row below
};

/// `v` must be above -1/2.
HWY_INLINE RowPair rows_around(float v) {
    const int lower = static_cast<int>(v + texel_centre);
    return {lower - 1, v + texel_centre - static_cast<float>(lower)};
}

} // namespace sundrift::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
