#pragma once

#include "sundrift/core/colour.hpp"
#include "sundrift/core/image.hpp"

#include <glm/vec2.hpp>

#include <array>
#include <cstdint>
#include <limits>
#include <variant>
#include <vector>

// All that a back end needs to paint a frame, and nothing about the game. Positions are in output pixels
// from the top left, with fractions honoured; the first pixel's centre is (0.5, 0.5).
namespace sundrift::render {

class Texture;

using Point = glm::vec2;

struct Box {
    Point low{0.0F};  ///< top left
    Point high{0.0F}; ///< bottom right

    bool operator==(const Box&) const = default;
};

enum class Blend : std::uint8_t {
    over, ///< covers what is beneath, by its alpha
    add,  ///< brightens what is beneath by its colour times its alpha
};

struct Corner {
    Point at{0.0F};
    Colour colour;

    bool operator==(const Corner&) const = default;
};

/// Which edges of a polygon are anti-aliased. Bit n is the edge from corner n to the next. A hard edge takes
/// the pixels whose centres it covers, so polygons that share one leave no gap and no overlap.
enum class SmoothEdges : std::uint8_t {
    none = 0b0000,
    first = 0b0001,
    second = 0b0010,
    third = 0b0100,
    fourth = 0b1000,
    first_and_third = 0b0101,
    second_and_fourth = 0b1010,
    all = 0b1111,
};

/// A grey texture that repeats across a polygon in perspective and varies its brightness: a texel of value
/// t in 0..1 multiplies the colour by `1 + strength * (2t - 1)`.
struct Grain {
    const Texture* texture = nullptr; ///< null for a plain polygon
    float strength = 0;
    std::array<glm::vec2, 4> uv{};   ///< at each corner, in repeats of the texture
    std::array<float, 4> nearness{}; ///< at each corner, in proportion to 1 / depth

    bool operator==(const Grain&) const = default;
};

/// Four corners of a convex shape, in either winding, with colours blended between them. A triangle repeats
/// its last corner.
struct Polygon {
    std::array<Corner, 4> corners{};
    SmoothEdges smooth = SmoothEdges::all;
    Blend blend = Blend::over;
    Grain grain;

    bool operator==(const Polygon&) const = default;
};

/// How a texture is coloured: multiplied by `tint`, then mixed towards `haze` without changing its outline.
struct Shade {
    Colour tint = white; ///< its alpha is the opacity
    Colour haze = white;
    float haze_top = 0;    ///< the share of haze at the top of the texture
    float haze_bottom = 0; ///< and at its bottom
    Blend blend = Blend::over;

    bool operator==(const Shade&) const = default;
};

/// A whole texture, upright in a box.
struct Sprite {
    const Texture* texture = nullptr;
    Box box;
    Shade shade;
    bool mirrored = false;
    float clip_row = std::numeric_limits<float>::infinity(); ///< nothing is drawn below this

    bool operator==(const Sprite&) const = default;
};

/// A sprite cut into level strips of equal height that slide sideways.
struct BentSprite {
    static constexpr std::size_t strips = 8;

    Sprite sprite;
    std::array<float, strips + 1>
        shifts{}; ///< pixels to the right at each cut, from the top; straight between

    bool operator==(const BentSprite&) const = default;
};

/// Part of a texture on any convex four-cornered shape, in perspective.
struct Quad {
    const Texture* texture = nullptr;
    std::array<Point, 4> corners{}; ///< where the part's top left, top right, bottom right and bottom left go
    Shade shade;
    Box part{{0.0F, 0.0F}, {1.0F, 1.0F}}; ///< in shares of the texture's width and height

    bool operator==(const Quad&) const = default;
};

/// Confines what follows to a rectangle, until the next `Scissor`.
struct Scissor {
    PixelRect rect;

    bool operator==(const Scissor&) const = default;
};

using DrawCommand = std::variant<Polygon, Sprite, BentSprite, Quad, Scissor>;

/// Painted in order. Pixels that no command covers are left as they were.
using DrawList = std::vector<DrawCommand>;

} // namespace sundrift::render
