#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace sundrift {

struct PixelSize {
    int width = 0;
    int height = 0;

    bool operator==(const PixelSize&) const = default;
};

/// The origin is the top left.
struct PixelRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    bool operator==(const PixelRect&) const = default;
};

/// Pixels that belong to someone else, such as a window's: 0xAARRGGBB, `stride` pixels from row to row.
struct PixelView {
    std::uint32_t* pixels = nullptr;
    PixelSize size;
    std::ptrdiff_t stride = 0;

    std::uint32_t* row(int y) const { return pixels + y * stride; }
};

/// Pixels as 0xAARRGGBB, row by row from the top. Alpha is not premultiplied.
struct Image {
    PixelSize size;
    std::vector<std::uint32_t> pixels;

    Image() = default;
    explicit Image(PixelSize image_size, std::uint32_t fill = 0)
        : size(image_size), pixels(static_cast<std::size_t>(size.width) * size.height, fill) {}

    std::uint32_t& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * size.width + x]; }
    std::uint32_t at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * size.width + x]; }
    PixelView view() { return {pixels.data(), size, size.width}; }
};

} // namespace sundrift
