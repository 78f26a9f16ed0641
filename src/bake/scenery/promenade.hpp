#pragma once

#include "scenery/signs.hpp"

// Street furniture and the trappings of a race day. Each stands on its origin.
namespace sundrift::bake {

/// Its arm reaches towards `arm`, with a banner under it and a basket of flowers behind.
Mesh promenade_lamp(Hand arm, Rgb banner, Rgb blossom);
Mesh feather_flag(std::string_view text, Rgb colour, Rgb accent);
/// Tiers of spectators under a striped canopy.
Mesh grandstand(std::string_view title);
/// Its origin is under the basket.
Mesh hot_air_balloon(const std::vector<Rgb>& colours);

} // namespace sundrift::bake
