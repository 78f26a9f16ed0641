#pragma once

#include "lettering/text_shape.hpp"
#include "sundrift/core/image.hpp"

#include <glm/vec2.hpp>

#include <span>
#include <vector>

namespace sundrift::bake {

/// A flat shape as each pixel's distance from its edge, which makes outlines, bevels and glows easy.
class Stencil {
public:
    /// The union of polygons that are given in pixels.
    Stencil(PixelSize size, std::span<const ConvexPolygon> polygons);

    /// In pixels, negative inside. A pixel beyond the border stands for the nearest one within it.
    float distance(int x, int y) const;

    /// How much of a pixel the shape covers, in 0..1, once it is grown by `growth` pixels.
    float coverage(int x, int y, float growth = 0) const;

    /// Points away from the shape's middle. Its length is about 1, and less along a ridge.
    glm::vec2 outward(int x, int y) const;

private:
    PixelSize size_;
    std::vector<float> distances_;
};

/// Polygons whose y is up, scaled into a picture's pixels with their origin at `origin`.
std::vector<ConvexPolygon> in_pixels(std::vector<ConvexPolygon> polygons, glm::vec2 origin, float scale);

} // namespace sundrift::bake
