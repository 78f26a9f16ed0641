#pragma once

#include "sundrift/track/road.hpp"

// Where along a road each district's things are.
namespace sundrift::track {

/// How much of a blend is one district, in 0..1.
double presence_of(const District& district, const DistrictBlend& blend);

/// The theme that one of a road's districts belongs to. A way out of a fork has districts of two.
const Theme& theme_of(const Road& road, const District& district);

/// How far the ground and the asphalt of a way out of a fork have become the next stage's; 0 on other roads.
float handover_at(const Road& road, double distance);

/// How far the daylight is shut out: 0 at a tunnel's mouths and outside it, rising to 1 some 25 m within.
float shelter_of(const DistrictBlend& blend);

/// Whether a wire has a post at `post` times its spacing along the road.
bool has_post(const Road& road, const District& district, const Wire& wire, int post);

} // namespace sundrift::track
