#include "landscapes/alpine/village.hpp"

#include "scenery/building.hpp"
#include "scenery/chalet.hpp"
#include "scenery/noise.hpp"

namespace sundrift::bake::alpine {
namespace {

constexpr Rgb livery = hex(0xf02830);

void paint_ashlar(SurfacePoint& point) {
    const float course = point.position.y / 0.9F + 100;
    const float along = (point.position.x + point.position.z) / 1.7F + 0.5F * std::floor(course) + 100;
    const bool joint = glm::fract(course) < 0.12F || glm::fract(along) < 0.06F;
    const float tone = 0.55F * cell_value(static_cast<int>(along), static_cast<int>(course)) +
                       0.45F * noise(point.position * glm::vec3{0.5, 0.08, 0.5});
    point.material.colour = glm::mix(hex(0xb08058), hex(0xf8d8a0), tone) * (joint ? 0.78F : 1);
}

/// A red body with a band of windows, from the middle of its floor.
Mesh carriage(glm::vec3 half_size) {
    return ellipsoid(upward * half_size.y, half_size, glossy(livery), 0.22F)
        .decorate([=](SurfacePoint& point) {
            const float up = point.position.y / (2 * half_size.y);
            const bool pillar = std::abs(glm::fract(point.position.x / 1.5F) - 0.5F) > 0.41F;
            point.material.emission = 0.45F;
            if (up > 0.88F || (up > 0.3F && up < 0.37F)) {
                point.material.colour = chalk;
            } else if (up > 0.46F && up < 0.8F && !pillar) {
                point.material.colour = glm::mix(hex(0x204078), hex(0x90d0f8), ramp(0.46F, 0.9F, up));
            }
        });
}

Mesh pylon(float height) {
    constexpr int bays = 8;
    const Material steel = sunny(hex(0xe8ecf4));
    const auto leg = [=](int bay) {
        const float up = static_cast<float>(bay) / bays;
        return glm::vec3{lerp(2.6F, 0.7F, up), lerp(-skirt_depth, height, up), 0};
    };
    Mesh half;
    for (int bay = 0; bay < bays; ++bay) {
        const Material paint = bay % 4 < 2 ? steel : sunny(livery);
        half.add(rod({leg(bay), leg(bay + 1)}, 0.24F, paint));
        half.add(rod({leg(bay), leg(bay + 1) * glm::vec3{-1, 1, 1}}, 0.12F, paint));
    }
    half.add(block({0, height - 0.5F, -0.6}, {2.8, height, 0.6}, steel));
    for (const float x : {0.7F, 2.1F}) {
        half.add(bead({x, height + 0.3F, -0.6}, 0.5F, matt(navy)));
    }
    return half.paired();
}

} // namespace

Mesh chapel() {
    constexpr float half_tower = 2.3F;
    constexpr float tower_top = 17;
    constexpr float clock_height = 11.4F;
    const Material copper{.colour = hex(0x30b898), .gloss = 0.5F, .emission = 0.15F};
    const Material gold = vivid(hex(0xffc830));
    Mesh church = plastered({-half_tower, -skirt_depth, 0}, {half_tower, tower_top, 2 * half_tower}, chalk);
    church.add(plastered({half_tower, -skirt_depth, 1}, {14, 7, 8}, chalk));
    church.add(tiled_roof({13, 8}, 4.5F, {6, 0}, hex(0xd05038)), placed({8, 7, 4.5}));
    for (const float x : {4.8F, 8.2F, 11.6F}) {
        church.add(panel(arch_outline({x, 1.9}, 1.9F, 4), 0.96F, sunny(hex(0xf8c860))));
        church.add(panel(arch_outline({x, 2.2}, 1.3F, 3.4F), 0.92F, dark_glass));
    }
    Mesh face = panel(circle({0, clock_height}, 1.5F), -0.04F, gold);
    face.add(panel(circle({0, clock_height}, 1.25F), -0.08F, vivid(hex(0x2048a0))));
    face.add(rod({{-0.6, clock_height + 0.4F, -0.15}, {0, clock_height, -0.15}}, 0.09F, gold));
    face.add(rod({{0.6, clock_height + 0.9F, -0.15}, {0, clock_height, -0.15}}, 0.07F, gold));
    face.add_pair(panel(arch_outline({0.8, 13.7}, 1.1F, 2.5F), -0.04F, matt(navy)));
    face.add(panel(arch_outline({0, 0}, 2, 3.6F), -0.04F, sunny(timber)));
    face.add_pair(
        block({half_tower - 0.45F, -skirt_depth, -0.08}, {half_tower, tower_top, 0}, sunny(hex(0xf8c860))));
    for (const float yaw : {0.0F, quarter_turn}) {
        church.add(face, turned({0, 0, half_tower}, upward, yaw));
    }
    const Profile onion{{0, 3.2},     {0.07, 1.7},  {0.24, 2.8},  {0.42, 1.5},
                        {0.52, 0.55}, {0.64, 1.05}, {0.76, 0.25}, {1, 0.05}};
    const glm::vec3 dome{0, tower_top, half_tower};
    church.add(
        tube({dome, dome + upward * 10.0F}, [&](float, float up) { return onion(up); }, copper, {16, 40}));
    church.add(bead(dome + upward * 10.0F, 0.4F, gold));
    return church;
}

Mesh railway_viaduct() {
    constexpr int arches_each_side = 2;
    constexpr float bay = 28;
    constexpr float span = 24;
    constexpr float deck = 25;
    constexpr float half_length = (arches_each_side + 0.5F) * bay;
    constexpr float car_length = 15;
    Mesh bridge;
    for (int arch = -arches_each_side; arch <= arches_each_side; ++arch) {
        const auto rim = [=](float along, float radius, float z) {
            const glm::vec3 out = level_direction(along * half_turn) * radius;
            return glm::vec3{arch * bay + out.x, deck - 2.6F - span / 2 + out.z, z};
        };
        const auto spandrel = [&](float u, float v) {
            const glm::vec3 foot = rim(u, span / 2, 0);
            return glm::vec3{foot.x, lerp(foot.y, deck, v), 0};
        };
        bridge.add(grid({24, 1}, spandrel, sunny(chalk)));
        bridge.add(grid(
            {24, 1}, [&](float u, float v) { return rim(u, span / 2, 5 * v); }, matt(chalk)));
        bridge.add(
            grid(
                {24, 1}, [&](float u, float v) { return rim(u, span / 2 + 1.4F * v, -0.2F); }, sunny(chalk))
                .decorate(stripes({31, 0}, {hex(0xfff4dc), hex(0xb88058)})));
        if (arch >= 0) {
            const float x = (arch + 0.5F) * bay;
            bridge.add_pair(block({x - 2, -skirt_depth, 0}, {x + 2, deck, 5}, sunny(chalk)));
            bridge.add_pair(block({x - 1, -skirt_depth, -0.9}, {x + 1, deck - 4, 0}, sunny(chalk)));
        }
    }
    bridge.add(block({-half_length - 2, deck - 0.5F, -0.6}, {half_length + 2, deck + 0.3F, 5}, sunny(chalk)));
    bridge.decorate(paint_ashlar);
    for (int car = -2; car < 2; ++car) {
        bridge.add(carriage({car_length / 2 - 0.2F, 2.1, 1.4}),
                   placed({(car + 0.8F) * car_length, deck + 0.7F, 1}));
    }
    return bridge;
}

Mesh cableway() {
    constexpr glm::vec3 low{-26, 20, 0};
    constexpr glm::vec3 high{26, 30, 0};
    constexpr float sag = 2.5F;
    constexpr float hanger = 3;
    constexpr glm::vec3 cabin{3, 1.9, 1.5};
    const Material cable = matt(hex(0x384058));
    const auto on_cable = [&](float along) {
        return lerp(low, high, along) + upward * (0.8F - 4 * sag * along * (1 - along));
    };
    Mesh lift;
    for (const glm::vec3& top : {low, high}) {
        lift.add(pylon(top.y), placed({top.x, 0, 0}));
    }
    for (const float drop : {0.0F, 0.6F}) {
        lift.add(
            rod({on_cable(0), on_cable(0.25F), on_cable(0.5F), on_cable(0.75F), on_cable(1)}, 0.09F, cable),
            placed(-upward * drop));
    }
    lift.add(rod({on_cable(0), {low.x - 14, -skirt_depth, 0}}, 0.09F, cable));
    lift.add(rod({on_cable(1), {high.x + 14, -skirt_depth, 0}}, 0.09F, cable));
    for (const float along : {0.28F, 0.68F}) {
        const glm::vec3 grip = on_cable(along);
        lift.add(box(grip, {1.3, 0.3, 0.3}, cable));
        for (const float side : {-1.2F, 1.2F}) {
            lift.add(rod({grip, grip + glm::vec3{side, -hanger, 0}}, 0.14F, sunny(chalk)));
        }
        lift.add(carriage(cabin), placed(grip - upward * (hanger + 2 * cabin.y - 0.1F)));
    }
    return lift;
}

} // namespace sundrift::bake::alpine
