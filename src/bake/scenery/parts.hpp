#pragma once

#include "lettering/text_shape.hpp"
#include "mesh/curves.hpp"
#include "mesh/shapes.hpp"
#include "scenery/dice.hpp"
#include "sundrift/core/ramps.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <string_view>
#include <vector>

// Small materials and shapes that all kinds of scenery are put together from.
namespace sundrift::bake {

inline constexpr glm::vec3 upward{0, 1, 0};

/// How far buildings and rocks go on below their origin, so that none floats on a slope, m.
inline constexpr float skirt_depth = 1;

inline constexpr Rgb chalk = hex(0xfffcf4);
inline constexpr Rgb timber = hex(0xb07c4c);
inline constexpr Rgb navy = hex(0x182050);

constexpr Material matt(Rgb colour) {
    return {.colour = colour};
}

constexpr Material glossy(Rgb colour) {
    return {.colour = colour, .gloss = 0.55F};
}

/// Stays cheerful in shade, as limewash and cloth do.
constexpr Material sunny(Rgb colour) {
    return {.colour = colour, .emission = 0.24F};
}

/// For signs, which must be read whatever the light.
constexpr Material vivid(Rgb colour) {
    return {.colour = colour, .emission = 0.8F};
}

/// The level unit vector at a bearing from +x towards +z.
glm::vec3 level_direction(float bearing);

/// A box between two opposite corners.
Mesh block(glm::vec3 corner, glm::vec3 opposite, const Material& material);

/// A coarse sphere, for things only a few pixels across.
Mesh bead(glm::vec3 centre, float radius, const Material& material);

/// A flat shape that faces the eye at depth `z`.
Mesh panel(const ConvexPolygon& outline, float z, const Material& material);

ConvexPolygon rectangle(glm::vec2 corner, glm::vec2 opposite);
ConvexPolygon circle(glm::vec2 centre, float radius);

/// A line of text that faces the eye, as large as fits in `room` (width and height).
Mesh lettering(std::string_view text, glm::vec3 centre, glm::vec2 room, const Material& material,
               const TextStyle& style = {});

/// Posts and two rails from one point to another.
Mesh railing(glm::vec3 from, glm::vec3 to, float height, float post_spacing, const Material& material);

/// Takes a grid through the colours in turn: `bands.x` times along u, or `bands.y` times along v. With both,
/// the pattern is chequered.
Decal stripes(glm::vec2 bands, std::vector<Rgb> colours);

} // namespace sundrift::bake
