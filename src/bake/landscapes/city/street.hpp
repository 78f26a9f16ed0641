#pragma once

#include "scenery/parts.hpp"
#include "scenery/signs.hpp"

// The signs and lamps of the night. Each stands on its origin unless it says otherwise.
namespace sundrift::bake::city {

inline constexpr int emblem_designs = 5;

/// The course of a bent tube.
using Stroke = std::vector<glm::vec2>;
Stroke ring(glm::vec2 centre, float radius);
/// With five points, about the origin.
Stroke star(float radius);

/// Somebody seen against a light.
Mesh silhouette(Dice& dice);
/// A picture in bent tube, centred on the origin.
Mesh neon_emblem(int design, float radius);
/// An advertisement, centred on the origin.
Mesh video_screen(glm::vec2 half_size, int design);
/// An emblem and a word on a pole.
Mesh pylon_sign(int design);
Mesh screen_on_legs(int design);
/// Its head is 10 m up and 4 m towards `arm`.
Mesh street_lamp(Hand arm, Rgb colour);
/// Astride the road, on feet at x = ±14.5 m.
Mesh light_arch(Rgb colour);
/// Paper lanterns on a line between poles at x = ±15 m.
Mesh lantern_line();

} // namespace sundrift::bake::city
