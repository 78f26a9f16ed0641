#pragma once

#include "sundrift/sim/car.hpp"

namespace sundrift::sim {

/// Lifts a car off a crest that falls away faster than gravity can follow, and brings it down again.
void fly(Car& car, const track::RoadPoint& road);

} // namespace sundrift::sim
