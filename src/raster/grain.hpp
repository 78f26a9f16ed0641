#pragma once

#include "kernels.hpp"
#include "sundrift/render/draw_list.hpp"

namespace sundrift::raster {

/// Lays a polygon's grain, if it has one, along the runs of its patch in the band from row `top`.
void lay_grain(FillPatch& fill, const render::Polygon& polygon, int top);

} // namespace sundrift::raster
