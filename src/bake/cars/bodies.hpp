#pragma once

#include "cars/car_model.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace sundrift::bake {

std::vector<std::string> car_bodies();

/// Throws `std::invalid_argument` for a body that `car_bodies` does not list.
CarModel car_model(std::string_view body);

} // namespace sundrift::bake
