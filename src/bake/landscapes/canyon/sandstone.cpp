#include "landscapes/canyon/sandstone.hpp"

#include "scenery/foliage.hpp"
#include "scenery/noise.hpp"
#include "scenery/stones.hpp"

namespace sundrift::bake::canyon {
namespace {

/// `beds_per_metre` sets the scale. Below `shade_line` the rock lies in the violet shadow of the far wall.
Decal strata(float beds_per_metre, float shade_line) {
    return [=](SurfacePoint& point) {
        constexpr std::array beds{hex(0xc86c48), hex(0xb05440), hex(0xd4845c), hex(0xc06444), hex(0xe8b888),
                                  hex(0xcc7450), hex(0xa84c40), hex(0xd88c5c), hex(0xbc6048)};
        constexpr Rgb dust = hex(0xf0a060);
        constexpr Rgb shadow{0.64, 0.55, 1.05};
        const glm::vec3 place = point.position * beds_per_metre;
        const float level = place.y + 0.04F * place.x + 0.22F * noise(place * 0.6F) + 90;
        const float bed = level + 0.4F * std::sin(level * 1.7F);
        const float seam = noise(glm::vec2{0.25F * (place.x + place.z), level * 7}, 1);
        const float varnish = smooth_ramp(0.56F, 0.78F, noise(place * glm::vec3{2.4, 0.14, 2.4}, 2));
        const float shade_edge = point.position.y + 5 * noise(point.position * glm::vec3{0.2, 0.05, 0.2}, 3);

        Rgb colour = beds.at(static_cast<std::size_t>(bed) % beds.size());
        colour *= lerp(0.88F, 1.04F, smooth_ramp(0.22F, 0.4F, seam));
        colour *= glm::mix(Rgb{1.0F}, Rgb{0.86, 0.8, 0.88}, varnish);
        colour = glm::mix(colour, dust, 0.6F * smooth_ramp(0.55F, 0.7F, point.normal.y));
        point.material.colour =
            colour * glm::mix(shadow, Rgb{1.0F}, smooth_ramp(shade_line - 1, shade_line, shade_edge));
    };
}

struct Tower {
    glm::vec3 foot{0.0F};
    glm::vec3 size{0.0F}; ///< half-width, height and half-depth
    float talus = 0.35F;  ///< how far its skirt spreads, in radii
    int sides = 14;
    int courses = 12;
    float taper = 0.24F;
};

/// A fluted column, in courses that each stand a little in or out from the last.
Mesh tower(const Tower& shape, int seed) {
    constexpr float talus_height = 0.38F;
    const int rings = 2 * shape.courses;
    const auto surface = [&](float u, float v) {
        const int side = static_cast<int>(std::lround(u * shape.sides)) % shape.sides;
        const int ring = static_cast<int>(std::lround(v * rings));
        const int course = ring / 2;
        if (ring == rings) {
            return shape.foot + upward * (0.99F * shape.size.y);
        }
        const float up = (course + 0.86F * (ring % 2) + 0.12F * cell_value(course, 0, seed)) / shape.courses;
        const float wall = 0.84F + 0.27F * cell_value(side, 0, seed + 1) +
                           0.11F * cell_value(course, 1, seed) +
                           0.11F * cell_value(side, (course + side) / 3, seed + 2) - shape.taper * up;
        const float skirt = ramp(talus_height, 0.0F, up);
        const float radius = lerp(wall, 1.0F, skirt / 2) + shape.talus * std::pow(skirt, 1.35F);
        const float sag = ring == 0 ? 0 : 0.016F * (cell_value(side, course, seed + 3) - 0.5F);
        const glm::vec3 out =
            level_direction((side + 0.6F * cell_value(side, 2, seed)) * full_turn / shape.sides);
        return shape.foot + shape.size * (out * radius + upward * (up + sag));
    };
    return grid({shape.sides, rings}, surface, {.emission = 0.08F}).facet();
}

/// Fallen blocks and scrub along the foot of a rock.
Mesh rubble(glm::vec3 middle, float half_width, Dice& dice) {
    constexpr Foliage juniper{.shaded = hex(0x385048), .sunlit = hex(0x90a050), .leaf_length = 0.26F};
    Mesh heap;
    for (int piece = 0; piece < static_cast<int>(half_width * 1.6F); ++piece) {
        const float size = dice.between(0.5F, 1.6F);
        const glm::vec3 foot = middle + dice.within({half_width, 0, 1});
        heap.add(piece % 4 == 3 ? leaf_clump(foot + upward * 0.5F, {1.1, 0.8, 1}, juniper, dice)
                                : shard(foot, {size * 1.25F, size * 1.2F, size},
                                        red_rock * Rgb{0.9, 0.8, 0.95}, dice.seed()));
    }
    return heap;
}

} // namespace

Mesh cliff(Hand side, float height, int seed) {
    constexpr int buttresses = 6;
    const auto away = static_cast<float>(side);
    Dice dice(seed);
    Mesh rock =
        tower({.foot = {2.5F * away, -skirt_depth, 7}, .size = {6.5, height, 7}, .sides = 22}, seed * 8);
    for (int buttress = 0; buttress < buttresses; ++buttress) {
        const float across = (buttress + dice.unit()) / buttresses;
        const glm::vec3 foot{away * lerp(-5.5F, 7.0F, across), -skirt_depth,
                             dice.between(1, 3) + 3 * ramp(0.3F, 0.0F, across)};
        const glm::vec3 size{dice.between(2.1F, 3.3F), height * dice.between(0.3F, 0.85F), 3};
        rock.add(tower({.foot = foot, .size = size, .sides = 11, .courses = 9}, dice.seed()));
    }
    rock.decorate(strata(0.6F, 9)).add(rubble({0, -0.2, -2.2}, 8, dice));
    return rock;
}

Mesh hoodoo(float height, int seed) {
    Dice dice(seed);
    Mesh rock;
    for (const float scale : {1.0F, 0.62F, 0.38F}) {
        const float top = height * scale;
        const float aside = (seed % 2 == 0 ? 1.0F : -1.0F) * (scale > 0.5F ? 7 * (1 - scale) : -2.2F);
        const glm::vec3 foot{aside, -0.4, 2 * scale - 1};
        const float girth = 0.7F + 0.08F * top;
        rock.add(
            tower({.foot = foot, .size = {girth, top, girth}, .talus = 0.6F, .sides = 10, .taper = 0.66F},
                  dice.seed()));
        const Tower cap{.foot = foot + upward * (0.96F * top),
                        .size = glm::vec3{0.85, 0.8, 0.85} * girth,
                        .talus = -0.2F,
                        .sides = 8,
                        .courses = 3};
        rock.add(tower(cap, dice.seed()));
    }
    rock.decorate(strata(0.9F, 4)).add(rubble({0, -0.2, -2}, 2.6F, dice));
    return rock;
}

Mesh mesa(float half_width, int seed) {
    constexpr float height = 30;
    Dice dice(seed);
    Mesh rock = tower({.foot = {0, -skirt_depth, half_width},
                       .size = {half_width, height, 0.7F * half_width},
                       .talus = 0.15F + 13 / half_width,
                       .sides = 16 + static_cast<int>(half_width),
                       .taper = 0.14F},
                      seed * 8);
    for (const float side : {-1.0F, 1.0F}) {
        const glm::vec3 foot{side * (half_width + dice.between(2, 6)), -skirt_depth, half_width - 3};
        const glm::vec3 size{dice.between(1.7F, 3), height * dice.between(0.62F, 0.97F), 2.5};
        rock.add(tower({.foot = foot, .size = size, .talus = 3.5F, .sides = 10}, dice.seed()));
    }
    return rock.decorate(strata(0.36F, 7));
}

Mesh mesa_range(int seed) {
    constexpr int mesas = 5;
    constexpr float spacing = 52;
    Dice dice(seed);
    Mesh range;
    for (int index = 0; index < mesas; ++index) {
        const glm::vec3 foot{(index - (mesas - 1) / 2.0F) * spacing + dice.spread(10), 0,
                             dice.between(0, 60)};
        const float half_width = dice.between(6, 34);
        const float scale = dice.between(0.5F, 1);
        range.add(mesa(half_width, dice.seed()), placed(foot, 0, scale));
    }
    return range;
}

Mesh rock_arch() {
    constexpr Steps facets{9, 30};
    const auto thickness = [&](float u, float v) {
        const float towards_foot = 2 * std::abs(v - 0.46F);
        const float rough = cell_value(static_cast<int>(std::lround(u * facets.u)) % facets.u,
                                       static_cast<int>(std::lround(v * facets.v)) / 2);
        return (2.3F + 3.4F * towards_foot * towards_foot) * lerp(0.82F, 1.16F, rough);
    };
    Dice dice(4);
    Mesh rock = tube({{-18.5, -1, 4},
                      {-16.5, 8, 4},
                      {-10, 16.5, 4},
                      {0, 19.5, 4},
                      {10.5, 18, 4},
                      {17, 10, 4},
                      {19, -1, 4}},
                     thickness, {.emission = 0.08F}, facets)
                    .facet();
    rock.add(tower({.foot = {21, -1, 4}, .size = {6, 27, 5}, .sides = 18}, 5));
    rock.add(tower({.foot = {-20, -1, 3}, .size = {5, 21, 5}, .sides = 16}, 6));
    rock.add(tower({.foot = {-24.5, -1, 0}, .size = {2.6, 12, 3}, .sides = 10}, 7));
    for (const glm::vec3& crown :
         {glm::vec3{-13, 16, 4}, {-7, 19, 4}, {0, 20, 4}, {7, 19.6, 4}, {13.5, 17.5, 4}}) {
        const glm::vec3 size{4.6, dice.between(23.2F, 25) - crown.y, 3.2};
        rock.add(tower({.foot = crown, .size = size, .talus = -0.1F, .sides = 9, .courses = 4}, dice.seed()));
    }
    rock.decorate(strata(0.6F, 25));
    rock.add(rubble({-19, -0.2, -3}, 5, dice));
    rock.add(rubble({20, -0.2, -3}, 5, dice));
    return rock;
}

Mesh rock_pier() {
    return tower({.foot = {0, -0.4, 0}, .size = {0.95, 7.2, 1}, .talus = 0.1F, .sides = 9, .taper = 0.1F}, 3)
        .decorate(strata(1.6F, 0));
}

} // namespace sundrift::bake::canyon
