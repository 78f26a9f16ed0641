#include "scenery/birds.hpp"

#include "scenery/foliage.hpp"

namespace sundrift::bake {
namespace {

constexpr Material gull_white{.colour = hex(0xffffff), .emission = 0.55F};
constexpr Material gull_beak = vivid(hex(0xffbc28));
constexpr Material gull_legs = vivid(hex(0xff7c1c));
constexpr Rgb gull_grey = hex(0xb8c4d8);
constexpr Rgb gull_black = hex(0x242c40);

/// Three rows of feathers, reaching out along +z. The tips spread like fingers.
Mesh wing(const Plumage& plumage, float flex) {
    constexpr int feathers = 15;
    const std::array rows{plumage.quills, plumage.coverts, plumage.body};
    Mesh mesh;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (int feather = 0; feather < feathers; ++feather) {
            const float out = static_cast<float>(feather) / (feathers - 1);
            const glm::vec3 root{0.12F + 0.1F * std::sin(2.4F * out), flex * out * out + 0.01F * row,
                                 0.66F * out};
            const glm::vec3 lie =
                level_direction(half_turn - 1.55F * out * out) + upward * (2 * flex * out * out);
            const float length = 0.46F - 0.125F * row;
            add_leaf(mesh, root, lie * length, glm::cross(lie, upward) * 0.07F, upward, rows.at(row));
        }
    }
    return mesh;
}

void add_tail_and_wings(Mesh& bird, const Plumage& plumage, float beat) {
    constexpr float stroke = 0.5F; // radians each way
    const float lift = 0.1F + stroke * std::sin(full_turn * beat);
    const float flex = -0.1F * std::cos(full_turn * beat);
    for (int feather = -3; feather <= 3; ++feather) {
        const glm::vec3 lie = level_direction(half_turn + 0.05F * feather / plumage.tail_length);
        add_leaf(bird, {-0.2, 0.003F * feather, 0}, lie * plumage.tail_length, {0, 0, 0.05}, upward,
                 plumage.head);
    }
    for (const float side : {-1.0F, 1.0F}) {
        glm::mat4 mirror{1.0F};
        mirror[2][2] = side;
        bird.add(wing(plumage, flex), mirror * pitched(-lift));
    }
}

Mesh gull_body() {
    Mesh gull = ellipsoid({}, {0.3, 0.12, 0.11}, gull_white, 1, 8);
    gull.add(ellipsoid({0.27, 0.1, 0}, {0.1, 0.085, 0.075}, gull_white, 1, 6));
    gull.add(lathe({0.35, 0.09, 0}, {{0.03, 0}, {0, 0.14}}, gull_beak, Axis::x, 6));
    gull.add(panel({{-0.2, -0.05}, {-0.2, 0.07}, {-0.48, 0.04}}, 0, gull_white));
    for (const float z : {-0.068F, 0.068F}) {
        gull.add(bead({0.3, 0.125, z}, 0.014F, matt(gull_black)));
    }
    return gull;
}

/// Seen from the side and a little below, flying to the left. `beat` is the height of its wing tips, m.
Mesh far_bird(float beat, Rgb plumage, Rgb wing_tips) {
    Mesh bird = ellipsoid({}, {0.42, 0.13, 0.13}, vivid(plumage * 0.92F), 1, 4);
    bird.add(rod({{-0.3, 0.02, 0}, {-0.85, 0.1, 0}}, 0.05F, vivid(plumage)));
    bird.add(rod({{0.3, 0, 0}, {0.75, -0.05, 0}}, 0.03F, vivid(wing_tips)));
    for (const float side : {-1.0F, 1.0F}) {
        const glm::vec3 wrist{-0.2F + 0.2F * side, beat * 0.6F, 0.5F * side};
        const glm::vec3 trailing = wrist + glm::vec3{0.42, -0.04, 0};
        bird.add_quad({-0.24, 0, 0}, wrist, trailing, {0.22, 0, 0}, vivid(plumage));
        bird.add_triangle(wrist, {0.3F + 0.4F * side, beat, side}, trailing, vivid(wing_tips));
    }
    return bird;
}

Mesh skein(int birds, float phase, Rgb plumage, Rgb wing_tips) {
    Dice dice(birds);
    Mesh flock;
    for (int bird = 0; bird < birds; ++bird) {
        const float arm = bird % 2 == 0 ? 0.42F : -0.3F;
        const glm::vec3 place =
            glm::vec3{(birds / 2.0F - bird) * 1.2F, bird * arm, 0} + dice.within({0.3, 0.2, 0});
        const float beat = 0.15F + 0.85F * std::sin(phase + bird * golden_angle);
        flock.add(far_bird(beat, plumage, wing_tips), placed(place, half_turn));
    }
    return flock;
}

} // namespace

Mesh flying_bird(const Plumage& plumage, float beat) {
    constexpr float bank = -1.1F;
    Mesh bird = ellipsoid({}, {0.32, 0.1, 0.11}, sunny(plumage.body), 1, 6);
    bird.add(ellipsoid({0.33, 0.02, 0}, {0.12, 0.075, 0.075}, vivid(plumage.head), 1, 5));
    bird.add(
        tapered({{0.42, 0.02, 0}, {0.5, 0.01, 0}, {0.53, -0.04, 0}}, 0.04F, 0.005F, vivid(hex(0xffd040))));
    add_tail_and_wings(bird, plumage, beat);
    return bird.moved(placed({}, 0.35F, plumage.wing_length) * pitched(bank));
}

Mesh snowy_owl(float beat) {
    constexpr Plumage plumage{1, 0.3F, chalk, chalk, hex(0xe8ecf8), hex(0xb8c0dc)};
    constexpr float rearing = 0.85F; // radians
    constexpr glm::vec3 head{0, 0.25, -0.2};
    constexpr glm::vec3 eye = head + glm::vec3{0.075, 0.01, -0.14};
    const Material jet = matt(hex(0x202030));
    Mesh body = ellipsoid({}, {0.3, 0.16, 0.17}, sunny(chalk), 1, 8);
    add_tail_and_wings(body, plumage, beat);
    Mesh owl;
    owl.add(body, placed({}, quarter_turn) * rolled(rearing));
    owl.add(ellipsoid(head, {0.19, 0.16, 0.16}, sunny(chalk), 0.9F, 8));
    owl.add_pair(bead(eye, 0.052F, vivid(hex(0xffc810))));
    owl.add_pair(bead(eye - glm::vec3{0, 0, 0.04}, 0.026F, jet));
    owl.add(ellipsoid(head - glm::vec3{0, 0.05, 0.16}, {0.018, 0.04, 0.02}, jet, 1, 4));
    return owl;
}

Mesh flying_gull(float beat) {
    constexpr float arm = 0.42F;
    constexpr float hand = 0.56F;
    const float arm_lift = 0.35F + 0.6F * std::sin(beat * full_turn);
    const float hand_lift = -0.1F + 0.75F * std::sin(beat * full_turn - 0.9F);
    Mesh gull = gull_body();
    for (const float side : {-1.0F, 1.0F}) {
        const glm::vec3 wrist{0.14, arm * std::sin(arm_lift), side * arm * std::cos(arm_lift)};
        const glm::vec3 tip = wrist + glm::vec3{-0.5, std::sin(hand_lift), side * std::cos(hand_lift)} * hand;
        const auto wing = [&](float u, float v) {
            const glm::vec3 edge =
                v < 0.5F ? lerp({0.12, 0.04, 0}, wrist, 2 * v) : lerp(wrist, tip, 2 * v - 1);
            return edge - glm::vec3{0.3, 0.14, 0} * (u * (1 - v * v * v));
        };
        gull.add(grid({1, 8}, wing, gull_white)
                     .decorate(stripes({0, 6}, {chalk, chalk, chalk, chalk, gull_grey, gull_black})));
    }
    return gull;
}

Mesh perched_gull() {
    constexpr float leg_length = 0.3F;
    Mesh gull;
    gull.add(gull_body(), placed(upward * leg_length) * rolled(0.35F));
    gull.add(ellipsoid({-0.08, leg_length, 0}, {0.26, 0.085, 0.13}, sunny(gull_grey), 1, 6));
    gull.add(ellipsoid({-0.36, leg_length - 0.04F, 0}, {0.13, 0.03, 0.06}, matt(gull_black), 1, 4));
    gull.add_pair(rod({{0.03, 0, 0}, {0.02, leg_length, 0}}, 0.013F, gull_legs));
    return gull;
}

void add_skein(PropList& list, const std::string& name, int birds, Rgb plumage, Rgb wing_tips) {
    constexpr int frames = 6;
    constexpr Viewpoint level_with_them{.height = 2.8F, .distance = 34};
    for (int frame = 0; frame < frames; ++frame) {
        list.add(name, level_with_them(20), skein, birds, full_turn * frame / frames, plumage, wing_tips);
    }
}

} // namespace sundrift::bake
