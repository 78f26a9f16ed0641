#include "scenery/grains.hpp"

#include "atlas/painting.hpp"
#include "scenery/noise.hpp"

#include <glm/common.hpp>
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
    return atlas;
}

} // namespace sundrift::bake
