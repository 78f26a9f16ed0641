#include "scenery/stones.hpp"

#include "scenery/noise.hpp"

namespace sundrift::bake {

float to_crack(glm::vec2 place) {
    const glm::ivec2 home{glm::floor(place)};
    float nearest = 9;
    float second = 9;
    for (int neighbour = 0; neighbour < 9; ++neighbour) {
        const glm::ivec2 cell = home + glm::ivec2{neighbour % 3 - 1, neighbour / 3 - 1};
        const glm::vec2 jitter{cell_value(cell.x, cell.y, 1), cell_value(cell.x, cell.y, 2)};
        const float distance = glm::distance(glm::vec2{cell} + 0.15F + 0.7F * jitter, place);
        second = std::min(second, std::max(nearest, distance));
        nearest = std::min(nearest, distance);
    }
    return (second - nearest) / 2;
}

Mesh shard(glm::vec3 foot, glm::vec3 radii, Rgb colour, int seed) {
    constexpr Steps facets{7, 3};
    const auto surface = [&](float u, float v) {
        const int side = static_cast<int>(std::lround(u * facets.u)) % facets.u;
        const int ring = static_cast<int>(std::lround(v * facets.v));
        const float bulge = lerp(0.75F, 1.15F, cell_value(ring == facets.v ? 0 : side, ring, seed));
        const float latitude = lerp(-0.15F, quarter_turn, v);
        const glm::vec3 out = level_direction((side + 0.4F * ring) * full_turn / facets.u + seed);
        return foot +
               radii * bulge * (out * std::cos(latitude) + upward * std::min(0.85F, std::sin(latitude)));
    };
    return grid(facets, surface, {.colour = colour, .emission = 0.12F}).facet();
}

Mesh scree(Rgb colour, int seed) {
    constexpr int pebbles = 7;
    Dice dice(seed);
    Mesh heap = shard({0, 0, 0.5}, {1.1, dice.between(1, 1.5F), 1}, colour, seed);
    for (int pebble = 0; pebble < pebbles; ++pebble) {
        const float size = dice.between(0.2F, 0.62F);
        const glm::vec3 foot{dice.spread(1.6F), 0, dice.between(-0.8F, 0)};
        const Rgb tint = colour * dice.between(0.85F, 1.1F);
        heap.add(shard(foot, glm::vec3{1.2, 1.1, 1} * size, tint, dice.seed()));
    }
    return heap;
}

Mesh rock_pillar(const Pillar& pillar, Dice& dice) {
    constexpr int sides = 7;
    const int courses = std::max(3, static_cast<int>(1.6F * pillar.height / pillar.radius));
    const int seed = dice.seed();
    const float first_bearing = dice.between(0, full_turn);
    const float tilt = dice.between(-0.1F, 0.4F);
    const auto surface = [&](float u, float v) {
        const int side = static_cast<int>(std::lround(u * sides)) % sides;
        const int course = static_cast<int>(std::lround(v * (courses + 1)));
        if (course > courses) {
            return pillar.foot + upward * (pillar.height + 0.25F * pillar.radius * pillar.taper);
        }
        const float jitter = course == 0 ? 0 : cell_value(side, course, seed + 1) - 0.5F;
        const float up = (course + 0.6F * jitter * (course == courses ? 0.4F : 1)) / courses;
        const float girth = lerp(1.0F, pillar.taper, up * up) * (0.72F + 0.3F * cell_value(side, -1, seed) +
                                                                 0.24F * cell_value(side, course, seed));
        const glm::vec3 out = level_direction(first_bearing + full_turn * (side + 0.4F * jitter) / sides) *
                              (girth * pillar.radius);
        const float sunk = std::min(skirt_depth, 0.2F * pillar.height);
        return pillar.foot + out + upward * (lerp(-sunk, pillar.height, up) + tilt * out.x * up);
    };
    return grid({sides, courses + 1}, surface, matt(chalk)).facet();
}

Decal bedding(const Rock& rock, float scale) {
    return [=](SurfacePoint& point) {
        const glm::vec3 place = point.position * scale;
        const float grit = noise(place * 6.0F);
        const float warp = noise(place * 0.7F, 1);
        const float level = 0.8F * (place.y - rock.dip * place.x) + 0.9F * warp + 0.08F * grit;
        const int bed = static_cast<int>(std::floor(level));
        const int slab = static_cast<int>(
            std::floor(0.55F * (place.x - 0.7F * place.z) + 0.6F * warp + 9 * cell_value(bed, 0)));
        const float streaks = noise(place * glm::vec3{2.4, 0.14, 2.4}, 2);
        const float tone =
            0.3F * cell_value(bed, 1) + 0.24F * cell_value(bed, slab) + 0.32F * streaks + 0.14F * grit;
        const float seam = smooth_ramp(0.13F, 0.03F, glm::fract(level)) * smooth_ramp(0.35F, 0.6F, warp);
        const float ledge = smooth_ramp(0.74F, 0.9F, glm::fract(level)) * cell_value(bed, slab, 3);

        const glm::vec3 tilt{cell_value(bed, slab, 1) - 0.5F, 0.5F * (cell_value(bed, slab, 2) - 0.5F), 0};
        const float lies = point.normal.y + 0.42F * ledge + 0.24F * (grit - 0.5F) - rock.sheds_at;
        const float covered = smooth_ramp(-0.03F, 0.03F, lies);
        const Rgb stone = glm::mix(rock.dark, rock.pale, smooth_ramp(0.2F, 0.8F, tone)) * (1 - 0.3F * seam);
        point.material = {.colour = glm::mix(stone, rock.cover * (0.88F + 0.12F * grit), covered),
                          .emission = 0.05F};
        point.normal = unit(point.normal + tilt * 0.6F + upward * (0.6F * ledge + 0.4F * covered));
    };
}

Mesh outcrop(float radius, const Rock& rock, int seed) {
    constexpr int lesser = 5;
    Dice dice(seed);
    Mesh stones = rock_pillar({{0, 0, radius * 0.7F}, radius, radius * 1.25F, 0.55F}, dice);
    for (int stone = 0; stone < lesser; ++stone) {
        const float size = radius * dice.between(0.25F, 0.6F);
        const glm::vec3 foot =
            -level_direction(half_turn * (stone + dice.unit()) / lesser) * glm::vec3{1.15, 0, 0.4} * radius;
        stones.add(rock_pillar({foot, size, size * 0.95F, 0.6F}, dice));
    }
    return stones.decorate(bedding(rock, 1.6F));
}

void for_each_buttress(const Ranks& ranks, Dice& dice, const std::function<void(const Buttress&)>& build) {
    for (int rank = 0; rank < ranks.count; ++rank) {
        const float back = static_cast<float>(rank) / (ranks.count - 1);
        for (int file = 0; file < ranks.count; ++file) {
            const float across = (file + dice.between(ranks.jitter.x, ranks.jitter.y)) / ranks.count;
            const float x = lerp(lerp(-1.0F, ranks.rear_left, back), 1.0F, across) * crag_half_width;
            const float climb = lerp(ranks.left_height, 1.0F, smooth_ramp(0.0F, ranks.shoulder, across));
            build({.foot = {x, 0, ranks.front + ranks.depth * back},
                   .height = ranks.height * lerp(ranks.front_height, 1.0F, back) * climb,
                   .back = back,
                   .is_rear = rank == ranks.count - 1,
                   .is_leftmost = file == 0});
        }
    }
}

Mesh crag(float height, const Rock& rock, const Conifer& trees, int seed) {
    Dice dice(seed);
    Mesh stone;
    Mesh wood;
    for_each_buttress({.height = height}, dice, [&](const Buttress& buttress) {
        const Pillar pillar{
            .foot = buttress.foot,
            .radius = lerp(2.0F, 3.9F, buttress.back) * dice.between(0.85F, 1.2F),
            .height = buttress.height * dice.between(0.72F, 1.05F),
            .taper = lerp(0.62F, 0.26F, buttress.back),
        };
        stone.add(rock_pillar(pillar, dice));
        if (!buttress.is_rear && dice.chance(buttress.is_leftmost ? 0.75F : 0.22F)) {
            const float size = dice.between(0.5F, 0.85F);
            wood.add(spruce(6.5F, trees, dice.seed()),
                     placed(pillar.foot + upward * (pillar.height - 0.3F), 0, size));
        }
    });
    stone.decorate(bedding(rock, 0.62F)).add(wood);
    return stone;
}

} // namespace sundrift::bake
