#pragma once

#include "cars/car_model.hpp"

#include <filesystem>
#include <vector>

// The application's icon: a car that drifts into the sunset, on a square with round corners.
namespace sundrift::bake {

/// One for each size, among the assets.
std::vector<std::filesystem::path> icon_files();

/// The car must have a crew. Throws `FileError`.
void bake_icon(const CarModel& car, const std::filesystem::path& assets);

} // namespace sundrift::bake
