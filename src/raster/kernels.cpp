#include "kernels.hpp"

#include <bit>

// AVX2, SSE4, NEON and plain C++ are enough: a cell fills no wider vector, and each target costs build time.
#define HWY_DISABLED_TARGETS                                                                                 \
    (HWY_SSSE3 | HWY_AVX3 | HWY_AVX3_DL | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
// Highway would fall back on single lanes under older compilers, and those cannot be split into halves. The
// fault that it fears is in a multiplication not used here; the tests compare every target.
#define HWY_BROKEN_EMU128 0

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels.cpp"
#include <hwy/foreach_target.h>

#include "samplers-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace sundrift::raster::HWY_NAMESPACE {

namespace {

constexpr std::uint32_t opaque = 0xff000000U;

HWY_INLINE Words underlay(Words paint, const Channels& beneath, Words transparency) {
    return saturated_sum(paint, pack(scale(beneath, byte_share<3>(transparency))));
}

/// Puts `source.at(distance from the first column)` underneath the cells of `columns` that are still open.
template <class Source>
HWY_INLINE void paint_span(Row& row, Range columns, render::Blend blend, const Source& source) {
    const bool light = blend == render::Blend::add;
    row.lit = row.lit || light;
    std::uint32_t* const paint = row.paint;
    std::uint32_t* const ceiling = row.ceiling;
    const Ints before_first = Sub(Set(as_ints, columns.first - 1), lane_numbers());
    const Ints end = Sub(Set(as_ints, columns.end), lane_numbers());

    for (int word = columns.first / word_width; word * word_width < columns.end; ++word) {
        std::uint64_t closed = 0;
        for (std::uint64_t open = row.open[word] & cells_in_word(columns, word); open != 0;
             open &= open - 1) {
            const int bit = std::countr_zero(open);
            Words common = Set(as_words, opaque);
            HWY_UNROLL(1)
            for (int lane = 0; lane < cell_width; lane += lanes) {
                const int x = word * word_width + bit * cell_width + lane;
                const auto inside = And(Gt(Set(as_ints, x), before_first), Lt(Set(as_ints, x), end));
                const Words above = Load(as_words, paint + x);
                if (light) {
                    const Words over_white =
                        saturated_sum(above, BitCast(as_words, spread_byte<3, true>(Not(above))));
                    Store(darker(Load(as_words, ceiling + x), over_white), as_words, ceiling + x);
                }
                const Words transparency = AndNot(above, BitCast(as_words, VecFromMask(as_ints, inside)));
                const Words painted = underlay(above, source.at(x - columns.first), transparency);
                Store(painted, as_words, paint + x);
                common = And(common, painted);
            }
            closed |= std::uint64_t{AllTrue(as_words, Eq(common, Set(as_words, opaque)))} << bit;
        }
        row.open[word] &= ~closed;
    }
}

/// A polygon's colours are worked out with this many bits below the output's, and then dithered.
constexpr int fine_bits = 7;
constexpr float fine_white = 255 << fine_bits;

/// An ordered 4x4 pattern, clear of both ends of the range so that it leaves exact colours exact.
HWY_INLINE Pairs dither(int row) {
    constexpr auto both = [](std::uint32_t rank) { return (rank * 8 + 4) * 0x00010001U; };
    alignas(16) static constexpr std::array<std::array<std::uint32_t, 4>, 4> pattern{
        {{both(0), both(8), both(2), both(10)},
         {both(12), both(4), both(14), both(6)},
         {both(3), both(11), both(1), both(9)},
         {both(15), both(7), both(13), both(5)}}};
    return row < 0 ? Set(as_pairs, 1 << (fine_bits - 1))
                   : BitCast(as_pairs, LoadDup128(as_words, pattern[row % 4].data()));
}

HWY_INLINE Channels coarsened(const Channels& fine, Pairs rounding) {
    return {hn::ShiftRight<fine_bits>(SaturatedAdd(fine.blue_red, rounding)),
            hn::ShiftRight<fine_bits>(SaturatedAdd(fine.green_alpha, rounding))};
}

// Sources give the premultiplied colours of a vector of pixels. These first ones are for polygons.

struct NoGrain {
    static HWY_INLINE Channels applied(const Channels& colour, int /*offset*/) { return colour; }
};

template <class Sampler>
class GrainLayer {
public:
    HWY_INLINE explicit GrainLayer(const FillSpan& span)
        : fades_(span.grain.coarser_share > 0),
          finer_(span.grain.finer[0], span.grain_trace, span.grain_strength * (1 - span.grain.coarser_share)),
          coarser_(span.grain.finer[fades_ ? 1 : 0], span.grain_trace,
                   span.grain_strength * span.grain.coarser_share) {}

    HWY_INLINE Channels applied(const Channels& colour, int offset) const {
        Pairs rows = finer_.at(offset);
        if (fades_) {
            rows = Add(rows, coarser_.at(offset));
        }
        const Pairs change = SaturatedAdd(rows, swapped_halves(rows));
        const Pairs green = And(colour.green_alpha, BitCast(as_pairs, Set(as_words, 0xffffU)));
        return sum(colour, scale({colour.blue_red, green}, change));
    }

private:
    bool fades_;
    Sampler finer_;
    Sampler coarser_;
};

/// A span with full coverage and one colour.
template <class Layer>
class EvenSource {
public:
    HWY_INLINE EvenSource(const FillSpan& span, const Layer& grain)
        : grain_(grain), colour_(broadcast(span.left, fine_white)), rounding_(dither(span.dither_row)) {}

    HWY_INLINE Channels at(int offset) const { return coarsened(grain_.applied(colour_, offset), rounding_); }

private:
    Layer grain_;
    Channels colour_;
    Pairs rounding_;
};

/// Any span of a polygon.
template <class Layer>
class FillSource {
public:
    HWY_INLINE FillSource(const FillSpan& span, const Layer& grain)
        : span_(span), grain_(grain), left_(broadcast(span.left, fine_white)),
          right_(broadcast(span.right, fine_white)), rounding_(dither(span.dither_row)) {}

    HWY_INLINE Channels at(int offset) const {
        const Floats distance = distances(offset);
        Channels colour = left_;
        if (span_.rightness.step != 0) {
            colour = lerp(left_, right_, to_share(saturated(along(span_.rightness, distance))));
        }
        colour = grain_.applied(colour, offset);
        const int x = span_.columns.first + offset;
        if (std::max(x, span_.columns.first) < span_.solid.first ||
            std::min(x + lanes, span_.columns.end) > span_.solid.end) {
            colour = scale(colour, to_share(coverage(distance)));
        }
        return coarsened(colour, rounding_);
    }

private:
    HWY_INLINE Floats edge(std::size_t index, Floats distance) const {
        return saturated(along(span_.coverage[index], distance));
    }

    HWY_INLINE Floats coverage(Floats distance) const {
        const Floats first = Add(Add(edge(0, distance), edge(1, distance)), edge(2, distance));
        const Floats second = Add(edge(3, distance), edge(4, distance));
        return Mul(ZeroIfNegative(Sub(first, Set(as_floats, 2.0F))),
                   ZeroIfNegative(Sub(second, Set(as_floats, 1.0F))));
    }

    const FillSpan& span_;
    Layer grain_;
    Channels left_;
    Channels right_;
    Pairs rounding_;
};

template <class Layer>
HWY_INLINE void paint_fill_with(Row& row, const FillSpan& span, const Layer& grain) {
    if (span.solid.first <= span.columns.first && span.solid.end >= span.columns.end &&
        span.rightness.step == 0) {
        paint_span(row, span.columns, span.blend, EvenSource(span, grain));
    } else {
        paint_span(row, span.columns, span.blend, FillSource(span, grain));
    }
}

void paint_fill(Row& row, const FillSpan& span) {
    if (span.grain.finer == nullptr) {
        paint_fill_with(row, span, NoGrain());
    } else if (span.grain_is_level) {
        paint_fill_with(row, span, GrainLayer<LevelGrain>(span));
    } else {
        paint_span(row, span.columns, span.blend, FillSource(span, GrainLayer<SlantedGrain>(span)));
    }
}

/// A `Tone` in every lane.
struct Toner {
    Channels tint;
    Channels haze;

    HWY_INLINE Channels applied(const Channels& texel) const {
        const Pairs alpha = spread_byte<2>(BitCast(as_words, texel.green_alpha));
        const Channels tinted{MulFixedPoint15(texel.blue_red, tint.blue_red),
                              MulFixedPoint15(texel.green_alpha, tint.green_alpha)};
        return sum(tinted, scale(haze, alpha));
    }
};

HWY_INLINE Toner toner_for(const Tone& tone) {
    // A little under the whole, so that tint and haze both rounding up cannot reach 256.
    constexpr float unit = whole_share - 7;
    return {broadcast(tone.tint, unit), broadcast(tone.haze, unit)};
}

template <class Sampler>
struct TonedSource {
    Sampler sampler;
    Toner toner;

    HWY_INLINE Channels at(int offset) const { return toner.applied(sampler.at(offset)); }
};

/// Cross-fades two mip levels.
template <template <int> class Sampler>
struct FadingSampler {
    Sampler<2> finer;
    Sampler<1> coarser;
    Pairs coarser_share;

    HWY_INLINE Channels at(int offset) const {
        return lerp(finer.at(offset), coarser.at(offset), coarser_share);
    }
};

template <template <int> class Sampler>
HWY_INLINE void paint_level_with(Row& row, const LevelSpan& span) {
    const Level* levels = span.mips.finer;
    const Toner toner = toner_for(span.tone);
    if (span.mips.coarser_share > 0) {
        const FadingSampler<Sampler> sampler{{levels[0], span.u, span.v},
                                             {levels[1], span.u.halved(), span.v.halved()},
                                             to_share(span.mips.coarser_share)};
        paint_span(row, span.columns, span.blend, TonedSource<FadingSampler<Sampler>>{sampler, toner});
    } else if (std::abs(span.u.step) > 1) {
        paint_span(row, span.columns, span.blend,
                   TonedSource<Sampler<2>>{{levels[0], span.u, span.v}, toner});
    } else {
        paint_span(row, span.columns, span.blend,
                   TonedSource<Sampler<1>>{{levels[0], span.u, span.v}, toner});
    }
}

void paint_level(Row& row, const LevelSpan& span) {
    if (span.v.step == 0) {
        paint_level_with<LevelSampler>(row, span);
    } else {
        paint_level_with<TiltedSampler>(row, span);
    }
}

class SlantedSource {
public:
    HWY_INLINE explicit SlantedSource(const SlantedSpan& span)
        : span_(span), graded_(span.top.haze != span.bottom.haze || span.top.tint != span.bottom.tint),
          top_(toner_for(span.top)), bottom_(toner_for(span.bottom)),
          coarser_share_(to_share(span.mips.coarser_share)), two_taps_(span.tap_offset != glm::vec2(0)) {}

    HWY_INLINE Channels at(int offset) const {
        const Floats distance = distances(offset);
        const Floats depth = Div(Set(as_floats, 1.0F), along(span_.trace.w, distance));
        const Floats u = Mul(along(span_.trace.u, distance), depth);
        const Floats v = Mul(along(span_.trace.v, distance), depth);

        const Floats u_aside = Set(as_floats, span_.tap_offset.x);
        const Floats v_aside = Set(as_floats, span_.tap_offset.y);
        Channels texel = filtered(Sub(u, u_aside), Sub(v, v_aside));
        if (two_taps_) {
            texel = lerp(texel, filtered(Add(u, u_aside), Add(v, v_aside)), to_share(0.5F));
        }
        if (!graded_) {
            return top_.applied(texel);
        }
        const Pairs lowness = to_share(saturated(Mul(v, Set(as_floats, 1 / span_.height))));
        const Toner toner{lerp(top_.tint, bottom_.tint, lowness), lerp(top_.haze, bottom_.haze, lowness)};
        return toner.applied(texel);
    }

private:
    HWY_INLINE Channels filtered(Floats u, Floats v) const {
        const Channels finer = sample(span_.mips.finer[0], u, v);
        if (span_.mips.coarser_share <= 0) {
            return finer;
        }
        const Floats half = Set(as_floats, 0.5F);
        return lerp(finer, sample(span_.mips.finer[1], Mul(u, half), Mul(v, half)), coarser_share_);
    }

    const SlantedSpan& span_;
    bool graded_;
    Toner top_;
    Toner bottom_;
    Pairs coarser_share_;
    bool two_taps_;
};

void paint_slanted(Row& row, const SlantedSpan& span) {
    paint_span(row, span.columns, span.blend, SlantedSource(span));
}

HWY_INLINE void finish_lanes(const Row& row, int x, std::uint32_t* target) {
    const Words paint = Load(as_words, row.paint + x);
    Words finished = underlay(paint, unpack(LoadU(as_words, target)), Not(paint));
    if (row.lit) {
        finished = darker(finished, Load(as_words, row.ceiling + x));
    }
    StoreU(Or(finished, IfThenZeroElse(Eq(paint, Zero(as_words)), Set(as_words, opaque))), as_words, target);
}

void finish_row(const Row& painted, std::uint32_t* target, int width) {
    const Row row = painted; // a copy, which stores to the target cannot alias
    int x = 0;
    // Nearly always the row is opaque, and there is no need to look at the target.
    if (const int whole_cells = width / cell_width * cell_width; !row.shows({0, whole_cells})) {
        for (; x < whole_cells; x += lanes) {
            const Words paint = Load(as_words, row.paint + x);
            StoreU(row.lit ? darker(paint, Load(as_words, row.ceiling + x)) : paint, as_words, target + x);
        }
    }
    for (; x + lanes <= width; x += lanes) {
        finish_lanes(row, x, target + x);
    }
    if (x < width) {
        std::array<std::uint32_t, lanes> tail{};
        std::copy(target + x, target + width, tail.begin());
        finish_lanes(row, x, tail.data());
        std::copy_n(tail.begin(), width - x, target + x);
    }
}

void enlarge_row(const Level& picture, Ramp u, float v, std::uint32_t* target, int width) {
    const LevelSampler<1> sampler(picture, u, {v, 0});
    int x = 0;
    for (; x + lanes <= width; x += lanes) {
        StoreU(pack(sampler.at(x)), as_words, target + x);
    }
    std::array<std::uint32_t, lanes> tail{};
    StoreU(pack(sampler.at(x)), as_words, tail.data());
    std::copy_n(tail.begin(), width - x, target + x);
}

Kernels target_kernels() {
    return {paint_fill, paint_level, paint_slanted, finish_row, enlarge_row};
}

} // namespace

} // namespace sundrift::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sundrift::raster {

HWY_EXPORT(target_kernels);

Kernels best_kernels() {
    return HWY_DYNAMIC_DISPATCH(target_kernels)();
}

} // namespace sundrift::raster
#endif
