#include "cars/holdout.hpp"

#include "paint/scan.hpp"

#include <glm/common.hpp>
#include <glm/vector_relational.hpp>

namespace sundrift::bake {
namespace {

constexpr float through_glass = 0.68F;
/// A part that lies in a surface counts as in front of it.
constexpr float nearness_tolerance = 0.0005F;

std::vector<FlatTriangle> flattened(const Mesh& mesh, const View& view) {
    const glm::mat3 turn{placed({}, view.yaw)};
    const float samples_per_metre = view.pixels_per_metre * static_cast<float>(view.supersampling);
    std::vector<FlatTriangle> flat(mesh.triangles().size());
    for (std::size_t index = 0; index < flat.size(); ++index) {
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const glm::vec3 seen =
                through_lens(view, turn * mesh.triangles()[index].corners[corner].position);
            flat[index][corner] = {glm::vec2{seen} * samples_per_metre, seen.z};
        }
    }
    return flat;
}

} // namespace

Holdout::Holdout(const Mesh& mesh, const View& view) : view_(view) {
    const std::vector<FlatTriangle> flat = flattened(mesh, view);
    glm::vec2 low{std::numeric_limits<float>::max()};
    glm::vec2 high{std::numeric_limits<float>::lowest()};
    for (const FlatTriangle& corners : flat) {
        for (const glm::vec3& corner : corners) {
            low = glm::min(low, glm::vec2{corner});
            high = glm::max(high, glm::vec2{corner});
        }
    }
    low_ = glm::floor(low);
    size_ = glm::ivec2{glm::ceil(high)} - low_;
    samples_.resize(static_cast<std::size_t>(size_.x) * size_.y);

    for (std::size_t index = 0; index < flat.size(); ++index) {
        const Triangle& triangle = mesh.triangles()[index];
        const FlatTriangle& corners = flat[index];
        scan_triangle(corners, low_, low_ + size_, [&](int x, int y, glm::vec2 across_picture) {
            Nearest& sample = samples_[static_cast<std::size_t>(y - low_.y) * size_.x + (x - low_.x)];
            float& nearest = triangle.material.finish == Finish::glass ? sample.glass : sample.solid;
            const float nearness = depth_at(corners, across_picture);
            const glm::vec2 along = across_picture * glm::vec2{corners[1].z, corners[2].z} / nearness;
            if (nearness > nearest && !mesh.has_hole_at(triangle, along)) {
                nearest = nearness;
            }
        });
    }
}

Holdout::Nearest Holdout::at(glm::ivec2 sample) const {
    const glm::ivec2 place = sample - low_;
    const bool inside = place.x >= 0 && place.y >= 0 && glm::all(glm::lessThan(place, size_));
    return inside ? samples_[static_cast<std::size_t>(place.y) * size_.x + place.x] : Nearest{};
}

Picture Holdout::cut(Picture picture, const Mesh& part) const {
    const Holdout own{part, view_};
    const int side = view_.supersampling;
    const auto share_seen = [&](glm::ivec2 first) {
        float covered = 0;
        float seen = 0;
        for (int index = 0; index < side * side; ++index) {
            const glm::ivec2 sample = first + glm::ivec2{index % side, index / side};
            if (own.at(sample).solid > 0) {
                const float nearness = own.at(sample).solid + nearness_tolerance;
                const Nearest cover = at(sample);
                covered += 1;
                seen += cover.solid > nearness ? 0 : cover.glass > nearness ? through_glass : 1;
            }
        }
        return covered > 0 ? seen / covered : 0;
    };
    for (int y = 0; y < picture.size.height; ++y) {
        for (int x = 0; x < picture.size.width; ++x) {
            picture.at(x, y) *= share_seen((glm::ivec2{x, y} - glm::ivec2{picture.origin}) * side);
        }
    }
    return picture;
}

} // namespace sundrift::bake
