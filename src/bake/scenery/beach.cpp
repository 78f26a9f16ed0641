#include "scenery/beach.hpp"

#include "scenery/people.hpp"

namespace sundrift::bake {
namespace {

constexpr Rgb rescue_red = hex(0xf03838);

Mesh lounger(Rgb colour) {
    constexpr float half_width = 0.32F;
    const std::vector<glm::vec3> side{{-0.95, 0.3, 0}, {-0.3, 0.33, 0}, {0.35, 0.33, 0}, {0.9, 0.8, 0}};
    const auto sling = [&](float u, float v) {
        return along_curve(side, u) + glm::vec3{0, 0, (2 * v - 1) * half_width};
    };
    Mesh mesh = grid({12, 1}, sling, sunny(colour)).decorate(stripes({9, 0}, {colour, chalk}));
    for (const float z : {-half_width, half_width}) {
        mesh.add(rod(side, 0.035F, sunny(timber)), placed({0, 0, z}));
        mesh.add(rod({{-0.75, 0, z}, {-0.7, 0.3, z}}, 0.03F, sunny(timber)));
        mesh.add(rod({{0.75, 0, z}, {0.55, 0.47, z}}, 0.03F, sunny(timber)));
    }
    return mesh;
}

Mesh lifebuoy(glm::vec3 centre, float radius) {
    const auto ring = [&](float u, float v) {
        const float out = radius * (1 + 0.3F * std::cos(v * full_turn));
        return centre + glm::vec3{std::cos(u * full_turn) * out, std::sin(u * full_turn) * out,
                                  0.3F * radius * std::sin(v * full_turn)};
    };
    return grid({24, 8}, ring, sunny(chalk)).decorate(stripes({8, 0}, {chalk, rescue_red}));
}

/// Walls of upright boards in two colours, under a roof with its gable to the front.
Mesh cabin(glm::vec3 half_size, Rgb first, Rgb second, Rgb roof) {
    constexpr float board = 0.24F;
    constexpr float overhang = 0.22F;
    const float wall = 2 * half_size.y;
    const float ridge = wall + 0.7F * half_size.x;
    const float depth = 2 * half_size.z;
    Mesh mesh = block({-half_size.x, 0, 0}, {half_size.x, wall, depth}, sunny(first));
    mesh.add(panel({{-half_size.x, wall}, {half_size.x, wall}, {0, ridge}}, 0, sunny(first)));
    mesh.decorate([=](SurfacePoint& point) {
        const float across = (point.position.x + point.position.z) / board + 20.5F;
        point.material.colour =
            (static_cast<int>(across) % 2 == 0 ? first : second) * (glm::fract(across) < 0.1F ? 0.85F : 1);
    });
    const glm::vec3 eave{half_size.x + overhang, wall - 0.7F * overhang + 0.05F, -overhang};
    const glm::vec3 apex{0, ridge + 0.05F, -overhang};
    const glm::vec3 back{0, 0, depth + 2 * overhang};
    Mesh slope =
        panel({eave, glm::vec2{eave} + glm::vec2{0, 0.17}, glm::vec2{apex} + glm::vec2{0, 0.17}, apex},
              -overhang, sunny(chalk));
    slope.add_quad(eave, apex, apex + back, eave + back, sunny(roof));
    mesh.add_pair(slope);
    return mesh;
}

Mesh surfboard(float length, Rgb deck, Rgb stripe) {
    const Profile half_width{{0, 0.15}, {0.4, 0.3}, {0.8, 0.22}, {0.95, 0.09}, {1, 0}};
    const auto surface = [&](float u, float v) {
        return level_direction(u * full_turn) * glm::vec3{1, 0, 0.16} * half_width(v) +
               upward * (v * length - 0.1F);
    };
    return grid({16, 24}, surface, sunny(deck)).decorate([=](SurfacePoint& point) {
        const float slant = point.position.y / length + 0.3F * point.position.x;
        if (std::abs(point.position.x) < 0.022F || (slant > 0.62F && slant < 0.65F)) {
            point.material.colour = chalk;
        } else if (slant > 0.65F) {
            point.material.colour = stripe;
        }
    });
}

} // namespace

Mesh parasol(Rgb first, Rgb second) {
    constexpr int gores = 12;
    constexpr float radius = 1.45F;
    constexpr float top = 2.65F;
    constexpr float hem_from = 0.85F; // of the way from the top to the edge
    const auto canopy = [&](float u, float v) {
        const float scallop = std::abs(std::sin(u * gores * half_turn));
        const float out = ramp(0.0F, hem_from, v);
        const float drop =
            0.62F * out * (0.35F + 0.65F * out) + ramp(hem_from, 1.0F, v) * (0.08F + 0.1F * scallop);
        return level_direction(u * full_turn) * (radius * out * (1 - 0.035F * scallop)) +
               upward * (top - drop);
    };
    Mesh mesh =
        grid({gores * 6, 14}, canopy, {.emission = 0.35F}).decorate(stripes({gores, 0}, {first, second}));
    mesh.add(rod({{0, -0.1, 0}, {0, top + 0.14F, 0}}, 0.032F, sunny(chalk)));
    return mesh;
}

Mesh sunbathing_spot(Rgb colour, int seed) {
    Dice dice(seed);
    const float side = seed % 2 == 0 ? 1 : -1;
    Mesh spot;
    spot.add(parasol(colour, chalk), turned({}, {0.4, 0, side}, dice.between(0.05F, 0.14F)));
    spot.add(lounger(colour), placed({0.75F * side, 0, -0.5}, side > 0 ? -0.4F : 0.3F));
    spot.add(lounger(holiday_colour(dice)), placed({0.6F * side, 0, 0.8}, -0.35F));
    spot.add(ellipsoid({0, 0, 0}, glm::vec3{0.22F}, sunny(chalk), 1, 8)
                 .decorate(stripes({6, 0}, {rescue_red, chalk, hex(0x2080f0), chalk, hex(0xffc820), chalk})),
             placed({-0.7F * side, 0.2, -0.8}) * turned({}, {1, 0, 1}, -0.8F));
    if (side > 0) {
        spot.add(person(seed % 4 == 0 ? Pose::standing : Pose::waving, dice), placed({-1.9, 0, -0.5}, -0.3F));
    }
    return spot;
}

Mesh beach_hut(Rgb paint, Rgb door) {
    constexpr float floor = 0.4F;
    Mesh hut;
    hut.add(cabin({1.2, 1.1, 1.3}, paint, chalk, door), placed(upward * floor));
    hut.add(block({-0.52, floor, -0.04}, {0.52, floor + 1.95F, 0}, sunny(chalk)));
    hut.add(block({-0.43, floor, -0.06}, {0.43, floor + 1.87F, 0}, sunny(door)));
    hut.add(panel(circle({0, floor + 1.45F}, 0.2F), -0.07F, sunny(chalk)));
    hut.add(panel(circle({0, floor + 1.45F}, 0.15F), -0.08F, sunny(navy)));
    hut.add(bead({0.3, floor + 0.9F, -0.08}, 0.04F, sunny(chalk)));
    hut.add(lifebuoy({0, floor + 2.35F, -0.07}, 0.2F));
    hut.add(block({-1.3, floor - 0.12F, -0.7}, {1.3, floor, 2.6}, sunny(timber * 1.2F)));
    hut.add(block({-0.5, -0.1, -1}, {0.5, 0.2, -0.6}, sunny(timber * 1.2F)));
    for (const float z : {-0.6F, 2.5F}) {
        hut.add_pair(block({1.05, -0.3, z}, {1.2, floor - 0.1F, z + 0.14F}, matt(timber)));
    }
    hut.add_pair(railing({0.6, floor, -0.65}, {1.25, floor, -0.65}, 0.75F, 0.2F, sunny(chalk)));
    return hut;
}

Mesh lifeguard_tower() {
    constexpr float deck = 2.3F;
    constexpr int rungs = 7;
    const Material paint = sunny(chalk);
    Dice dice(5);
    Mesh tower = block({-1.7, deck - 0.35F, -1}, {1.7, deck, 2.2}, sunny(rescue_red));
    tower.add(lettering("LIFEGUARD", {0.3, deck - 0.17F, -1.02}, {2.5, 0.24}, vivid(chalk)));
    tower.add(cabin({1.15, 1, 1}, hex(0xffd030), hex(0xffe070), rescue_red), placed(upward * deck));
    tower.add(block({-0.85, deck + 0.95F, -0.04}, {0.85, deck + 1.75F, 0}, sunny(hex(0x2868b0))));
    for (const float z : {-0.8F, 2.0F}) {
        tower.add_pair(rod({{1.65, -0.3, z}, {1.3, deck, z}}, 0.085F, paint));
        tower.add_pair(rod({{1.6, 0.2, z}, {-1.3, deck - 0.3F, z}}, 0.05F, paint));
    }
    tower.add(railing({-0.9, deck, -0.95}, {1.65, deck, -0.95}, 0.85F, 0.5F, paint));
    tower.add_pair(railing({1.65, deck, -0.95}, {1.65, deck, 2.1}, 0.85F, 0.5F, paint));
    for (const float x : {-1.6F, -1.0F}) {
        tower.add(rod({{x, -0.1, -2}, {x, deck, -1.05}}, 0.045F, sunny(timber)));
    }
    for (int rung = 1; rung < rungs; ++rung) {
        const glm::vec3 left =
            lerp(glm::vec3{-1.6, -0.1, -2}, glm::vec3{-1.6, deck, -1.05}, rung / float{rungs});
        tower.add(rod({left, left + glm::vec3{0.6, 0, 0}}, 0.035F, sunny(timber)));
    }
    tower.add(lifebuoy({1, deck + 0.48F, -1.08}, 0.28F));
    tower.add(person(Pose::waving, dice), placed({-0.2, deck, -0.5}));
    tower.add(rod({{1.65, deck, -0.95}, {1.65, 6.3, -0.95}}, 0.035F, paint));
    tower.add(panel(rectangle({1.65, 5.9}, {2.7, 6.25}), -0.95F, vivid(rescue_red)));
    tower.add(panel(rectangle({1.65, 5.55}, {2.7, 5.9}), -0.95F, vivid(hex(0xffd030))));
    return tower;
}

Mesh surfboard_rack() {
    constexpr std::array decks{hex(0xff5060), hex(0x20c8d0), hex(0xffc820), hex(0x3870f0), hex(0xff8828)};
    constexpr float spacing = 0.62F;
    Dice dice(6);
    Mesh rack = rod({{-1.75, 1.2, 0.3}, {1.75, 1.2, 0.3}}, 0.05F, sunny(timber));
    rack.add_pair(rod({{1.65, -0.2, 0.3}, {1.65, 1.45, 0.3}}, 0.06F, sunny(timber)));
    for (std::size_t index = 0; index < decks.size(); ++index) {
        const float place = index - 2.0F;
        const Rgb stripe = decks.at((index + 2) % decks.size());
        rack.add(surfboard(dice.between(2.2F, 2.9F), decks.at(index), stripe),
                 placed({place * spacing, 0, 0}, 0.3F) * rolled(-0.045F * place));
    }
    return rack;
}

} // namespace sundrift::bake
