#pragma once

#include "scenery/foliage.hpp"

// The fittings of a wall. The wall is the plane z = 0 and faces -z; the origin is the middle of its foot.
namespace sundrift::bake {

inline constexpr float storey_height = 3.1F; // m

struct ColourScheme {
    Rgb wall = chalk;
    Rgb trim = chalk;
    Rgb joinery = hex(0x1870e0); ///< shutters, doors and rails
    Rgb awning = hex(0xff4848);
    Rgb roof = hex(0xf07440);
    Rgb blossom = hex(0xff3c9c);
};

enum class Storey {
    shuttered, ///< windows with shutters, some with flower boxes
    arched,    ///< round-headed windows
    balconies, ///< a small balcony at each window
    gallery,   ///< one long balcony
    arcade,    ///< open arches, with the wall set back behind them
    entrance,  ///< a door between windows
    shops,     ///< shop windows under a striped awning
    glazed,    ///< glass from floor to ceiling
};

/// How far an arcade's wall stands behind its arches, m.
inline constexpr float arcade_depth = 1.3F;

/// All that is fixed to one storey of a wall.
Mesh storey_fittings(Storey storey, float width, const ColourScheme& scheme, Dice& dice);

/// A round-headed shape, from the middle of its sill.
ConvexPolygon arch_outline(glm::vec2 sill, float width, float height);

/// A wall with one arch through it, `thickness` deep.
Mesh archway(glm::vec2 size, float span, float thickness, const Material& material);

/// Striped cloth that slopes out and down from the origin, with a scalloped edge.
Mesh awning(float width, float reach, Rgb colour);

/// Small leaves and much blossom, for climbers and boxes.
Foliage climber(Rgb blossom);

} // namespace sundrift::bake
