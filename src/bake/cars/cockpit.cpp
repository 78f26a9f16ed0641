#include "cars/cockpit.hpp"

#include "mesh/shapes.hpp"
#include "sundrift/core/ramps.hpp"

#include <cmath>

namespace sundrift::bake {
namespace {

Material leather(const Rgb& hide) {
    return {.colour = hide, .gloss = 0.3F, .emission = 0.16F};
}

Mesh coaming(const Shell& shell, const Patch& plan, const Material& material) {
    constexpr int spans = 24;
    constexpr float search_step = 0.004F;
    std::vector<glm::vec3> edge;
    for (int i = 0; i <= spans; ++i) {
        const float angle = half_turn * static_cast<float>(i) / spans;
        glm::vec2 point = plan.centre;
        while (plan.distance(point) < 0) {
            point += glm::vec2{std::sin(angle), std::cos(angle)} * search_step;
        }
        edge.push_back(shell.on_deck(point.x, point.y));
    }
    return rod(edge, 0.022F, material);
}

/// Clear, darker along its top, and crossed by a gleam.
void tint_windscreen(SurfacePoint& point) {
    const float diagonal = std::abs(point.uv.x - 0.5F) + 0.12F * point.uv.y;
    const bool in_gleam = std::abs(diagonal - 0.36F) < 0.035F || std::abs(diagonal - 0.29F) < 0.01F;
    point.material.colour = in_gleam ? hex(0xe4f4fc) : hex(0x8cccec);
    point.material.opacity = (in_gleam ? 0.4F : 0.28F) + 0.25F * smooth_ramp(0.66F, 0.86F, point.uv.y);
}

} // namespace

Cutout cockpit_opening(const Patch& plan) {
    constexpr float above_floor = 0.5F;
    return [plan](const glm::vec3& point) {
        return point.y > above_floor && plan.distance(from_above(point)) < 0;
    };
}

Mesh seat(glm::vec3 neck, const Rgb& hide) {
    const Material material = leather(hide);
    Mesh parts = ellipsoid(neck + glm::vec3{0, -0.36F, -0.22F}, {0.25F, 0.235F, 0.085F}, material, 0.55F);
    parts.add(ellipsoid(neck + glm::vec3{0, -0.105F, -0.26F}, {0.105F, 0.062F, 0.05F}, material, 0.6F));
    parts.add(ellipsoid(neck + glm::vec3{0, -0.5F, 0.14F}, {0.26F, 0.08F, 0.36F}, material, 0.5F, 8));
    return parts;
}

Mesh cockpit_interior(const Shell& shell, const Patch& plan, glm::vec3 neck, const Rgb& hide) {
    const float front = plan.centre.y + plan.half_size.y;
    const float side = plan.half_size.x + 0.02F;
    const float scuttle = shell.on_deck(0, front).y;
    const float door_top = shell.on_deck(side, plan.centre.y).y;
    Mesh inside = ellipsoid({0, scuttle - 0.06F, front}, {side, 0.11F, 0.2F}, {hex(0x282630), 0.1F}, 0.5F);
    inside.add(ellipsoid({0, scuttle - 0.05F, front - 0.2F}, {0.07F, 0.025F, 0.012F},
                         {hex(0x1c7c98), 0, 0.9F}, 0.3F, 6));
    inside.add(ellipsoid({0, neck.y - 0.48F, neck.z + 0.34F}, {0.09F, 0.1F, 0.5F}, stuff::plastic, 0.5F, 8));
    inside.add_pair(ellipsoid({side, door_top - 0.15F, plan.centre.y},
                              {0.035F, 0.12F, 0.76F * plan.half_size.y}, leather(hide), 0.5F, 8));
    inside.add_pair(coaming(shell, plan, leather(hide * 0.6F)));
    inside.add_pair(seat(neck, hide));
    return inside;
}

Mesh fairing(glm::vec3 front, glm::vec3 size) {
    const Profile height{{0, 0}, {0.3F, 0.48F}, {0.65F, 0.88F}, {0.88F, 1}, {0.97F, 0.86F}, {1, 0}};
    const auto surface = [&](float u, float v) {
        const float across = lerp(0.23F, 1.0F, std::sqrt(v)) * std::cos(u * half_turn);
        const float rise = signed_power(std::sin(u * half_turn), 1.2F) * height(v);
        return front + size * glm::vec3{across, rise, v - 1};
    };
    return grid({28, 36}, surface, stuff::paint);
}

Mesh roll_hoop(glm::vec3 top, float half_width) {
    Mesh hoop;
    hoop.add_pair(rod({{half_width, -0.22F, -0.025F},
                       {half_width - 0.015F, -0.062F, -0.01F},
                       {half_width - 0.07F, -0.007F, 0},
                       {0, 0, 0}},
                      0.021F, stuff::chrome));
    return hoop.moved(placed(top));
}

Mesh windscreen(const Windscreen& screen) {
    const float height = screen.top.y - screen.foot.y;
    const auto pane = [&](float u, float v) {
        const float across = 2 * u - 1;
        const float squared = across * across;
        const float droop = height * squared * (0.05F + 0.11F * squared);
        const glm::vec3 foot{screen.foot.x * across, screen.foot.y, screen.foot.z - screen.wrap * squared};
        const glm::vec3 top{screen.top.x * across, screen.top.y - droop,
                            screen.top.z - 0.4F * screen.wrap * squared};
        return lerp(foot, top, v);
    };
    Mesh whole = grid({20, 6}, pane, {.emission = 1, .finish = Finish::glass}).decorate(tint_windscreen);
    whole.add_pair(rod({pane(0.5F, 1), pane(0.65F, 1), pane(0.8F, 1), pane(0.92F, 1), pane(0.99F, 0.96F),
                        pane(1, 0.8F), pane(1, 0.4F), pane(1, -0.15F)},
                       screen.frame_radius, screen.frame));
    whole.add(
        ellipsoid(pane(0.5F, 1) - glm::vec3{0, 0.06F, 0}, {0.09F, 0.026F, 0.016F}, stuff::plastic, 0.5F, 6));
    return whole;
}

} // namespace sundrift::bake
