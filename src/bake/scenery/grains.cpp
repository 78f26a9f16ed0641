#include "scenery/grains.hpp"

#include "atlas/painting.hpp"
#include "scenery/noise.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/gtc/constants.hpp>

#include <cmath>

// Each pattern takes a place in 0..1 each way, repeats beyond that, and may give any range of values.
namespace sundrift::bake {
namespace {

constexpr int grain_pixels = 256;
constexpr float grain_deviation = 0.18F; // the standard deviation of every grain's grey

float specks(glm::vec2 place, int seed) {
    return tiling_noise(place, {grain_pixels, grain_pixels}, seed);
}

float asphalt(glm::vec2 place) {
    const float aggregate = specks(place, 1) + 0.4F * tiling_noise(place, {128, 128}, 2);
    const float streaks = 0.4F * tiling_noise(place, {64, 4}, 3) + 0.3F * tiling_noise(place, {14, 2}, 4);
    const float patches = 0.25F * tiling_noise(place, {5, 8}, 5);
    return aggregate + streaks + patches;
}

float grass(glm::vec2 place) {
    const float clumps = tiling_noise(place, {5, 6}, 1) + 0.55F * tiling_noise(place, {13, 15}, 2) +
                         0.3F * tiling_noise(place, {31, 37}, 3);
    const float blotches = smooth_ramp(0.72F, 1.12F, clumps);
    const float tufts = smooth_ramp(0.66F, 0.85F, tiling_noise(place, {72, 60}, 4));
    const float blades = tiling_noise(place, {grain_pixels, 80}, 5);
    return 0.55F * blotches - 0.4F * tufts + 0.6F * blades;
}

float sand(glm::vec2 place) {
    const float wander = 3.2F * tiling_noise(place, {6, 4}, 1) + 0.9F * tiling_noise(place, {17, 9}, 2);
    const float ripples = std::sin(glm::two_pi<float>() * (place.y * 22 + place.x * 5 + wander));
    const float rippled = smooth_ramp(0.25F, 0.7F, tiling_noise(place, {4, 5}, 3));
    const float shells = smooth_ramp(0.86F, 0.95F, tiling_noise(place, {128, 128}, 4));
    const float drifts = tiling_noise(place, {4, 4}, 5);
    return 0.24F * ripples * rippled + 0.5F * drifts + 0.45F * specks(place, 6) - 0.5F * shells;
}

float water(glm::vec2 place) {
    const glm::vec2 swayed = place + glm::vec2{0, 0.05F * tiling_noise(place, {12, 5}, 1)};
    const float swell = tiling_noise(swayed, {3, 7}, 2);
    const float waves = 0.62F * tiling_noise(swayed, {10, 22}, 3) + 0.38F * tiling_noise(swayed, {27, 50}, 4);
    const float crests = smooth_ramp(0.68F, 0.76F, waves);
    return 0.45F * swell + 0.9F * waves + 0.55F * crests;
}

float paving(glm::vec2 place) {
    constexpr glm::ivec2 tiles{8, 12};
    glm::vec2 in_tiles = place * glm::vec2{tiles};
    const int row = static_cast<int>(in_tiles.y);
    in_tiles.x += row % 2 == 0 ? 0 : 0.5F;
    const glm::vec2 to_joint = (0.5F - glm::abs(glm::fract(in_tiles) - 0.5F)) / glm::vec2{tiles};
    const float face = ramp(0.5F, 1.6F, std::min(to_joint.x, to_joint.y) * grain_pixels);
    const float shade = cell_value(static_cast<int>(in_tiles.x) % tiles.x, row);
    return face * (0.7F + 0.6F * shade) + 0.2F * specks(place, 1);
}

/// A place among scattered points, one to each cell of a lattice that tiles.
struct Cellular {
    float nearest = 9; ///< the distance to the nearest point, in cells
    float gap = 9;     ///< how much further the next is: 0 along the borders between their patches
    float shade = 0;   ///< a number in 0..1 that belongs to the nearest
};

Cellular cellular(glm::vec2 place, glm::ivec2 cells, float scatter, int seed) {
    const glm::vec2 in_cells = place * glm::vec2{cells};
    Cellular found;
    float second = found.nearest;
    for (int neighbour = 0; neighbour < 9; ++neighbour) {
        const glm::ivec2 cell =
            glm::ivec2{glm::floor(in_cells)} + glm::ivec2{neighbour % 3, neighbour / 3} - 1;
        const glm::ivec2 own = (cell + cells) % cells;
        const glm::vec2 stray{cell_value(own.x, own.y, seed), cell_value(own.x, own.y, seed + 1)};
        const float distance = glm::distance(in_cells, glm::vec2{cell} + 0.5F + (stray - 0.5F) * scatter);
        second = std::min(second, std::max(distance, found.nearest));
        if (distance < found.nearest) {
            found.nearest = distance;
            found.shade = cell_value(own.x, own.y, seed + 2);
        }
    }
    found.gap = second - found.nearest;
    return found;
}

float snow(glm::vec2 place) {
    const glm::vec2 blown = place + glm::vec2{0, 0.08F * tiling_noise(place, {5, 3}, 1)};
    const float drifts = tiling_noise(blown, {3, 6}, 2) + 0.5F * tiling_noise(blown, {8, 17}, 3);
    const float hollows = smooth_ramp(0.62F, 0.45F, drifts);
    const float sparkle = smooth_ramp(0.9F, 0.97F, specks(place, 4));
    return drifts - 0.35F * hollows + 0.4F * sparkle + 0.12F * specks(place, 5);
}

float gravel(glm::vec2 place) {
    const Cellular pebble = cellular(place, {56, 56}, 1, 1);
    const Cellular stone = cellular(place, {14, 14}, 1, 4);
    const float stones = stone.shade > 0.7F ? smooth_ramp(0.3F, 0.2F, stone.nearest) : 0;
    return 0.6F * pebble.shade - 0.5F * pebble.nearest - 0.5F * stones +
           0.7F * tiling_noise(place, {5, 6}, 7);
}

/// Its strata follow each other along x, which runs up a wall.
float rock(glm::vec2 place) {
    const glm::vec2 folded = place + glm::vec2{0.035F * tiling_noise(place, {3, 6}, 1), 0};
    const float strata = tiling_noise(folded, {9, 1}, 2) + 0.6F * tiling_noise(folded, {31, 3}, 3);
    const Cellular block = cellular(place, {6, 10}, 0.9F, 4);
    const float joints = smooth_ramp(0.07F, 0.0F, block.gap) * tiling_noise(place, {5, 7}, 7);
    return strata + 0.45F * block.shade - 0.7F * joints + 0.25F * tiling_noise(place, {64, 64}, 8);
}

float leaves(glm::vec2 place) {
    const Cellular leaf = cellular(place, {44, 44}, 1, 1);
    const float heaps = tiling_noise(place, {5, 5}, 4) + 0.6F * tiling_noise(place, {13, 13}, 5);
    return leaf.shade * smooth_ramp(0.0F, 0.2F, leaf.gap) + 0.8F * heaps;
}

float rows(glm::vec2 place) {
    constexpr float row_count = 8;
    const float wander = 0.12F * tiling_noise(place, {8, 24}, 1);
    const float ridge = std::cos(glm::two_pi<float>() * (place.x * row_count + wander));
    const float plants = tiling_noise(place, {64, 48}, 2);
    return smooth_ramp(-0.9F, 0.2F, ridge) * (0.7F + 0.6F * plants) + 0.3F * tiling_noise(place, {4, 4}, 3);
}

/// 1 in the cracks between plates, and 0 on them.
float crazing(glm::vec2 place, float width) {
    const glm::vec2 ragged =
        place + 0.014F * glm::vec2{tiling_noise(place, {24, 24}, 1), tiling_noise(place, {24, 24}, 2)};
    return smooth_ramp(width, 0.0F, cellular(ragged, {7, 7}, 0.85F, 3).gap);
}

float cracks(glm::vec2 place) {
    return 0.3F * tiling_noise(place, {6, 6}, 6) + 0.15F * specks(place, 7) - crazing(place, 0.1F);
}

float lava(glm::vec2 place) {
    const float heat = tiling_noise(place, {4, 4}, 6);
    return crazing(place, 0.1F + 0.3F * heat) * (0.5F + heat) + 0.25F * tiling_noise(place, {40, 40}, 7);
}

float cobbles(glm::vec2 place) {
    const Cellular stone = cellular(place, {16, 20}, 0.5F, 1);
    return smooth_ramp(0.0F, 0.22F, stone.gap) * (0.7F + 0.6F * stone.shade) + 0.15F * specks(place, 4);
}

float straw(glm::vec2 place) {
    const float tussocks = smooth_ramp(0.5F, 0.15F, cellular(place, {18, 18}, 1, 1).nearest);
    const float patches = tiling_noise(place, {4, 5}, 4) + 0.5F * tiling_noise(place, {11, 9}, 5);
    const float stalks = tiling_noise(place, {grain_pixels, 40}, 6);
    return 0.7F * patches - 0.4F * tussocks * tiling_noise(place, {7, 7}, 7) + 0.6F * stalks;
}

Picture grain(float (*pattern)(glm::vec2)) {
    const auto value_at = [&](int x, int y) {
        return pattern((glm::vec2(x, y) + 0.25F) / float{grain_pixels});
    };
    double sum = 0;
    double sum_of_squares = 0;
    for (int y = 0; y < grain_pixels; ++y) {
        for (int x = 0; x < grain_pixels; ++x) {
            const double value = value_at(x, y);
            sum += value;
            sum_of_squares += value * value;
        }
    }
    constexpr double count = grain_pixels * grain_pixels;
    const double mean = sum / count;
    const double gain = grain_deviation / std::sqrt(sum_of_squares / count - mean * mean);

    Picture picture({grain_pixels, grain_pixels});
    paint_over(picture, [&](int x, int y) {
        return white.scaled(static_cast<float>(0.5 + (value_at(x, y) - mean) * gain));
    });
    return picture;
}

} // namespace

AtlasWriter grain_atlas() {
    constexpr EntryDetails tiling{.edges = Edges::whole};
    AtlasWriter atlas;
    atlas.add("asphalt", grain(asphalt), tiling);
    atlas.add("grass", grain(grass), tiling);
    atlas.add("sand", grain(sand), tiling);
    atlas.add("water", grain(water), tiling);
    atlas.add("paving", grain(paving), tiling);
    atlas.add("snow", grain(snow), tiling);
    atlas.add("gravel", grain(gravel), tiling);
    atlas.add("rock", grain(rock), tiling);
    atlas.add("leaves", grain(leaves), tiling);
    atlas.add("rows", grain(rows), tiling);
    atlas.add("cracks", grain(cracks), tiling);
    atlas.add("lava", grain(lava), tiling);
    atlas.add("cobbles", grain(cobbles), tiling);
    atlas.add("straw", grain(straw), tiling);
    return atlas;
}

} // namespace sundrift::bake
