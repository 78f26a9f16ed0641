#pragma once

#include "sundrift/core/space.hpp"

namespace sundrift {

/// Seen from above: x is east and y north.
inline Vec2 on_map(const Vec3& point) {
    return {point.x, point.z};
}

/// How far apart two places are, whatever their heights.
inline double map_distance(const Vec3& from, const Vec3& to) {
    return glm::distance(on_map(from), on_map(to));
}

} // namespace sundrift
