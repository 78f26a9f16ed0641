#include "mesh/curves.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace sundrift::bake {
namespace {

template <class T>
T hermite(const T& from, const T& from_slope, const T& to, const T& to_slope, float t) {
    const float rest = 1 - t;
    return (from * (1 + 2 * t) + from_slope * t) * (rest * rest) +
           (to * (3 - 2 * t) - to_slope * rest) * (t * t);
}

} // namespace

Profile::Profile(std::initializer_list<glm::vec2> keys) : keys_(keys) {
    const auto out_of_order = [](glm::vec2 key, glm::vec2 next) { return next.x <= key.x; };
    if (keys_.empty() || std::adjacent_find(keys_.begin(), keys_.end(), out_of_order) != keys_.end()) {
        throw std::invalid_argument("a profile needs keys in order of rising x");
    }
}

float Profile::operator()(float x) const {
    if (x <= keys_.front().x) {
        return keys_.front().y;
    }
    if (x >= keys_.back().x) {
        return keys_.back().y;
    }
    std::size_t next = 1;
    while (keys_[next].x < x) {
        ++next;
    }
    const auto slope = [this](std::size_t key) {
        const glm::vec2 chord = keys_[std::min(key + 1, keys_.size() - 1)] - keys_[key == 0 ? 0 : key - 1];
        return chord.y / chord.x;
    };
    const glm::vec2 from = keys_[next - 1];
    const glm::vec2 to = keys_[next];
    const float span = to.x - from.x;
    return hermite(from.y, slope(next - 1) * span, to.y, slope(next) * span, (x - from.x) / span);
}

glm::vec3 along_curve(std::span<const glm::vec3> points, float t) {
    if (points.size() < 2) {
        throw std::invalid_argument("a curve needs two points or more");
    }
    const std::size_t last = points.size() - 1;
    const float place = std::clamp(t, 0.0F, 1.0F) * static_cast<float>(last);
    const std::size_t from = std::min(static_cast<std::size_t>(place), last - 1);
    const auto slope = [&](std::size_t point) {
        const std::size_t before = point == 0 ? 0 : point - 1;
        const std::size_t after = std::min(point + 1, last);
        return (points[after] - points[before]) / static_cast<float>(after - before);
    };
    return hermite(points[from], slope(from), points[from + 1], slope(from + 1),
                   place - static_cast<float>(from));
}

float rounded_box_distance(glm::vec2 point, glm::vec2 half_size, float corner_radius) {
    const glm::vec2 beyond = glm::abs(point) - half_size + corner_radius;
    return glm::length(glm::max(beyond, 0.0F)) + std::min(std::max(beyond.x, beyond.y), 0.0F) - corner_radius;
}

float signed_power(float value, float exponent) {
    // A small power would blow the rounding error of sin(pi) up into a visible seam.
    constexpr float noise = 1e-5F;
    return std::abs(value) < noise ? 0 : std::copysign(std::pow(std::abs(value), exponent), value);
}

} // namespace sundrift::bake
