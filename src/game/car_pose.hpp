#pragma once

#include "sundrift/render/scene.hpp"
#include "sundrift/sim/race_state.hpp"

namespace sundrift::game {

/// How a car looks `share` of the way from one tick to the next. It leaves the pose's art to be filled in.
render::CarPose pose_between(const track::Course& course, const sim::Car& before, const sim::Car& now,
                             double share);

render::Mood mood_of(const sim::Entrant& entrant);

} // namespace sundrift::game
