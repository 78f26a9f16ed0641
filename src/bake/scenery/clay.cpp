#include "scenery/clay.hpp"

#include "scenery/parts.hpp"

#include <glm/vector_relational.hpp>

#include <limits>

namespace sundrift::bake::clay {
namespace {

constexpr float far_away = std::numeric_limits<float>::max();

glm::vec4 joint_at(const Limb& limb, float along) {
    std::vector<glm::vec3> path;
    std::vector<glm::vec3> radii;
    for (const glm::vec4& joint : limb) {
        path.emplace_back(joint);
        radii.emplace_back(joint.w);
    }
    return {along_curve(path, along), along_curve(radii, along).x};
}

/// The same curve, in bones short enough to be taken as straight.
Limb subdivided(const Limb& limb) {
    const std::size_t bones = 3 * (limb.size() - 1);
    Limb fine;
    for (std::size_t joint = 0; joint <= bones; ++joint) {
        fine.push_back(joint_at(limb, static_cast<float>(joint) / bones));
    }
    return fine;
}

float distance_to(const Limb& limb, const glm::vec3& point) {
    float nearest = far_away;
    for (std::size_t joint = 1; joint < limb.size(); ++joint) {
        const glm::vec3 from = limb[joint - 1];
        const glm::vec3 bone = glm::vec3{limb[joint]} - from;
        const float along = ramp(0.0F, glm::dot(bone, bone), glm::dot(point - from, bone));
        const glm::vec4 core = lerp(limb[joint - 1], limb[joint], along);
        nearest = std::min(nearest, glm::distance(point, glm::vec3{core}) - core.w);
    }
    return nearest;
}

Bounds bounds_of(std::span<const Limb> limbs, float margin) {
    Bounds bounds{glm::vec3{far_away}, glm::vec3{-far_away}};
    for (const Limb& limb : limbs) {
        for (const glm::vec4& joint : subdivided(limb)) {
            bounds.low = glm::min(bounds.low, glm::vec3{joint} - joint.w - margin);
            bounds.high = glm::max(bounds.high, glm::vec3{joint} + joint.w + margin);
        }
    }
    return bounds;
}

template <class Visit>
void for_each_node(glm::ivec3 low, glm::ivec3 end, const Visit& visit) {
    for (int z = low.z; z < end.z; ++z) {
        for (int y = low.y; y < end.y; ++y) {
            for (int x = low.x; x < end.x; ++x) {
                visit(glm::ivec3{x, y, z});
            }
        }
    }
}

glm::ivec3 step_along(int axis) {
    glm::ivec3 step{0};
    step[axis % 3] = 1;
    return step;
}

/// The distance to the skin at each node of a lattice; negative inside.
class Field {
public:
    Field(const Bounds& bounds, float cell)
        : origin_(bounds.low), cell_(cell), size_(glm::ivec3{(bounds.high - bounds.low) / cell} + 2),
          distances_(static_cast<std::size_t>(size_.x) * size_.y * size_.z, far_away) {}

    void melt_in(const Limb& limb, float margin, float blend) {
        const Bounds reach = bounds_of({&limb, 1}, margin);
        const Limb bones = subdivided(limb);
        const glm::ivec3 low{(reach.low - origin_) / cell_};
        for_each_node(low, glm::ivec3{(reach.high - origin_) / cell_} + 1, [&](glm::ivec3 node) {
            float& distance = distances_[index(node)];
            const float added = distance_to(bones, origin_ + glm::vec3{node} * cell_);
            const float overlap = std::max(0.0F, blend - std::abs(distance - added));
            distance = std::min(distance, added) - overlap * overlap / (4 * blend);
        });
    }

    /// A surface net: each edge of the lattice that crosses the skin joins the four cells round it.
    Mesh skin(const Material& material) const {
        Mesh mesh;
        for_each_node(glm::ivec3{1}, size_ - 1, [&](glm::ivec3 node) {
            for (int axis = 0; axis < 3; ++axis) {
                if ((at(node) < 0) != (at(node + step_along(axis)) < 0)) {
                    const Vertex first = vertex_in(node);
                    const Vertex opposite = vertex_in(node - step_along(axis + 1) - step_along(axis + 2));
                    mesh.add_triangle({first, vertex_in(node - step_along(axis + 1)), opposite}, material);
                    mesh.add_triangle({first, opposite, vertex_in(node - step_along(axis + 2))}, material);
                }
            }
        });
        return mesh;
    }

private:
    std::size_t index(glm::ivec3 node) const {
        return (static_cast<std::size_t>(node.z) * size_.y + node.y) * size_.x + node.x;
    }

    float at(glm::ivec3 node) const { return distances_[index(node)]; }

    /// The mean of the places where the skin crosses a cell's edges.
    Vertex vertex_in(glm::ivec3 cell) const {
        glm::vec3 sum{0.0F};
        glm::vec3 slope{0.0F};
        float crossings = 0;
        for (int edge = 0; edge < 12; ++edge) {
            const int axis = edge / 4;
            const glm::ivec3 from =
                cell + step_along(axis + 1) * (edge % 2) + step_along(axis + 2) * (edge / 2 % 2);
            const float start = at(from);
            const float end = at(from + step_along(axis));
            slope[axis] += end - start;
            if ((start < 0) != (end < 0)) {
                sum += glm::vec3{from} + glm::vec3{step_along(axis)} * (start / (start - end));
                ++crossings;
            }
        }
        return {origin_ + sum * (cell_ / crossings), unit(slope)};
    }

    glm::vec3 origin_;
    float cell_;
    glm::ivec3 size_;
    std::vector<float> distances_;
};

} // namespace

Mesh sculpt(const std::vector<Limb>& limbs, float cell, float blend, const Material& material) {
    const float margin = blend + 3 * cell;
    Field field(bounds_of(limbs, margin), cell);
    for (const Limb& limb : limbs) {
        field.melt_in(limb, margin, blend);
    }
    return field.skin(material);
}

Mesh bough(const Limb& limb, const Material& material) {
    const auto radius = [&](float, float along) { return joint_at(limb, along).w; };
    return tube({limb.begin(), limb.end()}, radius, material, {7, 3 * static_cast<int>(limb.size() - 1)});
}

void add_legs(std::vector<Limb>& body, const Limb& leg, float half_track, float stride) {
    for (const float side : {-1.0F, 1.0F}) {
        for (glm::vec4& joint : body.emplace_back(leg)) {
            joint.x -= side * stride * (1 - joint.y / leg.front().y);
            joint.z += side * half_track;
        }
    }
}

} // namespace sundrift::bake::clay
