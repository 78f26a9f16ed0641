#include "cars/cabin.hpp"

#include "mesh/shapes.hpp"
#include "sundrift/core/ramps.hpp"

#include <glm/common.hpp>

#include <cmath>
#include <memory>

namespace sundrift::bake {
namespace {

constexpr Steps cabin_steps{88, 40};
constexpr float frame_width = 0.022F;
constexpr Material lining{.colour = hex(0x2c2a34)};
constexpr Material window_glass{.gloss = 0.7F, .emission = 0.8F, .finish = Finish::glass};

Mesh hull(const Cabin& cabin, const Material& material) {
    std::vector<glm::vec3> rear_corner;
    std::vector<glm::vec3> front_corner;
    for (const CabinSlice& slice : cabin.slices) {
        rear_corner.emplace_back(slice.half_width, slice.y, slice.rear);
        front_corner.emplace_back(slice.half_width, slice.y, slice.front);
    }
    const CabinSlice& top = cabin.slices.back();
    const glm::vec3 peak{0, top.y + cabin.crown, (top.rear + top.front) / 2};
    for (std::vector<glm::vec3>* corner : {&rear_corner, &front_corner}) {
        const glm::vec3 edge = corner->back();
        for (const float reach : {0.72F, 0.36F, 0.0F}) {
            corner->push_back(peak + (edge - peak) * glm::vec3{reach, reach * reach, reach});
        }
    }
    const auto surface = [&](float u, float v) {
        const glm::vec3 rear = along_curve(rear_corner, v);
        const glm::vec3 front = along_curve(front_corner, v);
        const float across = signed_power(std::sin(u * full_turn), cabin.roundness);
        const float along = signed_power(std::cos(u * full_turn), cabin.roundness);
        return glm::vec3{rear.x * across, rear.y, lerp(rear.z, front.z, (along + 1) / 2)};
    };
    return grid(cabin_steps, surface, material);
}

/// How far forward the cabin reaches at a height.
float front_at(const Cabin& cabin, float y) {
    std::size_t above = 1;
    while (above + 1 < cabin.slices.size() && cabin.slices[above].y < y) {
        ++above;
    }
    const CabinSlice& low = cabin.slices[above - 1];
    const CabinSlice& high = cabin.slices[above];
    return lerp(low.front, high.front, ramp(low.y, high.y, y));
}

float window_distance(const Cabin& cabin, const glm::vec3& position) {
    const float end_window = cabin.rear_window.distance(from_behind(position));
    const float windscreen_pillar = position.z - (front_at(cabin, position.y) - cabin.side_windows_end);
    float nearest = end_window;
    for (const Patch& window : cabin.side_windows) {
        nearest = std::min(nearest, std::max(window.distance(from_side(position)), windscreen_pillar));
    }
    return nearest;
}

/// Glass takes the sky's colour towards its top, under a crisp curved reflection.
void tint_glass(SurfacePoint& point, const Patch& window) {
    const float height = 0.5F + 0.5F * (point.position.y - window.centre.y) / window.half_size.y;
    const float sag = 0.55F * point.position.x * point.position.x;
    const float sky = smooth_ramp(0.0F, 1.1F, height);
    const float reflection = smooth_ramp(0.62F, 0.66F, height + sag) * smooth_ramp(1.5F, 0.6F, height + sag);
    point.material.colour =
        glm::mix(hex(0x101c34), hex(0x4c84c8), sky) + hex(0xc8e0ff) * (0.26F * reflection);
    point.material.opacity = point.behind ? 0.3F : lerp(0.5F, 0.74F, sky) + 0.08F * reflection;
}

Mesh seated_figure(glm::vec3 head) {
    Mesh figure = ellipsoid(head, {0.095F, 0.115F, 0.105F}, {hex(0xd8a078), 0, 0.4F}, 1, 8);
    figure.add(
        ellipsoid(head + glm::vec3{0, 0.012F, -0.035F}, {0.104F, 0.118F, 0.108F}, {hex(0x3c2820)}, 1, 8));
    figure.add(
        ellipsoid(head - glm::vec3{0, 0.33F, 0}, {0.22F, 0.21F, 0.12F}, {hex(0xe0e4ec), 0, 0.3F}, 0.7F, 8));
    const Material seat{hex(0xa87850), 0.2F, 0.35F};
    figure.add(ellipsoid(head - glm::vec3{0, 0.42F, 0.19F}, {0.25F, 0.25F, 0.08F}, seat, 0.5F, 8));
    figure.add(ellipsoid(head - glm::vec3{0, 0.1F, 0.2F}, {0.12F, 0.075F, 0.05F}, seat, 0.6F, 6));
    return figure;
}

} // namespace

Mesh cabin_mesh(const Cabin& cabin) {
    const auto plan = std::make_shared<const Cabin>(cabin);
    const auto metalwork = [plan](SurfacePoint& point) {
        if (point.behind) {
            point.material = lining;
        } else if (window_distance(*plan, point.position) < frame_width) {
            point.material = plan->window_frame;
        } else if (plan->livery) {
            plan->livery(point);
        }
    };
    const auto glazing = [plan](SurfacePoint& point) {
        tint_glass(point, plan->rear_window);
        point.material.opacity *= plan->tint;
    };
    const auto is_glass = [plan](const glm::vec3& point) { return window_distance(*plan, point) < 0; };
    const auto is_metal = [is_glass](const glm::vec3& point) { return !is_glass(point); };
    const auto is_open = [plan, is_glass](const glm::vec3& point) {
        return is_glass(point) || (plan->open_roof && plan->open_roof->distance(from_above(point)) < 0);
    };

    Mesh whole = hull(cabin, cabin.material).decorate(metalwork, is_open);
    whole.add(hull(cabin, window_glass).decorate(glazing, is_metal));
    for (const glm::vec3& head : cabin.heads) {
        whole.add_pair(seated_figure(head));
    }
    return whole;
}

Cutout cabin_well(const Cabin& cabin) {
    constexpr float ledge = 0.14F;
    const CabinSlice& belt = cabin.slices.at(1);
    const Patch well{{0, (belt.rear + belt.front) / 2},
                     {belt.half_width - ledge, (belt.front - belt.rear) / 2 - ledge},
                     cabin.roundness};
    const float lowest = cabin.slices.front().y - 0.2F;
    return [=](const glm::vec3& point) { return point.y > lowest && well.distance(from_above(point)) < 0; };
}

} // namespace sundrift::bake
