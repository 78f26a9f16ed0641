#pragma once

#include "sundrift/core/toml_value.hpp"
#include "sundrift/track/theme.hpp"

namespace sundrift::track {

/// From an entry of a theme's `district` list, and the flanks, barriers, walls and tunnels of `root` that it
/// names. The theme must already have its grains and props.
District read_district(const TomlValue& table, const TomlValue& root, const Theme& theme);

} // namespace sundrift::track
