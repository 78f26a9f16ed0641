#pragma once

#include "mesh/mesh.hpp"

#include <string_view>

// What is left of a lost city. Each origin is on the ground, in the middle of the front.
namespace sundrift::bake::jungle {

/// A stepped pyramid, 40 m wide, with a stair up to a shrine.
Mesh temple();

/// A carved head, 6 m tall, in a headdress.
Mesh stone_head(int seed);

/// A carved pillar with a bowl of fire, whose flame is 4.6 m up.
Mesh brazier(int seed);

/// A corbelled arch between two towers with faces, which are 20 m apart.
Mesh temple_gate();

/// Two timber masts, 16.4 m apart, that carry the ropes of a bridge 12 m up.
Mesh bridge_frame();

/// A gantry that creepers have taken over.
Mesh overgrown_gantry(std::string_view text, Rgb colour, Rgb accent);

} // namespace sundrift::bake::jungle
