#include "scenery/flamingos.hpp"

#include "scenery/clay.hpp"
#include "scenery/parts.hpp"

namespace sundrift::bake {
namespace {

using clay::Limb;

Mesh flamingo(bool feeding, Rgb pink) {
    const Material plumage{.colour = pink, .emission = 0.6F};
    const Limb raised{{0.18, 0.95, 0, 0.06},
                      {0.36, 1.08, 0, 0.04},
                      {0.24, 1.36, 0, 0.035},
                      {0.3, 1.58, 0, 0.04},
                      {0.42, 1.56, 0, 0.055}};
    const Limb lowered{
        {0.18, 0.95, 0, 0.06}, {0.42, 1, 0, 0.04}, {0.56, 0.7, 0, 0.035}, {0.56, 0.26, 0, 0.055}};
    const Limb& neck = feeding ? lowered : raised;
    const glm::vec3 head = neck.back();
    Mesh bird = clay::bough(neck, plumage);
    bird.add(ellipsoid({-0.03, 0.93, 0}, {0.3, 0.16, 0.14}, plumage, 1, 6));
    bird.add(clay::bough({{0, 0.98, -0.06, 0.11}, {-0.48, 0.84, 0, 0.01}}, vivid(pink * Rgb{1, 0.66, 0.72})));
    bird.add(clay::bough({{head, 0.055}, {head + glm::vec3{0.09, -0.13, 0}, 0.015}}, matt(hex(0x281c20))));
    bird.add(rod({{0, 0.85, 0}, {0, 0, 0}}, 0.02F, plumage));
    bird.add(rod({{0, 0.85, 0}, {-0.2, 0.5, 0}, feeding ? glm::vec3{-0.25, 0, 0} : glm::vec3{0.08, 0.48, 0}},
                 0.02F, plumage));
    return bird;
}

} // namespace

Mesh flamingos(int birds, int seed) {
    constexpr float spacing = 0.75F;
    Dice dice(seed);
    Mesh flock;
    for (int bird = 0; bird < birds; ++bird) {
        const glm::vec3 foot{(bird - birds / 2.0F + dice.unit()) * spacing, 0, dice.spread(0.6F)};
        const Rgb pink = glm::mix(hex(0xff7890), hex(0xffb0b0), dice.unit());
        const float yaw = dice.chance(0.35F) ? half_turn : 0;
        const float scale = dice.between(0.85F, 1.1F);
        flock.add(flamingo(dice.chance(0.3F), pink), placed(foot, yaw, scale));
    }
    return flock;
}

} // namespace sundrift::bake
