// Pixels in SIMD lanes. Highway compiles this folder once for each instruction set, hence the toggling
// guards.
#if defined(SUNDRIFT_RASTER_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef SUNDRIFT_RASTER_LANES
#undef SUNDRIFT_RASTER_LANES
#else
#define SUNDRIFT_RASTER_LANES
#endif

#include "kernels.hpp"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace sundrift::raster::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using WordTag = hn::CappedTag<std::uint32_t, Band::widest_tile>;
constexpr WordTag as_words;
constexpr hn::Repartition<std::int32_t, WordTag> as_ints;
constexpr hn::Repartition<float, WordTag> as_floats;
constexpr hn::Repartition<std::int16_t, WordTag> as_pairs;
constexpr hn::Repartition<std::uint16_t, WordTag> as_halves;
constexpr hn::Repartition<std::uint8_t, WordTag> as_bytes;

using Words = hn::Vec<WordTag>; ///< a 0xAARRGGBB for each pixel
using Ints = hn::Vec<decltype(as_ints)>;
using Floats = hn::Vec<decltype(as_floats)>;
using Choice = hn::Mask<decltype(as_floats)>; ///< some of the pixels
using Pairs = hn::Vec<decltype(as_pairs)>;    ///< two 16-bit numbers for each pixel

constexpr int lanes = static_cast<int>(hn::MaxLanes(as_words));

/// Shares of 0..1 are 16-bit fractions, so that one instruction multiplies by them and rounds.
constexpr int whole_share = 32767;

/// Pixels with 16 bits of room for each channel.
struct Channels {
    Pairs blue_red;
    Pairs green_alpha;
};

HWY_INLINE Channels unpack(Words pixels) {
    return {BitCast(as_pairs, And(pixels, Set(as_words, 0x00ff00ffU))),
            BitCast(as_pairs, hn::ShiftRight<8>(BitCast(as_halves, pixels)))};
}

/// Every channel must be in 0..255.
HWY_INLINE Words pack(const Channels& channels) {
    return BitCast(as_words, Or(channels.blue_red, hn::ShiftLeft<8>(channels.green_alpha)));
}

/// Copies one byte of each pixel into the low byte of both its halves, or into all four bytes.
template <unsigned Byte, bool AllFour = false>
HWY_INLINE Pairs spread_byte(Words pixels) {
    constexpr std::uint32_t pick = AllFour ? 0x01010101U : 0x00010001U;
    constexpr std::uint32_t blank = AllFour ? 0 : 0x80008000U;
    alignas(16) static constexpr std::array<std::uint32_t, 4> order{
        blank + pick * Byte, blank + pick * (Byte + 4), blank + pick * (Byte + 8),
        blank + pick * (Byte + 12)};
    return BitCast(as_pairs, TableLookupBytesOr0(pixels, LoadDup128(as_words, order.data())));
}

/// The share that one byte of each pixel stands for, where 255 is the whole.
template <unsigned Byte>
HWY_INLINE Pairs byte_share(Words pixels) {
    return BitCast(as_pairs, hn::ShiftRight<1>(BitCast(as_halves, spread_byte<Byte, true>(pixels))));
}

/// The same number in both halves. It must fit 16 bits.
HWY_INLINE Pairs twice(Ints values) {
    alignas(16) static constexpr std::array<std::uint32_t, 4> order{0x01000100U, 0x05040504U, 0x09080908U,
                                                                    0x0d0c0d0cU};
    return BitCast(as_pairs, TableLookupBytes(values, LoadDup128(as_words, order.data())));
}

HWY_INLINE Pairs swapped_halves(Pairs pairs) {
    alignas(16) static constexpr std::array<std::uint32_t, 4> order{0x01000302U, 0x05040706U, 0x09080b0aU,
                                                                    0x0d0c0f0eU};
    return BitCast(as_pairs, TableLookupBytes(pairs, LoadDup128(as_words, order.data())));
}

HWY_INLINE Floats saturated(Floats values) {
    return Min(Max(values, Zero(as_floats)), Set(as_floats, 1.0F));
}

/// From values in 0..1.
HWY_INLINE Pairs to_share(Floats values) {
    // Adding 2^23 leaves the rounded whole number in the low bits, and costs less than a conversion.
    return twice(BitCast(as_ints, MulAdd(values, Set(as_floats, whole_share), Set(as_floats, 0x1p23F))));
}

HWY_INLINE Pairs to_share(float value) {
    return Set(as_pairs, static_cast<std::int16_t>(value * whole_share));
}

/// A paint in every lane, with 1 taken to `unit`.
HWY_INLINE Channels broadcast(const Paint& paint, float unit) {
    const Floats scaled =
        MulAdd(LoadDup128(as_floats, &paint.r), Set(as_floats, unit), Set(as_floats, 0x1p23F));
    const Words rgba = BitCast(as_words, scaled);
    return {BitCast(as_pairs, TableLookupBytes(rgba, Set(as_words, 0x01000908U))),
            BitCast(as_pairs, TableLookupBytes(rgba, Set(as_words, 0x0d0c0504U)))};
}

HWY_INLINE Channels scale(const Channels& channels, Pairs share) {
    return {MulFixedPoint15(channels.blue_red, share), MulFixedPoint15(channels.green_alpha, share)};
}

HWY_INLINE Channels sum(const Channels& a, const Channels& b) {
    return {SaturatedAdd(a.blue_red, b.blue_red), SaturatedAdd(a.green_alpha, b.green_alpha)};
}

HWY_INLINE Pairs lerp(Pairs from, Pairs to, Pairs share) {
    return Add(from, MulFixedPoint15(Sub(to, from), share));
}

HWY_INLINE Channels lerp(const Channels& from, const Channels& to, Pairs share) {
    return {lerp(from.blue_red, to.blue_red, share), lerp(from.green_alpha, to.green_alpha, share)};
}

HWY_INLINE Channels chosen(hn::Mask<decltype(as_ints)> choice, const Channels& yes, const Channels& no) {
    const Ints blue_red = IfThenElse(choice, BitCast(as_ints, yes.blue_red), BitCast(as_ints, no.blue_red));
    const Ints green_alpha =
        IfThenElse(choice, BitCast(as_ints, yes.green_alpha), BitCast(as_ints, no.green_alpha));
    return {BitCast(as_pairs, blue_red), BitCast(as_pairs, green_alpha)};
}

HWY_INLINE Words saturated_sum(Words a, Words b) {
    return BitCast(as_words, SaturatedAdd(BitCast(as_bytes, a), BitCast(as_bytes, b)));
}

HWY_INLINE Words darker(Words a, Words b) {
    return BitCast(as_words, Min(BitCast(as_bytes, a), BitCast(as_bytes, b)));
}

/// How far each lane is from a ramp's start, when the first is `offset` from it.
HWY_INLINE Floats distances(int offset) {
    return Add(Set(as_floats, static_cast<float>(offset)), Load(as_floats, row_numbers.data()));
}

HWY_INLINE Ints lane_numbers() {
    alignas(64) static constexpr std::array<std::int32_t, Band::widest_tile> numbers{
        0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return Load(as_ints, numbers.data());
}

/// One word in every lane.
HWY_INLINE Pairs everywhere(std::uint32_t word) {
    return BitCast(as_pairs, Set(as_words, word));
}

HWY_INLINE Floats along(Ramp ramp, Floats distance) {
    return MulAdd(distance, Set(as_floats, ramp.step), Set(as_floats, ramp.start));
}

} // namespace sundrift::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
