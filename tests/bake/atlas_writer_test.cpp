#include "atlas/atlas_writer.hpp"
#include "atlas/painting.hpp"
#include "sundrift/core/files.hpp"
#include "sundrift/core/random.hpp"
#include "support/catch.hpp"
#include "support/folders.hpp"

using namespace sundrift;
using namespace sundrift::bake;

namespace {

Picture filled(PixelSize size, Colour colour) {
    Picture picture(size);
    paint_over(picture, [&](int, int) { return colour; });
    return picture;
}

} // namespace

TEST_CASE("a picture is trimmed to what shows, inside a clear border, and keeps its origin") {
    Picture picture({20, 10});
    picture.origin = {7, 9};
    picture.at(7, 4) = {1, 0, 0, 1};
    picture.at(9, 5) = {0, 0, 0.25, 0.5};
    AtlasWriter writer;
    writer.add("dots", picture, {.advance = 2});

    const Atlas atlas = writer.pack();
    const AtlasEntry& entry = atlas.entries.at(0);
    CHECK(entry.rect == PixelRect{0, 0, 5, 4});
    CHECK(entry.origin == glm::vec2{1, 6});
    CHECK(entry.advance == 2);
    CHECK(atlas.image.at(0, 0) == 0);
    CHECK(atlas.image.at(1, 1) == 0xffff0000);
    CHECK(atlas.image.at(3, 2) == 0x80000080); // no longer premultiplied
}

TEST_CASE("a picture that is full to its edges gains a border unless it tiles") {
    AtlasWriter writer;
    writer.add("sign", filled({8, 8}, white));
    writer.add("tile", filled({8, 8}, white), {.edges = Edges::whole});

    const Atlas atlas = writer.pack();
    CHECK(atlas.entries.at(0).rect.width == 10);
    CHECK(atlas.entries.at(1).rect.width == 8);
}

TEST_CASE("packed pictures keep their order and never overlap") {
    Random random(GENERATE(range(0, 20)));
    AtlasWriter writer;
    const std::size_t count = 1 + random.below(40);
    for (std::size_t index = 0; index < count; ++index) {
        const PixelSize size{1 + static_cast<int>(random.below(60)), 1 + static_cast<int>(random.below(30))};
        writer.add(std::to_string(index), filled(size, rgb(index)), {.edges = Edges::whole});
    }

    const Atlas atlas = writer.pack();
    REQUIRE(atlas.entries.size() == count);
    for (std::size_t index = 0; index < count; ++index) {
        const PixelRect& rect = atlas.entries[index].rect;
        CHECK(atlas.entries[index].name == std::to_string(index));
        REQUIRE(rect.x + rect.width <= atlas.image.size.width);
        REQUIRE(rect.y + rect.height <= atlas.image.size.height);
        int intact = 0;
        for (int y = rect.y; y < rect.y + rect.height; ++y) {
            for (int x = rect.x; x < rect.x + rect.width; ++x) {
                intact += atlas.image.at(x, y) == (0xff000000 | index) ? 1 : 0;
            }
        }
        CHECK(intact == rect.width * rect.height);
    }
}

TEST_CASE("a written atlas is a PNG and an index that the game can read, even of a clear picture") {
    const test::ScratchFolder folder;
    AtlasWriter writer;
    writer.add("fill:\"", filled({3, 5}, white));
    writer.add("fill: ", Picture({4, 4}));
    writer.write(folder.path() / "new", "marks", ImageFormat::png);

    CHECK(read_file(folder.path() / "new/sprites/marks.png", 1).substr(1, 3) == "PNG");
    const auto entries = read_atlas_index(folder.path() / "new/sprites/marks.toml");
    REQUIRE(entries.size() == 2);
    CHECK(entries[0].name == "fill:\"");
    CHECK(entries[0].rect.height == 7);
    CHECK(entries[1].name == "fill: ");
}

TEST_CASE("a gradient blends between its stops and is level beyond them") {
    const auto red_at = [](float at) { return gradient({{1, black}, {3, white}, {4, black}}, at).r; };
    CHECK(red_at(-5) == 0);
    CHECK(red_at(2) == Approx(0.5));
    CHECK(red_at(3) == 1);
    CHECK(red_at(9) == 0);
}
