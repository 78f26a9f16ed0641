#include "scenery/signs.hpp"

#include "scenery/parts.hpp"

namespace sundrift::bake {
namespace {

constexpr Material galvanised = sunny(hex(0xb8c0d0));
constexpr Rgb warning_red = hex(0xf02838);
constexpr Rgb warning_yellow = hex(0xffcc18);

/// A board with round corners in the plane z, graded from top to bottom inside a border.
Mesh board(glm::vec3 centre, glm::vec2 half_size, float border, Rgb border_colour, Rgb top, Rgb bottom) {
    const auto beyond_edge = [=](const glm::vec3& point) {
        return rounded_box_distance(point - centre, half_size, 1.8F * border);
    };
    const auto paint = [=](SurfacePoint& point) {
        const float up = ramp(-half_size.y, half_size.y, point.position.y - centre.y);
        point.material.colour =
            beyond_edge(point.position) > -border ? border_colour : glm::mix(bottom, top, up);
    };
    const glm::vec2 middle = centre;
    return panel(rectangle(middle - half_size, middle + half_size), centre.z, vivid(top))
        .decorate(paint, [=](const glm::vec3& point) { return beyond_edge(point) > 0; });
}

Mesh shadowed_lettering(std::string_view text, glm::vec3 centre, glm::vec2 room, Rgb colour) {
    constexpr TextStyle bold{.weight = 2.4F};
    Mesh letters = lettering(text, centre, room, {.colour = colour, .emission = 1}, bold);
    letters.add(
        lettering(text, centre + glm::vec3{0.05F * room.y, -0.06F * room.y, 0.01}, room, vivid(navy), bold));
    return letters;
}

/// A lattice girder of square section between two points, which is `across` wide as the eye sees it.
Mesh truss(glm::vec3 from, glm::vec3 to, glm::vec3 across) {
    const Material steel = sunny(hex(0xf0f4ff));
    const int bays = static_cast<int>(glm::distance(from, to) / glm::length(across));
    Mesh girder;
    for (const float z : {0.0F, glm::length(across)}) {
        const glm::vec3 depth{0, 0, z};
        for (const float side : {-0.5F, 0.5F}) {
            girder.add(rod({from + across * side + depth, to + across * side + depth}, 0.085F, steel));
        }
        for (int bay = 0; bay < bays; ++bay) {
            const glm::vec3 zig = across * ((bay % 2 == 0) == (z == 0) ? 0.5F : -0.5F);
            girder.add(rod({lerp(from, to, static_cast<float>(bay) / bays) + zig + depth,
                            lerp(from, to, (bay + 1.0F) / bays) - zig + depth},
                           0.045F, steel));
        }
    }
    return girder;
}

Mesh chequers(glm::vec2 low, glm::vec2 high, glm::vec2 squares, float z) {
    Mesh mesh;
    mesh.add_quad({low, z}, {high.x, low.y, z}, {high, z}, {low.x, high.y, z}, vivid(chalk));
    return mesh.decorate(stripes(squares, {chalk, navy}));
}

/// The colour of an emblem at a place in the unit disc.
Rgb emblem_colour(Emblem emblem, glm::vec2 place) {
    const float radius = glm::length(place);
    if (radius > 0.92F) {
        return chalk;
    }
    if (emblem == Emblem::citrus) {
        const float to_pith =
            std::abs(glm::fract(std::atan2(place.y, place.x) * 9 / full_turn) - 0.5F) * radius;
        const bool pith = radius > 0.72F || radius < 0.08F || to_pith < 0.035F;
        return radius > 0.8F ? hex(0xffc010)
                             : (pith ? hex(0xfffce0) : glm::mix(hex(0xfff070), hex(0xffd020), radius));
    }
    if (emblem == Emblem::wave) {
        const float swell = place.y + 0.13F * std::sin(place.x * 6);
        const Rgb sky = glm::distance(place, {0.25, 0.4}) < 0.3F ? hex(0xffd830) : hex(0xff7888);
        const Rgb sea = glm::mix(hex(0x20d0e0), hex(0x1050c0), ramp(0.1F, -0.8F, swell));
        return swell > 0.1F ? sky : (glm::fract(swell * 3 + 0.7F) > 0.75F ? chalk : sea);
    }
    const bool gap = place.y < 0.1F && glm::fract(place.y * 4.5F) < 0.2F - 0.4F * place.y;
    return gap ? hex(0x702890) : glm::mix(hex(0xff4878), hex(0xfff070), ramp(-0.7F, 0.7F, place.y));
}

} // namespace

void add_chevrons(Mesh& sign, Hand pointing, float height, float z, float stroke, const Material& material) {
    constexpr float half_height = 0.42F;
    constexpr float sweep = 0.38F; // from an arrowhead's tail to its notch
    const auto towards = static_cast<float>(pointing);
    for (const float tail : {-0.62F, -0.02F}) {
        for (const float edge : {height - half_height, height + half_height}) {
            sign.add(panel({{towards * tail, edge},
                            {towards * (tail + stroke), edge},
                            {towards * (tail + (sweep + stroke)), height},
                            {towards * (tail + sweep), height}},
                           z, material));
        }
    }
}

Mesh chevron_board(Hand pointing) {
    Mesh sign =
        board({0, chevron_height, 0}, {0.9, 0.6}, 0.06F, chalk, warning_red * 1.05F, warning_red * 0.9F);
    sign.add_pair(block({0.46, -0.3, 0.02}, {0.55, chevron_height, 0.1}, galvanised));
    add_chevrons(sign, pointing, chevron_height, -0.01F, 0.29F, vivid(chalk));
    return sign;
}

Mesh bend_sign(Hand pointing) {
    constexpr glm::vec3 centre{0, 3.7, 0};
    const auto towards = static_cast<float>(pointing);
    Mesh sign;
    sign.add(board(centre + glm::vec3{0, 0, 0.01}, {1.27, 1.27}, 0.14F, warning_yellow, navy, navy),
             turned(centre, {0, 0, 1}, quarter_turn / 2));
    sign.add(board(centre, {1.2, 1.2}, 0.1F, navy, hex(0xffe040), hex(0xffb810)),
             turned(centre, {0, 0, 1}, quarter_turn / 2));
    sign.add_pair(block({0.42, -0.3, 0.03}, {0.56, centre.y, 0.14}, galvanised));

    const std::vector<glm::vec3> bend{{-0.36, -0.85, 0}, {-0.38, -0.3, 0}, {-0.2, 0.14, 0}, {0.25, 0.36, 0}};
    const auto shaft = [&](float u, float v) {
        const glm::vec3 onward = unit(along_curve(bend, v + 0.01F) - along_curve(bend, v - 0.01F));
        return along_curve(bend, v) + glm::vec3{onward.y, -onward.x, 0} * (0.36F * (u - 0.5F));
    };
    Mesh arrow = grid({1, 16}, shaft, vivid(navy));
    arrow.add(panel({{0.03, 0.8}, {0.36, -0.14}, {0.88, 0.56}}, 0, vivid(navy)));
    glm::mat4 facing = placed(centre - glm::vec3{0, 0, 0.02});
    facing[0][0] = towards;
    sign.add(arrow, facing);

    sign.add(board({0, 1.5, 0}, {0.95, 0.3}, 0.05F, chalk, warning_red, warning_red));
    sign.add(lettering(pointing == Hand::left ? "<<<<" : ">>>>", {0, 1.5, -0.01}, {1.6, 0.38}, vivid(chalk),
                       {.slant = 0, .spacing = 2}));
    return sign;
}

Mesh gantry(std::string_view text, Rgb colour, Rgb accent) {
    constexpr float leg = gantry_leg;
    constexpr float low = gantry_clearance;
    constexpr float high = 9.1F;
    constexpr float middle = (low + high) / 2;
    constexpr int pennants = 26;
    Mesh half = truss({leg, -0.4, 0}, {leg, high + 0.2F, 0}, {0.8, 0, 0});
    half.add(block({leg - 0.6F, -0.5, -0.2}, {leg + 0.6F, 1.5, 1}, sunny(colour))
                 .decorate([=](SurfacePoint& point) {
                     point.material.colour =
                         glm::fract((point.position.x + point.position.y) * 1.2F) < 0.5F ? colour : chalk;
                 }));
    half.add(chequers({leg - 1.62F, low + 0.14F}, {leg + 0.4F, high - 0.14F}, {4, 4}, -0.22F));
    half.add(
        panel(rectangle({leg - 1.85F, low + 0.14F}, {leg - 1.62F, high - 0.14F}), -0.22F, vivid(accent)));
    half.add(rod({{leg - 0.4F, high, 0}, {leg - 0.4F, high + 1.1F, 0}}, 0.04F, sunny(chalk)));
    half.add(panel({{leg - 0.4F, high + 1.1F}, {leg + 0.75F, high + 0.72F}, {leg - 0.4F, high + 0.4F}}, 0,
                   vivid(accent)));

    Mesh mesh = board({0, middle, -0.2}, {leg + 0.54F, (high - low) / 2}, 0.14F, chalk,
                      glm::mix(colour, chalk, 0.16F), colour * 0.78F);
    mesh.add_pair(half);
    mesh.add(shadowed_lettering(text, {0, middle + 0.03F, -0.24}, {12.2, 1.45}, chalk));
    for (int pennant = 0; pennant < pennants; ++pennant) {
        const float pitch = 2 * (leg - 0.5F) / pennants;
        const float left = pennant * pitch - leg + 0.5F;
        const Rgb cloth = std::array{accent, chalk, colour}.at(pennant % 3);
        mesh.add(
            panel({{left, low}, {left + pitch, low}, {left + pitch / 2, low - 0.5F}}, -0.18F, vivid(cloth)));
    }
    return mesh;
}

Mesh billboard(const Advert& advert) {
    constexpr glm::vec3 centre{0, 4.6, 0};
    constexpr glm::vec2 half_size{3.8, 1.75};
    constexpr glm::vec2 badge{-2.35, 4.6};
    constexpr float badge_radius = 1.15F;
    Mesh mesh = board(centre, half_size, 0.13F, chalk, advert.top, advert.bottom);
    mesh.add(panel(circle(badge, badge_radius), -0.02F, vivid(chalk)).decorate([=](SurfacePoint& point) {
        point.material.colour =
            emblem_colour(advert.emblem, (glm::vec2{point.position} - badge) / badge_radius);
    }));
    mesh.add(shadowed_lettering(advert.brand, {1.2, 5.1, -0.03}, {4.4, 1.05}, chalk));
    mesh.add(panel({{-1.05, 3.5}, {3.2, 3.5}, {3.38, 4.2}, {-0.87, 4.2}}, -0.02F, vivid(navy)));
    mesh.add(lettering(advert.slogan, {1.16, 3.85, -0.03}, {3.8, 0.38}, vivid(hex(0xffe860))));

    const float foot = centre.y - half_size.y;
    mesh.add_pair(block({2.2, -0.5, 0.05}, {2.45, centre.y, 0.3}, galvanised));
    mesh.add_pair(rod({{2.3, 0.5, 0.2}, {-2.3, foot - 0.2F, 0.2}}, 0.045F, galvanised));
    mesh.add(block({-half_size.x, foot - 0.2F, -0.5}, {half_size.x, foot - 0.08F, 0.2}, galvanised));
    for (const float x : {-2.4F, 0.0F, 2.4F}) {
        const float top = centre.y + half_size.y;
        mesh.add(rod({{x, top - 0.1F, 0.05}, {x, top + 0.3F, -0.3}}, 0.03F, matt(navy)));
        mesh.add(ellipsoid({x, top + 0.3F, -0.35}, {0.26, 0.09, 0.14}, glossy(navy), 0.6F, 5));
    }
    return mesh;
}

} // namespace sundrift::bake
