#pragma once

#include "scenery/parts.hpp"
#include "scenery/prop.hpp"

// What gives its own light in a dark landscape: tubes, lettering, road signs and skylines.
namespace sundrift::bake {

/// Shows its colour whatever the light, and gives `glow` of it to the glow layer.
constexpr Material luminous(Rgb colour, float glow) {
    return {.colour = colour, .emission = 1, .glow = colour * glow};
}

/// Nearly white, in a halo of its colour.
constexpr Material neon(Rgb colour) {
    return {.colour = colour * 0.7F + 0.3F, .emission = 1, .glow = colour * 1.05F};
}

/// Straight runs of tube from point to point in the plane z.
Mesh neon_line(const std::vector<glm::vec2>& points, float z, float radius, Rgb colour);

/// A dark board with a tube round its edge.
Mesh neon_board(glm::vec3 centre, glm::vec2 half_size, Rgb colour);

/// Adds the chevrons, bend warnings and gantries that every theme has. A gantry is lit in `colour` and
/// `accent`.
void add_lit_signs(PropList& list, Rgb chevrons, Rgb colour, Rgb accent);

} // namespace sundrift::bake
