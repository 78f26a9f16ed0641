#pragma once

#include "sundrift/game/race.hpp"
#include "sundrift/render/canvas.hpp"
#include "sundrift/render/road_projector.hpp"

namespace sundrift::game {

/// Draws the driving line, the checkpoints and every driver's target over the road.
void draw_overlay(const render::Canvas& canvas, const Race& race, const render::RoadProjector& projector);

} // namespace sundrift::game
