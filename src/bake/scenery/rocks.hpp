#pragma once

#include "scenery/parts.hpp"

// Each stands on its origin, and goes on a little below it.
namespace sundrift::bake {

struct Stone {
    Rgb pale = hex(0xf0dcb8);
    Rgb dark = hex(0xcc9c74);
    Rgb moss = hex(0x6ca440); ///< on the ledges of a cliff
};

/// A large boulder of about this radius among smaller ones.
Mesh boulders(float radius, const Stone& stone, int seed);

/// Ranks of buttresses that climb to the right, with shrubs on their ledges and trees on top.
Mesh cliff(float height, const Stone& stone, int seed);

/// A pillar of rock in a ring of surf.
Mesh sea_stack(float height, const Stone& stone, int seed);

} // namespace sundrift::bake
