#include "landscapes/salt/flats.hpp"

#include "landscapes/salt/spaceport.hpp"
#include "scenery/cacti.hpp"
#include "scenery/noise.hpp"
#include "scenery/parts.hpp"
#include "scenery/people.hpp"
#include "scenery/stones.hpp"

namespace sundrift::bake::salt {
namespace {

constexpr Rgb salt_white = hex(0xfff8fc);
constexpr std::array flag_colours{signal_red, hex(0xffc030), hex(0x20c8c0), hex(0x4070f0), hex(0xf060c0)};

Mesh heap(glm::vec3 foot, float height, int seed) {
    const auto surface = [=](float u, float v) {
        const glm::vec3 out = level_direction(u * full_turn);
        const float lumps =
            noise(out * 2.6F + upward * (5 * v), seed) + 0.5F * noise(out * 6.0F + upward * (12 * v), seed);
        const float radius = std::pow(1 - v, 0.86F) * (0.82F + 0.16F * lumps) + 0.25F * std::pow(1 - v, 8.0F);
        return foot + (out * radius + upward * v) * height;
    };
    return grid({30, 14}, surface, {.colour = salt_white, .emission = 0.1F}).facet();
}

/// Its faces sink in square steps, as those of a salt crystal do.
Mesh hopper_cube(float half_size, Rgb deep, Rgb pale) {
    constexpr float steps = 4;
    return box({}, glm::vec3{half_size}, {}).decorate([=](SurfacePoint& point) {
        const glm::vec3 across = glm::abs(point.position / half_size) * (1.0F - glm::abs(point.normal));
        const float out = std::max({across.x, across.y, across.z});
        const float step = std::floor(out * steps) / steps;
        point.material = {.colour = glm::mix(deep, pale, out > 0.93F ? 1 : 0.75F * step * step),
                          .gloss = 0.25F,
                          .emission = 0.3F};
    });
}

} // namespace

Mesh salt_cones(int smaller, int seed) {
    Dice dice(seed);
    Mesh cones = heap({0, -0.05, 0.6}, 2.1F, seed);
    for (int index = 0; index < smaller; ++index) {
        const float side = (index + seed) % 2 == 0 ? 1 : -1;
        const float height = dice.between(0.9F, 1.4F);
        cones.add(heap({side * 1.9F, -0.05, 0}, height, dice.seed()));
    }
    return cones;
}

Mesh crystals(Rgb tint, int seed) {
    constexpr int count = 16;
    Dice dice(seed);
    Mesh cluster;
    for (int index = 0; index < count; ++index) {
        const float across = dice.spread(1);
        const float length = dice.between(0.5F, 1.3F) * (1 - 0.6F * std::abs(across));
        const float radius = 0.06F + 0.13F * length;
        const Material glassy{.colour = glm::mix(tint, salt_white, dice.between(0, 0.7F)), .emission = 0.25F};
        cluster.add(
            lathe({}, {{radius, 0}, {radius, length}, {0, length + 1.4F * radius}}, glassy, Axis::y, 5)
                .facet(),
            placed({0.7F * across, 0, dice.spread(0.3F)}) * rolled(-0.7F * across));
    }
    return cluster;
}

Mesh halite(float height, Rgb deep, Rgb pale, int seed) {
    constexpr int cubes = 22;
    Dice dice(seed);
    Mesh tower;
    for (int cube = 0; cube < cubes; ++cube) {
        const float up = std::pow(static_cast<float>(cube) / (cubes - 1), 1.5F);
        const float half_size = height * lerp(0.12F, 0.07F, up) * dice.between(0.7F, 1.15F);
        const glm::vec3 out = level_direction(cube * golden_angle) * (height * lerp(0.24F, 0.03F, up));
        tower.add(hopper_cube(half_size, deep, pale),
                  placed(out + upward * (height * lerp(0.14F, 0.92F, up))) *
                      turned({}, dice.direction(), dice.between(0.4F, 0.9F)));
    }
    for (const float side : {-1.0F, 0.0F, 1.0F}) {
        tower.add(heap(glm::vec3{0.24F * side, 0, -0.3} * height, 0.17F * height, dice.seed()));
    }
    return tower;
}

Mesh islet(int seed) {
    constexpr int stones = 26;
    constexpr int cacti = 5;
    constexpr Rgb red_stone = hex(0xb85860);
    constexpr glm::vec2 size{6, 3}; // half-width and height
    const auto slope = [=](float across) {
        return glm::vec3{across * size.x, size.y * (1 - across * across), 0};
    };
    Dice dice(seed);
    Mesh island;
    for (int stone = 0; stone < stones; ++stone) {
        const float up = static_cast<float>(stone % 3) / 2;
        const glm::vec3 foot =
            slope(dice.spread(1)) * glm::vec3{1, 0.75F * up, 1} + glm::vec3{0, 0.3, 3 * up - 3};
        const Rgb colour = glm::mix(hex(0x582c68), red_stone, dice.unit());
        island.add(shard(foot, glm::vec3{1.5, 1.5, 1.2} * dice.between(0.7F, 1.3F), colour, dice.seed()));
    }
    for (int cactus = 0; cactus < cacti; ++cactus) {
        const float across = lerp(-0.8F, 0.8F, (cactus + dice.unit()) / cacti);
        const float height = dice.between(5, 8.5F) * (1 - 0.5F * std::abs(across));
        island.add(saguaro(height, (cactus + seed) % 4, red_stone, dice.seed()),
                   placed(slope(across) * 0.8F));
    }
    return island;
}

Mesh block_stack(int courses, float half_width) {
    constexpr float course_height = 0.62F;
    Dice dice(courses);
    Mesh stack;
    for (int course = 0; course < courses; ++course) {
        const float half = half_width * (1 - 0.28F * course / courses);
        const glm::vec3 middle{dice.spread(0.05F), (course + 0.4F) * course_height, 0};
        stack.add(box({}, {half, 0.46F * course_height, half}, {}),
                  placed(middle, 0.25F + dice.spread(0.1F)));
    }
    return stack.decorate([](SurfacePoint& point) {
        const float season = smooth_ramp(0.55F, 0.75F, noise(point.position * glm::vec3{0.7, 11, 0.7}));
        point.material = sunny(glm::mix(salt_white, hex(0xf0a8b8), season));
    });
}

Mesh flag(Rgb first, Rgb second, float height) {
    constexpr glm::vec2 size{2.9, 1.5};
    const auto cloth = [=](float u, float v) {
        const float wave = std::sin(u * 9 + v * 2 + height * 3) * std::sqrt(u);
        const float drop = size.y * (0.5F + (v - 0.5F) * (1 - 0.94F * u)) + 0.25F * u * u;
        return glm::vec3{u * size.x, height - drop + 0.14F * wave, 0.2F * wave};
    };
    Mesh mesh = grid({28, 6}, cloth, {.emission = 0.55F});
    mesh.decorate(stripes({9, 0}, {first, first, first, indigo, second, second, indigo, first, first}));
    mesh.add(rod({{0, -0.05, 0}, {0, height + 0.1F, 0}}, 0.05F, sunny(indigo)));
    mesh.add(bead(upward * (height + 0.15F), 0.1F, vivid(hex(0xffd040))));
    mesh.add(heap({0, -0.05, 0}, 0.5F, 1));
    return mesh;
}

Mesh flag_stand(int seed) {
    constexpr int flags = 9;
    constexpr float spacing = 1.15F;
    Dice dice(seed);
    Mesh stand;
    for (int index = 0; index < flags; ++index) {
        const glm::vec3 foot{(index - (flags - 1) / 2.0F) * spacing, 0, -0.5F * index + 2};
        const float height = (index % 2 == 0 ? 4 : 6) + dice.spread(0.7F);
        const Rgb first = flag_colours.at(index % flag_colours.size());
        stand.add(flag(first, flag_colours.at((index + 1) % flag_colours.size()), height),
                  placed(foot, 0, 0.9F));
    }
    for (const float x : {-3.4F, -2.5F, 0.6F, 2.8F}) {
        stand.add(person(x < 0 ? Pose::waving : Pose::cheering, dice), placed({x, 0, -3}));
    }
    return stand;
}

Mesh land_yacht(Rgb sail, Rgb stripe) {
    constexpr glm::vec3 step{0.9, 0.6, 0};
    constexpr glm::vec3 masthead{-0.3, 7, 0};
    const auto cloth = [=](float u, float v) {
        const float chord = 3 * std::sqrt(1 - 0.97F * v * v);
        return lerp(step + upward * 0.9F, masthead, v) +
               glm::vec3{-u * chord, 0, -0.4F * std::sin(u * half_turn)};
    };
    Dice dice(1);
    Mesh yacht =
        grid({8, 18}, cloth, {.emission = 0.55F}).decorate(stripes({0, 7}, {sail, sail, chalk, stripe}));
    yacht.add(rod({step, masthead}, 0.06F, sunny(indigo)));
    yacht.add(ellipsoid({0.1, 0.55, 0}, {2.2, 0.28, 0.4}, glossy(stripe)));
    yacht.add(person(Pose::waving, dice), placed({-0.7, 0, 0}, 0, 0.8F));
    yacht.add(rod({{-1.5, 0.4, -1.4}, {-1.5, 0.4, 1.4}}, 0.06F, sunny(indigo)));
    for (const glm::vec3& hub : {glm::vec3{2.3, 0.38, 0}, {-1.5, 0.38, -1.4}, {-1.5, 0.38, 1.4}}) {
        yacht.add(ellipsoid(hub, {0.38, 0.38, 0.12}, matt(indigo), 1, 6));
    }
    return yacht;
}

Mesh airship() {
    constexpr glm::vec3 centre{0, 6, 0};
    constexpr glm::vec3 radii{17, 4.8, 4.8};
    Mesh ship = ellipsoid(centre, radii, {.colour = salt_white, .gloss = 0.3F, .emission = 0.25F}, 1, 24)
                    .decorate([=](SurfacePoint& point) {
                        const float below = centre.y - point.position.y;
                        if (point.position.x > 0.86F * radii.x || below > 2.6F) {
                            point.material.colour = signal_red;
                        } else if (below > 2) {
                            point.material.colour = hex(0xffc030);
                        }
                    });
    for (const float side : {-1.0F, 1.0F}) {
        ship.add(panel({{-10, 3.4F * side}, {-14, 6 * side}, {-17, 6 * side}, {-16.5, side}}, 0,
                       sunny(signal_red)),
                 placed(centre));
    }
    ship.add(ellipsoid({2, 0.9, 0}, {3.4, 0.9, 1.2}, sunny(indigo), 0.5F));
    ship.add(lettering("SUNDRIFT", centre + glm::vec3{0.5, 0.5, -radii.z}, {19, 2.8}, vivid(indigo)));
    return ship;
}

Mesh volcanoes(int seed) {
    constexpr glm::vec3 size{1000, 120, 300};
    constexpr int peaks = 5;
    Dice dice(seed);
    std::vector<glm::vec3> summits;
    for (int peak = 0; peak < peaks; ++peak) {
        const float across = lerp(0.18F, 0.82F, (peak + dice.unit()) / peaks);
        summits.push_back(
            {across, peak == seed % 3 + 1 ? 1 : dice.between(0.35F, 0.7F), dice.between(0.5F, 0.9F)});
    }
    const auto surface = [&](float u, float v) {
        const float gullies = ridged_noise({u * 42, v * 7}, 4, seed);
        float height = 0.16F * v * std::sin(u * half_turn) * gullies;
        for (const glm::vec3& summit : summits) {
            const float reach =
                glm::length(glm::vec2{u - summit.x, 0.4F * (v - summit.z)}) / (0.1F + 0.13F * summit.y);
            const float cone = std::pow(ramp(1.0F, 0.07F, reach), 1.45F);
            height = std::max(height, summit.y * (cone + 0.5F * cone * (1 - cone) * (gullies - 0.6F)));
        }
        return glm::vec3{u - 0.5F, height, v} * size;
    };
    return grid({400, 70}, surface, {}).decorate([=](SurfacePoint& point) {
        const float up =
            point.position.y / size.y + 0.25F * noise(point.position * glm::vec3{0.14, 0.03, 0.05});
        const Rgb slope = glm::mix(hex(0x8878c8), hex(0xb880b8), smooth_ramp(0.2F, 0.6F, up));
        point.material.colour = glm::mix(slope, salt_white, smooth_ramp(0.66F, 0.7F, up));
    });
}

} // namespace sundrift::bake::salt
