#include "scenery/noise.hpp"

#include "sundrift/core/ramps.hpp"
#include "sundrift/core/random.hpp"

#include <cmath>

namespace sundrift::bake {
namespace {

template <class CornerValue>
float blend_corners(glm::vec2 place, const CornerValue& value) {
    const int x = static_cast<int>(std::floor(place.x));
    const int y = static_cast<int>(std::floor(place.y));
    const float across = smooth_ramp(0.0F, 1.0F, place.x - x);
    const float up = smooth_ramp(0.0F, 1.0F, place.y - y);
    return lerp(lerp(value(x, y), value(x + 1, y), across),
                lerp(value(x, y + 1), value(x + 1, y + 1), across), up);
}

/// Twice as fine, and turned so that the layers' lattices do not line up.
glm::vec2 next_layer(glm::vec2 place) {
    return {1.6F * place.x - 1.2F * place.y, 1.2F * place.x + 1.6F * place.y};
}

/// The weighted mean of `shaped(noise)` over the layers.
template <class Shaped>
float layered(glm::vec2 place, int layers, int seed, const Shaped& shaped) {
    float sum = 0;
    float total = 0;
    float strength = 1;
    for (int layer = 0; layer < layers; ++layer) {
        sum += strength * shaped(noise(place, seed + layer));
        total += strength;
        strength /= 2;
        place = next_layer(place);
    }
    return sum / total;
}

} // namespace

float cell_value(int x, int y, int seed) {
    const std::uint64_t cell =
        std::uint64_t{static_cast<std::uint32_t>(x)} << 32U | static_cast<std::uint32_t>(y);
    const std::uint64_t bits = scramble(cell + (static_cast<std::uint64_t>(seed) + 1) * 0x9e3779b97f4a7c15U);
    return static_cast<float>(bits >> 40U) * 0x1p-24F;
}

float noise(glm::vec2 place, int seed) {
    return blend_corners(place, [seed](int x, int y) { return cell_value(x, y, seed); });
}

float noise(const glm::vec3& place, int seed) {
    const int slice = static_cast<int>(std::floor(place.z));
    const int slice_seed = seed * 4099 + slice;
    return lerp(noise(glm::vec2{place}, slice_seed), noise(glm::vec2{place}, slice_seed + 1),
                smooth_ramp(0.0F, 1.0F, place.z - slice));
}

float tiling_noise(glm::vec2 place, glm::ivec2 cells, int seed) {
    const auto wrapped = [](int index, int count) { return (index % count + count) % count; };
    return blend_corners(place * glm::vec2{cells}, [&](int x, int y) {
        return cell_value(wrapped(x, cells.x), wrapped(y, cells.y), seed);
    });
}

float fractal_noise(glm::vec2 place, int layers, int seed) {
    return layered(place, layers, seed, [](float value) { return value; });
}

float ridged_noise(glm::vec2 place, int layers, int seed) {
    return layered(place, layers, seed, vein);
}

float vein(float noise_value) {
    return 1 - std::abs(2 * noise_value - 1);
}

} // namespace sundrift::bake
