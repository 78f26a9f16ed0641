#include "paint/bloom.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace sundrift::bake {
namespace {

/// Three box filters are close to a Gaussian whose deviation is their reach plus a half.
constexpr int box_passes = 3;

/// Filters every row with a running sum, and turns the rows into columns so that the next call does those.
Picture box_filtered_and_transposed(const Picture& source, int reach) {
    Picture result{{source.size.height, source.size.width}};
    const double share = 1.0 / (2 * reach + 1);
    for (int y = 0; y < source.size.height; ++y) {
        const auto pixel = [&](int x) {
            return x >= 0 && x < source.size.width ? glm::dvec4{source.at(x, y)} : glm::dvec4{0.0};
        };
        glm::dvec4 sum{0.0};
        for (int x = -reach; x < source.size.width; ++x) {
            sum += pixel(x + reach) - pixel(x - reach - 1);
            if (x >= 0) {
                result.at(y, x) = glm::max(sum * share, 0.0);
            }
        }
    }
    return result;
}

} // namespace

Picture blurred(const Picture& picture, float radius) {
    const int reach = std::max(1, static_cast<int>(radius));
    Picture result = picture;
    for (int pass = 0; pass < 2 * box_passes; ++pass) {
        result = box_filtered_and_transposed(result, reach);
    }
    result.origin = picture.origin;
    result.pixels_per_unit = picture.pixels_per_unit;
    return result;
}

Picture bloomed(const Picture& glow, float radius, float core, float halo) {
    Picture result = blurred(glow, radius);
    for (std::size_t i = 0; i < result.pixels.size(); ++i) {
        result.pixels[i] = glm::min(glow.pixels[i] * core + result.pixels[i] * halo, 1.0F);
    }
    return result;
}

Picture shrunk(const Picture& picture, int factor) {
    Picture result{{(picture.size.width + factor - 1) / factor, (picture.size.height + factor - 1) / factor}};
    result.origin = picture.origin / static_cast<float>(factor);
    result.pixels_per_unit = picture.pixels_per_unit / factor;
    for (int y = 0; y < picture.size.height; ++y) {
        for (int x = 0; x < picture.size.width; ++x) {
            result.at(x / factor, y / factor) += picture.at(x, y) / static_cast<float>(factor * factor);
        }
    }
    return result;
}

} // namespace sundrift::bake
