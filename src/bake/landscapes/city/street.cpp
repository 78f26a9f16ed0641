#include "landscapes/city/street.hpp"

#include "landscapes/city/palette.hpp"
#include "scenery/neon.hpp"
#include "scenery/steelwork.hpp"

namespace sundrift::bake::city {
namespace {

/// Part of an ellipse, anticlockwise from the right.
Stroke arc(glm::vec2 centre, glm::vec2 radii, float from, float to) {
    constexpr int spans = 32;
    Stroke points;
    for (int point = 0; point <= spans; ++point) {
        const float angle = lerp(from, to, static_cast<float>(point) / spans);
        points.push_back(centre + radii * glm::vec2{std::cos(angle), std::sin(angle)});
    }
    return points;
}

/// Strokes in the unit square. The first takes one colour and the rest another.
std::vector<Stroke> emblem_strokes(int design) {
    switch (design % emblem_designs) {
    case 0: // a cocktail
        return {{{0, 0}, {-0.75, 0.75}, {0.75, 0.75}, {0, 0}, {0, -0.85}, {-0.4, -0.9}, {0.4, -0.9}},
                ring({0.05, 0.42}, 0.13F),
                {{0.15, 0.55}, {0.55, 1.05}}};
    case 1:
        return {star(1), star(0.5F)};
    case 2: // a bowl of noodles
        return {{{-0.9, 0}, {0.9, 0}, {0.75, -0.45}, {0.35, -0.8}, {-0.35, -0.8}, {-0.75, -0.45}, {-0.9, 0}},
                {{-0.45, 0.15}, {-0.55, 0.4}, {-0.35, 0.65}, {-0.45, 0.9}},
                {{-0.1, 0.15}, {-0.2, 0.4}, {0, 0.65}, {-0.1, 0.9}},
                {{0.25, 0.15}, {0.95, 0.85}}};
    case 3: // a flash of lightning
        return {{{0.25, 0.8},
                 {-0.42, -0.1},
                 {-0.03, -0.1},
                 {-0.25, -0.8},
                 {0.42, 0.12},
                 {0.03, 0.12},
                 {0.25, 0.8}},
                ring({0, 0}, 1)};
    default: // two quavers
        return {{{-0.3, -0.6}, {-0.3, 0.7}, {0.7, 0.95}, {0.7, -0.35}},
                ring({-0.56, -0.62}, 0.26F),
                ring({0.44, -0.37}, 0.26F)};
    }
}

/// A banded sun over a grid that runs to the horizon, at a place in the square from -1 to 1.
Rgb sunset_advert(glm::vec2 place, Rgb tint) {
    constexpr float horizon = -0.15F;
    if (place.y < horizon) {
        const glm::vec2 ground = glm::vec2{place.x * 2.4F, 3} / (horizon + 0.25F - place.y);
        const bool on_line = glm::fract(ground.x) < 0.1F || glm::fract(ground.y) < 0.12F;
        return on_line ? tint * 0.8F : midnight + tint * 0.14F;
    }
    const bool in_sun = glm::length(place * glm::vec2{1.35, 1} - glm::vec2{0, 0.2}) < 0.64F &&
                        glm::fract(place.y * 7) > 0.4F - place.y;
    return in_sun ? glm::mix(magenta, hex(0xfff070), ramp(horizon, 0.7F, place.y))
                  : glm::mix(tint * 0.7F, hex(0x281070), ramp(horizon, 0.9F, place.y));
}

/// The bars of a sound meter.
Rgb meter_advert(glm::vec2 place, Rgb tint) {
    const float bar = std::floor(place.x * 7);
    const bool lit = place.y < 0.45F + 0.3F * std::sin(bar * 1.9F) + 0.15F * std::sin(bar * 0.7F) &&
                     glm::fract(place.x * 7) > 0.2F && glm::fract(place.y * 8) > 0.25F;
    return lit ? glm::mix(tint, hex(0xfff070), ramp(-0.4F, 0.9F, place.y)) : hex(0x201058);
}

} // namespace

Stroke ring(glm::vec2 centre, float radius) {
    return arc(centre, glm::vec2{radius}, 0, full_turn);
}

Stroke star(float radius) {
    constexpr int corners = 10;
    Stroke points;
    for (int corner = 0; corner <= corners; ++corner) {
        const float angle = full_turn * corner / corners;
        points.push_back(glm::vec2{std::sin(angle), std::cos(angle)} * radius *
                         (corner % 2 == 0 ? 1 : 0.42F));
    }
    return points;
}

Mesh silhouette(Dice& dice) {
    const Material dark = luminous(midnight, 0);
    const float stride = dice.between(0.08F, 0.26F);
    Mesh figure = ellipsoid({0, 1.15, 0}, {0.23, 0.38, 0.14}, dark, 0.7F, 5);
    figure.add(bead({0, 1.64, 0}, 0.13F, dark));
    figure.add_pair(rod({{0.08, 0.9, 0}, {stride, 0, 0}}, 0.075F, dark));
    if (dice.chance(0.4F)) {
        figure.add(lathe({0.1, 1.85, 0}, {{0.6, 0}, {0.4, 0.22}, {0, 0.32}}, vivid(dice.pick(neon_colours)),
                         Axis::y, 8));
    }
    return figure;
}

Mesh neon_emblem(int design, float radius) {
    Rgb colour = neon_colours.at((design + 1) % neon_colours.size());
    Mesh emblem = panel(circle({0, 0}, 1.25F * radius), 0.1F, luminous(midnight + colour * 0.1F, 0));
    for (const Stroke& stroke : emblem_strokes(design)) {
        emblem.add(neon_line(stroke, 0, 0.042F, colour), placed({}, 0, radius));
        colour = neon_colours.at(design % neon_colours.size());
    }
    return emblem;
}

Mesh video_screen(glm::vec2 half_size, int design) {
    constexpr std::array brands{"DUSKWAVE", "PULSE FM", "AFTERGLO", "HYPERTONE", "ZESTELLO"};
    const Rgb tint = neon_colours.at((design + 1) % neon_colours.size());
    Mesh screen =
        panel(rectangle(-half_size, half_size), -0.02F, matt(chalk)).decorate([=](SurfacePoint& point) {
            const glm::vec2 place = glm::vec2{point.position} / half_size;
            const Rgb picture = design % 2 == 0 ? sunset_advert(place, tint) : meter_advert(place, tint);
            point.material = luminous(place.y < -0.58F ? midnight : picture, 0.22F);
        });
    screen.add(neon_board({}, half_size, tint));
    screen.add(lettering(brands.at(design % brands.size()), {0, -0.78F * half_size.y, -0.1},
                         half_size * glm::vec2{1.7, 0.26}, luminous(chalk, 0.2F)));
    return screen;
}

Mesh pylon_sign(int design) {
    constexpr std::array words{"LOUNGE", "MOTEL", "NOODLE", "CHARGE", "DANCE"};
    constexpr glm::vec2 badge{0, 7.2};
    const Rgb colour = neon_colours.at(design % neon_colours.size());
    Mesh sign = beam({0, -0.4, 0.3}, {badge, 0.3}, 0.3F, night_steel);

    sign.add(neon_emblem(design, 1.55F), placed({badge, 0}));
    sign.add(neon_board({0, 4.4, 0}, {2.2, 0.75}, colour));
    sign.add(
        lettering(words.at(design), {0, 4.4, -0.1}, {3.8, 0.8}, luminous(lamplight, 0.6F), {.weight = 1.5F}));
    return sign;
}

Mesh screen_on_legs(int design) {
    Mesh hoarding;
    hoarding.add(video_screen({4.6, 3}, design), placed({0, 7.5, 0}));
    hoarding.add_pair(girder({3, -0.5, 0.6}, {3, 5, 0.6}, {0.7, 0.7}, night_steel));
    return hoarding;
}

Mesh street_lamp(Hand arm, Rgb colour) {
    const auto towards = static_cast<float>(arm);
    const glm::vec3 head{4 * towards, 10, 0};
    Mesh lamp = tapered(
        {{0, -0.3, 0}, {0, 3, 0}, {0, 6, 0}, {0.25F * towards, 8.6, 0}, {1.6F * towards, 9.9, 0}, head},
        0.17F, 0.07F, night_steel, {8, 30});
    lamp.add(ellipsoid(head + upward * 0.08F, {0.85, 0.14, 0.3}, night_steel));
    lamp.add(ellipsoid(head - upward * 0.05F, {0.7, 0.14, 0.33}, neon(lamplight)));
    lamp.add(neon_line({{0, 1.6}, {0, 5.4}}, -0.18F, 0.05F, colour));
    return lamp;
}

Mesh light_arch(Rgb colour) {
    constexpr float foot = 14.5F;
    const Stroke edge{{-foot, -0.3},  {-foot - 1.2F, 6}, {-foot + 4, 12},
                      {foot - 4, 12}, {foot + 1.2F, 6},  {foot, -0.3}};
    Mesh arch = neon_line(edge, -0.4F, 0.15F, colour);
    for (std::size_t corner = 1; corner < edge.size(); ++corner) {
        arch.add(beam({edge[corner - 1], 0.2}, {edge[corner], 0.2}, 0.7F, vivid(midnight + colour * 0.3F)));
    }
    return arch;
}

Mesh lantern_line() {
    constexpr int lanterns = 17;
    constexpr glm::vec3 left{-15, 10.5, 0};
    constexpr glm::vec3 right{15, 10.5, 0};
    constexpr float sag = 1.7F;
    constexpr std::array papers{hex(0xff3838), amber, magenta};
    Mesh line = cable(left, right, sag, 0.04F, night_steel);
    line.add_pair(rod({{right.x, -0.4, 0}, right}, 0.12F, night_steel));
    for (int lantern = 0; lantern < lanterns; ++lantern) {
        const glm::vec3 centre = along_cable(left, right, sag, (lantern + 0.5F) / lanterns) - upward * 0.55F;
        const Rgb paper = papers.at(lantern % papers.size());
        line.add(ellipsoid(centre, {0.42, 0.46, 0.42}, luminous(paper, 0.8F), 0.85F, 6)
                     .decorate([=](SurfacePoint& point) {
                         point.material.colour =
                             glm::mix(paper, lamplight, 0.7F * std::pow(std::abs(point.normal.z), 4.0F));
                     }));
    }
    return line;
}

} // namespace sundrift::bake::city
