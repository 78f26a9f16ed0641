#pragma once

#include "sundrift/render/panels.hpp"
#include "sundrift/sim/garage.hpp"

namespace sundrift::game {

/// Each of a car's qualities, from the garage's worst to its best.
std::vector<render::Rating> ratings_of(const Phrasebook& words, const sim::CarModel& car,
                                       const sim::Garage& garage);

} // namespace sundrift::game
