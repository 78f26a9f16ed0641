#include "mesh/mesh.hpp"

#include <glm/ext/matrix_transform.hpp>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include <cmath>
#include <utility>

namespace sundrift::bake {
namespace {

glm::vec3 plane_normal(const std::array<Vertex, 3>& corners) {
    return glm::cross(corners[1].position - corners[0].position, corners[2].position - corners[0].position);
}

glm::vec3 transformed(const glm::mat4& transform, const glm::vec3& point) {
    return transform * glm::vec4{point, 1.0F};
}

glm::mat3 normal_transform(const glm::mat4& transform) {
    return glm::transpose(glm::inverse(glm::mat3{transform}));
}

} // namespace

glm::vec3 Triangle::normal_at(glm::vec2 along) const {
    return unit(corners[0].normal * (1 - along.x - along.y) + corners[1].normal * along.x +
                corners[2].normal * along.y);
}

bool Triangle::is_behind(const glm::vec3& direction) const {
    if (material.finish == Finish::leaf) {
        return false;
    }
    const glm::vec3 plane = plane_normal(corners);
    const glm::vec3 front = corners[0].normal + corners[1].normal + corners[2].normal;
    return (glm::dot(plane, front) < 0) != (glm::dot(plane, direction) < 0);
}

void Mesh::add_triangle(const std::array<Vertex, 3>& corners, const Material& material) {
    triangles_.push_back({corners, material});
}

void Mesh::add_triangle(glm::vec3 a, glm::vec3 b, glm::vec3 c, const Material& material) {
    const glm::vec3 normal = unit(glm::cross(b - a, c - a));
    add_triangle({{{a, normal, {0, 0}}, {b, normal, {1, 0}}, {c, normal, {0, 1}}}}, material);
}

void Mesh::add_quad(glm::vec3 a, glm::vec3 b, glm::vec3 c, glm::vec3 d, const Material& material) {
    const glm::vec3 normal = unit(glm::cross(c - a, d - b));
    add_triangle({{{a, normal, {0, 0}}, {b, normal, {1, 0}}, {c, normal, {1, 1}}}}, material);
    add_triangle({{{a, normal, {0, 0}}, {c, normal, {1, 1}}, {d, normal, {0, 1}}}}, material);
}

void Mesh::add(const Mesh& part, const glm::mat4& transform) {
    const auto pattern_offset = static_cast<std::uint32_t>(patterns_.size() - 1);
    for (Pattern pattern : std::span{part.patterns_}.subspan(1)) {
        pattern.to_part *= glm::inverse(transform);
        pattern.normal_to_part = normal_transform(pattern.to_part);
        pattern.normal_from_part = glm::inverse(pattern.normal_to_part);
        patterns_.push_back(std::move(pattern));
    }
    const glm::mat3 turn = normal_transform(transform);
    for (Triangle triangle : part.triangles_) {
        for (Vertex& corner : triangle.corners) {
            corner.position = transformed(transform, corner.position);
            corner.normal = unit(turn * corner.normal);
        }
        if (triangle.pattern != 0) {
            triangle.pattern += pattern_offset;
        }
        triangles_.push_back(triangle);
    }
}

void Mesh::add_pair(const Mesh& part) {
    add(part);
    add(part, glm::scale(glm::mat4{1.0F}, {-1, 1, 1}));
}

Mesh Mesh::moved(const glm::mat4& transform) const {
    Mesh copy;
    copy.add(*this, transform);
    return copy;
}

Mesh Mesh::paired() const {
    Mesh whole;
    whole.add_pair(*this);
    return whole;
}

Mesh& Mesh::decorate(Decal decal, Cutout cutout) {
    for (Triangle& triangle : triangles_) {
        if (triangle.pattern == 0) {
            triangle.pattern = static_cast<std::uint32_t>(patterns_.size());
        }
    }
    patterns_.push_back({std::move(decal), std::move(cutout)});
    return *this;
}

Mesh& Mesh::facet() {
    for (Triangle& triangle : triangles_) {
        const glm::vec3 normal = unit(plane_normal(triangle.corners));
        for (Vertex& corner : triangle.corners) {
            corner.normal = normal;
        }
    }
    return *this;
}

Mesh& Mesh::deform(const std::function<glm::vec3(const glm::vec3&)>& move) {
    constexpr float probe = 0.002F; // m
    for (Triangle& triangle : triangles_) {
        for (Vertex& corner : triangle.corners) {
            const glm::vec3 aside =
                std::abs(corner.normal.x) < 0.7F ? glm::vec3{1, 0, 0} : glm::vec3{0, 1, 0};
            const glm::vec3 tangent = unit(glm::cross(corner.normal, aside));
            const glm::vec3 bitangent = glm::cross(corner.normal, tangent);
            const glm::vec3 moved = move(corner.position);
            corner.normal = unit(glm::cross(move(corner.position + tangent * probe) - moved,
                                            move(corner.position + bitangent * probe) - moved));
            corner.position = moved;
        }
    }
    return *this;
}

Bounds Mesh::bounds() const {
    if (triangles_.empty()) {
        return {};
    }
    const glm::vec3 first = triangles_.front().corners[0].position;
    Bounds box{first, first};
    for (const Triangle& triangle : triangles_) {
        for (const Vertex& corner : triangle.corners) {
            box.low = glm::min(box.low, corner.position);
            box.high = glm::max(box.high, corner.position);
        }
    }
    return box;
}

bool Mesh::has_hole_at(const Triangle& triangle, glm::vec2 along) const {
    const Pattern& pattern = patterns_[triangle.pattern];
    return pattern.cutout && pattern.cutout(transformed(pattern.to_part, triangle.position_at(along)));
}

SurfacePoint Mesh::surface_at(const Triangle& triangle, glm::vec2 along, const glm::vec3& eye) const {
    const auto& [a, b, c] = triangle.corners;
    const glm::vec3 position = triangle.position_at(along);
    SurfacePoint point{position, triangle.normal_at(along),
                       a.uv + (b.uv - a.uv) * along.x + (c.uv - a.uv) * along.y, triangle.material};
    point.behind = triangle.is_behind(eye - position);
    if (point.behind) {
        point.normal = -point.normal;
    }
    const Pattern& pattern = patterns_[triangle.pattern];
    if (pattern.decal) {
        point.position = transformed(pattern.to_part, position);
        point.normal = unit(pattern.normal_to_part * point.normal);
        pattern.decal(point);
        point.position = position;
        point.normal = unit(pattern.normal_from_part * point.normal);
    }
    return point;
}

glm::mat4 placed(glm::vec3 position, float yaw, float scale) {
    const glm::mat4 moved = glm::translate(glm::mat4{1.0F}, position);
    return glm::scale(glm::rotate(moved, yaw, {0, 1, 0}), glm::vec3{scale});
}

glm::mat4 turned(glm::vec3 pivot, glm::vec3 axis, float angle) {
    return glm::translate(glm::rotate(placed(pivot), angle, axis), -pivot);
}

glm::mat4 rolled(float angle) {
    return turned({}, {0, 0, 1}, angle);
}

glm::mat4 pitched(float angle) {
    return turned({}, {1, 0, 0}, angle);
}

glm::vec3 unit(const glm::vec3& vector) {
    const float length = glm::length(vector);
    return length > 0 ? vector / length : glm::vec3{0, 1, 0};
}

} // namespace sundrift::bake
