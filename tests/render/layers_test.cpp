#include "stage.hpp"
#include "sundrift/render/canvas.hpp"
#include "sundrift/render/layers.hpp"
#include "support/catch.hpp"

namespace sundrift::render {

TEST_CASE("a list parts into its scenes and what lies between them") {
    constexpr PixelRect view{10, 20, 160, 90};
    const DrawList scene = test::Stage().list(view);
    DrawList list;
    Canvas(test::stage_art(), view, list).disc({}, 1, white);
    list.insert(list.end(), scene.begin(), scene.end());
    list.insert(list.end(), scene.begin(), scene.end());

    std::vector<std::optional<PixelRect>> views;
    std::size_t commands = 0;
    for (std::span<const DrawCommand> rest = list; !rest.empty();) {
        const Layer layer = take_layer(rest);
        views.push_back(layer.scene);
        commands += layer.commands.size();
    }
    CHECK((views == std::vector<std::optional<PixelRect>>{{}, view, {}, view, {}}));
    CHECK(commands == list.size() - 4); // all but the borders
}

TEST_CASE("scaled rectangles still meet, and keep a pixel if they had one") {
    CHECK((scaled({0, 0, 1920, 1080}, 0.7) == PixelRect{0, 0, 1344, 756}));
    CHECK(scaled({0, 0, 333, 10}, 0.6).width == scaled({333, 0, 333, 10}, 0.6).x);
    CHECK((scaled({0, 0, 1, 1}, 0.4) == PixelRect{0, 0, 1, 1}));
    CHECK((scaled({}, 0.5) == PixelRect{}));
}

TEST_CASE("a scene that is fitted to a smaller view looks like one made for it, and has no gap") {
    test::Stage stage;
    stage.cars = {test::Stage::car(0), test::Stage::car(40, 3)};
    const DrawList list = stage.list({64, 32, 640, 360});
    std::span<const DrawCommand> rest = list;
    const Layer layer = take_layer(rest);
    for (const PixelSize size : {PixelSize{320, 180}, PixelSize{448, 252}}) {
        DrawList fitted;
        fit_scene(layer, {0, 0, size.width, size.height}, fitted);
        const Image picture = test::painted(fitted, size);
        const Image made = stage.picture(size);
        CHECK(test::mean_difference(picture, made) < 0.5);
        // Only the wind differs, which leaves the smallest trees still. The road is the same.
        CHECK(test::Change(made, picture).bottom <= size.height * 0.55);
    }
}

} // namespace sundrift::render
