#pragma once

#include "sundrift/core/toml_value.hpp"
#include "sundrift/track/theme.hpp"

namespace sundrift::track {

/// From a theme's `[sky]` table.
Sky read_sky(const TomlValue& table);

} // namespace sundrift::track
