#include "cars/bodies.hpp"
#include "cars/car_atlas.hpp"
#include "cars/ground_shadow.hpp"
#include "cars/holdout.hpp"
#include "mesh/shapes.hpp"
#include "sundrift/core/toml_value.hpp"
#include "support/catch.hpp"
#include "support/folders.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace sundrift::bake {
namespace {

TEST_CASE("every car stands on the road and fills the size that collides") {
    constexpr float below_mirrors = 0.75F;
    constexpr float tolerance = 0.03F;
    const TomlValue garage = TomlValue::read(test::assets_folder() / "cars.toml");
    for (const std::string& body : car_bodies()) {
        CAPTURE(body);
        const CarModel car = car_model(body);
        CHECK(garage.at("body").at(body).at("length").number({2, 9}) == Approx(car.length));
        CHECK(garage.at("body").at(body).at("width").number({1, 2.5}) == Approx(car.width));
        const Mesh mesh = on_wheels(car);
        float half_width = 0;
        for (const Triangle& triangle : mesh.triangles()) {
            const glm::vec3& point = triangle.corners[0].position;
            if (point.y < below_mirrors) {
                half_width = std::max(half_width, std::abs(point.x));
            }
        }
        const Bounds bounds = mesh.bounds();
        CHECK(half_width == Approx(car.width / 2).margin(tolerance));
        CHECK(bounds.low.z == Approx(-car.length / 2).margin(tolerance));
        CHECK(bounds.high.z == Approx(car.length / 2).margin(tolerance));
        CHECK(bounds.low.y == Approx(0).margin(0.002));
    }
}

TEST_CASE("every car looks the same in a mirror, and has brake lamps") {
    for (const std::string& body : car_bodies()) {
        CAPTURE(body);
        const Mesh mesh = on_wheels(car_model(body));
        const Impostor impostor = render_impostor(mesh, Occlusion{mesh, {2, 64}},
                                                  {.eye = {0, 2.6F, -16}, .pixels_per_metre = 24}, car_light);
        const Picture& picture = impostor.colour;
        REQUIRE(2 * picture.origin.x == static_cast<float>(picture.size.width));
        float worst = 0;
        float glow = 0;
        for (int y = 0; y < picture.size.height; ++y) {
            for (int x = 0; x < picture.size.width; ++x) {
                worst = std::max(worst,
                                 glm::distance(picture.at(x, y), picture.at(picture.size.width - 1 - x, y)));
                glow += impostor.glow.at(x, y).r;
            }
        }
        CHECK(worst < 0.5F); // one sample of a pixel's four may fall either side of an edge
        CHECK(glow > 10);
    }
}

TEST_CASE("a car's shadow has its nose at the top, is darkest under a tyre and fades out") {
    const CarModel car{4, 2, {0.4F, 0.3F, 0.3F, 1}, {2.8F, 0.3F, 0.3F, 1}};
    const Picture shadow = ground_shadow(car);
    const auto darkness = [&](float x, float ahead) {
        const glm::ivec2 pixel{shadow.origin + glm::vec2{x, -ahead} * shadow.pixels_per_unit};
        return shadow.at(pixel.x, pixel.y).a;
    };
    CHECK(darkness(0.85F, -1.6F) > darkness(0, 0));
    CHECK(darkness(0.85F, 1.6F) < darkness(0, 0));
    CHECK(darkness(1.49F, 0) < 0.01F);
}

TEST_CASE("a holdout hides what is behind it, dims what is behind glass and spares what is in front") {
    const View view{.eye = {0, 0, -50}, .pixels_per_metre = 10};
    Mesh cover = box({-1, 0, 0}, {0.5F, 1, 0.1F}, {});
    cover.add(box({0, 0, 0}, {0.5F, 1, 0.1F}, {.finish = Finish::glass}));
    const auto seen = [&](float x, float z) {
        const Mesh part = box({0, 0, z}, {2, 0.5F, 0.1F}, {});
        const Picture cut = Holdout{cover, view}.cut(render_impostor(part, view, car_light).colour, part);
        const glm::ivec2 pixel{cut.origin + glm::vec2{x, 0} * view.pixels_per_metre};
        return cut.at(pixel.x, pixel.y).a;
    };
    CHECK(seen(-1, 1) == 0);
    CHECK(seen(0, 1) == Approx(0.6).margin(0.2));
    CHECK(seen(1, 1) == 1);
    CHECK(seen(-1, -1) == 1);
}

TEST_CASE("a calm crew keep their hands down, and a triumphant one raise them") {
    const Crew crew = car_model("roadster").crew.value();
    const auto reach = [&](Mood mood) { return crew_mesh(crew, mood, 0).bounds().high.y - crew.neck.y; };
    CHECK(reach(Mood::calm) < 0.36F);
    CHECK(reach(Mood::thrilled) > 0.45F);
    CHECK(reach(Mood::triumphant) > 0.5F);
}

TEST_CASE("an atlas has the body turned one way, and the crew both ways") {
    const std::array rows{ViewRow{8.6F, 2.6F, 12, {0, 20}, Wheels::steering, {Mood::shaken}}};
    const std::vector<AtlasEntry> entries = car_atlas(car_model("speedster"), rows).pack().entries;
    const auto count = [&](std::string_view name) {
        return std::ranges::count(entries, name, &AtlasEntry::name);
    };
    CHECK(count("body") == 2);
    CHECK(count("shaken") == 3);
    CHECK(count("wheel-left") == 4); // two beats in each view
    const AtlasEntry& corner = *std::ranges::find(entries, "corner", &AtlasEntry::name);
    CHECK(corner.advance * std::cos(corner.pitch) * std::cos(corner.yaw) == Approx(3.9 / 2).margin(0.001));
}

TEST_CASE("an unknown car body is refused by name") {
    CHECK_THROWS_WITH(car_model("tractor"), test::contains("'tractor'"));
}

} // namespace
} // namespace sundrift::bake
