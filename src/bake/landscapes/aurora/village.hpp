#pragma once

#include "scenery/signs.hpp"

// What people have put up in the snow, and how they travel. Each stands on its origin.
namespace sundrift::bake::aurora {

Mesh observatory();
/// A striped pole with a reflector, which marks the edge of the road.
Mesh marker_pole();
/// A post with a lantern 3.7 m up, whose arm reaches 0.8 m towards `arm`.
Mesh lantern_post(Hand arm);
Mesh snowman();
/// A spruce hung with lights, under a star.
Mesh festive_tree();
/// Drawn along +x by two reindeer, with a lantern and a load of parcels. `beat` runs from 0 to 1 through two
/// of their steps.
Mesh sleigh(float beat);
/// A gantry under snow and icicles.
Mesh frozen_gantry(std::string_view text, Rgb colour, Rgb accent);

} // namespace sundrift::bake::aurora
