#include "scenery/wayside.hpp"

#include "scenery/building.hpp"

namespace sundrift::bake {
namespace {

/// Painted planks inside a border of the letters' colour.
Mesh sign_board(glm::vec2 low, glm::vec2 high, float border, const Signwriting& style) {
    constexpr float plank_width = 0.42F;
    Mesh board = panel(rectangle(low + border, high - border), -0.32F, vivid(style.board))
                     .decorate([=](SurfacePoint& point) {
                         const bool seam = glm::fract(point.position.y / plank_width) < 0.07F;
                         point.material.colour *=
                             lerp(0.82F, 1.08F, ramp(low.y, high.y, point.position.y)) * (seam ? 0.88F : 1);
                     });
    board.add(panel(rectangle(low, high), -0.3F, vivid(style.letters)));
    return board;
}

Mesh wooden_chevron(Hand pointing, const Signwriting& style) {
    constexpr float height = 1.9F;
    const auto towards = static_cast<float>(pointing);
    Mesh sign = sign_board({-0.92, height - 0.6F}, {0.92, height + 0.6F}, 0.07F, style);
    sign.add_pair(block({0.44, -0.3, -0.28}, {0.6, height + 0.72F, -0.1}, sunny(style.posts)));
    for (const float tail : {-0.62F, -0.02F}) {
        for (const float edge : {height - 0.42F, height + 0.42F}) {
            sign.add(panel({{towards * tail, edge},
                            {towards * (tail + 0.3F), edge},
                            {towards * (tail + 0.68F), height},
                            {towards * (tail + 0.38F), height}},
                           -0.34F, vivid(style.letters)));
        }
    }
    return sign;
}

Mesh wooden_gantry(std::string_view text, const Signwriting& style) {
    constexpr float leg = 8.6F;
    constexpr float low = 6.8F;
    constexpr float high = 8.9F;
    constexpr int sprays = 30;
    const Material wood = sunny(style.posts);
    Mesh half = block({leg - 0.3F, 0, -0.25}, {leg + 0.3F, high + 0.3F, 0.35}, wood);
    half.add(masonry({leg - 0.5F, -0.5, -0.45}, {leg + 0.5F, 1.1, 0.55}));
    half.add(rod({{leg, low - 1.7F, 0}, {leg - 1.9F, low, 0}}, 0.15F, wood));
    for (const float y : {low - 0.1F, high}) {
        half.add(block({0, y - 0.05F, -0.2}, {leg + 0.9F, y + 0.3F, 0.3}, wood));
    }
    Mesh frame = sign_board({1.6F - leg, low - 0.1F}, {leg - 1.6F, high + 0.1F}, 0.12F, style);
    frame.add_pair(half);
    frame.add(tiled_roof({2 * leg + 2.6F, 1.3}, 0.9F, {leg + 0.7F, 0}, style.roof),
              placed({0, high + 0.3F, 0.1}));
    frame.add(lettering(text, {0, (low + high) / 2, -0.36}, {12.2, 1.4},
                        {.colour = style.letters, .emission = 1}, {.weight = 2.4F}));
    Dice dice(1);
    for (int spray = 0; spray < sprays; ++spray) {
        const float up = static_cast<float>(spray) / sprays;
        const float side = spray % 2 == 0 ? -1 : 1;
        const glm::vec3 centre{side * (leg + dice.spread(0.5F) - 0.5F * up * up),
                               lerp(1.0F, high, std::sqrt(up)), -0.5};
        const glm::vec2 size = glm::vec2{0.55, 0.45} * dice.between(0.7F, 1.3F);
        frame.add(leaf_spray(centre, size, style.garland, dice.spread(0.4F), dice));
    }
    return frame;
}

/// Seen from the side and a little below, flying to the left. `beat` is the height of its wing tips, m.
Mesh flying_bird(float beat, Rgb plumage, Rgb wing_tips) {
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
        flock.add(flying_bird(beat, plumage, wing_tips), placed(place, half_turn));
    }
    return flock;
}

} // namespace

void add_wooden_signs(PropList& list, const Signwriting& style) {
    list.add("chevron-left", from_the_front(100), wooden_chevron, Hand::left, style);
    list.add("chevron-right", from_the_front(100), wooden_chevron, Hand::right, style);
    list.add("bend-left", from_the_front(60), bend_sign, Hand::left);
    list.add("bend-right", from_the_front(60), bend_sign, Hand::right);
    list.add("gantry-start", from_the_front(44), wooden_gantry, "START", style);
    list.add("gantry-checkpoint", from_the_front(48), wooden_gantry, "CHECKPOINT", style);
    list.add("gantry-goal", from_the_front(44), wooden_gantry, "GOAL", style);
}

void add_skein(PropList& list, const std::string& name, int birds, Rgb plumage, Rgb wing_tips) {
    constexpr int frames = 6;
    for (int frame = 0; frame < frames; ++frame) {
        list.add(name, from_the_front(20), skein, birds, full_turn * frame / frames, plumage, wing_tips);
    }
}

} // namespace sundrift::bake
