#pragma once

#include "scenery/parts.hpp"
#include "scenery/signs.hpp"

// The signs, lamps, rides and craft of the night. Each stands on its origin unless it says otherwise.
namespace sundrift::bake::city {

inline constexpr int emblem_designs = 5;
inline constexpr float wheel_radius = 30; ///< m; its hub is 5 m higher than that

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

/// Face on, with its hub at the origin.
Mesh ferris_wheel();
/// The wheel's legs, on a pier of booths.
Mesh wheel_stand();

Mesh monorail_pier();
/// It runs away from the eye.
Mesh monorail_car();
/// It points along +x, as the airship does.
Mesh party_boat(Rgb colour);
Mesh airship();

} // namespace sundrift::bake::city
