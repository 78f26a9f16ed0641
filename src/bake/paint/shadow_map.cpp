#include "paint/shadow_map.hpp"

#include "paint/scan.hpp"

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include <limits>

namespace sundrift::bake {
namespace {

// A surface is lifted by these, in texels, so that it does not shadow itself.
constexpr float normal_bias = 1.8F;
constexpr float depth_bias = 1.2F;

constexpr float spare_room = 1.04F;

} // namespace

ShadowMap::ShadowMap(const Mesh& mesh, const glm::vec3& to_light, int resolution)
    : to_light_(to_light), resolution_(resolution),
      heights_(static_cast<std::size_t>(resolution) * resolution, std::numeric_limits<float>::lowest()) {
    const Bounds bounds = mesh.bounds();
    const auto texels = static_cast<float>(resolution);
    texel_size_ = glm::distance(bounds.low, bounds.high) * spare_room / texels;
    const glm::vec3 aside = std::abs(to_light.y) < 0.99F ? glm::vec3{0, 1, 0} : glm::vec3{0, 0, 1};
    const glm::vec3 across = unit(glm::cross(to_light, aside));
    axes_ = glm::transpose(glm::mat3{across, glm::cross(across, to_light), to_light}) / texel_size_;
    offset_ = glm::vec3{texels / 2, texels / 2, 0} - axes_ * ((bounds.low + bounds.high) / 2.0F);

    for (const Triangle& triangle : mesh.triangles()) {
        if (triangle.material.finish == Finish::glass) {
            continue;
        }
        const auto& [a, b, c] = triangle.corners;
        const FlatTriangle flat{to_map(a.position), to_map(b.position), to_map(c.position)};
        scan_triangle(flat, {0, 0}, {resolution, resolution}, [&](int x, int y, glm::vec2 along) {
            float& highest = heights_[static_cast<std::size_t>(y) * resolution + x];
            const float height = depth_at(flat, along);
            if (height > highest && !mesh.has_hole_at(triangle, along)) {
                highest = height;
            }
        });
    }
}

float ShadowMap::light_at(const glm::vec3& position, const glm::vec3& normal) const {
    const glm::vec3 point =
        to_map(position + normal * (normal_bias * texel_size_)) + glm::vec3{-0.5F, -0.5F, depth_bias};
    const auto last = static_cast<float>(resolution_ - 1);
    const bool on_map = point.x >= 0 && point.y >= 0 && point.x < last && point.y < last;
    if (!on_map) {
        return 1;
    }
    const glm::ivec2 texel{point};
    const glm::vec2 within = glm::vec2{point} - glm::vec2{texel};
    const auto lit = [&](int right, int down) {
        const auto row = static_cast<std::size_t>(texel.y) + down;
        return point.z > heights_[row * resolution_ + texel.x + right] ? 1.0F : 0.0F;
    };
    return glm::mix(glm::mix(lit(0, 0), lit(1, 0), within.x), glm::mix(lit(0, 1), lit(1, 1), within.x),
                    within.y);
}

} // namespace sundrift::bake
