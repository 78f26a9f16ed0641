// Putting a layer underneath a tile of a band.
#if defined(SUNDRIFT_RASTER_TILE) == defined(HWY_TARGET_TOGGLE)
#ifdef SUNDRIFT_RASTER_TILE
#undef SUNDRIFT_RASTER_TILE
#else
#define SUNDRIFT_RASTER_TILE
#endif

#include "lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace sundrift::raster::HWY_NAMESPACE {

constexpr std::uint32_t opaque = 0xff000000U;

HWY_INLINE Words underlay(Words paint, const Channels& beneath, Words transparency) {
    return saturated_sum(paint, pack(scale(beneath, byte_share<3>(transparency))));
}

/// The tiles that some columns touch.
HWY_INLINE Range tiles_of(Range columns) {
    return {static_cast<int>(static_cast<unsigned>(columns.first) / lanes),
            static_cast<int>(static_cast<unsigned>(columns.end + lanes - 1) / lanes)};
}

/// Those of a tile's pixels whose `centres` are at or past `left` and before `right`.
HWY_INLINE Choice between(Floats centres, float left, float right) {
    return And(Ge(centres, Set(as_floats, left)), Lt(centres, Set(as_floats, right)));
}

HWY_INLINE Floats centres_of(int tile) {
    return Add(distances(tile * lanes), Set(as_floats, pixel_centre));
}

/// The rows whose runs begin by the centre of column `begun` and go on past that of `unended`.
HWY_INLINE RowSet rows_spanning(const Runs& runs, int begun, int unended) {
    const Floats latest = Set(as_floats, static_cast<float>(begun) + pixel_centre);
    const Floats earliest = Set(as_floats, static_cast<float>(unended) + pixel_centre);
    RowSet rows;
    for (int row = 0; row < band_height; row += lanes) {
        std::array<std::uint8_t, 8> bytes{};
        StoreMaskBits(as_floats,
                      And(Le(Load(as_floats, &runs.left[row]), latest),
                          Gt(Load(as_floats, &runs.right[row]), earliest)),
                      bytes.data());
        rows.bits |= static_cast<std::uint32_t>(bytes[0] | bytes[1] << 8) << row;
    }
    return rows;
}

HWY_INLINE RowSet rows_touching(const Runs& runs, int tile) {
    return rows_spanning(runs, tile * lanes + lanes - 1, tile * lanes);
}

HWY_INLINE RowSet rows_filling(const Runs& runs, int tile) {
    return rows_spanning(runs, tile * lanes, tile * lanes + lanes - 1);
}

/// One layer of one tile. When it ends, the rows that it has made opaque are closed.
class Layer {
public:
    HWY_INLINE Layer(Band& band, int tile, render::Blend blend)
        : band_(band), tile_(tile), paint_(band.paint(tile)),
          ceiling_(blend == render::Blend::add ? band.ceiling(tile) : nullptr) {
        if (ceiling_ != nullptr && !band.lit(tile)) {
            band.light(tile);
            for (std::ptrdiff_t row = 0; row < band_height; ++row) {
                Store(Set(as_words, ~0U), as_words, ceiling_ + row * lanes);
            }
        }
    }

    Layer(const Layer&) = delete;
    Layer& operator=(const Layer&) = delete;
    HWY_INLINE ~Layer() { band_.close(tile_, closed_); }

    HWY_INLINE void paint(int row, const Channels& colours) { paint(row, colours, Set(as_words, ~0U)); }

    HWY_INLINE void paint(int row, const Channels& colours, Choice inside) {
        paint(row, colours, BitCast(as_words, VecFromMask(as_floats, inside)));
    }

    /// `inside` has every bit set in the lanes that are painted, and none in the others.
    HWY_INLINE void paint(int row, const Channels& colours, Words inside) {
        const std::ptrdiff_t offset = std::ptrdiff_t{row} * lanes;
        const Words above = Load(as_words, paint_ + offset);
        const Words painted = underlay(above, colours, AndNot(above, inside));
        Store(painted, as_words, paint_ + offset);
        if (ceiling_ != nullptr) {
            const Words over_white =
                saturated_sum(above, BitCast(as_words, spread_byte<3, true>(Not(above))));
            Store(darker(Load(as_words, ceiling_ + offset), over_white), as_words, ceiling_ + offset);
        } else {
            const Words alpha = Set(as_words, opaque);
            closed_.bits |= std::uint32_t{AllTrue(as_words, Eq(And(painted, alpha), alpha))} << row;
        }
    }

private:
    Band& band_;
    int tile_;
    std::uint32_t* paint_;
    std::uint32_t* ceiling_; ///< null unless the layer is light
    RowSet closed_;
};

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

HWY_INLINE Toner lerp(const Toner& from, const Toner& to, Pairs share) {
    return {lerp(from.tint, to.tint, share), lerp(from.haze, to.haze, share)};
}

/// The tone of each row of a band. They are worked out together, a row to a lane.
class RowToners {
public:
    /// `v` runs down the band.
    HWY_INLINE RowToners(const Toning& toning, Ramp v) {
        const Toner top = toner_for(toning.top);
        const Toner bottom = toner_for(toning.bottom);
        const Floats per_texel = Set(as_floats, 1 / toning.height);
        for (int row = 0; row < band_height; row += lanes) {
            const Toner toner =
                lerp(top, bottom, to_share(saturated(Mul(along(v, distances(row)), per_texel))));
            Store(BitCast(as_words, toner.tint.blue_red), as_words, &words_[0][row]);
            Store(BitCast(as_words, toner.tint.green_alpha), as_words, &words_[1][row]);
            Store(BitCast(as_words, toner.haze.blue_red), as_words, &words_[2][row]);
            Store(BitCast(as_words, toner.haze.green_alpha), as_words, &words_[3][row]);
        }
    }

    HWY_INLINE Toner operator[](int row) const {
        return {{everywhere(words_[0][row]), everywhere(words_[1][row])},
                {everywhere(words_[2][row]), everywhere(words_[3][row])}};
    }

private:
    std::array<PerRow<std::uint32_t>, 4> words_;
};

} // namespace sundrift::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
