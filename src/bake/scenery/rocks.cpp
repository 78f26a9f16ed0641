#include "scenery/rocks.hpp"

#include "scenery/foliage.hpp"
#include "scenery/noise.hpp"
#include "scenery/stones.hpp"
#include "scenery/trees.hpp"

namespace sundrift::bake {
namespace {

constexpr Foliage scrub{.shaded = hex(0x207444), .sunlit = hex(0x90cc40), .leaf_length = 0.32F};

struct Facet {
    glm::vec3 normal;
    float distance;
};

/// A ball cut by random planes, then stretched to `radii`. Its top is cut level, so that things can grow
/// there.
Mesh worn_rock(glm::vec3 centre, glm::vec3 radii, Dice& dice) {
    constexpr int sides = 7;
    constexpr int chips = 22;
    constexpr float edge_sharpness = 64;
    std::vector<Facet> facets{{upward, 0.92F}, {-upward, 1}};
    for (int side = 0; side < sides; ++side) {
        const glm::vec3 out = level_direction(full_turn * (side + dice.unit()) / sides);
        facets.push_back({unit(out + upward * dice.between(-0.05F, 0.25F)), dice.between(0.72F, 0.95F)});
    }
    for (int chip = 0; chip < chips; ++chip) {
        facets.push_back({dice.direction(), dice.between(0.84F, 1.05F)});
    }
    const auto surface = [&](float u, float v) {
        const glm::vec3 out =
            level_direction(u * full_turn) * std::sin(v * half_turn) - upward * std::cos(v * half_turn);
        // A soft minimum of the distances to the planes wears the edges round.
        float nearness = 0;
        for (const Facet& facet : facets) {
            nearness +=
                std::pow(std::max(0.4F, glm::dot(out, facet.normal) / facet.distance), edge_sharpness);
        }
        const glm::vec3 offset = out * radii / std::pow(nearness, 1 / edge_sharpness);
        const float erosion = noise((centre + offset) * glm::vec3{0.35, 1.1, 0.35}) - 0.5F;
        glm::vec3 point = centre + offset * (1.0F + glm::vec3{0.16, 0, 0.16} * erosion);
        point.y = std::max(point.y, -skirt_depth * std::min(1.0F, radii.y / 3));
        return point;
    };
    return grid({72, 52}, surface, matt(chalk));
}

/// The block of stone that a place belongs to: the nearest of many scattered points.
struct Block {
    glm::vec3 traits{0.0F}; ///< three numbers in 0..1 that are its own
    float to_joint = 0;
};

Block block_at(glm::vec2 place, int seed) {
    const glm::ivec2 home{glm::floor(place)};
    glm::ivec2 nearest_cell = home;
    float nearest = 9;
    float second = 9;
    for (int neighbour = 0; neighbour < 9; ++neighbour) {
        const glm::ivec2 cell = home + glm::ivec2{neighbour % 3 - 1, neighbour / 3 - 1};
        const glm::vec2 jitter{cell_value(cell.x, cell.y, seed), cell_value(cell.x, cell.y, seed + 1)};
        // Measuring mostly along the axes makes the blocks squarish, as limestone breaks.
        const glm::vec2 offset = glm::abs(glm::vec2{cell} + jitter - place);
        const float distance = std::max(offset.x, offset.y) + 0.35F * glm::length(offset);
        second = std::min(second, std::max(nearest, distance));
        if (distance < nearest) {
            nearest = distance;
            nearest_cell = cell;
        }
    }
    const auto trait = [&](int index) {
        return cell_value(nearest_cell.x, nearest_cell.y, seed + 2 + index);
    };
    return {{trait(0), trait(1), trait(2)}, second - nearest};
}

/// Tilted beds, broken into blocks that each face a way of their own. `scale` is beds to the metre.
Decal weathering(const Stone& stone, float scale, float mossiness) {
    return [=](SurfacePoint& point) {
        const glm::vec3 place = point.position * scale;
        const float grit = noise(place * glm::vec3{5, 7, 5}, 2);
        const float streaks = noise(place * glm::vec3{2.2, 0.16, 2.2}, 1);
        const glm::vec2 on_face{place.x - 0.7F * place.z + 0.1F * grit,
                                place.y + 0.12F * place.x + 0.06F * grit};
        const Block slab = block_at(on_face * glm::vec2{0.62, 0.36}, 0);
        const Block chip = block_at(on_face * glm::vec2{1.3, 1.7}, 10);

        const float bed = noise(glm::vec2{0, on_face.y * 0.9F + 0.5F * slab.traits.z});
        const float tone = 0.36F * bed + 0.3F * streaks + 0.24F * slab.traits.z + 0.1F * grit;
        const float crack =
            ramp(0.06F, 0.01F, slab.to_joint) * smooth_ramp(0.42F, 0.7F, noise(place * 0.7F, 3));
        const Rgb colour = glm::mix(stone.dark, stone.pale, smooth_ramp(0.2F, 0.75F, tone)) *
                           glm::mix(Rgb{1.0F}, Rgb{0.64, 0.6, 0.68}, crack);
        const float moss = mossiness * smooth_ramp(0.62F, 0.75F, point.normal.y + 0.4F * (grit - 0.5F));
        point.material = {.colour = glm::mix(colour, stone.moss, moss), .emission = 0.06F};

        const glm::vec3 tilt = 0.85F * (slab.traits - 0.5F) + 0.4F * (chip.traits - 0.5F);
        point.normal = unit(point.normal + tilt * glm::vec3{1, 1, 0});
    };
}

Mesh ledge_plants(glm::vec3 ledge, float half_width, Dice& dice) {
    constexpr std::array blossoms{hex(0xffd828), hex(0xff58a8), chalk};
    Foliage foliage = scrub;
    foliage.blossom = dice.pick(blossoms);
    foliage.in_bloom = dice.chance(0.3F) ? 0.45F : 0;
    const float side = dice.chance(0.5F) ? half_width : -half_width;
    const std::vector<glm::vec3> path{
        ledge + glm::vec3{side * 0.55F, 0, -half_width * 0.2F},
        ledge + glm::vec3{0, 0.2, -half_width * 0.45F},
        ledge + glm::vec3{-side * 0.45F, -dice.between(0.2F, 1.6F), -half_width * 0.7F}};
    const float radius = dice.between(0.6F, 0.9F);
    return garland(path, radius, foliage, dice);
}

} // namespace

Mesh boulders(float radius, const Stone& stone, int seed) {
    constexpr int pebbles = 5;
    Dice dice(seed);
    Mesh mesh;
    mesh.add(worn_rock({0, radius * 0.35F, radius * 0.6F}, glm::vec3{1.1, 0.85, 1} * radius, dice),
             rolled(seed % 2 == 0 ? 0.14F : -0.12F));
    for (int pebble = 0; pebble < pebbles; ++pebble) {
        const float size = radius * dice.between(0.22F, 0.5F);
        const glm::vec3 centre =
            -level_direction(half_turn * (pebble + dice.unit()) / pebbles) * glm::vec3{1.2, 0, 0.5} * radius;
        mesh.add(worn_rock(centre + upward * size * 0.1F, {size * 1.25F, size, size}, dice));
    }
    mesh.decorate(weathering(stone, 1.9F, 0));
    mesh.add(dune_grass(1, seed), placed({radius * dice.spread(0.9F), -0.1, -radius * 0.8F}, 0, 0.7F));
    return mesh;
}

Mesh cliff(float height, const Stone& stone, int seed) {
    constexpr float half_width = crag_half_width;
    const Ranks ranks{.height = height,
                      .count = 4,
                      .jitter = {0.2, 0.8},
                      .front = 2,
                      .depth = 5.5F,
                      .rear_left = -0.5F,
                      .front_height = 0.2F,
                      .left_height = 0.72F,
                      .shoulder = 0.6F};
    Dice dice(seed);
    Mesh rock;
    Mesh plants;
    for_each_buttress(ranks, dice, [&](const Buttress& buttress) {
        const float top = buttress.height * dice.between(lerp(0.6F, 0.88F, buttress.back), 1.05F);
        const float radius = lerp(2.3F, 3.5F, buttress.back) * dice.between(0.9F, 1.2F);
        rock.add(worn_rock(buttress.foot + upward * top * 0.35F, {radius, top * 0.7F, radius}, dice));
        if (dice.chance(buttress.is_rear ? 0.9F : 0.5F)) {
            plants.add(ledge_plants(buttress.foot + upward * top * 0.97F, radius, dice));
        }
        if (buttress.is_rear && buttress.is_leftmost) {
            const Mesh tree = seed % 2 == 0 ? stone_pine(10, -1.5F, seed) : cypress(11, seed);
            plants.add(tree, placed(buttress.foot + upward * top * 0.88F, 0, 0.62F));
        }
    });
    plants.add(garland({{-half_width - 0.5F, -0.2, 3},
                        {-half_width * 0.6F, -0.3, -0.4},
                        {0, -0.5, -0.6},
                        {half_width, -0.3, -0.2}},
                       0.85F, scrub, dice));
    rock.decorate(weathering(stone, 0.75F, 1)).add(plants);
    return rock;
}

Mesh sea_stack(float height, const Stone& stone, int seed) {
    constexpr int outliers = 6;
    constexpr int surf_lumps = 520;
    const float radius = height * 0.2F;
    Dice dice(seed);
    Mesh mesh = worn_rock({0, height * 0.35F, radius}, {radius, height * 0.7F, radius}, dice);
    Mesh plants = ledge_plants({0, height * 0.97F, radius}, radius, dice);
    for (int outlier = 0; outlier < outliers; ++outlier) {
        const float top = height * 0.72F * std::pow(0.62F, static_cast<float>(outlier));
        const float side = (outlier + seed) % 2 == 0 ? 1 : -1;
        const float size = radius * (0.7F - 0.07F * outlier);
        const glm::vec3 foot{side * radius * (0.65F + 0.16F * outlier), 0, radius * (0.8F - 0.2F * outlier)};
        mesh.add(worn_rock(foot + upward * top * 0.35F, {size, top * 0.7F, size}, dice));
        if (outlier < 2) {
            plants.add(ledge_plants(foot + upward * top * 0.97F, size, dice));
        }
    }
    mesh.decorate([weather = weathering(stone, 0.8F, 1)](SurfacePoint& point) {
        weather(point);
        const float wet = smooth_ramp(1.5F, 0.9F, point.position.y + 0.6F * noise(point.position));
        point.material.colour *= glm::mix(Rgb{1.0F}, Rgb{0.55, 0.56, 0.6}, wet);
    });
    mesh.add(plants);
    for (int lump = 0; lump < surf_lumps; ++lump) {
        const glm::vec3 out =
            -level_direction(dice.between(0, half_turn)) * glm::vec3{2.05, 0, 0.85} * radius;
        const float splash = std::pow(dice.unit(), 3.0F) * noise(out * 0.7F);
        const float size = dice.between(0.12F, 0.3F) * (1 - 0.7F * splash);
        const glm::vec3 centre =
            out * dice.between(0.75F, 1.08F) + upward * (2.2F * splash - dice.between(0.5F, 0.9F));
        mesh.add(ellipsoid(centre, {size * lerp(2.6F, 0.6F, splash), size * 0.7F, size}, vivid(hex(0xf4fdff)),
                           1, 4));
    }
    return mesh;
}

} // namespace sundrift::bake
