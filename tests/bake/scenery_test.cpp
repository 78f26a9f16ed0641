#include "landscapes/landscape.hpp"
#include "scenery/grains.hpp"
#include "scenery/noise.hpp"
#include "scenery/parts.hpp"
#include "scenery/signs.hpp"
#include "scenery/skies.hpp"
#include "scenery/trees.hpp"
#include "support/catch.hpp"
#include "support/folders.hpp"

using namespace sundrift;
using namespace sundrift::bake;

namespace {

template <class Named>
std::vector<std::string> names_of(const std::vector<Named>& list) {
    std::vector<std::string> names(list.size());
    std::transform(list.begin(), list.end(), names.begin(), [](const Named& item) { return item.name; });
    return names;
}

/// How near to x = 0, and how far from it, a model comes below `height`.
glm::vec2 reach_below(const Mesh& mesh, float height) {
    glm::vec2 reach{1000, 0};
    for (const Triangle& triangle : mesh.triangles()) {
        for (const Vertex& corner : triangle.corners) {
            if (corner.position.y < height) {
                reach = {std::min(reach.x, std::abs(corner.position.x)),
                         std::max(reach.y, std::abs(corner.position.x))};
            }
        }
    }
    return reach;
}

} // namespace

TEST_CASE("the atlases in assets hold the props that each landscape lists") {
    const auto baked = [](const std::string& atlas) {
        return names_of(read_atlas_index(test::assets_folder() / "sprites" / (atlas + ".toml")));
    };
    for (const auto& [name, make] : landscapes()) {
        INFO(name);
        CHECK(baked(std::string(name)) == names_of(make().props));
        CHECK(baked(std::string(name) + "-backdrop") == names_of(make().backdrops));
    }
}

TEST_CASE("a prop is the same each time it is baked, and differs from its variants") {
    const std::vector<NamedLandscape> all = landscapes();
    std::vector<Prop> beds = std::ranges::find(all, "coast", &NamedLandscape::name)->make().props;
    std::erase_if(beds, [](const Prop& prop) { return prop.name != "flowers"; });
    const Picture first = beds.at(0).picture();
    CHECK((first.pixels == beds.at(0).picture().pixels));
    CHECK((first.pixels != beds.at(1).picture().pixels));
}

TEST_CASE("a gantry leaves the road and its shoulders clear") {
    CHECK(reach_below(gantry("CHECKPOINT", navy, chalk), 6).x > 7.7F);
}

TEST_CASE("a palm's foot is at its origin however it leans") {
    const float lean = GENERATE(-2.3F, 0.0F, 2.3F);
    const Mesh tree = palm({.lean = lean});
    CHECK(reach_below(tree, 0.3F).y < 0.9F);
    CHECK(tree.bounds().low.y < 0);
}

TEST_CASE("lettering shrinks to fit its room") {
    const Bounds bounds = lettering("A VERY LONG SHOP SIGN", {5, 2, 0}, {3, 1}, {}).bounds();
    CHECK(bounds.low.x == Approx(3.5).margin(0.05));
    CHECK(bounds.high.x == Approx(6.5).margin(0.05));
    CHECK(bounds.low.y + bounds.high.y == Approx(4));
}

TEST_CASE("a cloud is never cut off by the edge of its picture") {
    const int seed = GENERATE(range(1, 7));
    const Picture cloud = cumulus(0.2F + 0.05F * seed, {}, seed);
    float on_edge = 0;
    for (int x = 0; x < cloud.size.width; ++x) {
        on_edge += cloud.at(x, 0).a;
    }
    for (int y = 0; y < cloud.size.height; ++y) {
        on_edge += cloud.at(0, y).a + cloud.at(cloud.size.width - 1, y).a;
    }
    CHECK(on_edge == 0);
    CHECK(cloud.at(cloud.size.width / 2, cloud.size.height - 55).a == Approx(1));
}

TEST_CASE("noise stays in range, and tiling noise repeats") {
    Dice dice(1);
    for (int trial = 0; trial < 200; ++trial) {
        const glm::vec3 place = dice.within(glm::vec3{4.0F});
        const glm::vec2 flat = place;
        for (const float value :
             {noise(place, trial), fractal_noise(flat, 4, trial), ridged_noise(flat, 4, trial)}) {
            CHECK(value == Approx(0.5).margin(0.5));
        }
        CHECK(tiling_noise(flat + glm::vec2{1, -2}, {5, 7}) ==
              Approx(tiling_noise(flat, {5, 7})).margin(1e-4));
    }
}

TEST_CASE("every grain is opaque, averages mid-grey and shows no seam where it repeats") {
    const Atlas atlas = grain_atlas().pack();
    for (const AtlasEntry& entry : atlas.entries) {
        CAPTURE(entry.name);
        const int side = entry.rect.width;
        const auto pixel = [&](int x, int y) {
            return atlas.image.at(entry.rect.x + x % side, entry.rect.y + y % side);
        };
        const auto grey = [&](int x, int y) { return (pixel(x, y) & 0xffU) / 255.0; };
        double sum = 0;
        std::uint32_t least_alpha = 255;
        std::vector<double> steps(side); // from each row and column to the next
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) {
                sum += grey(x, y);
                least_alpha = std::min(least_alpha, pixel(x, y) >> 24U);
                steps[x] += std::abs(grey(x + 1, y) - grey(x, y));
                steps[y] += std::abs(grey(x, y + 1) - grey(x, y));
            }
        }
        CHECK(least_alpha == 255);
        CHECK(sum / (side * side) == Approx(0.5).margin(0.01));
        CHECK(steps.back() < 1.1 * *std::max_element(steps.begin(), steps.end() - 1));
    }
}
