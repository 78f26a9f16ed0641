#pragma once

#include "scenery/parts.hpp"

// The old town. Each origin is on the ground, in the middle of the front.
namespace sundrift::bake::harbour {

inline constexpr int house_designs = 12;

/// A merchant's house, tall and narrow, with its gable to the front.
Mesh gabled_house(int design);
/// Houses wall to wall, on a stone quay.
Mesh terrace(int count, int first_design);
/// Brick, with a copper spire 48 m tall.
Mesh clock_tower();
/// A gatehouse between two round towers, whose arch is 19 m wide.
Mesh town_gate();

} // namespace sundrift::bake::harbour
