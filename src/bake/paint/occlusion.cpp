#include "paint/occlusion.hpp"

#include "mesh/curves.hpp"
#include "paint/parallel.hpp"
#include "paint/shadow_map.hpp"

#include <glm/geometric.hpp>

#include <cmath>
#include <optional>

namespace sundrift::bake {
namespace {

constexpr float texels_per_cell = 2;
constexpr std::size_t triangles_per_job = 256;
/// Light that grazes a surface counts for this much more than its cosine.
constexpr float grazing_weight = 0.15F;
/// Stands for light from the ground, so that a face which sees no sky at all is not black.
constexpr float bounce_weight = 0.25F;

using Sky = std::vector<std::optional<ShadowMap>>;

/// Directions spread evenly over the sky, in mirrored pairs so that a symmetric model is shaded
/// symmetrically.
glm::vec3 sky_direction(std::size_t index, std::size_t count) {
    const std::size_t pair = index / 2;
    const float height = 0.08F + 0.9F * static_cast<float>(2 * pair + 1) / static_cast<float>(count + 1);
    const float angle = golden_angle * static_cast<float>(pair) + 0.6F;
    const float reach = std::sqrt(1 - height * height);
    return {(index % 2 == 0 ? reach : -reach) * std::cos(angle), height, reach * std::sin(angle)};
}

/// The openness of the face that `normal` is on, and of the other.
glm::vec2 measure(const Sky& sky, const glm::vec3& position, const glm::vec3& normal) {
    glm::vec2 seen{bounce_weight};
    glm::vec2 whole{bounce_weight};
    for (const std::optional<ShadowMap>& map : sky) {
        const float cosine = glm::dot(normal, map->to_light());
        const int face = cosine < 0 ? 1 : 0;
        const float weight = std::abs(cosine) + grazing_weight;
        whole[face] += weight;
        seen[face] += weight * map->light_at(position, cosine < 0 ? -normal : normal);
    }
    return seen / whole;
}

} // namespace

Occlusion::Occlusion(const Mesh& mesh, OcclusionQuality quality) {
    Sky sky(static_cast<std::size_t>(quality.directions));
    for_each_in_parallel(sky.size(), [&](std::size_t i) {
        sky[i].emplace(mesh, sky_direction(i, sky.size()), quality.resolution);
    });

    const Bounds bounds = mesh.bounds();
    const float cell_size =
        glm::distance(bounds.low, bounds.high) * texels_per_cell / static_cast<float>(quality.resolution);
    std::size_t count = 0;
    for (const Triangle& triangle : mesh.triangles()) {
        const auto& [a, b, c] = triangle.corners;
        const glm::vec2 edges{glm::distance(a.position, b.position), glm::distance(a.position, c.position)};
        const glm::ivec2 cells = cell_size > 0 ? glm::ivec2{edges / cell_size} + 1 : glm::ivec2{1};
        lattices_.push_back({count, cells});
        count += static_cast<std::size_t>(cells.x + 1) * (cells.y + 1);
    }
    values_.resize(count);

    const auto fill = [&](const Triangle& triangle, const Lattice& lattice) {
        std::size_t next = lattice.first;
        for (int row = 0; row <= lattice.cells.y; ++row) {
            for (int column = 0; column <= lattice.cells.x; ++column) {
                glm::vec2 along = glm::vec2{column, row} / glm::vec2{lattice.cells};
                along -= std::max(0.0F, along.x + along.y - 1) / 2; // back onto the triangle's far edge
                values_[next++] = measure(sky, triangle.position_at(along), triangle.normal_at(along));
            }
        }
    };
    for_each_in_parallel(lattices_.size() / triangles_per_job + 1, [&](std::size_t job) {
        const std::size_t end = std::min(lattices_.size(), (job + 1) * triangles_per_job);
        for (std::size_t i = job * triangles_per_job; i < end; ++i) {
            fill(mesh.triangles()[i], lattices_[i]);
        }
    });
}

float Occlusion::openness(std::size_t triangle, glm::vec2 along, bool behind) const {
    const Lattice& lattice = lattices_[triangle];
    const glm::vec2 place = glm::clamp(along, 0.0F, 1.0F) * glm::vec2{lattice.cells};
    const glm::ivec2 cell = glm::min(glm::ivec2{place}, lattice.cells - 1);
    const glm::vec2 within = place - glm::vec2{cell};
    const auto value = [&](int right, int down) {
        const auto row = static_cast<std::size_t>(cell.y) + down;
        return values_[lattice.first + row * (lattice.cells.x + 1) + cell.x + right][behind ? 1 : 0];
    };
    return glm::mix(glm::mix(value(0, 0), value(1, 0), within.x),
                    glm::mix(value(0, 1), value(1, 1), within.x), within.y);
}

} // namespace sundrift::bake
