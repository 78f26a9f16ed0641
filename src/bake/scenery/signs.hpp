#pragma once

#include "mesh/mesh.hpp"

#include <string_view>

// Each faces the eye, and its origin is on the ground under its middle.
namespace sundrift::bake {

enum class Hand { left = -1, right = 1 };

inline constexpr float gantry_leg = 8.6F;       ///< from the middle of the road, m
inline constexpr float gantry_clearance = 6.8F; ///< under its banner, m
inline constexpr float chevron_height = 1.9F;   ///< of a board's middle, m

/// Two arrowheads, `stroke` wide, side by side about the y axis at `height` in the plane z.
void add_chevrons(Mesh& sign, Hand pointing, float height, float z, float stroke, const Material& material);

/// A board for the outside of a bend.
Mesh chevron_board(Hand pointing);
/// A large warning of a bend to come.
Mesh bend_sign(Hand pointing);

/// Spans the road with a banner.
Mesh gantry(std::string_view text, Rgb colour, Rgb accent);

enum class Emblem { sun, citrus, wave };

struct Advert {
    std::string_view brand;
    std::string_view slogan;
    Emblem emblem = Emblem::sun;
    Rgb top{0.0F}; ///< of the background
    Rgb bottom{0.0F};
};

Mesh billboard(const Advert& advert);

} // namespace sundrift::bake
