#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace sundrift::bake {

/// A triangle in sample coordinates, with a depth of the caller's choosing in z.
using FlatTriangle = std::array<glm::vec3, 3>;

/// Calls `visit(x, y, along)` for each sample of `low` up to but not including `high` whose centre the
/// triangle covers. `along` is as in `Triangle::position_at`. Triangles that share an edge share no sample
/// and miss none.
template <class Visit>
void scan_triangle(const FlatTriangle& corners, glm::ivec2 low, glm::ivec2 high, const Visit& visit) {
    const auto first_sample = [](float edge, int least, int most) {
        return static_cast<int>(std::ceil(std::clamp<float>(edge - 0.5F, least, most)));
    };
    const glm::vec2 second = corners[1] - corners[0];
    const glm::vec2 third = corners[2] - corners[0];
    const float area = second.x * third.y - third.x * second.y;
    if (!std::isnormal(area)) {
        return;
    }
    const auto [top, bottom] = std::minmax({corners[0].y, corners[1].y, corners[2].y});
    const int end_row = first_sample(bottom, low.y, high.y);
    for (int y = first_sample(top, low.y, high.y); y < end_row; ++y) {
        const float level = static_cast<float>(y) + 0.5F;
        float left = std::numeric_limits<float>::max();
        float right = std::numeric_limits<float>::lowest();
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const auto [from, to] = std::minmax(corners[i], corners[(i + 1) % corners.size()],
                                                [](const auto& a, const auto& b) { return a.y < b.y; });
            if (level >= from.y && level < to.y) {
                const float crossing = from.x + (to.x - from.x) * (level - from.y) / (to.y - from.y);
                left = std::min(left, crossing);
                right = std::max(right, crossing);
            }
        }
        const int end_column = first_sample(right, low.x, high.x);
        for (int x = first_sample(left, low.x, high.x); x < end_column; ++x) {
            const glm::vec2 offset{static_cast<float>(x) + 0.5F - corners[0].x, level - corners[0].y};
            const glm::vec2 along{offset.x * third.y - third.x * offset.y,
                                  second.x * offset.y - offset.x * second.y};
            visit(x, y, along / area);
        }
    }
}

/// The corners' depth at a point that `scan_triangle` visits.
inline float depth_at(const FlatTriangle& corners, glm::vec2 along) {
    return corners[0].z + (corners[1].z - corners[0].z) * along.x + (corners[2].z - corners[0].z) * along.y;
}

} // namespace sundrift::bake
