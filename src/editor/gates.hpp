#pragma once

#include "sundrift/track/road_rules.hpp"

namespace sundrift::editor {

/// A little more than a track file asks for between two gates, so that rounding cannot break its rule.
inline constexpr double gate_spacing = track::least_gate_spacing + 1; // m

} // namespace sundrift::editor
