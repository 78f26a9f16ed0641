#include "ground_painter.hpp"

#include "sundrift/core/ramps.hpp"
#include "sundrift/core/trig.hpp"
#include "sundrift/core/units.hpp"

namespace sundrift::render {
namespace {

using track::GroundKind;
using track::Side;
using track::TerrainBand;

constexpr float stripe_darkening = 0.035F;
constexpr double stripe_range = 200;
constexpr double edging_half_width = 0.14;
constexpr double median_blend = 1.5; // m over which a fork's median fades into the flank beyond it
constexpr double edging_range = 160;

constexpr int breakers = 3;
constexpr double breaker_period = 7;  // s from where it first breaks to the beach
constexpr double breaker_run = 15;    // m
constexpr double breaker_width = 2.2; // m
constexpr double breaker_wavelength = 37;
constexpr double surf_range = 600;

Mark inner_edge(const track::Terrain& terrain, std::size_t band) {
    const Colour colour = terrain.bands[band].inner;
    return band == 0 ? Mark{track::shoulder_width, 0, colour}
                     : Mark{terrain.bands[band - 1].out, terrain.bands[band - 1].height, colour};
}

void paint_band(const Slice& slice, Side side, std::size_t index) {
    const TerrainBand& band = slice.near().terrain[side].bands[index];
    const bool water = band.kind == GroundKind::water;
    const float light =
        1 - (slice.odd() && !water ? stripe_darkening * slice.within(stripe_range / 3, stripe_range) : 0);
    const auto across = [&](const Cut& cut) {
        const TerrainBand& own = cut.terrain[side].bands[index];
        Mark inner = inner_edge(cut.terrain[side], index);
        inner.colour = inner.colour.scaled(light);
        return outwards(side, cut.edge[side], inner, {own.out, own.height, own.outer.scaled(light)});
    };
    slice.ribbon(across, {.smooth = false,
                          .haze = water ? slice.air().haze.over_water : 1,
                          .grain = band.grain,
                          .grain_share = band.grain_share});
}

/// Bands meet at hard edges. Where their colours differ, a narrow smooth strip hides the steps.
void paint_edging(const Slice& slice, Side side, std::size_t index) {
    const auto& bands = slice.near().terrain[side].bands;
    if (bands[index].outer == bands[index + 1].inner || bands[index + 1].kind == GroundKind::water) {
        return;
    }
    slice.ribbon([&](const Cut& cut) {
        const TerrainBand& band = cut.terrain[side].bands[index];
        return outwards(
            side, cut.edge[side], {band.out - edging_half_width, band.height, band.outer},
            {band.out + edging_half_width, band.height, cut.terrain[side].bands[index + 1].inner});
    });
}

/// A line of foam `out` metres from the water's edge, which fades away to seaward.
void paint_foam(const Slice& slice, Side side, double out, double width, float opacity) {
    const double waves = std::round(slice.near().road->length / breaker_wavelength);
    const auto across = [&](const Cut& cut) {
        const TerrainBand& shore = *cut.terrain[side].shore();
        const double along = 2 * pi * waves * cut.distance / cut.road->length;
        const double edge = shore.out + out + 0.07 * std::max(0.0, out) * trig::sin(along + out / 3);
        return outwards(side, cut.edge[side], {edge, shore.height, white.with_alpha(opacity)},
                        {edge + width, shore.height, white.with_alpha(opacity * 0.15F)});
    };
    slice.ribbon(across, {.haze = slice.air().haze.over_water});
}

void paint_surf(const Slice& slice, Side side) {
    const float nearness = slice.within(surf_range / 2, surf_range);
    if (nearness == 0 || slice.near().terrain[side].shore() == nullptr ||
        slice.far().terrain[side].shore() == nullptr) {
        return;
    }
    const double cycle = slice.time() / breaker_period;
    const double wash = 0.25 * trig::sin(2 * pi * cycle * breakers);
    paint_foam(slice, side, wash - 0.5, breaker_width, 0.95F * nearness);
    for (int breaker = 0; breaker < breakers; ++breaker) {
        const double turn = cycle + static_cast<double>(breaker) / breakers;
        const double progress = turn - std::floor(turn);
        const double strength = 0.85 * ramp(0.0, 0.5, progress) * ramp(1.0, 0.9, progress);
        paint_foam(slice, side, breaker_run * (1 - progress), breaker_width,
                   static_cast<float>(strength) * nearness);
    }
}

/// The level ground between the two flanks. At a fork that includes the median, which shows.
void paint_bed(const Slice& slice) {
    const track::Median& median = slice.theme().median;
    const bool forked = slice.near().twin != 0;
    const auto edge = [&](const Cut& cut, Side side) {
        const Colour flank = cut.terrain[side].bands[0].inner;
        return Mark{sign_of(side) * (cut.edge[side] + track::shoulder_width), 0,
                    forked ? median.colour.with_alpha(flank.a) : flank};
    };
    slice.ribbon(
        [&](const Cut& cut) {
            return Across{edge(cut, Side::left), edge(cut, Side::right)};
        },
        {.smooth = false, .grain = forked ? std::optional(median.grain) : std::nullopt});
    if (forked) {
        const Side side = track::side_of(slice.near().twin);
        slice.ribbon([&](const Cut& cut) {
            const Colour flank = cut.terrain[side].bands[0].inner;
            return outwards(side, cut.edge[side] + track::shoulder_width, {-median_blend, 0, flank.faded(0)},
                            {edging_half_width, 0, flank});
        });
    }
}

} // namespace

void paint_ground(const Slice& slice) {
    for (const Side side : track::both_sides) {
        // From the outside in, since a bank hides what lies beyond it.
        for (std::size_t band = track::Flank::max_bands; band-- > 0;) {
            paint_band(slice, side, band);
        }
        for (std::size_t band = 0; band + 1 < track::Flank::max_bands && slice.near().ahead < edging_range;
             ++band) {
            paint_edging(slice, side, band);
        }
        paint_surf(slice, side);
    }
    paint_bed(slice);
}

} // namespace sundrift::render
