#include "reference.hpp"
#include "sundrift/render/layers.hpp"
#include "support/catch.hpp"

#include <hwy/targets.h>

#include <limits>

using namespace sundrift;
using namespace sundrift::test;
using raster::Rasteriser;

namespace {

render::Polygon wash(Colour colour, Blend blend = Blend::over) {
    render::Polygon polygon =
        polygon_of(corners_of({{-1e4F, -1e4F}, {1e4F, 1e4F}}), colour, SmoothEdges::none);
    polygon.blend = blend;
    return polygon;
}

/// Draws with one of Highway's targets.
Image drawn_with(std::int64_t target, const DrawList& list, PixelSize size) {
    hwy::SetSupportedTargetsForTest(target);
    Image image = drawn(list, size);
    hwy::SetSupportedTargetsForTest(0);
    return image;
}

/// Each of Highway's targets that this processor can run. One that was not built falls back on the plainest.
std::vector<std::int64_t> targets() {
    std::vector<std::int64_t> found;
    for (std::int64_t rest = hwy::SupportedTargets(); rest != 0; rest &= rest - 1) {
        found.push_back(rest & -rest);
    }
    return found;
}

/// Replaces some numbers of a command with extreme ones.
class Vandal {
public:
    explicit Vandal(std::uint64_t seed) : random_(seed) {}

    void operator()(float& value) {
        constexpr float infinity = std::numeric_limits<float>::infinity();
        constexpr std::array extremes{
            0.0F,   -1.0F, 0.5F,     1e-30F,    1e-4F,
            1e4F,   -1e4F, 1e7F,     -1e7F,     3e38F,
            -3e38F, 16.5F, infinity, -infinity, std::numeric_limits<float>::quiet_NaN()};
        if (random_.chance(0.12)) {
            value = extremes[random_.below(extremes.size())];
        }
    }
    void operator()(Point& point) { each(point.x, point.y); }
    void operator()(Colour& colour) { each(colour.r, colour.a); }
    void operator()(render::Box& box) { each(box.low, box.high); }
    void operator()(render::Corner& corner) { each(corner.at, corner.colour); }
    void operator()(render::Shade& shade) { each(shade.tint, shade.haze, shade.haze_top); }
    void operator()(render::Grain& grain) { each(grain.strength, grain.uv, grain.nearness); }
    void operator()(render::Polygon& polygon) { each(polygon.corners, polygon.grain); }
    void operator()(render::Sprite& sprite) { each(sprite.box, sprite.shade, sprite.clip_row); }
    void operator()(render::BentSprite& bent) { each(bent.sprite, bent.shifts); }
    void operator()(render::Quad& quad) { each(quad.corners, quad.shade, quad.part); }
    void operator()(render::Scissor& /*scissor*/) {}
    template <class Part, std::size_t Count>
    void operator()(std::array<Part, Count>& parts) {
        for (Part& part : parts) {
            (*this)(part);
        }
    }

private:
    template <class... Parts>
    void each(Parts&... parts) {
        ((*this)(parts), ...);
    }

    Random random_;
};

} // namespace

TEST_CASE("layers painted front to back match a plain back-to-front painter") {
    constexpr PixelSize size{53, 37};
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        Scenes scenes(seed, size);
        DrawList list;
        for (int round = 0; round < 6; ++round) {
            list.insert(list.end(), {scenes.hard_polygon(), scenes.sprite(), scenes.bent_sprite()});
        }
        CAPTURE(seed);
        const Image expected = reference::painted(list, size, 0xff406080U);
        CHECK(largest_difference(drawn(list, size, 0xff406080U), expected) <= 4); // each layer rounds
    }
}

TEST_CASE("added light stops at white before a nearer layer dims it") {
    const DrawList list{wash(white), wash(white, Blend::add), wash(black.with_alpha(0.5F))};
    CHECK(green(drawn(list, {1, 1}).at(0, 0)) == Approx(127.5).margin(1));
}

TEST_CASE("the picture is the same on any number of threads, frame after frame") {
    constexpr PixelSize size{601, 131};
    Rasteriser rasteriser(GENERATE(0, 2, 5));
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        Scenes scenes(seed, size);
        const DrawList list = scenes.mixture(80);
        Image image(size, opaque_black);
        rasteriser.draw(list, image.view());
        CHECK(image.pixels == drawn(list, size).pixels);
    }
}

TEST_CASE("a rasteriser reports its threads") {
    CHECK(Rasteriser(3).threads() == 3);
    CHECK(Rasteriser(0).threads() >= 1);
    CHECK(Rasteriser(0).threads() <= 8);
}

TEST_CASE("every instruction set draws the same picture") {
    constexpr PixelSize size{203, 77};
    Scenes scenes(7, size);
    const DrawList list = scenes.mixture(60);
    const Image best = drawn(list, size);
    for (const std::int64_t target : targets()) {
        CAPTURE(hwy::TargetName(target));
        CHECK(largest_difference(drawn_with(target, list, size), best) <= 2);
    }
}

TEST_CASE("a target of any size and stride is filled, and nothing beside it") {
    constexpr std::uint32_t marker = 0x12345678U;
    Rasteriser rasteriser(2);
    for (const PixelSize size : {PixelSize{0, 0}, {1, 1}, {513, 17}, {7, 0}, {0, 7}, {9, 33}, {8, 16}}) {
        Image sheet({size.width + 5, size.height + 2}, marker);
        rasteriser.draw({wash(rgb(0x336699))}, {&sheet.at(2, 1), size, sheet.size.width});

        Image expected(sheet.size, marker);
        for (int y = 0; y < size.height; ++y) {
            std::fill_n(&expected.at(2, y + 1), size.width, 0xff336699U);
        }
        CHECK(sheet.pixels == expected.pixels);
    }
}

TEST_CASE("a scene at a reduced scale is stretched smoothly over all of its view") {
    constexpr PixelSize size{101, 37};
    render::Polygon slope =
        polygon_of(corners_of({{0, 0}, {size.width, size.height}}), black, SmoothEdges::none);
    slope.corners[1].colour = rgb(0x800000);
    slope.corners[2].colour = rgb(0x804000);
    slope.corners[3].colour = rgb(0x004000);
    const DrawList list{render::scene_border, render::Scissor{{0, 0, size.width, size.height}}, slope,
                        render::scene_border};
    Rasteriser rasteriser(2);
    for (const double scale : {0.5, 0.67, 0.99, 1.0}) {
        Image image(size);
        rasteriser.draw(list, scale, image.view());
        CHECK(largest_difference(image, drawn(list, size)) <= 2);
    }
}

TEST_CASE("whatever lies around or over a scene is as sharp at a reduced scale") {
    constexpr PixelSize size{90, 60};
    Scenes scenes(5, size);
    const DrawList list = scenes.among_plain_scenes();
    for (const double scale : {0.01, 0.5, 0.7}) {
        Image image(size, opaque_black);
        Rasteriser(2).draw(list, scale, image.view());
        CHECK(largest_difference(image, drawn(list, size)) <= 2); // layers round apart
    }
}

TEST_CASE("pixels that are drawn on become opaque, and the others are left alone") {
    const Image image = drawn(
        {polygon_of(corners_of({{1, 0}, {2, 1}}), white.with_alpha(0.2F), SmoothEdges::none)}, {3, 1}, 0);
    CHECK(image.pixels == std::vector<std::uint32_t>{0, 0xff333333U, 0});
}

TEST_CASE("a scissor confines what follows until the next") {
    constexpr PixelSize size{90, 60};
    constexpr PixelRect window{13, 9, 42, 31};
    Scenes scenes(3, size);
    DrawList mixture;
    for (int round = 0; round < 10; ++round) {
        mixture.insert(mixture.end(), {scenes.hard_polygon(), scenes.sprite(), scenes.bent_sprite()});
    }
    DrawList list{render::Scissor{{-5, -5, 0, 0}}, wash(white), render::Scissor{window}};
    list.insert(list.end(), mixture.begin(), mixture.end());
    constexpr int far = std::numeric_limits<int>::max();
    list.insert(list.end(), {render::Scissor{{80, 50, far, far}}, wash(white)});

    const Image unconfined = drawn(mixture, size);
    Image expected(size, opaque_black);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            if (x >= window.x && x < window.x + window.width && y >= window.y &&
                y < window.y + window.height) {
                expected.at(x, y) = unconfined.at(x, y);
            } else if (x >= 80 && y >= 50) {
                expected.at(x, y) = opaque_white;
            }
        }
    }
    CHECK(largest_difference(drawn(list, size), expected) <= 1);
}

TEST_CASE("a command with no position, or without the right texture, is left out") {
    const Texture tile = texture_of(Image({4, 4}, opaque_white), Texture::Edges::repeat);
    const Texture nothing(Image(), {});
    const render::Box box{{0, 0}, {8, 8}};
    render::Polygon lost = wash(white);
    lost.corners[2].at.x = std::numeric_limits<float>::quiet_NaN();
    const DrawList list{lost, render::Sprite{nullptr, box}, render::Sprite{&tile, box},
                        render::Sprite{&nothing, box}, render::Quad{nullptr, corners_of(box)}};
    CHECK(brightness(drawn(list, {8, 8})) == 0);
}

TEST_CASE("wild numbers touch nothing outside the scissor") {
    constexpr PixelSize size{48, 40};
    Scenes scenes(1, size);
    for (const std::int64_t target : targets()) {
        for (std::uint64_t seed = 0; seed < 150; ++seed) {
            DrawList list = scenes.mixture(6);
            Vandal vandal(seed);
            for (render::DrawCommand& command : list) {
                std::visit(vandal, command);
            }
            list.insert(list.begin(), render::Scissor{{3, 0, 42, size.height}});
            const Image image = drawn_with(target, list, size);
            int strays = 0;
            for (int y = 0; y < size.height; ++y) {
                strays += image.at(2, y) != opaque_black || image.at(45, y) != opaque_black ? 1 : 0;
            }
            CAPTURE(seed);
            REQUIRE(strays == 0);
        }
    }
}
