#include "landscapes/coast/horizon.hpp"

#include "landscapes/coast/riviera.hpp"
#include "scenery/foliage.hpp"

#include "scenery/noise.hpp"
#include "scenery/parts.hpp"
#include "scenery/trees.hpp"

namespace sundrift::bake::coast {
namespace {

constexpr float depth_over_width = 0.42F;

/// The ground over a patch, whose places run from 0 to 1 across and from front to back.
class Terrain {
public:
    /// `relief` gives a height at each place, which is scaled so that the highest is `size.y`.
    Terrain(glm::vec2 size, std::function<float(glm::vec2)> relief)
        : size_(size), relief_(std::move(relief)) {
        constexpr int probes = 60;
        for (int row = 0; row <= probes; ++row) {
            for (int column = 0; column <= probes; ++column) {
                highest_ = std::max(highest_, relief_(glm::vec2(column, row) / float{probes}));
            }
        }
    }

    glm::vec3 at(glm::vec2 place) const {
        const float height = std::max(0.0F, relief_(place)) / highest_;
        return {(place.x - 0.5F) * size_.x, height * size_.y, place.y * size_.x * depth_over_width};
    }

    Mesh mesh(Steps steps) const {
        return grid(
            steps,
            [this](float u, float v) {
                return at({u, v});
            },
            matt(chalk));
    }

private:
    glm::vec2 size_;
    std::function<float(glm::vec2)> relief_;
    float highest_ = 0.001F;
};

/// 1 in the middle of a patch and 0 all round its edge.
float mound(glm::vec2 place) {
    const glm::vec2 arch = 4.0F * place * (1.0F - place);
    return std::max(0.0F, arch.x * arch.y);
}

Mesh cottage(Dice& dice) {
    constexpr std::array walls{chalk, chalk, chalk, hex(0xffe0a8), hex(0xffc8b8)};
    const glm::vec3 half{dice.between(2.6F, 4.6F), dice.between(3.0F, 5.6F), 3};
    Mesh house =
        box({}, half, {.colour = dice.pick(walls), .emission = 0.35F}).decorate([](SurfacePoint& point) {
            const glm::vec2 bay =
                glm::fract(glm::vec2{point.position.x + point.position.z, point.position.y} / 2.7F);
            point.material.colour *=
                bay.x < 0.36F && bay.y > 0.3F && bay.y < 0.75F ? Rgb{0.35, 0.48, 0.7} : Rgb{1.0F};
        });
    const glm::vec3 apex = upward * (half.y + 2.4F);
    const glm::vec3 eave = half + glm::vec3{0.5, 0, 0.5};
    const Material tiles = sunny(hex(0xf07848));
    house.add_triangle(eave * glm::vec3{-1, 1, -1}, eave * glm::vec3{1, 1, -1}, apex, tiles);
    house.add_triangle(eave * glm::vec3{-1, 1, -1}, eave * glm::vec3{-1, 1, 1}, apex, tiles);
    house.add_triangle(eave * glm::vec3{1, 1, -1}, eave, apex, tiles);
    return house;
}

struct Village {
    glm::vec2 middle{0.0F};
    glm::vec2 reach{0.0F};
    int houses = 0;
};

Mesh houses(const Terrain& terrain, const Village& village, Dice& dice) {
    Mesh mesh;
    for (int house = 0; house < village.houses; ++house) {
        const glm::vec3 out = level_direction(house * golden_angle + dice.spread(0.6F)) *
                              std::pow((house + 0.5F) / village.houses, 0.7F) * 1.25F;
        const glm::vec3 foot = terrain.at(village.middle + glm::vec2{out.x, out.z} * village.reach);
        const float yaw = dice.between(-0.8F, -0.2F);
        mesh.add(cottage(dice), placed(foot + upward, yaw));
    }
    const glm::vec3 church = terrain.at(village.middle + glm::vec2{0, village.reach.y / 2});
    mesh.add(box(church + upward * 8.0F, {2, 9, 2}, {.colour = chalk, .emission = 0.4F}));
    mesh.add(ellipsoid(church + upward * 17.0F, {2.2, 3, 2.2}, sunny(hex(0x2070e8)), 1, 5));
    return mesh;
}

/// Round trees in drifts, with a few cypresses. They keep out of the villages and off the shore.
Mesh woods(const Terrain& terrain, std::span<const Village> villages, int tries, Dice& dice) {
    constexpr float lowest = 5;
    const int drift_seed = dice.seed();
    Mesh trees;
    for (int attempt = 0; attempt < tries; ++attempt) {
        const glm::vec2 place{dice.unit(), dice.between(0, 0.6F)};
        const glm::vec3 foot = terrain.at(place);
        const bool built_on = std::any_of(villages.begin(), villages.end(), [&](const Village& village) {
            return glm::length((place - village.middle + glm::vec2{0, 0.015}) / village.reach) < 1.05F;
        });
        const bool wooded =
            noise(glm::vec2{foot.x, foot.z} / 42.0F, drift_seed) > 0.52F || dice.chance(0.07F);
        if (built_on || !wooded || foot.y < lowest) {
            continue;
        }
        const float size = dice.between(1.8F, 3.3F);
        const Rgb green = glm::mix(hex(0x207850), hex(0x68b848), dice.unit());
        trees.add(dice.chance(0.1F) ? ellipsoid(foot + upward * size, glm::vec3{0.42, 2.2, 0.42} * size,
                                                matt(hex(0x1c6848)), 1, 4)
                                    : ellipsoid(foot + upward * size * 0.5F, glm::vec3{1.15, 0.9, 1} * size,
                                                matt(green), 1, 4));
    }
    return trees;
}

void paint_fields(SurfacePoint& point) {
    constexpr std::array crops{hex(0x78c448), hex(0x94d050), hex(0x60b448),
                               hex(0xc0d860), hex(0x84c84c), hex(0x54a84c)};
    const glm::vec2 place{point.position.x, point.position.z};
    const glm::vec2 field = glm::vec2{place.x + 0.5F * place.y, place.y - 0.3F * place.x} / 38.0F +
                            0.7F * noise(place / 60.0F) + 100.0F;
    const float crop = cell_value(static_cast<int>(field.x), static_cast<int>(field.y));
    const bool hedge = glm::fract(field.x) < 0.045F || glm::fract(field.y) < 0.08F;
    const float rows = crop < 0.3F && glm::fract(field.x * 9) < 0.4F ? 0.84F : 1;
    point.material.colour =
        hedge ? hex(0x348848) : crops.at(static_cast<std::size_t>(crop * crops.size())) * rows;
}

void paint_shore(SurfacePoint& point) {
    const float rough = noise(point.position * glm::vec3{0.3, 0.6, 0.3});
    const float bare = std::max(smooth_ramp(0.74F, 0.66F, point.normal.y + 0.15F * (rough - 0.5F)),
                                smooth_ramp(4.5F, 3.5F, point.position.y - 2 * rough));
    const Rgb rock = glm::mix(hex(0xd0a880), hex(0xfcecc8), rough);
    const Rgb turf = glm::mix(hex(0x58ac48), hex(0xa0d458), noise(point.position / 14.0F, 1));
    point.material.colour = glm::mix(turf, rock, bare);
    if (point.position.y < 0.25F + 0.6F * rough) {
        point.material = vivid(hex(0xf0fcff));
    }
}

Terrain island_terrain(glm::vec2 size, int seed) {
    return {size, [=](glm::vec2 place) {
                const float swell = mound(place) * (0.25F + noise(place * glm::vec2{3.6, 2}, seed));
                const float crags = ridged_noise(place * glm::vec2{26, 11}, 3, seed);
                const float bluff = smooth_ramp(0.1F, 0.17F, swell * (0.4F + crags));
                return swell * (0.8F + 0.1F * crags) + 0.2F * bluff;
            }};
}

} // namespace

Mesh mountain(glm::vec2 size, int seed) {
    const Terrain terrain(size, [=](glm::vec2 place) {
        const glm::vec2 scaled = place * glm::vec2{5.2, 2.4};
        const glm::vec2 warp{fractal_noise(scaled * 1.5F, 3, seed + 20),
                             fractal_noise(scaled * 1.5F, 3, seed + 40)};
        const float crests = ridged_noise(scaled + 0.55F * warp, 7, seed);
        // Spurs and gullies run down towards the eye, fanning out as they go.
        const glm::vec2 downhill{(place.x - 0.5F) * (16 + 14 * place.y), place.y * 3};
        const float spurs = ridged_noise(downhill + 1.6F * warp, 3, seed + 60);
        return std::pow(mound(place), 1.2F) * (0.3F + 0.85F * crests * crests) +
               0.11F * std::sqrt(mound(place)) * (spurs - 0.5F) * ramp(0.0F, 0.3F, mound(place));
    });
    return terrain.mesh({640, 220}).decorate([=](SurfacePoint& point) {
        const float up = point.position.y / size.y;
        const glm::vec3 place = point.position * (100 / size.x);
        const float mottle =
            0.4F * noise(place * 0.3F) + 0.25F * noise(place * 1.5F, 3) + 0.35F * noise(place * 5.0F, 1);
        const float bare =
            smooth_ramp(0.62F, 0.74F, 0.62F * up + 0.85F * (1 - point.normal.y) + 0.3F * (mottle - 0.5F));
        const Rgb forest = glm::mix(hex(0x40946c), hex(0x80bc68), smooth_ramp(0.3F, 0.75F, mottle));
        const Rgb rock = glm::mix(hex(0xb8b0b8), hex(0xe8dcc8), noise(place * glm::vec3{0.5, 2, 0.5}, 2));
        point.material.colour = glm::mix(forest, rock, bare);
    });
}

Mesh farmed_hill(glm::vec2 size, int seed) {
    Dice dice(seed);
    const Terrain terrain(size, [=](glm::vec2 place) {
        const float rolling = fractal_noise(place * glm::vec2{4.5, 3}, 3, seed);
        return std::pow(mound(place), 1.2F) * (0.15F + rolling);
    });
    const std::array villages{Village{{dice.between(0.3F, 0.45F), 0.24}, {0.075, 0.1}, 46},
                              Village{{dice.between(0.62F, 0.76F), 0.17}, {0.04, 0.06}, 14}};
    Mesh hill = terrain.mesh({200, 80}).decorate(paint_fields);
    for (const Village& village : villages) {
        hill.add(houses(terrain, village, dice));
    }
    hill.add(woods(terrain, villages, 5200, dice));
    return hill;
}

Mesh island(glm::vec2 size, int seed) {
    Dice dice(seed);
    const Terrain terrain = island_terrain(size, seed);
    const std::array hamlet{Village{{dice.between(0.35F, 0.65F), 0.2}, {0.08, 0.07}, 11}};
    Mesh land = terrain.mesh({300, 140}).decorate(paint_shore);
    land.add(houses(terrain, hamlet[0], dice));
    land.add(woods(terrain, hamlet, 1500, dice));
    return land;
}

Mesh lighthouse_island() {
    constexpr glm::vec2 site{0.5, 0.36};
    Dice dice(1);
    const Terrain terrain = island_terrain({110, 11}, 5);

    Mesh land = terrain.mesh({240, 120}).decorate(paint_shore);
    land.add(lighthouse(), placed(terrain.at(site) + upward * 0.6F, 0, 1.2F));
    for (const float across : {0.2F, 0.25F, 0.31F, 0.56F, 0.62F, 0.67F, 0.75F, 0.8F}) {
        const glm::vec3 foot = terrain.at({across, dice.between(0.26F, 0.42F)});
        const float size = dice.between(2.2F, 3.6F);
        land.add(bush({size * 1.3F, size}, {.leaf_length = 0.6F}, dice.seed()), placed(foot));
    }
    land.add(stone_pine(11, 1.5F, 1), placed(terrain.at({0.66, 0.46})));
    land.add(cypress(10, 1), placed(terrain.at({0.35, 0.45})));
    return land;
}

} // namespace sundrift::bake::coast
