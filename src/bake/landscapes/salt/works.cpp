#include "landscapes/salt/works.hpp"

#include "landscapes/salt/flats.hpp"
#include "scenery/steelwork.hpp"

namespace sundrift::bake::salt {
namespace {

constexpr Material frame = sunny(indigo);
constexpr Material safety_yellow{.colour = hex(0xffb818), .emission = 0.45F};

/// A shed at the head or the foot of a belt.
Mesh drive_house(glm::vec3 floor, Rgb paint) {
    constexpr glm::vec3 half_size{2.6, 2, 2};
    const glm::vec3 middle = floor + upward * half_size.y;
    Mesh house = box(middle, half_size, sunny(paint));
    house.add(box(middle + upward * half_size.y, half_size * glm::vec3{1.15, 0.12, 1.15}, frame));
    for (const float x : {-1.5F, 0.0F, 1.5F}) {
        house.add(box(middle + glm::vec3{x, 0.4, -half_size.z}, {0.5, 0.55, 0.05}, vivid(hex(0xffe098))));
    }
    return house;
}

} // namespace

Mesh conveyor() {
    constexpr float trestle = 15;
    constexpr glm::vec3 tail{-20, 8.5, 0};
    constexpr glm::vec3 head{24, 15, 0};
    constexpr float truss = 2.2F;
    constexpr int lumps = 40;
    Mesh belt = girder(tail, head, glm::vec2{truss}, safety_yellow);
    belt.add(beam(tail + upward * truss / 2.0F, head + upward * truss / 2.0F, 0.6F, frame));
    for (int lump = 0; lump < lumps; ++lump) {
        belt.add(salt_cones(0, lump),
                 placed(lerp(tail, head, (lump + 0.5F) / lumps) + upward * 1.3F, 0, 0.45F));
    }
    for (const float x : {-trestle, trestle}) {
        const glm::vec3 top = lerp(tail, head, ramp(tail.x, head.x, x));
        belt.add(girder({x, -skirt_depth, 0}, top, {3, 1.8}, frame));
        belt.add(box({x, 0.3, 0}, {1.9, 0.9, 1.9}, safety_yellow));
    }
    belt.add(girder({tail.x, -skirt_depth, 0}, tail, {3, 3}, frame));
    belt.add(drive_house(tail - upward, hex(0x10a8b8)));
    belt.add(drive_house(head - upward, hex(0xf03850)));
    belt.add(rod({head, head - upward * 6.0F}, 0.35F, sunny(chalk)));
    belt.add(salt_cones(0, 3), placed({head.x, 0, 3}, 0, 4.6F));
    return belt;
}

Mesh silos(Rgb paint) {
    constexpr float radius = 2.6F;
    constexpr float waist = 6;
    constexpr float shoulder = 14;
    constexpr glm::vec3 axis{3.6, 0, 0};
    Mesh hopper = lathe(axis, {{radius, waist}, {radius, shoulder}}, {.gloss = 0.3F, .emission = 0.25F})
                      .decorate(stripes({0, 8}, {paint, paint, paint, paint, paint, chalk, indigo, paint}));
    hopper.add(lathe(axis, {{0.4, 2.6}, {radius, waist}}, frame));
    hopper.add(lathe(axis, {{radius + 0.2F, shoulder}, {0.5, shoulder + 1.6F}}, sunny(chalk)));
    for (int leg = 0; leg < 4; ++leg) {
        const glm::vec3 foot = axis + level_direction(leg * quarter_turn + 0.5F) * radius;
        hopper.add(beam(foot - upward * 0.2F, foot + upward * waist, 0.3F, frame));
    }
    hopper.add(salt_cones(0, 2), placed(axis));
    Mesh pair = girder({0, -0.2, 0}, upward * (shoulder + 2), {1.6, 1.6}, safety_yellow);
    pair.add(drive_house({}, paint), placed(upward * (shoulder + 1.6F), 0, 0.7F));
    pair.add_pair(hopper);
    return pair;
}

} // namespace sundrift::bake::salt
