#pragma once

#include "sundrift/render/draw_list.hpp"

#include <memory>
#include <string>

namespace sundrift::platform {

/// The GPU back end. It follows the rasteriser's rules pixel by pixel in one shader, so a frame is one draw
/// call. Textures are sent when they are first needed, and only as sharp as they are needed.
class GpuPainter {
public:
    /// What a frame took.
    struct Cost {
        double own_seconds = 0; ///< on the CPU, the driver aside
        double gpu_seconds = 0; ///< of a frame shortly before; 0 if the driver does not say
        int draw_calls = 0;
        std::size_t texels_sent = 0;
    };

    /// Pictures are kept on `usual_pages` squares of texels, each this wide if the GPU allows it.
    static constexpr int usual_page_side = 4096;
    static constexpr int usual_pages = 3;

    /// Works in the OpenGL 3.3 or ES 3 context that is current, which must outlive it. Throws
    /// `std::runtime_error` if that lacks something.
    explicit GpuPainter(int page_side = usual_page_side);
    ~GpuPainter();
    GpuPainter(const GpuPainter&) = delete;
    GpuPainter& operator=(const GpuPainter&) = delete;

    /// The size, halved until the GPU can hold a picture of it.
    PixelSize make_room(PixelSize wanted);
    /// Paints `list` on a black picture of this size. Each scene is painted at `scale`, and stretched over
    /// its view. Throws `std::runtime_error` if there is no room for the picture.
    Cost draw(const render::DrawList& list, PixelSize size, double scale = 1);
    /// Stretches the picture over the context's window, which has this many pixels.
    void show(PixelSize window);
    /// Fetches the picture, which waits for the GPU.
    Image picture();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace sundrift::platform
