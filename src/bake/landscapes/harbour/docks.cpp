#include "landscapes/harbour/docks.hpp"

#include "landscapes/harbour/palette.hpp"
#include "scenery/birds.hpp"
#include "scenery/noise.hpp"
#include "scenery/steelwork.hpp"

namespace sundrift::bake::harbour {
namespace {

constexpr Material white_paint{.colour = chalk, .emission = 0.35F};

void corrugate(SurfacePoint& point) {
    const glm::vec3 place = point.position;
    const bool on_frame = place.y < 0.16F || place.y > container_size.y - 0.2F;
    const float rib = on_frame ? -1.6F : std::sin((place.x + place.z) * 19);
    const float weathering = noise(place * glm::vec3{2, 0.4, 2});
    point.material.colour *= 0.88F + 0.09F * rib + 0.12F * weathering;
}

/// A machinery house or a driver's cab, with a band of windows.
Mesh cab(glm::vec3 centre, glm::vec3 half_size, Rgb paint) {
    return box(centre, half_size, sunny(paint)).decorate([=](SurfacePoint& point) {
        const glm::vec3 place = point.position - centre;
        if (place.y > 0 && place.y < 0.6F * half_size.y && glm::fract((place.x + place.z) * 0.7F) > 0.2F) {
            point.material = glossy(hex(0x1c4078));
        }
    });
}

Mesh barrel(Rgb paint) {
    const std::vector<glm::vec2> staves{{0.33, -0.1}, {0.38, 0.2}, {0.39, 0.28}, {0.42, 0.5},
                                        {0.39, 0.72}, {0.38, 0.8}, {0.33, 1},    {0, 1}};
    return lathe({}, staves, sunny(paint), Axis::y, 14)
        .decorate(stripes({0, 7}, {paint, tar, paint, paint, tar, paint, paint * 1.2F}));
}

Mesh fish_box(Rgb paint) {
    return block({-0.55, 0, -0.4}, {0.55, 0.46, 0.4}, sunny(paint)).decorate([](SurfacePoint& point) {
        const bool gap = glm::fract(point.position.y / 0.16F) > 0.72F && std::abs(point.position.x) < 0.45F;
        point.material.colour *= gap ? 0.45F : 1;
    });
}

/// Courses of steel plate or dressed stone.
void plate(SurfacePoint& point) {
    const bool seam = glm::fract(point.position.y / 2.2F) < 0.05F;
    const int course = static_cast<int>(point.position.y / 2.2F + 20);
    point.material.colour *= (seam ? 0.74F : 1) * lerp(0.94F, 1.04F, cell_value(course, 0));
}

} // namespace

Mesh container(Dice& dice) {
    constexpr std::array paints{signal_red,    buoy_orange,   ochre,        marine_blue,
                                hex(0x14a890), hex(0x38a8f0), hex(0xb03038)};
    constexpr std::array lines{"NORVIKA", "SKUA", "TERN LINE", "HAVBRIS", "KELPO"};
    constexpr glm::vec3 half = container_size / 2.0F;
    Mesh mesh = box(upward * half.y, half - 0.04F, sunny(dice.pick(paints))).decorate(corrugate);
    mesh.add(lettering(dice.pick(lines), {0, half.y, -half.z}, {4, 0.85}, white_paint));
    return mesh;
}

Mesh container_stack(int tiers, int seed) {
    constexpr int rows = 2;
    Dice dice(seed);
    Mesh stack;
    for (const float side : {-0.52F, 0.52F}) {
        for (int row = 0; row < rows; ++row) {
            const int height = tiers - (side < 0 ? 1 : 0) - (row == 0 && dice.chance(0.6F) ? 1 : 0);
            for (int tier = 0; tier < std::max(1, height); ++tier) {
                const glm::vec3 cell{side + dice.spread(0.02F), tier - 0.04F, row * 1.1F + 0.5F};
                stack.add(container(dice), placed(cell * container_size));
            }
        }
    }
    return stack;
}

Mesh quay_crane(Rgb paint) {
    constexpr float gauge = 7; // from the middle to each leg
    constexpr float deck = 27;
    constexpr float depth = 9;
    constexpr glm::vec3 apex{-gauge + 1, 43, depth / 2};
    constexpr glm::vec3 trolley{-21, deck - 1.5F, depth / 2};
    const Material steel = sunny(paint);
    Dice dice(3);
    Mesh crane = girder({-36, deck, depth / 2}, {17, deck, depth / 2}, {2, 2.6}, white_paint);
    for (const float z : {0.0F, depth}) {
        crane.add_pair(beam({gauge, -skirt_depth, z}, {gauge, deck, z}, 1.4F, steel));
        crane.add_pair(box({gauge, 0.5, z}, {1.5, 1.2, 1.2}, matt(tar)));
        crane.add_pair(beam({gauge, 12, z}, {0, deck - 2, z}, 0.7F, steel));
        crane.add(block({-gauge, 10.5, z - 0.75F}, {gauge, 12.7, z + 0.75F}, steel));
        crane.add(beam({-gauge, deck - 2, z}, {gauge, deck - 2, z}, 1.2F, steel));
        crane.add(beam({-gauge, deck, z}, apex, 0.9F, steel));
        crane.add(beam({gauge, deck, z}, apex, 0.6F, steel));
    }
    crane.add_pair(beam({gauge, 11.6, 0}, {gauge, 11.6, depth}, 1.2F, steel));
    crane.add(lettering("GULL PORT", {0, 11.6, -0.8}, {11, 1.4}, white_paint));
    for (const float x : {-34.0F, -20.0F, 16.0F}) {
        crane.add(beam(apex, {x, deck + 1, apex.z}, 0.28F, steel));
    }
    crane.add(cab({9, deck + 3, apex.z}, {4.5, 2, 3}, chalk));
    crane.add(cab(trolley + glm::vec3{3.5, -1, 0}, {1.4, 1.3, 1.3}, ochre));
    for (const float x : {-2.0F, 2.0F}) {
        crane.add(beam(trolley + glm::vec3{x / 2, 0, 0}, {trolley.x + x, 17, trolley.z}, 0.14F, matt(tar)));
    }
    crane.add(container(dice), placed({trolley.x, 14.4, trolley.z}));
    return crane;
}

Mesh jib_crane(Rgb paint) {
    constexpr glm::vec3 heel{-1.6, 8.5, 2};
    constexpr glm::vec3 tip{-10, 21, 2};
    constexpr glm::vec3 masthead{1.2, 15, 2};
    constexpr glm::vec3 hook{tip.x, 11, 2};
    const Material steel = sunny(paint);
    Mesh crane = girder({0, -skirt_depth, 2}, {0, 7, 2}, {4, 2.2}, sunny(hex(0x3c5070)));
    crane.add(cab({0.4, 8.7, 2}, {2.5, 1.6, 1.6}, paint));
    crane.add(box({3.3, 8, 2}, {0.7, 1.1, 1.4}, matt(tar)));
    crane.add(girder(heel, tip, {1.7, 0.7}, steel));
    crane.add(girder({0.6, 10, 2}, masthead, {1.6, 0.5}, steel));
    for (const auto& [from, to] : {std::pair{masthead, tip}, {masthead, {3.3, 9, 2}}, {tip, hook}}) {
        crane.add(beam(from, to, 0.09F, matt(tar)));
    }
    crane.add(fish_box(timber), placed(hook - upward, 0.4F, 2.2F));
    return crane;
}

Mesh cargo(int seed) {
    constexpr std::array paints{marine_blue, ochre, signal_red, hex(0xd8a060), hex(0x20b098)};
    Dice dice(seed);
    Mesh heap;
    for (const float x : {-1.1F, 0.1F}) {
        const int boxes = 2 + dice.seed() % 3;
        for (int level = 0; level < boxes; ++level) {
            const glm::vec3 foot{x + dice.spread(0.1F), level * 0.47F - 0.05F, 0.5};
            const float yaw = dice.spread(0.3F);
            heap.add(fish_box(dice.pick(paints)), placed(foot, yaw));
        }
    }
    heap.add(barrel(timber), placed({1.1, 0, 0}));
    heap.add(barrel(dice.pick(paints)), placed({1.75, 0, 0.6}));
    for (const float x : {-1.6F, -1.15F, 0.3F}) {
        heap.add(ellipsoid({x, 0.18, -0.25}, glm::vec3{0.24F},
                           glossy(dice.chance(0.5F) ? buoy_orange : hex(0xff5878))));
    }
    if (seed % 2 == 0) {
        heap.add(perched_gull(), placed({1.1, 1, 0}, half_turn));
    }
    return heap;
}

Mesh bollard() {
    const std::vector<glm::vec2> outline{{0.3, -0.3},  {0.24, 0.7}, {0.22, 1.05},
                                         {0.34, 1.15}, {0.3, 1.28}, {0, 1.32}};
    Mesh post = lathe({}, outline, glossy(tar)).decorate(stripes({0, 5}, {tar, tar, ochre, ochre, ochre}));
    for (const float y : {0.55F, 0.67F, 0.79F}) {
        post.add(ellipsoid({0, y, 0}, {0.33, 0.07, 0.33}, sunny(hex(0xe0c088)), 0.8F, 6));
    }
    post.add(perched_gull(), placed({0, 1.3, 0}));
    return post;
}

Mesh pier_light() {
    constexpr float gallery = 17;
    Mesh light = lathe({}, {{5.5, -skirt_depth}, {4.6, 2.6}, {0, 2.6}}, matt(granite)).decorate(plate);
    light.add(lathe({}, {{2.7, 2.6}, {1.7, gallery}}, white_paint).decorate(stripes({0, 5}, {tar, chalk})));
    light.add(lathe({0, gallery, 0}, {{1.7, -0.8}, {2.7, 0}, {2.7, 0.9}, {0, 0.9}}, sunny(signal_red)));
    light.add(lathe({0, gallery, 0}, {{1.4, 0.9}, {1.4, 3.2}}, vivid(chalk))
                  .decorate(stripes({24, 0}, {hex(0xfff0a0), hex(0xfff0a0), tar})));
    light.add(lathe({0, gallery, 0}, {{1.8, 3.2}, {1.2, 4.2}, {0.2, 4.9}, {0, 6.5}}, sunny(signal_red)));
    return light;
}

Mesh bridge_tower() {
    constexpr float leg = 9;
    constexpr float foot = -0.6F;
    constexpr std::array levels{foot, 12.0F, 22.0F, 31.0F, 40.0F};
    const Material steel = sunny(hex(0xf03c24));
    const Material recess = sunny(hex(0xb02420));
    Mesh half;
    for (std::size_t stage = 1; stage < levels.size(); ++stage) {
        const float low = levels.at(stage - 1);
        const float top = levels.at(stage);
        const float girth = 1.4F - 0.14F * stage;
        half.add(block({leg - girth, low, 0}, {leg + girth, top, 3}, steel));
        half.add(block({leg - girth * 0.4F, low, -0.05}, {leg + girth * 0.4F, top - 2.6F, 0}, recess));
        half.add(block({leg - girth - 0.15F, top - 0.4F, -0.2}, {leg + girth + 0.15F, top, 3.2}, steel));
        half.add(block({0, top - 2.6F, 0.6}, {leg, top - 0.3F, 2.4}, recess));
        for (const float y : {top - 2.6F, top - 0.4F}) {
            half.add(beam({0, y, 0.5}, {leg, y, 0.5}, 0.5F, steel));
        }
        for (const float x : {0.0F, 2.0F, 4.0F, 6.0F}) {
            half.add(beam({x, top - 2.6F, 0.5}, {x + 2, top - 0.4F, 0.5}, 0.26F, steel));
            half.add(beam({x + 2, top - 2.6F, 0.5}, {x, top - 0.4F, 0.5}, 0.26F, steel));
        }
        half.add(panel({{leg - 3.4F, top - 2.6F}, {leg, top - 2.6F}, {leg, top - 6}}, 0.6F, steel));
    }
    half.decorate(plate);
    half.add(lathe({leg, levels.back(), 1.5}, {{1, 0}, {0.6, 1.2}, {0.1, 1.6}, {0, 3.5}}, steel, Axis::y, 8));
    return half.paired();
}

Mesh turbine_mast() {
    Mesh mast = lathe({}, {{1.5, 4}, {0.8, turbine_hub_height}}, white_paint);
    mast.add(lathe({}, {{1.7, -0.5}, {1.7, 4}, {2.6, 4}, {2.6, 4.6}}, sunny(ochre)));
    mast.add(ellipsoid({0, turbine_hub_height, 0}, {1.6, 1.5, 3}, white_paint, 0.6F));
    return mast;
}

Mesh turbine_rotor() {
    constexpr int blades = 3;
    constexpr float length = 21;
    Mesh blade =
        panel({{-0.4, 0}, {0.4, 0}, {1.5, 4}, {0.4, length - 3}, {-0.4, length - 3}}, 0, vivid(chalk));
    blade.add(panel({{-0.4, length - 3}, {0.4, length - 3}, {-0.2, length}}, 0, vivid(signal_red)));
    Mesh rotor = bead({}, 1.2F, white_paint);
    for (int index = 0; index < blades; ++index) {
        rotor.add(blade, rolled(full_turn * index / blades));
    }
    return rotor;
}

} // namespace sundrift::bake::harbour
