#include "cars/shell.hpp"

#include "cars/materials.hpp"
#include "mesh/shapes.hpp"
#include "sundrift/core/ramps.hpp"

#include <glm/geometric.hpp>

#include <array>
#include <cmath>
#include <utility>

namespace sundrift::bake {
namespace {

constexpr Steps loft_steps{130, 90};
constexpr float tail_edge_radius = 0.04F;
constexpr float tail_influence = 0.9F; ///< how far forward the tail's shape bends the loft, m
constexpr float arch_gap = 0.04F;      ///< between tyre and body, m
constexpr float arch_lip_radius = 0.02F;

// Where the wing's crest and the sill come in a half section.
constexpr float crest_t = 4.0F / 13;
constexpr float widest_t = 7.0F / 13;
constexpr float sill_t = 10.5F / 13;

/// The last `t` between `low` and `high` for which `holds` is true.
template <class Predicate>
float bisect(float low, float high, const Predicate& holds) {
    constexpr int halvings = 16;
    for (int i = 0; i < halvings; ++i) {
        const float middle = (low + high) / 2;
        (holds(middle) ? low : high) = middle;
    }
    return low;
}

bool within_arch(const Axle& axle, const glm::vec3& point) {
    const float inner_wall = axle.half_track - axle.tyre_width - arch_gap;
    const glm::vec2 from_hub{point.z - axle.z, std::max(0.0F, point.y - axle.radius)};
    return std::abs(point.x) > inner_wall && glm::length(from_hub) < axle.radius + arch_gap;
}

} // namespace

Shell::Shell(ShellLines lines, const CarModel& car)
    : lines_(std::move(lines)), length_(car.length), rear_(car.rear), front_(car.front) {}

glm::vec3 Shell::section(float t, float z) const {
    const float side = lines_.half_width(z);
    const float wing = lines_.wing(z);
    const float centre = lines_.centre(z);
    const float floor = lines_.floor(z);
    const float shoulder = std::min(lines_.shoulder, 0.4F * (wing - floor));
    const float crest = side - 0.85F * shoulder;
    const float waist = wing - shoulder;
    const float door_start = rear_.z + rear_.radius + arch_gap;
    const float scoop = lines_.scoop * smooth_ramp(door_start, door_start + 0.2F, z) *
                        smooth_ramp(front_.z - 0.6F, door_start + 0.2F, z);
    const std::array<glm::vec3, 14> points{{
        {0, centre, z},
        {0.31F * crest, centre - 0.003F, z},
        {0.62F * crest, lerp(centre, wing, 0.15F) - 0.01F, z},
        {0.82F * crest, lerp(centre, wing, 0.6F) - 0.004F, z},
        {crest, wing, z},
        {side - 0.34F * shoulder, wing - 0.2F * shoulder, z},
        {side - 0.06F * shoulder, wing - 0.64F * shoulder, z},
        {side, waist, z},
        {side - 0.014F - scoop, lerp(waist, floor, 0.3F), z},
        {side - 0.026F - 0.7F * scoop, lerp(waist, floor, 0.64F), z},
        {side - 0.036F, floor + 0.045F, z},
        {side - 0.14F, floor, z},
        {0.4F * side, floor, z},
        {0, floor, z},
    }};
    glm::vec3 point = along_curve(points, t);
    const float in_corner =
        smooth_ramp(0.58F * side, 0.82F * side, point.x) * smooth_ramp(floor + 0.25F, floor, point.y);
    point.y += lines_.corner_lift * in_corner * smooth_ramp(rear_.z, 0.3F * rear_.z, z);
    return point;
}

glm::vec3 Shell::ring(float u, float z) const {
    glm::vec3 point = section(std::abs(2 * u - 1), z);
    point.x *= u < 0.5F ? 1 : -1;
    return point;
}

glm::vec3 Shell::on_tail(float x, float y) const {
    const float across = x / lines_.half_width(0);
    const float squared = across * across;
    return {x, y, lines_.tail(y) + lines_.tail_sweep * squared * (0.3F + 0.7F * squared * squared)};
}

glm::vec3 Shell::on_deck(float x, float z) const {
    const float t = bisect(0, widest_t, [&](float at) { return section(at, z).x < std::abs(x); });
    return {x, section(t, z).y, z};
}

glm::vec3 Shell::on_flank(float y, float z) const {
    const float t = bisect(crest_t, sill_t, [&](float at) { return section(at, z).y > y; });
    return {section(t, z).x, y, z};
}

Mesh Shell::loft() const {
    const auto surface = [this](float u, float v) {
        const float z = lerp(tail_edge_radius, length_, v);
        glm::vec3 point = ring(u, z);
        point.z += on_tail(point.x, point.y).z * ramp(tail_influence, tail_edge_radius, z);
        const glm::vec3 nose{0, (lines_.centre(length_) + lines_.floor(length_)) / 2, length_};
        return v < 1 ? point : nose;
    };
    return grid(loft_steps, surface, stuff::paint);
}

/// Rings that turn the edge of the loft inwards, then shrink to the middle of the tail.
Mesh Shell::tail_cap() const {
    constexpr float edge_share = 0.14F;
    const glm::vec3 middle{0, (lines_.centre(0) + lines_.floor(0)) / 2, tail_edge_radius};
    const auto surface = [&](float u, float v) {
        const glm::vec3 spoke = ring(u, tail_edge_radius) - middle;
        const float turn = ramp(0.0F, edge_share, v) * half_turn / 2;
        const float inset = 0.8F * tail_edge_radius * (1 - std::cos(turn)) / glm::length(spoke);
        const glm::vec3 point = middle + spoke * ((1 - inset) * ramp(1.0F, edge_share, v));
        return on_tail(point.x, point.y) + glm::vec3{0, 0, tail_edge_radius * (1 - std::sin(turn))};
    };
    return grid({loft_steps.u, 44}, surface, stuff::paint);
}

/// A lip that hides the cut edge, and a dark liner.
Mesh Shell::arch(const Axle& axle) const {
    constexpr int spans = 14;
    const float radius = axle.radius + arch_gap;
    std::vector<glm::vec3> edge;
    for (int i = 0; i <= spans; ++i) {
        const float angle = lerp(-0.3F, half_turn + 0.3F, static_cast<float>(i) / spans);
        const float z = axle.z + radius * std::cos(angle);
        const float y = std::max(axle.radius + radius * std::sin(angle), lines_.floor(z) + 0.04F);
        edge.push_back(on_flank(y, z) - glm::vec3{0.5F * arch_lip_radius, 0, 0});
    }
    const auto girth = [](float, float v) {
        return arch_lip_radius * signed_power(std::sin(v * half_turn), 0.3F);
    };
    const auto liner = [&](float u, float v) {
        const glm::vec3 point = along_curve(edge, v);
        const float x = u * (point.x - 0.1F);
        return glm::vec3{x, std::min(point.y - 0.01F, on_deck(x, point.z).y - 0.03F), point.z};
    };
    Mesh parts = tube(edge, girth, stuff::paint, {8, 44});
    parts.add(grid({6, spans}, liner, stuff::soot));
    return parts;
}

Mesh Shell::mesh(const ShellTrim& trim) const {
    const auto panels = [outside = trim.panels, nose = trim.nose, axle = front_.z](SurfacePoint& point) {
        if (point.behind) {
            point.material = stuff::soot;
            return;
        }
        if (outside) {
            outside(point);
        }
        if (nose && point.position.z > axle) {
            nose(point);
        }
    };
    const auto holes = [rear = rear_, front = front_, opening = trim.opening](const glm::vec3& point) {
        return within_arch(rear, point) || within_arch(front, point) || (opening && opening(point));
    };
    Mesh body = loft().decorate(panels, holes);
    body.add(tail_cap().decorate(trim.tail));
    body.add_pair(arch(rear_));
    body.add_pair(arch(front_));

    constexpr float rear_overhang = 0.4F;
    const float floor = lines_.floor(length_ / 2);
    const glm::vec3 chassis{rear_.half_track - rear_.tyre_width - 0.02F, 0.2F,
                            (front_.z - rear_.z + rear_overhang) / 2};
    body.add(box({0, floor + chassis.y + 0.02F, front_.z - chassis.z}, chassis, stuff::soot));
    return body;
}

} // namespace sundrift::bake
