#include "sundrift/track/terrain.hpp"

#include "sundrift/core/ramps.hpp"
#include "sundrift/core/trig.hpp"
#include "sundrift/core/units.hpp"

#include <algorithm>
#include <cmath>

namespace sundrift::track {
namespace {

constexpr double shore_run = 1.3; // metres out for each metre that a shore drops

/// A wander in 0..1. Each wave fits the road a whole number of times, so its ends meet any other road's.
double wander(const Road& road, double distance) {
    constexpr double bay_length = 76;
    constexpr double ripple_length = 31;
    constexpr double ripple_share = 0.28;
    const auto wave = [&](double wavelength) {
        return trig::sin(2 * pi * std::round(road.length / wavelength) * distance / road.length);
    };
    return (1 + lerp(wave(bay_length), wave(ripple_length), ripple_share)) / 2;
}

Terrain lay_out(const Flank& flank, double sea_height, double wandering) {
    const double water_height = flank.water_level.value_or(sea_height);
    Terrain terrain;
    double out = shoulder_width;
    double height = 0;
    for (std::size_t index = 0; index < terrain.bands.size(); ++index) {
        const GroundBand& band = flank.ground[std::min(index, flank.ground.size() - 1)];
        if (index < flank.ground.size()) {
            out += band.width;
            if (band.kind == GroundKind::shore) {
                out += std::max(0.0, height - water_height) * shore_run + flank.meander * wandering;
            }
            height = band.kind == GroundKind::land ? band.height : water_height;
        }
        terrain.bands[index] = {out, height, band.inner, band.outer, band.kind, band.grain, 1, band.mirror};
    }
    return terrain;
}

TerrainBand blend(const TerrainBand& from, const TerrainBand& to, double share, bool same_grain) {
    const auto t = static_cast<float>(share);
    TerrainBand band = share < 0.5 ? from : to;
    band.out = lerp(from.out, to.out, share);
    band.height = lerp(from.height, to.height, share);
    band.inner = mix(from.inner, to.inner, t);
    band.outer = mix(from.outer, to.outer, t);
    band.mirror = lerp(from.mirror, to.mirror, t);
    band.grain_share = same_grain ? 1 : std::abs(2 * t - 1);
    return band;
}

} // namespace

double Terrain::inner_height(std::size_t band) const {
    return band == 0 ? 0 : lerp(bands[band - 1].height, bands[band].height, band == 1 ? undercut : 0.0);
}

double Terrain::height_at(double out) const {
    double inner_out = shoulder_width;
    for (std::size_t index = 0; index < bands.size(); ++index) {
        const TerrainBand& band = bands[index];
        if (out < band.out && band.out > inner_out) {
            return lerp(inner_height(index), band.height, ramp(inner_out, band.out, out));
        }
        inner_out = band.out;
    }
    return bands.back().height;
}

const TerrainBand* Terrain::shore() const {
    const auto water = std::ranges::find(bands, GroundKind::water, &TerrainBand::kind);
    return water == bands.begin() || water == bands.end() ? nullptr : &*(water - 1);
}

Terrain terrain_at(const Road& road, double distance, Side side) {
    const DistrictBlend district = road.district_at(distance);
    const double sea_level = road.branch
                                 ? lerp(road.sea_level, road.branch->next_sea_level, road.arrival(distance))
                                 : road.sea_level;
    const double sea_height = sea_level - road.at(distance).centre.y;
    const double wandering = wander(road, distance);
    Terrain terrain = lay_out(district.to->flanks[side], sea_height, wandering);
    if (district.share < 1) {
        const Terrain before = lay_out(district.from->flanks[side], sea_height, wandering);
        for (std::size_t index = 0; index < terrain.bands.size(); ++index) {
            const TerrainBand& from = before.bands[index];
            TerrainBand& to = terrain.bands[index];
            // A grain's id means something only within its own landscape.
            const bool same_grain =
                from.grain == to.grain && (!road.branch || road.branch->next_theme == road.theme);
            to = blend(from, to, district.share, same_grain);
        }
    }
    terrain.undercut =
        lerp(district.from->bridge ? 1.0 : 0.0, district.to->bridge ? 1.0 : 0.0, district.share);
    return terrain;
}

} // namespace sundrift::track
