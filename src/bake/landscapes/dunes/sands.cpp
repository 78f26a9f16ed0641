#include "landscapes/dunes/sands.hpp"

#include "scenery/clay.hpp"
#include "scenery/foliage.hpp"
#include "scenery/noise.hpp"

namespace sundrift::bake::dunes {
namespace {

constexpr Rgb gold_thread = hex(0xffd040);

Decal sand_colours(const Sand& sand, float height, bool in_shade) {
    return [=](SurfacePoint& point) {
        const glm::vec3 place = point.position / height;
        const float wander = 3 * noise(place * glm::vec3{2, 3, 1}) + 0.7F * noise(place * 7.0F, 1);
        const float ripple =
            smooth_ramp(0.2F, 0.9F, std::sin((place.y * 13 - place.x * 3 + wander) * full_turn));
        const float facing = smooth_ramp(-0.3F, 0.35F, point.normal.z * 0.9F + place.y * 0.5F);
        const auto& [low, high] = in_shade ? sand.shaded : sand.sunlit;
        const Rgb slope = glm::mix(low, high, facing);
        const Rgb rippled =
            slope * glm::mix(Rgb{1.0F}, Rgb{0.98, 0.93, 0.86}, ripple * (in_shade ? 0.3F : 0.8F));
        point.material.colour = glm::mix(sand.level, rippled, smooth_ramp(-0.02F, 0.16F, place.y));
    };
}

Mesh date_frond(float elevation, float length, Rgb colour) {
    constexpr int joints = 26;
    constexpr float droop = 0.95F;
    Mesh frond;
    glm::vec3 place{0.0F};
    for (int joint = 0; joint < joints; ++joint) {
        const float along = static_cast<float>(joint) / joints;
        const float slope = elevation - droop * along * along;
        const glm::vec3 onward{std::cos(slope), std::sin(slope), 0};
        const glm::vec3 face{-onward.y, onward.x, 0};
        const float reach = 0.2F * length * std::sin(lerp(0.12F, 0.86F, along) * half_turn);
        for (const float side : {-1.0F, 1.0F}) {
            const glm::vec3 heading =
                unit(glm::vec3{0, 0, side} + onward * 0.9F + face * (joint % 2 == 0 ? 0.6F : -0.4F));
            add_leaf(frond, place, heading * reach, onward * 0.085F, unit(face + onward * 0.4F),
                     colour * lerp(0.85F, 1.15F, along));
        }
        place += onward * (length / joints);
    }
    return frond;
}

Mesh rider(Rgb robe) {
    constexpr Material linen = sunny(chalk);
    Mesh figure =
        clay::sculpt({{{0, 0.05, 0, 0.27}, {0, 0.62, 0, 0.19}},
                      {{0, 0.1, -0.2, 0.16}, {0.32, -0.1, -0.4, 0.13}, {0.28, -0.55, -0.46, 0.08}},
                      {{0, 0.62, -0.18, 0.09}, {0.18, 0.35, -0.22, 0.09}, {0.45, 0.35, -0.1, 0.06}}},
                     0.05F, 0.1F, sunny(robe));
    figure.add(bead({0.04, 0.92, 0}, 0.115F, sunny(hex(0xa06840))));
    figure.add(ellipsoid({0, 1.03, 0}, {0.17, 0.12, 0.17}, linen, 1, 5));
    figure.add(rod({{-0.1, 1, 0}, {-0.3, 0.8, 0}, {-0.55, 0.78, 0}}, 0.06F, linen));
    return figure;
}

} // namespace

Mesh dune(glm::vec2 size, const Sand& sand, int seed) {
    Dice dice(seed);
    const float phase = dice.between(0, full_turn);
    const float summit = dice.spread(0.12F);
    Mesh mesh;
    for (const float side : {-1.0F, 1.0F}) {
        // `u` runs from the edge up to the crest, and `v` along the crest from its toe to its summit.
        const auto surface = [&](float u, float v) {
            const float crest = summit + 0.2F * (1 - v) * std::sin(phase + v * 6.5F) - 0.08F * v;
            const float edge = side * 0.5F * std::sqrt(lerp(0.3F, 1.0F, v));
            const float hollow =
                side < 0 ? lerp(u * u, smooth_ramp(0.0F, 1.0F, u), 0.7F) : std::pow(u, 1.45F);
            const float height = size.y * hollow * std::sin(v * quarter_turn);
            return glm::vec3{lerp(edge, crest, u) * size.x, height - 0.04F * size.y, 0.45F * v * size.x};
        };
        mesh.add(grid({24, 36}, surface, {.emission = 1}).decorate(sand_colours(sand, size.y, side > 0)));
    }
    return mesh;
}

Mesh sand_sea(int seed) {
    constexpr int count = 9;
    constexpr float half_width = 130;
    Dice dice(seed);
    Mesh sea;
    for (int index = 0; index < count; ++index) {
        const float across = 2 * (index * 4 % count + dice.unit()) / count - 1;
        const float width = lerp(70.0F, 150.0F, static_cast<float>(index) / count);
        const float height = width * dice.between(0.14F, 0.22F) * (1 - 0.4F * across * across);
        sea.add(dune({width, height}, {}, dice.seed()), placed({across * half_width, 0, 60 * index}));
    }
    return sea;
}

Mesh date_palm(float height, float lean, int seed) {
    constexpr int fronds = 46;
    constexpr int bunches = 5;
    const glm::vec3 top{lean, height, 0};
    Dice dice(seed);
    Mesh tree = clay::bough({{0, -0.2, 0, 0.45},
                             {0.15F * lean, height / 3, 0, 0.28},
                             {0.5F * lean, height / 1.5F, 0, 0.26},
                             {top, 0.36}},
                            {});
    tree.decorate([](SurfacePoint& point) {
        const glm::vec2 scale{point.position.y * 2.6F + point.uv.x * 6,
                              point.position.y * 2.6F - point.uv.x * 6 + 9};
        point.material.colour =
            glm::mix(hex(0x704030), hex(0xd09858), glm::fract(scale.x) * 0.5F + glm::fract(scale.y) * 0.5F);
    });
    for (int frond = 0; frond < fronds; ++frond) {
        const float age = static_cast<float>(frond) / fronds;
        const Rgb colour = glm::mix(hex(0x88c048), hex(0x187860), age);
        tree.add(date_frond(lerp(1.5F, -0.45F, age), dice.between(3.1F, 3.7F), colour),
                 placed(top, frond * golden_angle));
    }
    for (int bunch = 0; bunch < bunches; ++bunch) {
        const glm::vec3 centre = top + level_direction(bunch * golden_angle) * 0.75F - upward * 0.95F;
        tree.add(leaf_clump(centre, {0.3, 0.45, 0.3}, {hex(0xe06018), hex(0xffb028)}, dice));
    }
    return tree;
}

Mesh camel(Rgb cloth, bool ridden, float stride) {
    constexpr Rgb coat = hex(0xa86838);
    const clay::Limb barrel{{-0.7, 1.6, 0, 0.33}, {0, 1.58, 0, 0.43}, {0.55, 1.55, 0, 0.35}};
    const clay::Limb hump{{-0.1, 1.8, 0, 0.4}, {-0.08, 2.12, 0, 0.22}};
    const clay::Limb neck{
        {0.7, 1.55, 0, 0.24}, {1.2, 1.45, 0, 0.16}, {1.52, 1.8, 0, 0.12}, {1.56, 2.25, 0, 0.11}};
    const clay::Limb head{{1.58, 2.33, 0, 0.13}, {1.95, 2.3, 0, 0.075}};
    const clay::Limb tail{{-1, 1.7, 0, 0.05}, {-1.15, 1.4, 0, 0.04}, {-1.14, 1.05, 0, 0.05}};
    std::vector<clay::Limb> body{barrel, hump, neck, head, tail};
    const clay::Limb foreleg{
        {0.52, 1.45, 0, 0.17}, {0.55, 0.95, 0, 0.08}, {0.56, 0.45, 0, 0.05}, {0.57, 0.03, 0, 0.08}};
    clay::add_legs(body, foreleg, 0.17F, stride);
    const clay::Limb hind_leg{
        {-0.72, 1.5, 0, 0.2}, {-0.72, 1.05, 0, 0.1}, {-0.9, 0.6, 0, 0.055}, {-0.84, 0.03, 0, 0.08}};
    clay::add_legs(body, hind_leg, 0.17F, stride);
    Mesh animal = clay::sculpt(body, 0.04F, 0.12F, sunny(coat)).decorate([=](SurfacePoint& point) {
        const float beyond_hem =
            rounded_box_distance(glm::vec2{point.position} - glm::vec2{-0.1, 2}, {0.48, 0.62}, 0.05F);
        if (beyond_hem < 0) {
            const bool trimmed = beyond_hem > -0.06F || (beyond_hem < -0.15F && beyond_hem > -0.2F);
            point.material = {.colour = trimmed ? gold_thread : cloth, .emission = 0.5F};
        }
    });
    animal.add(rod({{1.85, 2.25, -0.08}, {1.1, 2.2, -0.15}, {0.3, 2.4, -0.1}}, 0.018F, vivid(cloth)));
    if (ridden) {
        animal.add(rider(hex(0x2848c0)), placed({-0.08, 2.35, 0}));
    } else {
        animal.add(ellipsoid({-0.1, 2.4, 0}, {0.45, 0.2, 0.5}, sunny(chalk), 0.6F, 6)
                       .decorate(stripes({12, 0}, {chalk, cloth})));
    }
    return animal;
}

Mesh caravan() {
    constexpr std::array cloths{hex(0xe02838), hex(0x10b0c0), hex(0x8838c0), hex(0xe02838), hex(0x2060e0)};
    constexpr float spacing = 3.5F;
    Mesh file;
    for (std::size_t index = 0; index < cloths.size(); ++index) {
        file.add(camel(cloths.at(index), index % 2 == 0, 0.34F * std::cos(index * 2.7F)),
                 placed({(2.0F - index) * spacing, 0, 0}));
    }
    return file;
}

Mesh tent(Rgb stripe) {
    constexpr glm::vec2 half_size{3.6, 2.4};
    constexpr float eaves = 2.1F;
    constexpr float peak = 4.3F;
    const auto canopy = [=](float u, float v) {
        const glm::vec2 across = 2.0F * glm::vec2{u, v} - 1.0F;
        const float from_pole = std::max(std::abs(2 * std::abs(across.x) - 0.9F) / 1.1F, std::abs(across.y));
        return glm::vec3{across.x * half_size.x,
                         lerp(eaves, peak, std::pow(std::max(0.0F, 1 - from_pole), 1.5F)),
                         (across.y + 1) * half_size.y};
    };
    const Decal bands = stripes({15, 0}, {stripe, chalk});
    Mesh mesh = grid({40, 16}, canopy, {.emission = 0.4F});
    mesh.add_quad({-half_size.x, eaves, 0}, {half_size.x, eaves, 0}, {half_size.x, eaves - 0.3F, 0},
                  {-half_size.x, eaves - 0.3F, 0}, sunny(stripe));
    mesh.decorate(bands);
    mesh.add(block({-half_size.x, -0.3, 1.4}, {half_size.x, eaves, 2 * half_size.y}, matt(stripe * 0.5F)));
    mesh.add_pair(panel({{half_size.x + 0.4F, -0.2}, {half_size.x, eaves}, {1.2, eaves}, {2.7, -0.2}}, 0.05F,
                        sunny(chalk)));
    mesh.add_pair(rod({{0.45F * half_size.x, 0, half_size.y}, {0.45F * half_size.x, peak + 1, half_size.y}},
                      0.05F, matt(timber)));
    mesh.add_pair(
        panel({{1.62, peak + 1}, {2.6, peak + 0.7F}, {1.62, peak + 0.4F}}, half_size.y, vivid(gold_thread)));
    for (const float x : {-1.6F, -0.9F, 1.3F}) {
        mesh.add(lathe({x, 0, -0.4}, {{0.15, -0.1}, {0.36, 0.45}, {0.12, 0.85}, {0.2, 1}},
                       sunny(x < 0 ? hex(0xc86030) : hex(0x10b0c0))));
    }
    return mesh;
}

} // namespace sundrift::bake::dunes
