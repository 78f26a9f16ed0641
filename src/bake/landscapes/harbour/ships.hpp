#pragma once

#include "scenery/parts.hpp"

// Each ship points along +x, with its origin on its waterline.
namespace sundrift::bake::harbour {

Mesh trawler(Rgb paint, Rgb trim);
/// 110 m long.
Mesh container_ship(Rgb paint, int seed);
/// A three-master under tan or white canvas.
Mesh tall_ship(Rgb canvas);
Mesh channel_buoy(Rgb paint);

} // namespace sundrift::bake::harbour
