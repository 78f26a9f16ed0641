#include "lettering/glyphs.hpp"
#include "lettering/stencil.hpp"
#include "lettering/text_shape.hpp"
#include "support/catch.hpp"

#include <glm/common.hpp>

using namespace sundrift;
using namespace sundrift::bake;

namespace {

struct Extent {
    glm::vec2 low{9.0F};
    glm::vec2 high{-9.0F};
};

Extent extent_of(const TextShape& shape) {
    Extent extent;
    for (const ConvexPolygon& piece : shape.pieces) {
        for (const glm::vec2 corner : piece) {
            extent.low = glm::min(extent.low, corner);
            extent.high = glm::max(extent.high, corner);
        }
    }
    return extent;
}

bool is_convex(const ConvexPolygon& polygon) {
    constexpr float tolerance = 1e-5F;
    bool turns_left = false;
    bool turns_right = false;
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        const glm::vec2 corner = polygon[(index + 1) % polygon.size()];
        const glm::vec2 in = corner - polygon[index];
        const glm::vec2 out = polygon[(index + 2) % polygon.size()] - corner;
        const float turn = in.x * out.y - in.y * out.x;
        turns_left |= turn > tolerance;
        turns_right |= turn < -tolerance;
    }
    return turns_left != turns_right;
}

} // namespace

TEST_CASE("capitals and digits stand on the baseline, one unit tall, within their width") {
    for (const char letter : std::string_view{"ABCDEFGHIJKLMNOPRSTUVWXYZ0123456789"}) {
        CAPTURE(letter);
        const TextShape shape = shape_text(std::string{letter}, {.slant = 0});
        const Extent extent = extent_of(shape);
        CHECK(extent.low.y == Approx(0).margin(1e-5));
        CHECK(extent.high.y == Approx(1));
        CHECK(extent.low.x > -1e-5F);
        CHECK(extent.high.x < shape.width + 1e-5F);
    }
}

TEST_CASE("every piece of every glyph is convex") {
    for (const Glyph& glyph : glyphs()) {
        CAPTURE(glyph.letter);
        const TextShape shape = shape_text(glyph.letter);
        CHECK(std::all_of(shape.pieces.begin(), shape.pieces.end(), is_convex));
    }
}

TEST_CASE("a clock is as wide whatever its digits") {
    CHECK(shape_text("1'11\"11").advance == Approx(shape_text("0'23\"45").advance));
    CHECK(shape_text("1111").advance == Approx(shape_text("6789").advance));
}

TEST_CASE("a letter that the typeface lacks is an error that shows where") {
    CHECK_THROWS_WITH(shape_text("CAFe AU LAIT"), test::contains("\"e AU LAIT\""));
}

TEST_CASE("a stencil measures the distance to the edge of its pieces' union") {
    const std::vector<ConvexPolygon> halves{{{10, 10}, {20, 10}, {20, 30}, {10, 30}},
                                            {{20, 10}, {20, 30}, {30, 30}, {30, 10}}};
    const Stencil square({40, 40}, halves);

    CHECK(square.distance(5, 20) == Approx(4.5).margin(0.05));
    CHECK(square.distance(19, 14) == Approx(-4.5).margin(0.05));
    CHECK(square.distance(32, 33) == Approx(std::hypot(2.5, 3.5)).margin(0.15));
    CHECK(square.coverage(10, 20) == Approx(1).margin(0.01));
    CHECK(square.coverage(9, 20) == Approx(0).margin(0.01));
    CHECK(square.coverage(7, 20, 2.5F) == Approx(0.5).margin(0.05));
    CHECK(square.outward(5, 20).x == Approx(-1).margin(0.01));
}
