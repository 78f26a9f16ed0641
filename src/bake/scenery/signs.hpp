#pragma once

#include "mesh/mesh.hpp"

#include <string_view>

// Each faces the eye, and its origin is on the ground under its middle.
namespace sundrift::bake {

enum class Hand { left = -1, right = 1 };

/// A board for the outside of a bend.
Mesh chevron_board(Hand pointing);
/// A large warning of a bend to come.
Mesh bend_sign(Hand pointing);

/// Spans the road on legs at x = ±8.6 m, with a banner from 6.8 m up.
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
