#pragma once

#include "sundrift/render/draw_list.hpp"
#include "texture_pages.hpp"

#include <glm/vec4.hpp>

#include <span>

namespace sundrift::platform {

/// A drawing command as the shader takes it: a rectangle of whole pixels, and all that is needed to colour
/// any one of them. Scissors and clip lines have already cut the rectangle.
struct Patch {
    enum class Kind : std::uint8_t { flat_polygon, graded_polygon, sprite, quad };

    glm::vec4 rect;  ///< left, top, right and bottom
    glm::vec4 berth; ///< x, y, page, and the number of levels, which is 0 with no texture
    glm::vec4 form;  ///< the berth's width and height, the `Kind`, and a bit for each smooth or soft side
    glm::vec4 xs;    ///< of the corners; a sprite has its first four shifts here, in texels
    glm::vec4 ys;    ///< and the next four here
    /// A polygon's corner colours. Otherwise the tint and haze at the top, and then at the bottom.
    std::array<glm::vec4, 4> paints;
    // Planes over the rectangle, which give texels of the berth's finest level, or repeats of a grain.
    glm::vec4 u; ///< its fourth number is the picture's width in those texels, or the grain's strength
    glm::vec4 v; ///< and here the height
    glm::vec4 w; ///< and here a sprite's last shift
};

/// Appends a patch for each command of `list` that may show in a frame of this size, and finds their textures
/// berths. It leaves out what the rasteriser does.
void cut_patches(std::span<const render::DrawCommand> list, PixelSize size, TexturePages& pages,
                 std::vector<Patch>& patches);

} // namespace sundrift::platform
