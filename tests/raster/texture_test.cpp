#include "reference.hpp"
#include "support/catch.hpp"

#include <stdexcept>

using namespace sundrift;
using namespace sundrift::test;
using render::Quad;
using render::Sprite;

namespace {

/// Where the light of a picture is centred.
glm::dvec2 centroid(const Image& image) {
    glm::dvec2 moment(0);
    for (int y = 0; y < image.size.height; ++y) {
        for (int x = 0; x < image.size.width; ++x) {
            moment += glm::dvec2(x + 0.5, y + 0.5) * (green(image.at(x, y)) / 255.0);
        }
    }
    return moment / brightness(image);
}

Image stripes(PixelSize size, int width) {
    Image image(size, opaque_black);
    for (std::size_t index = 0; index < image.pixels.size(); ++index) {
        if (index % size.width / width % 2 == 0) {
            image.pixels[index] = opaque_white;
        }
    }
    return image;
}

} // namespace

TEST_CASE("a texture is cut from its atlas and premultiplied") {
    Image atlas({6, 5}, 0x00ffffffU);
    atlas.at(3, 2) = 0x80ff8000U;
    atlas.at(0, 0) = opaque_white;
    Texture original(atlas, {1, 1, 5, 3});
    const Texture texture = std::move(original);

    CHECK(texture.size() == PixelSize{5, 3});
    CHECK(texture.visible() == PixelRect{2, 1, 1, 1});
    CHECK(texture.levels()[0].row(1)[2] == 0x80804000U);
    CHECK(texture.levels()[0].row(0)[0] == 0);
    CHECK(texture.levels()[1].size == PixelSize{3, 2});
    CHECK(texture.levels()[1].row(0)[1] == 0x20201000U);
}

TEST_CASE("a texture that cannot be made says why") {
    const Image atlas({12, 8});
    CHECK_THROWS_WITH(Texture(atlas, {8, 0, 5, 8}), contains("5x8 at (8, 0) does not lie within"));
    CHECK_THROWS_AS(Texture(atlas, {0, -1, 4, 4}), std::invalid_argument);
    CHECK_THROWS_WITH(Texture(atlas, {0, 0, 12, 8}, Texture::Edges::repeat), contains("power of two"));
    CHECK_THROWS_WITH(texture_of(Image({Texture::largest_side + 1, 1})), contains("too large"));
}

TEST_CASE("a sprite at its own size, on whole pixels, is an exact copy") {
    Image picture({19, 7});
    Random random(1);
    for (std::uint32_t& pixel : picture.pixels) {
        pixel = static_cast<std::uint32_t>(random.bits()) | opaque_black;
    }
    const Texture texture = texture_of(picture);
    CHECK(drawn({Sprite{&texture, {{0, 0}, {19, 7}}}}, picture.size).pixels == picture.pixels);
}

TEST_CASE("sprites and bent sprites match the reference") {
    constexpr PixelSize size{43, 35};
    Scenes scenes(2, size);
    for (int round = 0; round < 60; ++round) {
        const DrawList list = round % 2 == 0 ? DrawList{scenes.sprite()} : DrawList{scenes.bent_sprite()};
        CAPTURE(round);
        CHECK(largest_difference(drawn(list, size, 0xff204060U),
                                 reference::painted(list, size, 0xff204060U)) <= 3);
    }
}

TEST_CASE("an approaching sprite of odd size neither jumps nor changes weight") {
    const Texture texture = texture_of(Image({101, 75}, opaque_white));
    const Point centre(30.3F, 24.6F);
    for (int step = 0; step < 60; ++step) {
        const Point half = Point(101, 75) * (0.04F * std::pow(1.03F, static_cast<float>(step)));
        const Image image = drawn({Sprite{&texture, {centre - half, centre + half}}}, {60, 50});
        CAPTURE(step);
        CHECK(glm::distance(centroid(image), glm::dvec2(centre)) < 0.15);
        CHECK(brightness(image) == Approx(4 * half.x * half.y).epsilon(0.04));
    }
}

TEST_CASE("detail too fine to show turns to an even grey") {
    const Texture texture = texture_of(stripes({256, 256}, 1));
    const float side = GENERATE(21.3F, 47.0F, 90.5F, 133.0F);
    const Image image = drawn({Sprite{&texture, {{-4.2F, -4.2F}, {side, side}}}}, {16, 16});
    CHECK(largest_difference(image, Image(image.size, 0xff808080U)) <= 1);
}

TEST_CASE("a sprite smaller than a pixel fades away") {
    const Texture texture = texture_of(Image({64, 64}, opaque_white));
    const auto weight = [&texture](float side) {
        return brightness(drawn({Sprite{&texture, {{2.3F, 2.3F}, Point(2.3F + side)}}}, {6, 6}));
    };
    CHECK(weight(0.25F) == Approx(0.0625).margin(0.02));
    CHECK(weight(0.001F) == 0);
}

TEST_CASE("an upright quad is as crisp as a sprite, and mirrors by the order of its corners") {
    constexpr PixelSize size{70, 50};
    Scenes scenes(4, size);
    for (int round = 0; round < 40; ++round) {
        Sprite sprite = scenes.sprite();
        const PixelSize texels = sprite.texture->size();
        sprite.box.high = sprite.box.low + Point(texels.width, texels.height) * scenes.between(0.15, 2);
        sprite.clip_row = size.height;
        const auto [a, b, c, d] = corners_of(sprite.box);
        const Quad quad{sprite.texture, sprite.mirrored ? std::array{b, a, d, c} : std::array{a, b, c, d},
                        sprite.shade};
        CAPTURE(round);
        CHECK(largest_difference(drawn({quad}, size), drawn({sprite}, size)) <= 3);
    }
}

TEST_CASE("a quad turned by any angle matches the reference") {
    constexpr PixelSize size{50, 40};
    Scenes scenes(6, size);
    for (int round = 0; round < 40; ++round) {
        const Sprite sprite = scenes.sprite();
        const double angle = round % 2 == 0 ? scenes.between(-0.1, 0.1) : scenes.between(-3, 3);
        const double step = scenes.between(0.5, 4);
        const glm::dvec2 texels(sprite.texture->size().width, sprite.texture->size().height);
        const glm::dmat2 sides(glm::dvec2(std::cos(angle), std::sin(angle)) * texels.x / step,
                               glm::dvec2(-std::sin(angle), std::cos(angle)) * texels.y / step);
        const glm::dvec2 centre(24.3, 19.6);
        const auto at = [&](double u, double v) {
            return Point(centre + sides * glm::dvec2(u - 0.5, v - 0.5));
        };
        Quad quad{sprite.texture, {at(0, 0), at(1, 0), at(1, 1), at(0, 1)}, sprite.shade};
        quad.shade.haze_bottom = quad.shade.haze_top;

        // A quad that is nearly upright is filtered along the screen's columns, and not along its own.
        const auto misfit = [&](double shear) {
            const Image expected = reference::picture(size, [&](glm::dvec2 point) {
                const glm::dvec2 place = glm::inverse(sides) * (point - centre) + 0.5;
                return reference::shaded(*quad.texture, quad.shade, place, step, [&](double down) {
                    return shear * (down - place.y) * texels.y / texels.x;
                });
            });
            return largest_difference(drawn({quad}, size), expected);
        };
        CAPTURE(round);
        CHECK((misfit(0) <= 3 || (std::abs(std::tan(angle)) < 0.3 && misfit(std::tan(angle)) <= 3)));
    }
}

TEST_CASE("a quad's texture is seen in perspective") {
    // A wall: the point (u, v) of its texture lies at x = 40u - 16, y = 24v - 12 and a depth of 1 + u / 2.
    const Point eye(24, 18);
    const auto project = [eye](float u, float v) {
        return eye + Point(40 * u - 16, 24 * v - 12) / (1 + u / 2);
    };
    Image picture({6, 5});
    Random random(5);
    for (std::uint32_t& pixel : picture.pixels) {
        pixel = static_cast<std::uint32_t>(random.bits());
    }
    const Texture texture = texture_of(picture);
    const Quad quad{
        &texture, {project(0, 0), project(1, 0), project(1, 1), project(0, 1)}, {white, white, 0, 0.5F}};

    const Image expected = reference::picture({48, 36}, [&](glm::dvec2 point) {
        const glm::dvec2 seen = point - glm::dvec2(eye);
        const double u = (seen.x + 16) / (40 - seen.x / 2);
        const double v = (seen.y * (1 + u / 2) + 12) / 24;
        return reference::shaded(texture, quad.shade, {u, v}, 1);
    });
    CHECK(largest_difference(drawn({quad}, expected.size), expected) <= 3);
}

TEST_CASE("parts of a texture laid edge to edge make the whole") {
    const Texture texture = texture_of(stripes({24, 16}, 3));
    const auto at = [](Point share) {
        return Point(6.3F + 40 * share.x + 9 * share.y, 5.1F + 30 * share.y + 4 * share.x);
    };
    const auto quad_of = [&](render::Box part) {
        const auto [a, b, c, d] = corners_of(part);
        return Quad{&texture, {at(a), at(b), at(c), at(d)}, {.tint = white.with_alpha(0.5F)}, part};
    };
    const DrawList parts{quad_of({{0, 0}, {0.3F, 0.6F}}), quad_of({{0.3F, 0}, {1, 0.6F}}),
                         quad_of({{0, 0.6F}, {0.3F, 1}}), quad_of({{0.3F, 0.6F}, {1, 1}})};
    CHECK(largest_difference(drawn(parts, {64, 48}), drawn({quad_of({{0, 0}, {1, 1}})}, {64, 48})) <= 1);
}

TEST_CASE("a flattened quad keeps its detail across and its weight") {
    const Texture texture = texture_of(stripes({64, 64}, 4));
    const float top = GENERATE(4.0F, 4.3F, 4.5F);
    const Image image = drawn({Quad{&texture, corners_of({{4, top}, {68, top + 16}})}}, {72, 26});
    CHECK(green(image.at(13, 12)) > 250);
    CHECK(green(image.at(17, 12)) < 5);
    CHECK(brightness(image) == Approx(32 * 16).epsilon(0.02));
}

TEST_CASE("the shadow of a slender tree loses none of its trunk or crown") {
    Image tree({200, 400});
    for (int y = 0; y < 400; ++y) {
        const int half_width = y < 100 ? 100 : 6;
        std::fill_n(&tree.at(100 - half_width, y), 2 * half_width, opaque_white);
    }
    const Texture texture = texture_of(tree);
    const Quad shadow{&texture, {Point(310, 14), Point(300, 54), Point(10, 44), Point(20, 4)}};
    const double share = (200 * 100 + 12 * 300) / (200.0 * 400);
    CHECK(brightness(drawn({shadow}, {320, 60})) == Approx(share * (290 * 40 + 10 * 10)).epsilon(0.01));
}
