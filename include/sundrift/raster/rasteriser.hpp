#pragma once

#include "sundrift/core/image.hpp"
#include "sundrift/render/draw_list.hpp"

#include <memory>

namespace sundrift::raster {

/// The CPU back end. It cuts the frame into bands of rows, which its threads take in turn, and paints each
/// band from front to back so that hidden pixels cost nothing.
///
/// The picture does not depend on the number of threads. Memory is allocated only when a frame is larger or
/// busier than any before it.
class Rasteriser {
public:
    /// `threads` counts the caller's own. 0 means one for each core, up to 8.
    explicit Rasteriser(int threads);
    Rasteriser(Rasteriser&&) noexcept;
    Rasteriser& operator=(Rasteriser&&) noexcept;
    ~Rasteriser();

    /// Paints `list` over what `target` holds. Every pixel that it changes becomes opaque. A command whose
    /// position is not finite, or whose texture is missing or has the wrong kind of edges, is left out.
    void draw(const render::DrawList& list, PixelView target);

    /// The same, but each scene is painted at `scale`, which is above 0, and stretched over its view.
    void draw(const render::DrawList& list, double scale, PixelView target);

    int threads() const;

private:
    struct Workshop;
    std::unique_ptr<Workshop> workshop_;
};

} // namespace sundrift::raster
