#pragma once

#include "sundrift/track/road.hpp"

// Where along a road each district's things are.
namespace sundrift::track {

/// Whether it is neither a tunnel nor a bridge, and so has room for a grid, a goal or a fork.
inline bool is_open(const District& district) {
    return !district.tunnel && !district.bridge;
}

/// How much of a blend is one district, in 0..1.
double presence_of(const District& district, const DistrictBlend& blend);

/// The theme that one of a road's districts belongs to. A way out of a fork has districts of two.
const Theme& theme_of(const Road& road, const District& district);

/// How far the ground and the asphalt of a way out of a fork have become the next stage's; 0 on other roads.
float handover_at(const Road& road, double distance);

/// How far the daylight is shut out: 0 at a tunnel's mouths and outside it, rising to 1 some 25 m within.
float shelter_of(const DistrictBlend& blend);

/// The nearest spacing to `wanted` that closes on itself round a circuit. An open road takes any.
double fitted_spacing(const Road& road, double wanted);

/// The evenly spaced places where a district's wire may have posts, in the neighbourhood of one distance.
/// A suspension bridge that is too short for two spans has one tower, in its middle.
class PostRow {
public:
    PostRow(const Road& road, const District& district, const Wire& wire, double distance);

    double distance_of(int post) const { return origin_ + post * spacing_; }
    /// A distance counted in posts.
    double place_of(double distance) const { return (distance - origin_) / spacing_; }
    bool has(int post) const;
    /// Whether the wire hangs there: between two posts, or from a bridge's last tower down to its deck.
    bool hangs_at(double distance) const;

private:
    bool in_district(double distance) const;

    const Road& road_;
    const District& district_;
    bool suspends_;
    double origin_ = 0;
    double spacing_;
};

} // namespace sundrift::track
