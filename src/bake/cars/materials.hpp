#pragma once

#include "mesh/material.hpp"

// What cars are made of.
namespace sundrift::bake::stuff {

/// Takes its colour at run time.
inline constexpr Material paint{.colour = Rgb{0.0F}, .gloss = 1, .finish = Finish::lacquer, .paint = 1};
inline constexpr Material ivory{
    .colour = hex(0xf6f2e8), .gloss = 0.8F, .emission = 0.22F, .finish = Finish::lacquer};
inline constexpr Material carbon{.colour = hex(0x22222c), .gloss = 0.8F, .finish = Finish::lacquer};
inline constexpr Material chrome{.colour = hex(0xf0f4fa), .emission = 0.12F, .finish = Finish::chrome};
inline constexpr Material steel{.colour = hex(0x7c8294), .gloss = 0.8F};
inline constexpr Material plastic{.colour = hex(0x22222c), .gloss = 0.4F};
inline constexpr Material soot{.colour = hex(0x0c0b11)};

} // namespace sundrift::bake::stuff
