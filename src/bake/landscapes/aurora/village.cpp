#include "landscapes/aurora/village.hpp"

#include "landscapes/aurora/ice.hpp"
#include "scenery/chalet.hpp"
#include "scenery/conifers.hpp"
#include "scenery/herds.hpp"

namespace sundrift::bake::aurora {
namespace {

/// On curled runners, with a high back. It is 2.6 m long.
Mesh sleigh_body() {
    constexpr float half_track = 0.58F;
    const Material lacquer{.colour = hex(0xe82030), .gloss = 0.4F, .emission = 0.5F};
    const Material gilt = vivid(hex(0xffc838));
    const std::vector<glm::vec3> runner{
        {-1.5, 0.06, 0}, {0, 0.04, 0}, {1.2, 0.1, 0}, {1.6, 0.55, 0}, {1.3, 0.85, 0}};
    const std::vector<glm::vec3> rim{
        {-1.3, 1.4, 0}, {-0.6, 1.25, 0}, {0.2, 0.8, 0}, {0.8, 0.85, 0}, {1.15, 1.15, 0}};
    const auto flank = [&](float u, float v) {
        return lerp(glm::vec3{lerp(-1.05F, 0.85F, u), 0.35, 0}, along_curve(rim, u), v);
    };
    Mesh side = grid({16, 1}, flank, lacquer);
    side.add(rod(rim, 0.06F, gilt));
    side.add(rod(runner, 0.055F, gilt));
    for (const float x : {-0.8F, 0.6F}) {
        side.add(rod({{x, 0.05, 0}, {x, 0.4, 0}}, 0.04F, gilt));
    }
    Mesh body;
    const glm::vec3 across{0, 0, half_track};
    body.add(side, placed(across));
    body.add(side, placed(-across));
    for (const float end : {0.0F, 1.0F}) {
        const glm::vec3 top = flank(end, 1);
        body.add_quad(flank(end, 0) - across, flank(end, 0) + across, top + across, top - across, lacquer);
        body.add(rod({top - across, top + across}, 0.06F, gilt));
    }
    return body;
}

/// A driver in a hooded coat, a heap of parcels, and a lantern on a crook.
Mesh sleigh_load() {
    constexpr glm::vec3 head{0.1, 1.95, 0};
    constexpr glm::vec3 lantern{-1.6, 2.25, 0};
    const Material coat = vivid(hex(0x2868e8));
    const Material fur = vivid(chalk);
    Mesh load = ellipsoid({0.05, 1.2, 0}, {0.34, 0.62, 0.38}, coat);
    load.add(ellipsoid(head - upward * 0.22F, {0.28, 0.1, 0.3}, fur));
    load.add(bead(head + glm::vec3{0.05, 0, 0}, 0.18F, vivid(hex(0xf8c098))));
    load.add(lathe(head, {{0.23, 0.02}, {0, 0.5}}, vivid(hex(0xf03048))));
    load.add(bead(head + upward * 0.5F, 0.09F, fur));
    for (const float side : {-0.3F, 0.3F}) {
        load.add(rod({{0.1, 1.55, side}, {0.4, 1.3, side}, {0.75, 1.4, side}}, 0.09F, coat));
        load.add(rod({{0.75, 1.4, side}, {2.4, 1.25, 1.5F * side}, {4.1, 1.45, 1.5F * side}}, 0.025F,
                     vivid(flame)));
    }
    const auto add_parcel = [&](glm::vec3 middle, float half_size, Rgb paper) {
        load.add(box(middle, glm::vec3{half_size}, vivid(paper)));
        load.add(box(middle, glm::vec3{1.04, 1.04, 0.2} * half_size, fur));
        load.add(box(middle, glm::vec3{0.2, 1.04, 1.04} * half_size, fur));
    };
    add_parcel({-0.8, 1.45, -0.27}, 0.27F, hex(0x20c878));
    add_parcel({-0.8, 1.4, 0.28}, 0.26F, hex(0xffb020));
    add_parcel({-0.75, 1.9, 0}, 0.2F, hex(0xe060e8));
    load.add(rod({{-1.25, 1.3, 0}, {-1.25, 2.5, 0}, {-1.45, 2.7, 0}, lantern + upward * 0.2F}, 0.03F,
                 vivid(flame)));
    load.add(ellipsoid(lantern, {0.15, 0.21, 0.15}, shining(hex(0xffe8a0))));
    return load;
}

} // namespace

Mesh observatory() {
    constexpr float radius = 7;
    constexpr float drum = 9;
    constexpr glm::vec3 centre{0, drum, radius};
    constexpr glm::vec3 beacon{14, 19, 8};
    constexpr glm::vec3 aim{-0.62, 0.66, -0.42};
    const Material wall{.colour = hex(0xe8e0e0), .emission = 0.2F};
    Mesh mesh =
        ellipsoid(centre, glm::vec3{radius - 0.1F}, glossy(snow), 1, 20).decorate([=](SurfacePoint& point) {
            const glm::vec3 out = point.position - centre;
            const bool faces_aim = glm::dot(out, aim) > 0;
            const float from_slit = std::abs(glm::dot(out, unit(glm::cross(aim, upward))));
            point.material.colour *= glm::fract(point.uv.x * 24) < 0.08F ? 0.78F : 1;
            point.material.emission = 0.15F;
            if (faces_aim && from_slit < 1.5F && out.y > 0.8F) {
                point.material = shining(from_slit < 1.2F ? hex(0xff7040) : flame);
            }
        });
    mesh.add(lathe({0, 0, radius}, {{radius, -skirt_depth}, {radius, drum}}, wall, Axis::y, 32)
                 .decorate([=](SurfacePoint& point) {
                     const float height = point.position.y;
                     if (glm::fract(point.uv.x * 14) < 0.36F && height > 1 && height < 7.5F &&
                         glm::fract(height / 4) > 0.45F) {
                         point.material = shining(flame);
                     }
                 }));
    mesh.add(lathe(centre, {{radius, -0.9}, {radius + 0.9F, -0.4}, {radius + 0.9F, 0.3}, {0, 0.3}},
                   vivid(hex(0xe03848))));
    mesh.add(rod({centre, centre + aim * 12.0F}, 0.85F, sunny(snow)));
    mesh.add(rod({centre + aim * 11.0F, centre + aim * 12.6F}, 1.05F, vivid(hex(0xe03848))));
    mesh.add(chalet({.size = {9, 7}, .storeys = 1, .boards = hex(0xe03838), .season = Season::winter}, 1),
             placed({10, 0, 0}));
    mesh.add(rod({{beacon.x, 0, beacon.z}, beacon}, 0.14F, sunny(snow)));
    mesh.add(bead(beacon, 0.4F, shining(hex(0xff3040))));
    mesh.add(heap({2, -1, -1}, {15, 2.4, 5}, 2));
    return mesh;
}

Mesh marker_pole() {
    constexpr float height = 2.5F;
    Mesh pole = rod({{0, -0.2, 0}, {0, height, 0}}, 0.05F, vivid(chalk))
                    .decorate(stripes({0, 7}, {hex(0xff4828), chalk}));
    pole.add(box({0, height, 0}, {0.075, 0.14, 0.06}, shining(hex(0xffb030))));
    pole.add(heap({}, {0.5, 0.2, 0.4}, 1));
    return pole;
}

Mesh lantern_post(Hand arm) {
    const float reach = 0.8F * static_cast<float>(arm);
    const glm::vec3 lantern{reach, 3.7, 0};
    const Material iron = sunny(hex(0x383050));
    Mesh post = lathe({}, {{0.16, -0.3}, {0.13, 0.9}, {0.07, 1.1}, {0.06, 4.2}}, iron, Axis::y, 8);
    post.add(
        rod({{0, 4.1, 0}, {0.15F * reach, 4.6, 0}, {0.7F * reach, 4.7, 0}, {reach, 4.2, 0}}, 0.045F, iron));
    post.add(lathe(lantern, {{0, -0.3}, {0.15, -0.3}, {0.25, 0.25}}, shining(hex(0xffe8a0)), Axis::y, 6));
    post.add(lathe(lantern, {{0.36, 0.22}, {0.05, 0.5}}, iron, Axis::y, 6));
    post.add(ellipsoid(lantern + upward * 0.44F, {0.28, 0.14, 0.28}, sunny(snow), 1, 5));
    post.add(heap({}, {0.7, 0.3, 0.5}, 2));
    return post;
}

Mesh snowman() {
    const Material coal = matt(hex(0x202030));
    const Material wool = vivid(hex(0xf03048));
    Mesh figure = heap({}, {1.2, 0.25, 0.9}, 3);
    for (const glm::vec2 ball : {glm::vec2{0.5, 0.68}, {1.35, 0.5}, {2.02, 0.35}}) {
        figure.add(ellipsoid(upward * ball.x, glm::vec3{ball.y}, sunny(snow)));
    }
    figure.add(lathe({0, 2.28, 0}, {{0.42, -0.04}, {0.42, 0}, {0.24, 0.02}, {0.27, 0.45}, {0, 0.45}}, coal));
    figure.add(ellipsoid({0, 1.76, 0}, {0.4, 0.1, 0.4}, wool));
    figure.add(rod({{0.2, 1.75, -0.33}, {0.32, 1.5, -0.44}, {0.36, 1.15, -0.42}}, 0.08F, wool));
    figure.add(lathe({-0.3, 2.02, -0.34}, {{0, -0.05}, {0.06, 0.3}}, vivid(hex(0xff8020)), Axis::x, 6));
    figure.add_pair(bead({0.12, 2.14, -0.31}, 0.045F, coal));
    figure.add_pair(rod({{0.4, 1.45, 0}, {0.85, 1.65, 0}, {1.1, 2.05, 0}}, 0.035F, sunny(timber)));
    for (const float y : {1.2F, 1.45F}) {
        figure.add(bead({0, y, -0.49}, 0.05F, coal));
    }
    return figure;
}

Mesh festive_tree() {
    constexpr float height = 9;
    constexpr int bulbs = 120;
    constexpr float turns = 7;
    constexpr std::array colours{flame, hex(0xff5070), flame, hex(0x50e0ff), hex(0xfff0c0)};
    Mesh tree = spruce(height, {.sunlit = hex(0x40b880), .spread = 0.28F, .snow_load = 0.6F}, 9);
    for (int bulb = 0; bulb < bulbs; ++bulb) {
        const float down = std::sqrt((bulb + 0.5F) / bulbs);
        const glm::vec3 out = level_direction(down * turns * full_turn) * lerp(0.3F, 2.75F, down);
        tree.add(bead(out + upward * height * lerp(0.98F, 0.1F, down), 0.11F,
                      shining(colours.at(bulb % colours.size()))));
    }
    for (int point = 0; point < 5; ++point) {
        tree.add(panel({{-0.2, 0}, {0.2, 0}, {0, 0.62}}, -0.3F, shining(flame)),
                 placed(upward * (height + 0.3F)) * rolled(full_turn * point / 5));
    }
    return tree;
}

Mesh sleigh(float beat) {
    constexpr glm::vec3 team{3.3, 0, 0.45};
    constexpr float bounce = 0.05F;
    Mesh mesh = sleigh_body();
    mesh.add(sleigh_load());
    for (const float side : {-1.0F, 1.0F}) {
        const float own_beat = beat + side / 8;
        const float lift = bounce * (1 - std::cos(2 * full_turn * own_beat));
        mesh.add(trotting_reindeer(own_beat), placed({team.x + 0.25F * side, lift, team.z * side}));
    }
    return mesh;
}

Mesh frozen_gantry(std::string_view text, Rgb colour, Rgb accent) {
    constexpr glm::vec3 top{9.2, 9.15, -0.4};
    Dice dice(1);
    Mesh mesh = gantry(text, colour, accent);
    mesh.add(ellipsoid({0, top.y + 0.1F, -0.1}, {top.x + 0.1F, 0.3, 0.6}, sunny(snow), 0.35F));
    mesh.add(icicles({-top.x, top.y, top.z}, top, dice));
    mesh.add_pair(heap({top.x - 0.5F, 0, -0.3}, {1.5, 0.6, 1.2}, 4));
    return mesh;
}

} // namespace sundrift::bake::aurora
