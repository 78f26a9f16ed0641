#include "scenery/people.hpp"

namespace sundrift::bake {
namespace {

constexpr std::array skin_tones{hex(0xffd0a8), hex(0xf0b080), hex(0xd09060), hex(0xa06840), hex(0x784830)};
constexpr std::array hair_colours{hex(0x302028), hex(0x603820), hex(0xe8b850), hex(0xb05020), hex(0x201828)};
constexpr std::array cloth_colours{hex(0xf03840), hex(0xffc820), hex(0x2080f0), hex(0x20c8b0), chalk,
                                   hex(0xff68b0), hex(0xff8828), hex(0x9060e8), chalk};

/// Keeps its colour even under a roof.
constexpr Material bright(Rgb colour) {
    return {.colour = colour, .emission = 0.5F};
}

Mesh arm(float side, bool raised, const Material& skin, const Material& sleeve) {
    const glm::vec3 shoulder{0.19F * side, 1.36, 0};
    const glm::vec3 elbow = raised ? glm::vec3{0.37F * side, 1.58, 0} : glm::vec3{0.28F * side, 1.1, 0};
    const glm::vec3 hand = raised ? glm::vec3{0.4F * side, 1.9, -0.05} : glm::vec3{0.25F * side, 0.86, -0.08};
    Mesh limb = rod({shoulder, elbow, hand}, 0.045F, skin);
    limb.add(rod({shoulder, lerp(shoulder, elbow, 0.55F)}, 0.064F, sleeve));
    limb.add(bead(hand, 0.055F, skin));
    return limb;
}

} // namespace

Mesh person(Pose pose, Dice& dice) {
    const Material skin = bright(dice.pick(skin_tones));
    const Material hair = matt(dice.pick(hair_colours));
    const Material shirt = bright(holiday_colour(dice));
    const Material shorts = bright(holiday_colour(dice) * 0.75F);

    Mesh figure = ellipsoid({0, 1.17, 0}, {0.19, 0.29, 0.12}, shirt, 0.65F, 5);
    figure.add_pair(rod({{0.1, 0, 0}, {0.09, 0.7, 0}}, 0.055F, skin));
    figure.add_pair(rod({{0.1, 0.58, 0}, {0.08, 0.98, 0}}, 0.095F, shorts));
    figure.add(ellipsoid({0, 1.58, 0}, {0.105, 0.13, 0.11}, skin, 1, 5));
    figure.add(ellipsoid({0, 1.63, 0.035}, {0.12, 0.115, 0.12}, hair, 1, 5));
    if (dice.chance(0.3F)) {
        figure.add(lathe({0, 1.66, 0}, {{0.23, 0}, {0.12, 0.03}, {0.1, 0.12}, {0, 0.13}},
                         sunny(holiday_colour(dice)), Axis::y, 8));
    }
    figure.add(arm(-1, pose != Pose::standing, skin, shirt));
    figure.add(arm(1, pose == Pose::cheering, skin, shirt));
    return figure;
}

Rgb holiday_colour(Dice& dice) {
    return dice.pick(cloth_colours);
}

} // namespace sundrift::bake
