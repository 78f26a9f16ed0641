#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace sundrift::bake {

std::vector<std::string> car_bodies();

/// Writes the atlas `car-BODY`.
/// Throws `std::invalid_argument` for a body that `car_bodies` does not list.
void bake_car(std::string_view body, const std::filesystem::path& assets);

} // namespace sundrift::bake
