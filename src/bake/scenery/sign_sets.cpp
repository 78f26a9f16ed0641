#include "scenery/sign_sets.hpp"

#include "scenery/building.hpp"
#include "scenery/glowing.hpp"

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
    Mesh sign = sign_board({-0.92, chevron_height - 0.6F}, {0.92, chevron_height + 0.6F}, 0.07F, style);
    sign.add_pair(block({0.44, -0.3, -0.28}, {0.6, chevron_height + 0.72F, -0.1}, sunny(style.posts)));
    add_chevrons(sign, pointing, chevron_height, -0.34F, 0.3F, vivid(style.letters));
    return sign;
}

Mesh wooden_gantry(std::string_view text, const Signwriting& style) {
    constexpr float leg = gantry_leg;
    constexpr float low = gantry_clearance;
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

Mesh liveried_chevron(Hand pointing, const Livery& livery) {
    constexpr glm::vec2 centre{0, chevron_height};
    constexpr glm::vec2 half_size{0.9, 0.6};
    constexpr float border = 0.06F;
    Mesh sign = panel(rectangle(centre - half_size, centre + half_size), 0, vivid(livery.arrow));
    sign.add(panel(rectangle(centre - half_size + border, centre + half_size - border), -0.01F,
                   vivid(livery.board)));
    sign.add(lettering(pointing == Hand::left ? "<<" : ">>", {centre, -0.02}, {1.45, 0.95},
                       vivid(livery.arrow), {.weight = 2.7F, .slant = 0, .spacing = 0.4F}));
    sign.add_pair(block({0.46, -0.3, 0.02}, {0.56, centre.y, 0.1}, sunny(timber)));
    return sign;
}

Mesh cased_gantry(std::string_view text, Rgb colour, Rgb accent, const Mesh& pier) {
    constexpr glm::vec3 leg{gantry_leg, 0, 0.4};
    Mesh mesh = gantry(text, colour, accent);
    mesh.add(pier, placed(leg));
    mesh.add(pier, placed(leg * glm::vec3{-1, 1, 1}));
    return mesh;
}

} // namespace

void add_road_signs(PropList& list, const SignSet& signs) {
    const auto add = [&](const char* name, float pixels_per_metre, const auto& model, auto... arguments) {
        const View view = signs.seen_from(pixels_per_metre);
        if (signs.glows) {
            add_glowing(list, name, view, model, arguments...);
        } else {
            list.add(name, view, model, arguments...);
        }
    };
    const auto add_gantry = [&](const char* name, const char* text, const Banner& banner) {
        add(name, banner.pixels_per_metre, signs.gantry_model, text, banner.colour, banner.accent);
    };
    add("chevron-left", signs.chevron_pixels, signs.chevron_model, Hand::left);
    add("chevron-right", signs.chevron_pixels, signs.chevron_model, Hand::right);
    add("bend-left", signs.bend_pixels, signs.bend_model, Hand::left);
    add("bend-right", signs.bend_pixels, signs.bend_model, Hand::right);
    add_gantry("gantry-start", "START", signs.start);
    add_gantry("gantry-checkpoint", "CHECKPOINT", signs.checkpoint);
    add_gantry("gantry-goal", "GOAL", signs.goal);
}

SignSet wooden_signs(Viewpoint seen_from, const Signwriting& style) {
    return {
        .seen_from = seen_from,
        .start = {44, style.board, style.letters},
        .checkpoint = {48, style.board, style.letters},
        .goal = {44, style.board, style.letters},
        .chevron_pixels = 100,
        .chevron_model = [=](Hand pointing) { return wooden_chevron(pointing, style); },
        .gantry_model =
            [=](std::string_view text, Rgb board, Rgb letters) {
                return wooden_gantry(text, {board, letters, style.posts, style.roof, style.garland});
            },
    };
}

SignSet liveried_signs(Viewpoint seen_from, const Livery& livery) {
    return {
        .seen_from = seen_from,
        .start = {38, livery.banner, livery.accent},
        .checkpoint = {42, livery.banner, livery.accent},
        .goal = {42, livery.banner, livery.accent},
        .chevron_pixels = 100,
        .chevron_model = [=](Hand pointing) { return liveried_chevron(pointing, livery); },
        .gantry_model = [=](std::string_view text, Rgb colour,
                            Rgb accent) { return cased_gantry(text, colour, accent, livery.pier()); },
    };
}

} // namespace sundrift::bake
