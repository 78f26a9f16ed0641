#pragma once

#include "sundrift/render/draw_list.hpp"

#include <memory>

namespace sundrift::platform {

/// The yardstick for `bench`: a `DrawList` through `SDL_RenderGeometry` on SDL's software renderer. That has
/// no filtering, mip levels, haze, grain, perspective or smooth edges, so it paints a plainer picture.
class BaselinePainter {
public:
    /// Needs no display.
    explicit BaselinePainter(PixelSize size);
    ~BaselinePainter();
    BaselinePainter(const BaselinePainter&) = delete;
    BaselinePainter& operator=(const BaselinePainter&) = delete;

    /// Copies the list's textures now, so that `draw` is timed without that.
    void prepare(const render::DrawList& list);
    const Image& draw(const render::DrawList& list);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace sundrift::platform
