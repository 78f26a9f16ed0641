#pragma once

#include "sundrift/track/road.hpp"

#include <array>
#include <optional>

namespace sundrift::track {

/// A ground band at one place on the road.
struct TerrainBand {
    double out = 0;    ///< of its outer edge
    double height = 0; ///< of its outer edge above the road
    Colour inner;
    Colour outer;
    GroundKind kind = GroundKind::land;
    GrainId grain{};
    float grain_share = 1; ///< fades where one district's grain gives way to another's
    float mirror = 0;
};

/// A cross-section of the ground on one side, from the shoulder outwards. Every flank has the same number of
/// bands, some of no width, so that any two blend.
struct Terrain {
    std::array<TerrainBand, Flank::max_bands> bands;
    double undercut = 0; ///< 1 on a bridge, where the second band lies level and runs beneath the first

    /// The height of a band's inner edge.
    double inner_height(std::size_t band) const;
    double height_at(double out) const;
    /// The band that ends at the water's edge, if there is water.
    const TerrainBand* shore() const;
    /// How far out the water's edge is; 0 if there is no water.
    double shore_out() const { return shore() != nullptr ? shore()->out : 0; }
};

Terrain terrain_at(const Road& road, double distance, Side side);

} // namespace sundrift::track
