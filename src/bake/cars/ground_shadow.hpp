#pragma once

#include "atlas/picture.hpp"
#include "cars/car_model.hpp"

namespace sundrift::bake {

/// A car's shadow from straight above, nose at the top and origin at its centre: white, with darkness in
/// alpha.
Picture ground_shadow(const CarModel& car);

} // namespace sundrift::bake
