#include "scenery/facade.hpp"

namespace sundrift::bake {
namespace {

constexpr float bay_width = 2.25F; // the least, m
constexpr int arch_steps = 12;

/// Dark under the lintel, with the sky mirrored in a slanting streak.
Mesh glazing(const ConvexPolygon& outline, float top, float z) {
    return panel(outline, z, vivid(navy)).decorate([top](SurfacePoint& point) {
        const float down = top - point.position.y;
        const float slant = glm::fract((point.position.x - 0.6F * point.position.y) * 0.7F);
        const Rgb glass = glm::mix(hex(0x183070), hex(0x4ca0e0), smooth_ramp(0.1F, 2.0F, down));
        point.material.colour = glm::mix(glass, hex(0xa0dcff), slant < 0.2F && down > 0.25F ? 0.28F : 0.0F);
    });
}

Mesh glazing_bars(float half_width, float sill, float head, Rgb colour) {
    const float transom = lerp(sill, head, 0.68F);
    Mesh bars = block({-0.028, sill, -0.08}, {0.028, head, 0}, sunny(colour));
    bars.add(block({-half_width, transom - 0.025F, -0.08}, {half_width, transom + 0.025F, 0}, sunny(colour)));
    return bars;
}

Mesh shutter(float from, float to, float sill, float head, Rgb colour) {
    constexpr float slat = 0.13F;
    return block({from, sill, -0.12}, {to, head, 0}, sunny(colour)).decorate([=](SurfacePoint& point) {
        const bool louvred = point.position.x > from + 0.05F && point.position.x < to - 0.05F;
        point.material.colour *= louvred && glm::fract(point.position.y / slat) < 0.4F ? 0.7F : 1;
    });
}

Mesh shuttered_window(float sill, const ColourScheme& scheme, Dice& dice) {
    constexpr float half = 0.42F;
    constexpr float head = 2.45F;
    Mesh window = block({-half - 0.1F, sill, -0.04}, {half + 0.1F, head + 0.1F, 0}, sunny(scheme.trim));
    window.add(
        block({-half - 0.22F, head + 0.1F, -0.2}, {half + 0.22F, head + 0.22F, 0}, sunny(scheme.trim)));
    window.add(block({-half - 0.18F, sill - 0.11F, -0.22}, {half + 0.18F, sill, 0}, sunny(scheme.trim)));
    window.add(glazing(rectangle({-half, sill}, {half, head}), head, -0.05F));
    window.add(glazing_bars(half, sill, head, chalk));
    const float hinge = dice.chance(0.14F) ? 0.01F : half;
    window.add_pair(shutter(hinge, hinge + half, sill, head, scheme.joinery));
    return window;
}

Mesh window_with_box(const ColourScheme& scheme, Dice& dice) {
    constexpr float sill = 1;
    Mesh window = shuttered_window(sill, scheme, dice);
    if (dice.chance(0.55F)) {
        window.add(block({-0.5, sill - 0.3F, -0.38}, {0.5, sill - 0.06F, 0}, sunny(hex(0xd06840))));
        window.add(
            garland({{-0.42, sill, -0.32}, {0.42, sill, -0.32}}, 0.19F, climber(scheme.blossom), dice));
    }
    return window;
}

Mesh arched_window(float sill, const ColourScheme& scheme) {
    constexpr float width = 1.05F;
    constexpr float head = 2.6F;
    Mesh window =
        panel(arch_outline({0, sill}, width + 0.26F, head - sill + 0.13F), -0.03F, sunny(scheme.joinery));
    window.add(glazing(arch_outline({0, sill}, width, head - sill), head, -0.05F));
    window.add(glazing_bars(width / 2, sill, head, chalk));
    window.add(block({-0.74, sill - 0.12F, -0.2}, {0.74, sill, 0}, sunny(scheme.trim)));
    return window;
}

Mesh door(const ColourScheme& scheme, Dice& dice) {
    Mesh doorway = panel(arch_outline({}, 1.6F, 2.7F), -0.04F, sunny(scheme.trim * 0.9F));
    doorway.add(
        panel(arch_outline({}, 1.25F, 2.5F), -0.06F, sunny(scheme.joinery)).decorate([](SurfacePoint& point) {
            point.material.colour *= glm::fract(point.position.x / 0.21F + 0.08F) < 0.16F ? 0.65F : 1;
        }));
    doorway.add(bead({0.14, 1.1, -0.1}, 0.05F, vivid(hex(0xffd040))));
    Mesh potted = lathe({1.1, 0, -0.45}, {{0.16, 0}, {0.3, 0.45}, {0.25, 0.6}}, sunny(hex(0xd87044)));
    potted.add(leaf_clump({1.1, 0.95, -0.45}, glm::vec3{0.4F}, climber(scheme.blossom), dice));
    doorway.add_pair(potted);
    return doorway;
}

Mesh balcony(float width, float reach, const ColourScheme& scheme, Dice& dice) {
    constexpr float rail_height = 0.95F;
    constexpr float post_spacing = 0.19F;
    const float half = width / 2;
    const Material iron = sunny(scheme.joinery * 0.85F);
    Mesh mesh = block({-half, -0.06, -reach}, {half, 0.12, 0}, sunny(scheme.trim));
    mesh.add_pair(block({half - 0.3F, -0.3, -reach * 0.6F}, {half - 0.14F, 0, 0}, sunny(scheme.trim)));
    mesh.add(railing({-half, 0.1, -reach}, {half, 0.1, -reach}, rail_height, post_spacing, iron));
    mesh.add_pair(railing({half, 0.1, -reach}, {half, 0.1, 0}, rail_height, post_spacing, iron));
    if (dice.chance(0.6F)) {
        const glm::vec3 start{dice.between(-half, half - width * 0.4F), 0.95, -reach - 0.05F};
        const glm::vec3 run{width * 0.4F, 0, 0};
        mesh.add(garland({start - upward * 0.6F, start + run * 0.3F, start + run}, 0.24F,
                         climber(scheme.blossom), dice));
    }
    return mesh;
}

Mesh shop_window(float width, const ColourScheme& scheme, Dice& dice) {
    constexpr std::array wares{hex(0xff8820), hex(0xffe040), hex(0xf03840), hex(0x78c838)};
    const float half = width / 2 - 0.14F;
    Mesh shop = block({-half, 0, -0.06}, {half, 2.5, 0}, sunny(scheme.joinery));
    shop.add(glazing(rectangle({0.12F - half, 0.55}, {half - 0.12F, 2.35}), 2.35F, -0.07F));
    shop.add(glazing_bars(half, 0.55F, 2.35F, scheme.joinery));
    if (dice.chance(0.6F)) {
        const Rgb fruit = dice.pick(wares);
        shop.add(block({-0.65, 0, -0.9}, {0.65, 0.62, -0.3}, sunny(timber)));
        for (int piece = 0; piece < 24; ++piece) {
            shop.add(bead(glm::vec3{0, 0.7, -0.6} + dice.within({0.55, 0.08, 0.25}), 0.1F, sunny(fruit)));
        }
    }
    return shop;
}

Mesh bay_fittings(Storey storey, float width, bool middle, const ColourScheme& scheme, Dice& dice) {
    constexpr float door_sill = 0.14F;
    Mesh bay;
    switch (storey) {
    case Storey::shuttered:
        return window_with_box(scheme, dice);
    case Storey::arched:
        return arched_window(0.85F, scheme);
    case Storey::balconies:
        bay = shuttered_window(door_sill, scheme, dice);
        bay.add(balcony(1.7F, 0.6F, scheme, dice));
        if (dice.chance(0.45F)) {
            bay.add(awning(1.7F, 0.75F, scheme.awning), placed({0, 2.8, -0.1}));
        }
        return bay;
    case Storey::gallery:
        return arched_window(door_sill, scheme);
    case Storey::arcade:
        bay = archway({width, storey_height}, width - 0.5F, 0.35F, sunny(scheme.wall));
        bay.add_pair(block({width / 2 - 0.31F, 1.65, -0.06}, {width / 2, 1.8, 0.4}, sunny(scheme.trim)));
        bay.add(railing({-width / 2, 0, 0.15}, {width / 2, 0, 0.15}, 0.9F, 0.2F, sunny(scheme.joinery)));
        return bay;
    case Storey::entrance:
        return middle ? door(scheme, dice) : window_with_box(scheme, dice);
    case Storey::shops:
        return shop_window(width, scheme, dice);
    case Storey::glazed:
        bay = glazing(rectangle({-width / 2, 0.2}, {width / 2, 2.6}), 2.3F, -0.03F);
        bay.add_pair(block({width / 2 - 0.06F, 0, -0.1}, {width / 2, 2.6, 0}, sunny(scheme.trim)));
        return bay;
    }
    return bay;
}

} // namespace

Mesh storey_fittings(Storey storey, float width, const ColourScheme& scheme, Dice& dice) {
    const int bays = std::max(1, static_cast<int>(width / bay_width));
    const float pitch = width / bays;
    Mesh fittings;
    for (int bay = 0; bay < bays; ++bay) {
        const glm::vec3 foot{(bay + 0.5F) * pitch - width / 2, 0, 0};
        fittings.add(bay_fittings(storey, pitch, bay == bays / 2, scheme, dice), placed(foot));
    }
    if (storey == Storey::gallery) {
        fittings.add(balcony(width, 1, scheme, dice));
    } else if (storey == Storey::shops) {
        fittings.add(awning(width - 0.2F, 1.3F, scheme.awning), placed({0, 2.85, -0.05}));
    }
    return fittings;
}

ConvexPolygon arch_outline(glm::vec2 sill, float width, float height) {
    const float radius = width / 2;
    ConvexPolygon outline{sill - glm::vec2{radius, 0}, sill + glm::vec2{radius, 0}};
    for (int step = 0; step <= arch_steps; ++step) {
        const float angle = half_turn * step / arch_steps;
        outline.push_back(sill +
                          glm::vec2{radius * std::cos(angle), height - radius + radius * std::sin(angle)});
    }
    return outline;
}

Mesh archway(glm::vec2 size, float span, float thickness, const Material& material) {
    constexpr float above_crown = 0.42F;
    const glm::vec3 through{0, 0, thickness};
    const ConvexPolygon opening = arch_outline({}, span, size.y - above_crown);
    Mesh wall;
    wall.add_pair(block({span / 2, 0, 0}, {size.x / 2, size.y, thickness}, material));
    for (std::size_t corner = 3; corner < opening.size(); ++corner) {
        const glm::vec3 from{opening[corner - 1], 0};
        const glm::vec3 to{opening[corner], 0};
        wall.add_quad(from, to, {to.x, size.y, 0}, {from.x, size.y, 0}, material);
        wall.add_quad(from, to, to + through, from + through, material);
    }
    return wall;
}

Mesh awning(float width, float reach, Rgb colour) {
    constexpr float stripe_width = 0.3F;
    const int bands = static_cast<int>(width / stripe_width) | 1;
    const float half = width / bands / 2;
    const glm::vec3 slope{0, -0.52F * reach, -reach};
    Mesh cloth;
    for (int band = 0; band < bands; ++band) {
        const Material material{.colour = band % 2 == 0 ? colour : chalk, .emission = 0.35F};
        const glm::vec3 left{2 * half * band - width / 2, 0, 0};
        const glm::vec3 right = left + glm::vec3{2 * half, 0, 0};
        cloth.add_quad(left, right, right + slope, left + slope, material);
        cloth.add(panel(arch_outline({}, 2 * half, 0.26F), 0, material),
                  placed((left + right) / 2.0F + slope) * rolled(half_turn));
    }
    return cloth;
}

Foliage climber(Rgb blossom) {
    return {.blossom = blossom, .in_bloom = 0.58F, .leaf_length = 0.17F};
}

} // namespace sundrift::bake
