#pragma once

#include "scenery/views.hpp"

// Birds, near and far. Each faces +x, and `beat` runs from 0 to 1 through one stroke of its wings.
namespace sundrift::bake {

struct Plumage {
    float wing_length = 1; ///< m
    float tail_length = 0.4F;
    Rgb body{1.0F};
    Rgb head{1.0F};
    Rgb coverts{1.0F}; ///< the middle of the wing
    Rgb quills{1.0F};  ///< its trailing edge and tip
};

/// Feather by feather. It is banked so that both wings show, with its origin at its heart.
Mesh flying_bird(const Plumage& plumage, float beat);

/// Unlike the rest, it flies at the eye.
Mesh snowy_owl(float beat);

/// With a wrist in each long wing.
Mesh flying_gull(float beat);
/// It stands on its origin.
Mesh perched_gull();

/// Adds a loose skein of birds that fly to the right, as the frames of one wingbeat.
void add_skein(PropList& list, const std::string& name, int birds, Rgb plumage, Rgb wing_tips);

} // namespace sundrift::bake
