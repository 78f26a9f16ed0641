#pragma once

#include "sundrift/core/image.hpp"

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace sundrift::render {

/// A picture made ready for drawing at any size: premultiplied by its alpha, with mip levels.
class Texture {
public:
    enum class Edges : std::uint8_t {
        clear,  ///< transparent all round: for a `Sprite` or a `Quad`
        repeat, ///< tiles the plane: for `Grain`. Grey, and each side a power of two
    };

    /// The columns of one row outside which all is transparent. `first >= end` if the whole row is.
    struct Extent {
        std::int16_t first = largest_side;
        std::int16_t end = 0;
    };

    /// One mip level.
    ///
    /// With clear edges, a texel of level n covers exactly 2^n by 2^n of the picture, counted from the top
    /// left, so all levels line up. Texels are premultiplied 0xAARRGGBB. Rows -1 to `height + 1` and columns
    /// -4 to `width + 3` exist and are transparent outside the picture, and `overrun` more texels may be read
    /// past either end of any row.
    ///
    /// With repeating edges, a texel holds all that a bilinear sample needs. From the low byte up: its own
    /// grey, and those to the right, below, and below right. Each row goes on repeating for `overrun` texels,
    /// and there are no extents.
    struct Level {
        PixelSize size;
        std::ptrdiff_t stride = 0;
        const std::uint32_t* texels = nullptr; ///< column 0 of row 0
        const Extent* extents = nullptr;       ///< of row 0; the border's rows have them too

        const std::uint32_t* row(int y) const { return texels + y * stride; }
    };

    static constexpr int largest_side = 16384;
    static constexpr int overrun = 48;

    /// Copies `rect` out of `atlas`. Throws `std::invalid_argument` if it does not lie within the atlas, is
    /// too large, or is to repeat and has a side that is not a power of two.
    Texture(const Image& atlas, PixelRect rect, Edges edges = Edges::clear);

    // Levels point into the texture's own storage, which a move keeps and a copy would not.
    Texture(const Texture&) = delete;
    Texture& operator=(const Texture&) = delete;
    Texture(Texture&&) = default;
    Texture& operator=(Texture&&) = default;
    ~Texture() = default;

    /// No other texture has had it, whereas an address can be used again.
    std::uint64_t serial() const { return serial_; }
    PixelSize size() const { return size_; }
    Edges edges() const { return edges_; }
    /// The smallest rectangle outside which all is transparent.
    PixelRect visible() const { return visible_; }
    /// From the full size down. With clear edges they go on past 1x1, fading, until nothing would show.
    std::span<const Level> levels() const { return levels_; }

private:
    void build_clear(const Image& atlas, PixelRect rect);
    void build_repeating(const Image& atlas, PixelRect rect);

    std::uint64_t serial_;
    PixelSize size_;
    Edges edges_;
    PixelRect visible_;
    std::vector<std::uint32_t> texels_;
    std::vector<Extent> extents_;
    std::vector<Level> levels_;
};

} // namespace sundrift::render
