#pragma once

#include "sundrift/raster/rasteriser.hpp"

#include <algorithm>
#include <cstdlib>

namespace sundrift::test {

/// A colour that nothing in the game has.
inline constexpr std::uint32_t unpainted = 0xffff00ff;

inline Image painted(const render::DrawList& list, PixelSize size) {
    Image image(size, unpainted);
    raster::Rasteriser(1).draw(list, image.view());
    return image;
}

/// The largest difference in any channel, out of 255.
inline int difference(std::uint32_t first, std::uint32_t second) {
    int most = 0;
    for (const unsigned shift : {0U, 8U, 16U}) {
        most = std::max(most, std::abs(static_cast<int>(first >> shift & 0xffU) -
                                       static_cast<int>(second >> shift & 0xffU)));
    }
    return most;
}

inline double mean_difference(const Image& first, const Image& second) {
    double sum = 0;
    for (std::size_t index = 0; index < first.pixels.size(); ++index) {
        sum += difference(first.pixels[index], second.pixels[index]);
    }
    return sum / static_cast<double>(first.pixels.size());
}

} // namespace sundrift::test
