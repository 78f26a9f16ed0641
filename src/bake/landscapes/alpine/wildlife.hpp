#pragma once

#include "mesh/mesh.hpp"

// Each animal faces +x.
namespace sundrift::bake::alpine {

enum class Head { raised, grazing };

/// Pied in white and this colour, with a bell. It stands on its origin.
Mesh cow(Rgb patches, Head head, int seed);
Mesh reindeer(Head head);

struct Plumage {
    float wing_length = 1; ///< m
    float tail_length = 0.4F;
    Rgb body{1.0F};
    Rgb head{1.0F};
    Rgb coverts{1.0F}; ///< the middle of the wing
    Rgb quills{1.0F};  ///< its trailing edge and tip
};

/// Banked so that both wings show, with its origin at its heart. `beat` runs from 0 to 1 through a wingbeat.
Mesh flying_bird(const Plumage& plumage, float beat);

} // namespace sundrift::bake::alpine
