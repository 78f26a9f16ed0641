#include "cars/car_model.hpp"
#include "cars/car_recipes.hpp"
#include "cars/ground_shadow.hpp"
#include "paint/impostor.hpp"
#include "support/catch.hpp"

#include <glm/geometric.hpp>

namespace sundrift::bake {
namespace {

TEST_CASE("every car stands on the road and fills its stated size") {
    constexpr float below_mirrors = 0.75F;
    constexpr float tolerance = 0.025F;
    for (const std::string& body : car_bodies()) {
        CAPTURE(body);
        const CarModel car = car_model(body);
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

TEST_CASE("a closed car looks the same in a mirror, and has brake lamps") {
    for (const std::string& body : car_bodies()) {
        if (body == "roadster") {
            continue;
        }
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

TEST_CASE("an unknown car body is refused by name") {
    CHECK_THROWS_WITH(car_model("tractor"), test::contains("'tractor'"));
}

} // namespace
} // namespace sundrift::bake
