#pragma once

#include "scenery/parts.hpp"

// Ships, and the gulls that follow them. Each points along +x, with a ship's origin on its waterline.
namespace sundrift::bake::harbour {

Mesh trawler(Rgb paint, Rgb trim);
/// 110 m long.
Mesh container_ship(Rgb paint, int seed);
/// A three-master under tan or white canvas.
Mesh tall_ship(Rgb canvas);
Mesh channel_buoy(Rgb paint);

/// `beat` runs from 0 to 1 through one stroke of the wings.
Mesh flying_gull(float beat);
/// It stands on its origin.
Mesh perched_gull();

} // namespace sundrift::bake::harbour
