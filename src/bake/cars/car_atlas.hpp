#pragma once

#include "atlas/atlas_writer.hpp"
#include "cars/car_model.hpp"
#include "cars/car_views.hpp"

#include <span>

namespace sundrift::bake {

/// The layers of every view, the shadow and the marks. docs/art.md lists them.
AtlasWriter car_atlas(const CarModel& car, std::span<const ViewRow> rows);

/// In the views of its role.
AtlasWriter car_atlas(const CarModel& car);

} // namespace sundrift::bake
