#include "mesh/curves.hpp"
#include "mesh/shapes.hpp"
#include "sundrift/core/random.hpp"
#include "support/catch.hpp"

#include <glm/geometric.hpp>

#include <stdexcept>

namespace sundrift::bake {
namespace {

/// The worst agreement, as a cosine, between a mesh's normals and the lines from a centre.
float least_radial(const Mesh& mesh, glm::vec3 centre) {
    float least = 1;
    for (const Triangle& triangle : mesh.triangles()) {
        for (const Vertex& corner : triangle.corners) {
            least = std::min(least, std::abs(glm::dot(corner.normal, unit(corner.position - centre))));
        }
    }
    return least;
}

TEST_CASE("a sphere's normals are radial, at its seam and poles too") {
    CHECK(least_radial(ellipsoid({1, 2, 3}, glm::vec3{0.5F}, {}), {1, 2, 3}) > 0.99F);
}

TEST_CASE("deforming a mesh turns its normals to match") {
    Mesh egg = ellipsoid({}, {2, 1, 1}, {}, 1, 24);
    REQUIRE(least_radial(egg, {}) < 0.9F);
    egg.deform([](const glm::vec3& point) { return point * glm::vec3{0.5F, 1, 1}; });
    CHECK(least_radial(egg, {}) > 0.99F);
}

TEST_CASE("a decal and a cutout keep their part's frame wherever it is placed") {
    Mesh part;
    part.add_quad({0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {0, 1, 0}, {});
    part.decorate([](SurfacePoint& point) { point.material.colour = point.position; },
                  [](const glm::vec3& point) { return point.x > 0.5F; });
    Random random{3};
    for (int trial = 0; trial < 20; ++trial) {
        const auto draw = [&] { return static_cast<float>(random.between(0.5, 3)); };
        const glm::vec3 position{draw(), draw(), draw()};
        const glm::vec2 yaw_and_scale{draw(), draw()};
        Mesh inner =
            box({}, glm::vec3{1}, {}).decorate([](SurfacePoint& point) { point.material.gloss = 1; });
        inner.add(part, placed(position, yaw_and_scale.x, yaw_and_scale.y));
        Mesh outer;
        outer.add_pair(inner);

        const Triangle& last = outer.triangles().back(); // from (0, 0) to (1, 1) and (0, 1), mirrored
        CHECK(glm::distance(outer.surface_at(last, {0.25F, 0.5F}, {}).material.colour, {0.25F, 0.75F, 0}) <
              1e-4F);
        CHECK_FALSE(outer.has_hole_at(last, {0.4F, 0.1F}));
        CHECK(outer.has_hole_at(last, {0.6F, 0.1F}));
    }
}

TEST_CASE("a surface's normal faces whoever looks at it") {
    Mesh sheet;
    sheet.add_triangle({0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {});
    for (const float side : {-1.0F, 1.0F}) {
        const SurfacePoint point = sheet.surface_at(sheet.triangles()[0], {0.2F, 0.2F}, {0, 0, 5 * side});
        CHECK(point.normal.z == Approx(side));
        CHECK(point.behind == (side < 0));
    }
}

TEST_CASE("a profile passes through its keys and is level beyond them") {
    const Profile profile{{0, 1}, {1, 3}, {4, 2}};
    CHECK(profile(-1) == 1);
    CHECK(profile(1) == Approx(3));
    CHECK(profile(9) == 2);
    CHECK(Profile{{0, 0}, {1, 2}, {4, 8}}(2.5F) == Approx(5));
}

TEST_CASE("shapes that cannot be built are refused") {
    CHECK_THROWS_AS((Profile{{1, 0}, {1, 2}}), std::invalid_argument);
    CHECK_THROWS_AS(rod({{0, 0, 0}}, 1, {}), std::invalid_argument);
    CHECK_THROWS_AS(ellipsoid({}, glm::vec3{1}, {}, 1, 0), std::invalid_argument);
}

} // namespace
} // namespace sundrift::bake
