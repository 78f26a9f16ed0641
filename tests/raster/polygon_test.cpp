#include "reference.hpp"
#include "support/catch.hpp"

using namespace sundrift;
using namespace sundrift::test;

namespace {

/// The share of a pixel that a polygon covers, from a grid of points.
double true_coverage(const render::Polygon& polygon, int x, int y) {
    constexpr int grid = 8;
    double covered = 0;
    for (int row = 0; row < grid; ++row) {
        for (int column = 0; column < grid; ++column) {
            covered += reference::colour_at(polygon, {x + (column + 0.5) / grid, y + (row + 0.5) / grid}).a;
        }
    }
    return covered / (grid * grid);
}

/// Part of a painted line on the road, `width` wide along each row.
render::Polygon line_slice(Point near, Point far, float width) {
    const Point across(width, 0);
    return polygon_of({near, near + across, far + across, far}, white, SmoothEdges::second_and_fourth);
}

/// Flat, mid-grey ground seen from above its middle. Row y lies at a depth of 100 / y.
struct Ground {
    static constexpr PixelSize size{96, 64};
    const Texture* texture = nullptr;
    glm::vec2 origin{0.0F}; ///< in repeats

    glm::vec2 uv(Point point) const { return origin + glm::vec2((point.x - 48) / point.y, 100 / point.y); }

    render::Polygon between(float top, float bottom) const {
        const std::array<Point, 4> points = corners_of({{-2000, top}, {2000, bottom}});
        render::Polygon polygon = polygon_of(points, rgb(0x808080), SmoothEdges::none);
        polygon.grain = {texture,
                         0.5F,
                         {uv(points[0]), uv(points[1]), uv(points[2]), uv(points[3])},
                         {top, top, bottom, bottom}};
        return polygon;
    }
};

double wave(glm::vec2 uv) {
    return (std::sin(2 * std::numbers::pi * uv.x) + std::cos(2 * std::numbers::pi * uv.y)) / 2;
}

Texture wave_texture() {
    Image image({64, 32});
    for (int y = 0; y < 32; ++y) {
        for (int x = 0; x < 64; ++x) {
            const double grey = 127.5 * (1 + wave({(x + 0.5F) / 64, (y + 0.5F) / 32}));
            image.at(x, y) = opaque_black | 0x010101U * static_cast<std::uint32_t>(std::lround(grey));
        }
    }
    return texture_of(image, Texture::Edges::repeat);
}

} // namespace

TEST_CASE("a hard polygon matches the reference") {
    constexpr PixelSize size{45, 35};
    Scenes scenes(1, size);
    for (int round = 0; round < 30; ++round) {
        const DrawList list{scenes.hard_polygon()};
        CAPTURE(round);
        CHECK(largest_difference(drawn(list, size, 0xff804020U),
                                 reference::painted(list, size, 0xff804020U)) <= 2);
    }
}

TEST_CASE("polygons that share hard edges cover every pixel exactly once") {
    constexpr PixelSize size{67, 45};
    constexpr std::array<float, 8> columns{-1e7F, -3e4F, 5, 20, 35, 50, 4e4F, 1e7F};
    const bool on_centres = GENERATE(false, true);
    const bool sloping = GENERATE(false, true);
    Scenes scenes(2, size);
    const auto cut_at = [&](float y, float slope) {
        std::array<Point, columns.size()> cut{};
        for (std::size_t index = 0; index < cut.size(); ++index) {
            const Point point{columns[index] + scenes.between(-2, 2), y + scenes.between(0, slope)};
            cut[index] = on_centres ? glm::floor(point * 2.0F) / 2.0F : point;
        }
        return cut;
    };

    DrawList list;
    auto far = cut_at(-3, 0);
    for (float y = -3; y < size.height + 3;) {
        y += sloping ? scenes.between(3, 6) : scenes.between(0.01, 1.5);
        const auto near = cut_at(y, sloping ? 0.7F : 0);
        for (std::size_t index = 0; index + 1 < near.size(); ++index) {
            render::Polygon band = polygon_of({near[index], near[index + 1], far[index + 1], far[index]},
                                              rgb(0x404040), SmoothEdges::none);
            band.blend = Blend::add;
            list.emplace_back(band);
        }
        far = near;
    }
    CHECK(drawn(list, size).pixels == Image(size, 0xff404040U).pixels);
}

TEST_CASE("a smooth polygon covers each pixel by about its area") {
    constexpr PixelSize size{24, 20};
    Scenes scenes(3, size);
    for (int round = 0; round < 8; ++round) {
        std::array<Point, 4> points = scenes.convex_corners();
        if (round % 2 == 0) {
            points[3] = points[2];
        }
        const render::Polygon polygon = polygon_of(points, white, SmoothEdges::all);
        const Image image = drawn({polygon}, size);
        double worst = 0;
        for (int y = 0; y < size.height; ++y) {
            for (int x = 0; x < size.width; ++x) {
                worst =
                    std::max(worst, std::abs(green(image.at(x, y)) / 255.0 - true_coverage(polygon, x, y)));
            }
        }
        CAPTURE(round);
        CHECK(worst < 0.25);
    }
}

TEST_CASE("an upright smooth box has exact edges and corners") {
    const Image image =
        drawn({polygon_of(corners_of({{1.5F, 1.75F}, {5, 4}}), white, SmoothEdges::all)}, {6, 6});
    CHECK(green(image.at(1, 1)) == 32);
    CHECK(green(image.at(2, 1)) == 64);
    CHECK(image.at(4, 3) == opaque_white);
    CHECK(image.at(5, 3) == opaque_black);
    CHECK(brightness(image) == Approx(3.5 * 2.25).margin(0.02));
}

TEST_CASE("a line is as faint as it is thin, at any slant, and slicing it leaves no seam") {
    constexpr PixelSize size{700, 12};
    const float slant = GENERATE(0.0F, 0.7F, -3.0F, 25.0F); // columns for each row
    const float width = GENERATE(0.3F, 1.0F, 6.5F);
    const auto at_height = [slant](float y) { return Point(340.3F + slant * y, y); };
    DrawList slices;
    for (int slice = 0; slice < 41; ++slice) {
        slices.emplace_back(line_slice(at_height((slice + 1) * 0.3F), at_height(slice * 0.3F), width));
    }
    const Image whole = drawn({line_slice(at_height(20), at_height(-8), width)}, size);

    CAPTURE(slant, width);
    CHECK(brightness(whole) == Approx(width * size.height).epsilon(0.04));
    CHECK(largest_difference(drawn(slices, size), whole) <= 1);
}

TEST_CASE("a gentle gradient is dithered, so that its mean climbs without steps") {
    render::Polygon sky = polygon_of(corners_of({{0, 0}, {4, 64}}), rgb(0x404040), SmoothEdges::none);
    sky.corners[2].colour = sky.corners[3].colour = rgb(0x424242);
    const Image image = drawn({sky}, {4, 64});
    for (int top = 0; top < 64; top += 4) {
        double mean = 0;
        for (int index = 0; index < 16; ++index) {
            mean += green(image.at(index % 4, top + index / 4)) / 16.0;
        }
        CHECK(mean == Approx(0x40 + (top + 2) / 32.0).margin(0.13));
    }
}

TEST_CASE("grain follows the ground in perspective, however far from the origin") {
    const Texture texture = wave_texture();
    const Ground ground{&texture, GENERATE(glm::vec2(0, 0), glm::vec2(-300, -7000))};
    const Image image = drawn({ground.between(4, 50), ground.between(50, 64)}, Ground::size);
    double worst = 0;
    for (int y = 42; y < Ground::size.height; ++y) {
        for (int x = 0; x < Ground::size.width; ++x) {
            const double expected = 128 * (1 + 0.5 * wave(Ground{}.uv({x + 0.5F, y + 0.5F})));
            worst = std::max(worst, std::abs(green(image.at(x, y)) - expected));
        }
    }
    CHECK(worst < 4);
}

TEST_CASE("grain follows a wall too, where depth changes along each row") {
    const Texture texture = wave_texture();
    render::Polygon wall = Ground{&texture}.between(40, 64);
    for (render::Corner& corner : wall.corners) {
        corner.at = {corner.at.y, corner.at.x};
    }
    const Image image = drawn({wall}, {64, 96});
    double worst = 0;
    for (int y = 0; y < image.size.height; ++y) {
        for (int x = 42; x < image.size.width; ++x) {
            const double expected = 128 * (1 + 0.5 * wave(Ground{}.uv({y + 0.5F, x + 0.5F})));
            worst = std::max(worst, std::abs(green(image.at(x, y)) - expected));
        }
    }
    CHECK(worst < 5);
}

TEST_CASE("grain fades to the plain colour in the distance, whatever its own mean") {
    const Texture texture = texture_of(Image({16, 16}, opaque_white), Texture::Edges::repeat);
    const Image image = drawn({Ground{&texture}.between(1, 64)}, Ground::size);
    CHECK(green(image.at(48, 63)) == 192);
    CHECK(image.at(48, 5) == 0xff808080U);
    for (int y = 2; y < Ground::size.height; ++y) {
        const int rise = green(image.at(48, y)) - green(image.at(48, y - 1));
        CHECK((rise >= 0 && rise < 16));
    }
}
