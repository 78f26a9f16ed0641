#pragma once

#include "sundrift/core/toml_value.hpp"
#include "sundrift/track/theme.hpp"

#include <span>

// What theme files and track files both say.
namespace sundrift::track {

/// From one number, or from a list of the least and the greatest.
Spread read_spread(const TomlValue& value, Limits limits);

/// From the keys `prop`, `out`, `scale`, `lift` and `from_shore`.
Stand read_stand(const TomlValue& table, std::span<const Prop> props);

/// From the keys of a stand, and `every`.
SceneryRule read_scenery_rule(const TomlValue& table, std::span<const Prop> props);

} // namespace sundrift::track
