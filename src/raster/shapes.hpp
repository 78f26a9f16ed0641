#pragma once

#include "band.hpp"
#include "kernels.hpp"
#include "sundrift/render/draw_list.hpp"

// Each drawing command has two verbs. `reach` gives the pixels of `limit` that it may touch, and none if it
// cannot be drawn. `paint` hands the kernels a patch of its reach.
namespace sundrift::raster {

/// What one thread paints with.
struct Easel {
    Kernels kernels;
    Band band;
    // Too large to set up afresh for each shape.
    FillPatch fill;
    SlantedPatch slanted;
};

inline Toning toning_of(const render::Shade& shade, double height) {
    const render::Shading shading(shade);
    return {shade.blend, shading.at(0), shading.at(1), static_cast<float>(height)};
}

Region reach(const render::Polygon& polygon, Region limit);
void paint(const render::Polygon& polygon, Patch patch, Easel& easel);

Region reach(const render::Sprite& sprite, Region limit);
void paint(const render::Sprite& sprite, Patch patch, Easel& easel);

Region reach(const render::BentSprite& bent, Region limit);
void paint(const render::BentSprite& bent, Patch patch, Easel& easel);

Region reach(const render::Quad& quad, Region limit);
void paint(const render::Quad& quad, Patch patch, Easel& easel);

} // namespace sundrift::raster
