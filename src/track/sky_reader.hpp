#pragma once

#include "sundrift/core/toml_value.hpp"
#include "sundrift/track/theme.hpp"

namespace sundrift::track {

/// From a theme's `[sky]` table.
Sky read_sky(const TomlValue& table);

/// Gives a sky the colours and the glow of another `[sky]` table, and sets its backdrops in a new haze.
void relight_sky(const TomlValue& table, Colour haze, Sky& sky);

} // namespace sundrift::track
