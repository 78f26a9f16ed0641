#include "sundrift/render/texture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <bit>
#include <stdexcept>

namespace sundrift::render {

namespace {

/// Levels after the first of 1x1. Each has a quarter of the alpha, so four take 255 down to 1.
constexpr int fading_levels = 4;
constexpr int border_columns = 4; ///< shared between the end of a row and the start of the next
constexpr int border_rows = 3;

// Two channels are worked on at once, each in its own half of a word.
constexpr std::uint32_t pair_mask = 0x00ff00ffU;

void check(const Image& atlas, PixelRect rect, Texture::Edges edges) {
    const auto refuse = [&](const char* cause) {
        throw std::invalid_argument(
            fmt::format("a texture of {}x{} at ({}, {}) {}", rect.width, rect.height, rect.x, rect.y, cause));
    };
    if (rect.x < 0 || rect.y < 0 || rect.width < 0 || rect.height < 0 ||
        rect.width > atlas.size.width - rect.x || rect.height > atlas.size.height - rect.y) {
        refuse("does not lie within its atlas");
    }
    if (std::max(rect.width, rect.height) > Texture::largest_side) {
        refuse("is too large");
    }
    const auto power_of_two = [](int side) { return std::has_single_bit(static_cast<unsigned>(side)); };
    if (edges == Texture::Edges::repeat && !(power_of_two(rect.width) && power_of_two(rect.height))) {
        refuse("cannot repeat: each side must be a power of two");
    }
}

std::uint64_t next_serial() {
    static std::atomic<std::uint64_t> made = 0;
    return ++made;
}

PixelSize halved(PixelSize size) {
    return {(size.width + 1) / 2, (size.height + 1) / 2};
}

int levels_down_to_one_texel(PixelSize size) {
    const auto side = static_cast<unsigned>(std::max({size.width, size.height, 1}));
    return 1 + std::countr_zero(std::bit_ceil(side));
}

std::uint32_t premultiplied(std::uint32_t pixel) {
    const auto alpha = static_cast<std::uint16_t>(pixel >> 24U);
    const auto scaled = [=](unsigned shift) {
        const auto product = static_cast<std::uint16_t>(((pixel >> shift) & 0xffU) * alpha + 128);
        return static_cast<std::uint32_t>((product + (product >> 8U)) >> 8U) << shift; // rounded, over 255
    };
    return (pixel & 0xff000000U) | scaled(16) | scaled(8) | scaled(0);
}

std::uint32_t mean(std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
    const auto pair = [=](unsigned shift) {
        const std::uint32_t sum = ((a >> shift) & pair_mask) + ((b >> shift) & pair_mask) +
                                  ((c >> shift) & pair_mask) + ((d >> shift) & pair_mask);
        return (((sum + 0x00020002U) >> 2U) & pair_mask) << shift;
    };
    return pair(0) | pair(8);
}

Texture::Extent extent_of(const std::uint32_t* row, int first, int end) {
    const auto clear = [row](int x) { return row[x] >> 24U == 0; };
    while (first < end && clear(first)) {
        ++first;
    }
    while (first < end && clear(end - 1)) {
        --end;
    }
    if (first >= end) {
        return {};
    }
    return {static_cast<std::int16_t>(first), static_cast<std::int16_t>(end)};
}

Texture::Extent copy_row(const std::uint32_t* source, int width, std::uint32_t* row) {
    const Texture::Extent extent = extent_of(source, 0, width);
    for (int x = extent.first; x < extent.end; ++x) {
        row[x] = premultiplied(source[x]);
    }
    return extent;
}

/// An odd last row or column is averaged with the transparent border.
Texture::Extent shrink_row(const Texture::Level& finer, std::ptrdiff_t y, std::uint32_t* row) {
    const std::uint32_t* upper = finer.texels + 2 * y * finer.stride;
    const std::uint32_t* lower = upper + finer.stride;
    const int first = std::min(finer.extents[2 * y].first, finer.extents[2 * y + 1].first) / 2;
    const int end = (std::max(finer.extents[2 * y].end, finer.extents[2 * y + 1].end) + 1) / 2;
    for (std::ptrdiff_t x = first; x < end; ++x) {
        row[x] = mean(upper[2 * x], upper[2 * x + 1], lower[2 * x], lower[2 * x + 1]);
    }
    return {static_cast<std::int16_t>(first < end ? first : Texture::largest_side),
            static_cast<std::int16_t>(end)};
}

PixelRect visible_part(const Texture::Level& level) {
    Texture::Extent columns;
    int top = level.size.height;
    int bottom = 0;
    for (int y = 0; y < level.size.height; ++y) {
        const Texture::Extent extent = level.extents[y];
        if (extent.first < extent.end) {
            columns = {std::min(columns.first, extent.first), std::max(columns.end, extent.end)};
            top = std::min(top, y);
            bottom = y + 1;
        }
    }
    return top < bottom ? PixelRect{columns.first, top, columns.end - columns.first, bottom - top}
                        : PixelRect{};
}

/// Greys in 256ths, so that rounding does not build up from level to level.
Image shrunk_greys(const Image& finer) {
    Image coarser(halved(finer.size));
    for (int y = 0; y < coarser.size.height; ++y) {
        const int below = (2 * y + 1) % finer.size.height;
        for (int x = 0; x < coarser.size.width; ++x) {
            const int right = (2 * x + 1) % finer.size.width;
            coarser.at(x, y) = (finer.at(2 * x, 2 * y) + finer.at(right, 2 * y) + finer.at(2 * x, below) +
                                finer.at(right, below)) /
                               4;
        }
    }
    return coarser;
}

std::uint32_t with_neighbours(const Image& greys, int x, int y) {
    const auto grey = [&](int column, int row) {
        return (greys.at(column & (greys.size.width - 1), row & (greys.size.height - 1)) + 128) >> 8U;
    };
    return grey(x, y) | grey(x + 1, y) << 8U | grey(x, y + 1) << 16U | grey(x + 1, y + 1) << 24U;
}

} // namespace

Texture::Texture(const Image& atlas, PixelRect rect, Edges edges)
    : serial_(next_serial()), size_{rect.width, rect.height}, edges_(edges),
      visible_{0, 0, rect.width, rect.height} {
    check(atlas, rect, edges);
    if (edges == Edges::clear) {
        build_clear(atlas, rect);
    } else {
        build_repeating(atlas, rect);
    }
}

void Texture::build_clear(const Image& atlas, PixelRect rect) {
    levels_.resize(levels_down_to_one_texel(size_) + fading_levels);
    std::size_t texel_count = 0;
    std::size_t row_count = 0;
    PixelSize size = size_;
    for (Level& level : levels_) {
        level.size = size;
        level.stride = size.width + border_columns;
        texel_count += level.stride * (size.height + border_rows);
        row_count += size.height + border_rows;
        size = halved(size);
    }
    texels_.resize(overrun + texel_count + overrun);
    extents_.resize(row_count);

    std::uint32_t* free_texels = texels_.data() + overrun;
    Extent* free_extents = extents_.data();
    const Level* finer = nullptr;
    for (Level& level : levels_) {
        std::uint32_t* texels = free_texels + level.stride + 1;
        Extent* extents = free_extents + 1;
        for (std::ptrdiff_t y = 0; y < level.size.height; ++y) {
            std::uint32_t* row = texels + y * level.stride;
            extents[y] = finer != nullptr
                             ? shrink_row(*finer, y, row)
                             : copy_row(atlas.pixels.data() + (rect.y + y) * atlas.size.width + rect.x,
                                        rect.width, row);
        }
        level.texels = texels;
        level.extents = extents;
        free_texels += level.stride * (level.size.height + border_rows);
        free_extents += level.size.height + border_rows;
        finer = &level;
    }
    visible_ = visible_part(levels_.front());
}

void Texture::build_repeating(const Image& atlas, PixelRect rect) {
    Image greys(size_);
    for (int y = 0; y < rect.height; ++y) {
        for (int x = 0; x < rect.width; ++x) {
            greys.at(x, y) = atlas.at(rect.x + x, rect.y + y) & 0xff00U;
        }
    }

    levels_.resize(levels_down_to_one_texel(size_));
    // Enough for every level, so the texels never move.
    texels_.reserve(2 * greys.pixels.size() +
                    (2 * static_cast<std::size_t>(rect.height) + levels_.size()) * overrun);
    for (Level& level : levels_) {
        level = {greys.size, greys.size.width + overrun, texels_.data() + texels_.size()};
        for (int y = 0; y < greys.size.height; ++y) {
            for (int x = 0; x < level.stride; ++x) {
                texels_.push_back(with_neighbours(greys, x, y));
            }
        }
        greys = shrunk_greys(greys);
    }
}

} // namespace sundrift::render
