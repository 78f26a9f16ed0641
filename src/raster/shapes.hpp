#pragma once

#include "band.hpp"
#include "kernels.hpp"
#include "sundrift/render/draw_list.hpp"

// Each drawing command has two verbs. `reach` gives the pixels of `limit` that it may touch, and none if it
// cannot be drawn. `paint` cuts it into spans, on a part of its reach that lies in one band.
namespace sundrift::raster {

struct Canvas {
    Band& band;
    const Kernels& kernels;
    Region region;
};

Region reach(const render::Polygon& polygon, Region limit);
void paint(const render::Polygon& polygon, const Canvas& canvas);

Region reach(const render::Sprite& sprite, Region limit);
void paint(const render::Sprite& sprite, const Canvas& canvas);

Region reach(const render::BentSprite& bent, Region limit);
void paint(const render::BentSprite& bent, const Canvas& canvas);

Region reach(const render::Quad& quad, Region limit);
void paint(const render::Quad& quad, const Canvas& canvas);

} // namespace sundrift::raster
