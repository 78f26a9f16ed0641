#include "landscapes/savanna/animals.hpp"

#include "scenery/clay.hpp"
#include "scenery/noise.hpp"
#include "scenery/stones.hpp"

namespace sundrift::bake::savanna {
namespace {

using clay::Limb;

constexpr Rgb soot = hex(0x281c20);

Mesh eyes(glm::vec3 near_eye, float radius) {
    Mesh pair = bead(near_eye, radius, matt(soot));
    pair.add(bead(near_eye * glm::vec3{1, 1, -1}, radius, matt(soot)));
    return pair;
}

} // namespace

Mesh giraffe(float stride) {
    const Limb barrel{{-0.7, 2.3, 0, 0.42}, {0, 2.38, 0, 0.5}, {0.55, 2.58, 0, 0.5}};
    const Limb neck{{0.6, 2.75, 0, 0.38}, {1.1, 3.55, 0, 0.22}, {1.45, 4.4, 0, 0.16}, {1.66, 4.95, 0, 0.13}};
    const Limb head{{1.68, 5.02, 0, 0.17}, {1.95, 4.96, 0, 0.13}, {2.28, 4.8, 0, 0.08}};
    const Limb ear{{1.58, 5.1, 0, 0.05}, {1.42, 5.2, -0.14, 0.065}, {1.3, 5.24, -0.2, 0.03}};
    std::vector<Limb> body{barrel, neck, head, ear};
    const Limb foreleg{{0.6, 2.4, 0, 0.25},
                       {0.62, 1.7, 0, 0.125},
                       {0.66, 1.15, 0, 0.1},
                       {0.62, 0.6, 0, 0.065},
                       {0.64, 0.04, 0, 0.085}};
    clay::add_legs(body, foreleg, 0.2F, stride);
    const Limb hind_leg{{-0.75, 2.25, 0, 0.3},
                        {-0.72, 1.65, 0, 0.16},
                        {-0.98, 1.1, 0, 0.095},
                        {-0.95, 0.55, 0, 0.065},
                        {-0.92, 0.04, 0, 0.085}};
    clay::add_legs(body, hind_leg, 0.2F, stride);
    Mesh animal = clay::sculpt(body, 0.04F, 0.14F, sunny(chalk)).decorate([](SurfacePoint& point) {
        const float patch = smooth_ramp(0.05F, 0.08F, to_crack(glm::vec2{point.position} * 3.4F));
        const float patterned =
            smooth_ramp(0.7F, 1.5F, point.position.y) * smooth_ramp(2.0F, 1.7F, point.position.x);
        point.material.colour = glm::mix(hex(0xf8d898), hex(0xa04818), patch * patterned);
    });
    const Material mane = sunny(hex(0x683018));
    animal.add(rod({{0.35, 3.05, 0}, {0.9, 3.66, 0}, {1.3, 4.48, 0}, {1.54, 5.02, 0}}, 0.05F, mane));
    animal.add(clay::bough(
        {{-1.08, 2.45, 0, 0.04}, {-1.28, 1.9, 0, 0.025}, {-1.3, 1.5, 0, 0.06}, {-1.28, 1.2, 0, 0.01}}, mane));
    for (const float x : {1.64F, 1.76F}) {
        animal.add(clay::bough({{x, 5.1, 0, 0.03}, {x - 0.06F, 5.4, 0, 0.045}}, mane));
    }
    animal.add(eyes({1.86, 5.04, -0.125}, 0.035F));
    return animal;
}

Mesh elephant(float stride) {
    constexpr Rgb hide = hex(0x887878);
    const Limb barrel{{-1.1, 2, 0, 0.92}, {-0.1, 1.95, 0, 1.02}, {0.8, 2.2, 0, 0.95}};
    const Limb head{{1.6, 2.55, 0, 0.66}, {2.05, 2.5, 0, 0.55}};
    const Limb trunk{{2.3, 2.3, 0, 0.36},
                     {2.66, 1.7, 0, 0.24},
                     {2.74, 1, 0, 0.17},
                     {2.95, 0.55, 0, 0.12},
                     {3.25, 0.66, 0, 0.09}};
    const Limb tail{{-1.95, 2.3, 0, 0.08}, {-2.2, 1.7, 0, 0.05}, {-2.2, 1.1, 0, 0.07}};
    std::vector<Limb> body{barrel, head, trunk, tail};
    const Limb foreleg{{0.85, 1.9, 0, 0.46}, {0.88, 1, 0, 0.31}, {0.88, 0.4, 0, 0.26}, {0.9, 0.1, 0, 0.3}};
    clay::add_legs(body, foreleg, 0.48F, stride);
    const Limb hind_leg{
        {-1.25, 1.9, 0, 0.58}, {-1.2, 1, 0, 0.35}, {-1.38, 0.4, 0, 0.26}, {-1.34, 0.1, 0, 0.3}};
    clay::add_legs(body, hind_leg, 0.48F, -stride);
    Mesh animal = clay::sculpt(body, 0.06F, 0.22F, sunny(hide));
    for (const float side : {-1.0F, 1.0F}) {
        Mesh ear = ellipsoid({-0.5, 0.08, 0}, {0.66, 0.62, 0.07}, sunny(hide));
        ear.add(ellipsoid({-0.34, -0.36, 0}, {0.42, 0.68, 0.07}, sunny(hide)));
        animal.add(ear, placed({1.66, 2.6, 0.62F * side}, 0.62F * side));
    }
    animal.decorate([=](SurfacePoint& point) {
        point.material.colour = hide * lerp(0.84F, 1.08F, noise(point.position * glm::vec3{3, 11, 3}));
    });
    for (const float z : {-0.33F, 0.33F}) {
        animal.add(clay::bough({{2.25, 2.05, z, 0.1}, {2.7, 1.62, z * 1.2F, 0.085}, {3.4, 1.66, z, 0.015}},
                               vivid(hex(0xfff0d0))));
    }
    animal.add(eyes({2.2, 2.6, -0.52}, 0.055F));
    return animal;
}

Mesh elephant_family() {
    Mesh family;
    family.add(elephant(0.3F), placed({1.2, 0, 0}));
    family.add(elephant(-0.35F), placed({-2.7, 0, -0.5}, 0, 0.48F));
    return family;
}

Mesh zebra(bool grazing, float stride) {
    const glm::vec3 poll = grazing ? glm::vec3{1.1, 0.62, 0} : glm::vec3{0.95, 1.68, 0};
    const glm::vec3 muzzle = poll + (grazing ? glm::vec3{0.16, -0.42, 0} : glm::vec3{0.36, -0.26, 0});
    const Limb barrel{{-0.52, 1.06, 0, 0.31}, {0, 1, 0, 0.33}, {0.42, 1.04, 0, 0.3}};
    const Limb neck{{0.5, 1.12, 0, 0.25}, {poll, 0.14}};
    const Limb head{{poll, 0.14}, {muzzle, 0.08}};
    const Limb ear{{poll + glm::vec3{0, 0.1, 0}, 0.045}, {poll + glm::vec3{0.02, 0.28, 0}, 0.035}};
    const Limb mane{{0.45, 1.36, 0, 0.04}, {poll + glm::vec3{-0.06, 0.17, 0}, 0.06}};
    const Limb tail{{-0.8, 1.2, 0, 0.035}, {-0.95, 0.95, 0, 0.03}, {-0.96, 0.6, 0, 0.05}};
    std::vector<Limb> body{barrel, neck, head, ear, mane, tail};
    const Limb foreleg{{0.45, 0.95, 0, 0.14}, {0.46, 0.5, 0, 0.06}, {0.46, 0.03, 0, 0.05}};
    clay::add_legs(body, foreleg, 0.13F, stride);
    const Limb hind_leg{
        {-0.55, 1, 0, 0.2}, {-0.56, 0.7, 0, 0.11}, {-0.72, 0.45, 0, 0.055}, {-0.68, 0.03, 0, 0.05}};
    clay::add_legs(body, hind_leg, 0.13F, -stride);
    return clay::sculpt(body, 0.03F, 0.08F, sunny(chalk)).decorate([=](SurfacePoint& point) {
        // The stripes fan out from a point under the belly, and so run round the legs and over the back.
        const glm::vec2 at = glm::vec2{point.position} - glm::vec2{0.05, 0.55};
        const float band = std::atan2(at.x, at.y) * 4.2F + 2.2F * at.x + 0.4F * noise(at * 5.0F);
        const bool dark = glm::fract(band) < 0.5F || glm::distance(point.position, muzzle) < 0.13F;
        point.material.colour = dark ? soot : hex(0xfff0e0);
    });
}

Mesh lion() {
    constexpr Rgb mane = hex(0x783818);
    constexpr int locks = 90;
    constexpr glm::vec3 nape{0.72, 1.22, 0};
    const Limb barrel{{-0.7, 0.88, 0, 0.25}, {-0.2, 0.88, 0, 0.24}, {0.4, 0.88, 0, 0.33}};
    const Limb neck{{0.5, 1, 0, 0.25}, {0.98, 1.38, 0, 0.2}};
    const Limb muzzle{{1, 1.39, 0, 0.19}, {1.26, 1.36, 0, 0.115}};
    const Limb tail{
        {-0.9, 0.98, 0, 0.05}, {-1.2, 0.62, 0, 0.04}, {-1.5, 0.58, 0, 0.04}, {-1.62, 0.85, 0, 0.04}};
    std::vector<Limb> body{barrel, neck, muzzle, tail};
    const Limb foreleg{{0.48, 0.85, 0, 0.17}, {0.48, 0.4, 0, 0.095}, {0.54, 0.05, 0, 0.09}};
    clay::add_legs(body, foreleg, 0.15F, 0.1F);
    const Limb hind_leg{
        {-0.7, 0.85, 0, 0.21}, {-0.64, 0.55, 0, 0.13}, {-0.88, 0.32, 0, 0.07}, {-0.82, 0.05, 0, 0.08}};
    clay::add_legs(body, hind_leg, 0.15F, -0.16F);
    Mesh animal = clay::sculpt(body, 0.03F, 0.1F, sunny(hex(0xd89840)));
    Dice dice(1);
    for (int lock = 0; lock < locks; ++lock) {
        const glm::vec3 root = nape + dice.direction() * glm::vec3{0.22, 0.34, 0.24};
        const glm::vec3 tip = root + (root - nape) * 0.4F + glm::vec3{-0.16, -0.2, 0};
        animal.add(ellipsoid(root, glm::vec3{0.11F}, sunny(mane), 1, 4));
        animal.add(clay::bough({{root, 0.11}, {tip, 0.01}}, sunny(mane * dice.between(0.7F, 1.25F))));
    }
    animal.add(bead({-1.62, 0.9, 0}, 0.08F, sunny(mane)));
    animal.add(bead({1.36, 1.41, 0}, 0.04F, matt(soot)));
    animal.add(eyes({1.13, 1.46, -0.13}, 0.025F));
    return animal;
}

} // namespace sundrift::bake::savanna
