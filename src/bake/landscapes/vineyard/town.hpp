#pragma once

#include "mesh/mesh.hpp"

// A walled town of ochre stone, and the works that lead to it. Each stands on its origin.
namespace sundrift::bake::vineyard {

/// Tall and narrow, in colours and storeys of its seed's choosing.
Mesh town_house(int seed);
Mesh watchtower(float height);
/// A manor with a dovecote tower.
Mesh wine_estate();
/// The whole town on its crag, to be seen from afar. It is about 130 m wide.
Mesh citadel();
/// A gatehouse between lengths of wall. Its arch is 18 m wide.
Mesh town_gate();
/// A string of pennants between two poles that are 22 m apart.
Mesh bunting();
/// Two tiers of arches. The piers of the lower are 22 m apart, with an arch over the origin.
Mesh aqueduct();

} // namespace sundrift::bake::vineyard
