#include "ground_painter.hpp"

#include "sundrift/core/ramps.hpp"
#include "sundrift/core/trig.hpp"
#include "sundrift/core/units.hpp"
#include "sundrift/track/districts.hpp"

namespace sundrift::render {
namespace {

using track::GroundKind;
using track::Side;
using track::TerrainBand;

// Lengths are in metres.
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
constexpr double breaker_swing = 0.07; // for each metre out
constexpr double breaker_opacity = 0.85;
constexpr double wash_swing = 0.25;
constexpr double wash_overlap = 0.5; // up the beach
constexpr float wash_opacity = 0.95F;
constexpr float seaward_foam = 0.15F; // of the opacity at its front
constexpr double surf_range = 600;
constexpr float calm_mirror = 0.4F;

constexpr std::size_t segments_per_pier = 12;
constexpr double pier_half_width = 1.6;
constexpr double girder_clearance = 0.2; // keeps a pier's top from showing through the deck
constexpr double pier_range = 700;
constexpr float underside_light = 0.6F;

/// A band that mirrors is partly clear, over the sky that is painted upside down beneath it.
Colour surface_of(const TerrainBand& band, Colour colour, float light) {
    return colour.scaled(light).faded(1 - band.mirror);
}

void paint_band(const Slice& slice, Side side, std::size_t index) {
    const TerrainBand& band = slice.near().terrain[side].bands[index];
    const bool water = band.kind == GroundKind::water;
    const float light =
        1 - (slice.odd() && !water ? stripe_darkening * slice.within(stripe_range / 3, stripe_range) : 0);
    const Finish finish{.smooth = false,
                        .haze = water ? slice.air().haze.over_water : 1,
                        .grain = band.grain,
                        .grain_share = band.grain_share};
    const auto inner_edge = [&](const Cut& cut) {
        const track::Terrain& terrain = cut.terrain[side];
        return Mark{index == 0 ? track::shoulder_width : terrain.bands[index - 1].out,
                    terrain.inner_height(index),
                    surface_of(terrain.bands[index], terrain.bands[index].inner, light)};
    };
    slice.ribbon(
        [&](const Cut& cut) {
            const TerrainBand& own = cut.terrain[side].bands[index];
            return outwards(side, cut.edge[side], inner_edge(cut),
                            {own.out, own.height, surface_of(own, own.outer, light)});
        },
        finish);
    // Beneath a bridge, the first band beyond the deck runs on in to the middle.
    if (index == 1 && slice.near().terrain[side].undercut + slice.far().terrain[side].undercut > 0) {
        slice.ribbon(
            [&](const Cut& cut) {
                const Mark edge = inner_edge(cut);
                const double floor = std::min(edge.height, -girder_clearance);
                return outwards(side, cut.edge[side], {-cut.edge[side], floor, edge.colour},
                                {edge.offset, floor, edge.colour});
            },
            finish);
    }
}

void paint_pier(const Slice& slice, Side side, Colour colour) {
    const Cut& cut = slice.far();
    const double floor = cut.terrain[side].inner_height(1);
    const double inner = sign_of(side) * (cut.edge[side] - 2 * pier_half_width);
    const double outer = sign_of(side) * cut.edge[side];
    const float opacity = cut.opacity_within(pier_range);
    const Colour top = slice.hazed(colour.scaled(underside_light)).with_alpha(opacity);
    const Colour foot = slice.hazed(colour).with_alpha(opacity);
    const double soffit = -girder_clearance;
    if (floor < soffit && opacity > 0) {
        slice.frame().list.emplace_back(two_tone(
            {cut.at(inner, floor), cut.at(outer, floor), cut.at(outer, soffit), cut.at(inner, soffit)}, foot,
            top));
    }
}

/// What holds a bridge's deck up. It is seen only from the outside of a bend.
void paint_underside(const Slice& slice, Side side) {
    const track::DistrictBlend blend = slice.near().road->district_at(slice.near().distance);
    const std::optional<track::Bridge>& bridge = blend.to->bridge ? blend.to->bridge : blend.from->bridge;
    if (!bridge) {
        return;
    }
    if (slice.far().segment % segments_per_pier == 0) {
        paint_pier(slice, side, bridge->pier);
    }
    slice.ribbon([&](const Cut& cut) {
        const TerrainBand& walkway = cut.terrain[side].bands[0];
        const double bottom = std::max(walkway.height - bridge->depth, cut.terrain[side].inner_height(1));
        return outwards(side, cut.edge[side], {walkway.out, walkway.height, bridge->girder},
                        {walkway.out, bottom, bridge->girder.scaled(underside_light)});
    });
}

/// Bands meet at hard edges. Where their colours differ, a narrow smooth strip hides the steps.
void paint_edging(const Slice& slice, Side side, std::size_t index) {
    const auto& bands = slice.near().terrain[side].bands;
    if (bands[index].outer == bands[index + 1].inner || bands[index + 1].kind == GroundKind::water ||
        bands[index].mirror > 0 || (index == 0 && slice.near().terrain[side].undercut > 0)) {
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
        const double edge = shore.out + out + breaker_swing * std::max(0.0, out) * trig::sin(along + out / 3);
        return outwards(side, cut.edge[side], {edge, shore.height, white.with_alpha(opacity)},
                        {edge + width, shore.height, white.with_alpha(opacity * seaward_foam)});
    };
    slice.ribbon(across, {.haze = slice.air().haze.over_water});
}

void paint_surf(const Slice& slice, Side side) {
    // Water that is calm enough to mirror has little surf.
    const TerrainBand* shore = slice.near().terrain[side].shore();
    const float calm = shore != nullptr ? ramp(0.0F, calm_mirror, (shore + 1)->mirror) : 1;
    const float nearness = slice.within(surf_range / 2, surf_range) * (1 - calm);
    if (nearness == 0 || slice.far().terrain[side].shore() == nullptr ||
        slice.near().terrain[side].undercut > 0) {
        return;
    }
    const double cycle = slice.time() / breaker_period;
    const double wash = wash_swing * trig::sin(2 * pi * cycle * breakers);
    paint_foam(slice, side, wash - wash_overlap, breaker_width, wash_opacity * nearness);
    // Breakers need a sea: water that reaches the horizon, and is not calm there either.
    const TerrainBand& offing = slice.near().terrain[side].bands.back();
    if (offing.kind != GroundKind::water || offing.mirror >= calm_mirror) {
        return;
    }
    for (int breaker = 0; breaker < breakers; ++breaker) {
        const double progress = fraction_of(cycle + static_cast<double>(breaker) / breakers);
        const double strength = breaker_opacity * ramp(0.0, 0.5, progress) * ramp(1.0, 0.9, progress);
        paint_foam(slice, side, breaker_run * (1 - progress), breaker_width,
                   static_cast<float>(strength) * nearness);
    }
}

/// The level ground between the two flanks. At a fork that includes the median, which shows.
void paint_bed(const Slice& slice) {
    const bool forked = slice.near().twin != 0;
    const float handover = track::handover_at(*slice.near().road, slice.near().distance);
    const auto edge = [&](const Cut& cut, Side side) {
        const Colour flank = cut.terrain[side].bands[0].inner;
        return Mark{sign_of(side) * (cut.edge[side] + track::shoulder_width), 0,
                    forked ? median_colour(cut).with_alpha(flank.a) : flank};
    };
    slice.ribbon(
        [&](const Cut& cut) {
            return Across{edge(cut, Side::left), edge(cut, Side::right)};
        },
        {.smooth = false,
         .grain = forked ? std::optional(slice.theme().median.grain) : std::nullopt,
         .grain_share = std::abs(2 * handover - 1)});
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

Colour median_colour(const Cut& cut) {
    const track::Road& road = *cut.road;
    const track::Theme& next = road.branch ? *road.branch->next_theme : *road.theme;
    return mix(road.theme->median.colour, next.median.colour, track::handover_at(road, cut.distance));
}

void paint_ground(const Slice& slice) {
    for (const Side side : track::both_sides) {
        // From the outside in, since a bank hides what lies beyond it.
        for (std::size_t band = track::Flank::max_bands - 1; band > 0; --band) {
            paint_band(slice, side, band);
        }
        if (slice.near().terrain[side].undercut > 0) {
            paint_underside(slice, side);
        }
        paint_band(slice, side, 0);
        for (std::size_t band = 0; band + 1 < track::Flank::max_bands && slice.near().ahead < edging_range;
             ++band) {
            paint_edging(slice, side, band);
        }
        paint_surf(slice, side);
    }
    paint_bed(slice);
}

} // namespace sundrift::render
