#pragma once

#include "sundrift/core/image.hpp"

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

#include <cstddef>
#include <vector>

namespace sundrift::bake {

/// What the baker paints into: display colours in 0..1, premultiplied by alpha, row by row from the top.
struct Picture {
    PixelSize size;
    std::vector<glm::vec4> pixels;
    glm::vec2 origin{0.0F};    ///< where the model's origin lies, in pixels from the top left corner
    float pixels_per_unit = 1; ///< per metre for a model

    Picture() = default;
    /// A clear picture.
    explicit Picture(PixelSize picture_size)
        : size(picture_size), pixels(static_cast<std::size_t>(size.width) * size.height, glm::vec4{0.0F}) {}

    glm::vec4& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * size.width + x]; }
    const glm::vec4& at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * size.width + x]; }
};

} // namespace sundrift::bake
