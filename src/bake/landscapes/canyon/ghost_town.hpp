#pragma once

#include "scenery/signs.hpp"

#include <string_view>

// What the miners left, all in weathered timber. Each stands on its origin.
namespace sundrift::bake::canyon {

struct Storefront {
    std::string_view name;
    Rgb paint{0.0F};
    float width = 8;
    int storeys = 1;
};

/// A shed behind a false front and a porch, turned a little towards the road from this side of it.
Mesh store(const Storefront& front, Hand side);
Mesh water_tower();
/// Without its wheel, whose hub belongs 9.4 m up.
Mesh wind_pump();
/// Face on, about the origin.
Mesh wind_wheel();
Mesh covered_wagon();
Mesh telegraph_pole();

} // namespace sundrift::bake::canyon
