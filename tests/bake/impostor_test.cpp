#include "mesh/shapes.hpp"
#include "paint/bloom.hpp"
#include "paint/impostor.hpp"
#include "paint/scan.hpp"
#include "sundrift/core/random.hpp"
#include "support/catch.hpp"

#include <glm/geometric.hpp>

#include <map>
#include <stdexcept>

namespace sundrift::bake {
namespace {

constexpr View test_view{.eye = {0, 2, -10}, .pixels_per_metre = 20};

/// An upright square of one metre that stands on the ground.
Mesh square(float z, const Material& material = {}) {
    Mesh mesh;
    mesh.add_quad({-0.5F, 0, z}, {0.5F, 0, z}, {0.5F, 1, z}, {-0.5F, 1, z}, material);
    return mesh;
}

float covered_pixels(const Picture& picture) {
    float sum = 0;
    for (const glm::vec4& pixel : picture.pixels) {
        sum += pixel.a;
    }
    return sum;
}

/// The pixel at a point of the picture plane.
glm::vec4 pixel_at(const Picture& picture, float x, float y) {
    const glm::ivec2 pixel{picture.origin + glm::vec2{x, -y} * picture.pixels_per_unit};
    return picture.at(pixel.x, pixel.y);
}

TEST_CASE("triangles that share edges cover each sample once") {
    Random random{8};
    const std::array<glm::vec3, 4> corners{{{0, 0, 0}, {12, 0, 0}, {12, 12, 0}, {0, 12, 0}}};
    for (int trial = 0; trial < 40; ++trial) {
        // On the half-sample lattice, so that many edges run exactly through samples.
        const glm::vec3 hub = glm::vec3{1 + random.below(23), 1 + random.below(23), 0} / 2.0F;
        std::map<std::pair<int, int>, int> visits;
        int total = 0;
        for (std::size_t i = 0; i < corners.size(); ++i) {
            scan_triangle({hub, corners[i], corners[(i + 1) % 4]}, {0, 0}, {12, 12},
                          [&](int x, int y, glm::vec2) {
                              ++visits[{x, y}];
                              ++total;
                          });
        }
        CHECK(visits.size() == 144);
        CHECK(total == 144);
    }
}

TEST_CASE("the picture plane is at true scale, and twice as far is half the size") {
    const Picture near = render_impostor(square(0), test_view, {}).colour;
    CHECK(covered_pixels(near) == Approx(400));
    CHECK(pixel_at(near, 0, 0.02F).a == 1);
    CHECK(pixel_at(near, 0, -0.02F).a == 0);

    const Picture far = render_impostor(square(10), test_view, {}).colour;
    CHECK(covered_pixels(far) == Approx(100));
    CHECK(pixel_at(far, 0, 1.25F).a == 1); // risen halfway to the eye's height
}

TEST_CASE("a positive yaw turns a model's nose to the right") {
    View view = test_view;
    view.yaw = 0.5F;
    CHECK(render_impostor(square(3), view, {}).colour.origin.x < 0);
}

TEST_CASE("nearer surfaces hide further ones, but for holes and glass") {
    const Material red{.colour = {1, 0, 0}, .emission = 1};
    Material blue{.colour = {0, 0, 1}, .emission = 1};
    const auto seen_through = [&](Mesh front) {
        front.add(square(0.1F, red));
        return pixel_at(render_impostor(front, test_view, {}).colour, 0.2F, 0.5F);
    };
    CHECK(seen_through(square(0, blue)) == glm::vec4{0, 0, 1, 1});
    CHECK(seen_through(square(0, blue).decorate({}, [](const glm::vec3& point) { return point.x > 0; })) ==
          glm::vec4{1, 0, 0, 1});
    blue.finish = Finish::glass;
    blue.opacity = 0.25F;
    CHECK(seen_through(square(0, blue)) == glm::vec4{0.75F, 0, 0.25F, 1});
}

TEST_CASE("a roof shuts out the sky and the sun") {
    Mesh yard;
    yard.add_quad({-4, 0, -1}, {4, 0, -1}, {4, 0, 1}, {-4, 0, 1}, {});
    yard.add(box({-2, 0.5F, 0}, {1.5F, 0.02F, 1}, {}));
    const auto shaded_share = [&](const Light& light) {
        const Picture picture = render_impostor(yard, test_view, light).colour;
        return pixel_at(picture, -2, 0).g / pixel_at(picture, 2, 0).g;
    };
    CHECK(shaded_share({.sun = Rgb{0}, .rim = Rgb{0}}) < 0.65F);
    CHECK(shaded_share({.to_sun = {0, 1, 0}, .sky = Rgb{0}, .ground = Rgb{0}, .rim = Rgb{0}}) == 0);
}

TEST_CASE("black paint plus the tinted paint layer is the model in that colour") {
    const Rgb colour{0.7F, 0.1F, 0.3F};
    const Light grey{.sun = Rgb{0.3F}, .sky = Rgb{0.6F}, .ground = Rgb{0.4F}};
    const auto ball = [&](const Material& material) {
        return render_impostor(ellipsoid({0, 1, 0}, glm::vec3{1}, material), test_view, grey);
    };
    const Impostor direct = ball({.colour = colour});
    const Impostor layered = ball({.colour = Rgb{0}, .paint = 1});
    float worst = 0;
    for (std::size_t i = 0; i < direct.colour.pixels.size(); ++i) {
        const Rgb composed = Rgb{layered.colour.pixels[i]} + colour * layered.paint.pixels[i].a;
        worst = std::max(worst, glm::distance(composed, Rgb{direct.colour.pixels[i]}));
    }
    CHECK(worst < 0.005F);
    CHECK(covered_pixels(direct.paint) == 0);
}

TEST_CASE("blurring and halving a glow keep its light and its place") {
    View view = test_view;
    view.margin = 0.5F;
    const Picture glow = render_impostor(square(0, {.glow = {1, 0, 0}}), view, {}).glow;
    const Picture soft = halved(blurred(glow, 2));
    CHECK(covered_pixels(soft) == Approx(100).epsilon(0.001));
    CHECK(pixel_at(soft, 0, 0.5F).r == Approx(1));
    CHECK(pixel_at(soft, 0.6F, 0.5F).r > 0.05F);
}

TEST_CASE("a view that cannot be drawn is refused") {
    CHECK_THROWS_WITH(render_impostor(Mesh{}, test_view, {}), test::contains("empty"));
    CHECK_THROWS_WITH(render_impostor(square(-11), test_view, {}), test::contains("in front of the eye"));
    CHECK_THROWS_WITH(render_impostor(square(0), {.supersampling = 0}, {}), test::contains("resolution"));
    CHECK_THROWS_WITH(render_impostor(square(0), Occlusion{box({}, glm::vec3{1}, {})}, test_view, {}),
                      test::contains("different mesh"));
}

} // namespace
} // namespace sundrift::bake
