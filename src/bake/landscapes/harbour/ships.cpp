#include "landscapes/harbour/ships.hpp"

#include "landscapes/harbour/docks.hpp"
#include "landscapes/harbour/palette.hpp"
#include "scenery/birds.hpp"
#include "scenery/steelwork.hpp"

namespace sundrift::bake::harbour {
namespace {

constexpr Material white_paint{.colour = chalk, .emission = 0.4F};

struct Plating {
    glm::vec3 size; ///< length, freeboard amidships and beam, m
    float sheer;    ///< how much higher the bow is, as a share of the freeboard
    Rgb paint;
    Rgb trim;
};

/// The near side of a working hull: a full stern, a flared bow and red below the load line.
Mesh plated_hull(const Plating& hull) {
    const Profile half_beam{{0, 0}, {0.02, 0.36}, {0.15, 0.5}, {0.7, 0.5}, {0.9, 0.26}, {1, 0}};
    const auto side = [&](float along, float up) {
        const float height = hull.size.y * (1 + hull.sheer * std::pow(std::abs(along - 0.35F) / 0.65F, 3.0F));
        return glm::vec3{(along - 0.5F) * hull.size.x * lerp(0.9F, 1.0F, up * up), up * height,
                         -half_beam(along) * hull.size.z * lerp(0.85F, 1.0F, up)};
    };
    return grid({50, 6}, side, {.colour = hull.paint, .emission = 0.35F}).decorate([=](SurfacePoint& point) {
        const float up = point.uv.y;
        const float load_line = point.position.y / hull.size.y;
        if (load_line < 0.24F) {
            point.material.colour = load_line < 0.05F ? chalk : hex(0xb82828);
        } else if (up > 0.86F) {
            point.material.colour = hull.trim;
        }
    });
}

/// White decks, each with a row of windows.
Mesh superstructure(glm::vec3 corner, glm::vec3 opposite, float deck_height) {
    Mesh decks = block(corner, opposite, white_paint).decorate([=](SurfacePoint& point) {
        const glm::vec2 place{point.position.x + point.position.z, point.position.y - corner.y};
        const glm::vec2 bay = glm::fract(place / deck_height * glm::vec2{2, 1});
        if (bay.x > 0.3F && bay.y > 0.48F && bay.y < 0.8F) {
            point.material = vivid(hex(0x1c3868));
        }
    });
    const glm::vec3 eaves = glm::vec3{0.2, 0.08, 0.2} * deck_height;
    decks.add(block(glm::vec3{corner.x, opposite.y, corner.z} - eaves, opposite + eaves, white_paint));
    return decks;
}

Mesh funnel(glm::vec3 foot, float radius, Rgb paint) {
    return lathe(foot, {{radius, 0}, {0.9F * radius, 3.4F * radius}}, sunny(paint), Axis::y, 12)
        .decorate(stripes({0, 5}, {paint, paint, chalk, paint, tar}));
}

/// Bellied cloth under a yard, braced round so that it shows from the beam.
Mesh square_sail(glm::vec3 yard, glm::vec2 size, Rgb canvas) {
    const auto cloth = [&](float u, float v) {
        const float belly = std::sin(v * 2.4F) * (0.6F + 0.4F * std::sin(u * half_turn));
        return glm::vec3{(u - 0.5F) * size.x * lerp(0.86F, 1.0F, v),
                         -v * size.y * (1 - 0.16F * std::sin(u * half_turn)), -1.5F * belly};
    };
    Mesh sail = grid({8, 8}, cloth, {.colour = canvas, .emission = 0.4F});
    sail.decorate(stripes({10, 0}, {canvas, canvas * 0.94F}));
    sail.add_pair(rod({{0, 0, 0}, {size.x / 2, 0, 0}}, 0.13F, matt(timber)));
    return sail.moved(placed(yard, -0.65F));
}

} // namespace

Mesh trawler(Rgb paint, Rgb trim) {
    constexpr glm::vec3 masthead{3, 10, 0};
    constexpr glm::vec3 mizzen_head{-5.6, 8, 0};
    const Material spar = sunny(ochre);
    Mesh boat = plated_hull({{16, 1.9, 4.6}, 0.8F, paint, chalk});
    boat.add(superstructure({-4.2, 2.2, -1.4}, {-0.6, 4.7, 1.4}, 2.5F));
    boat.add(block({-4.5, 1.5, -1.5}, {0.6, 2.6, 1.5}, sunny(trim)));
    boat.add(funnel({-3.2, 4.8, 0}, 0.45F, trim));
    boat.add(rod({{3, 1.5, 0}, masthead}, 0.13F, spar));
    boat.add(rod({{-5.6, 1.5, 0}, mizzen_head}, 0.11F, spar));
    boat.add(rod({{3, 3, 0}, {-0.4, 7.6, 0}}, 0.09F, spar));
    boat.add(panel({{-5.7, 3.2}, {-8.4, 3.5}, {-5.7, 7.6}}, 0, sunny(hex(0xc85030))));
    boat.add(cable(mizzen_head, masthead, 0.4F, 0.03F, matt(tar)));
    boat.add(cable(masthead, {7.9, 3.4, 0}, 0.2F, 0.03F, matt(tar)));
    boat.add(panel({{3, 10}, {3, 9.3}, {1.7, 9.7}}, 0, vivid(trim)));
    boat.add(lettering("GH 47", {3.4, 1.3, -2.35}, {2.6, 0.6}, white_paint, {.slant = 0}));
    for (const float x : {-5.0F, -3.2F, -1.4F, 0.4F}) {
        boat.add(ellipsoid({x, 1.15, -2.4}, {0.3, 0.38, 0.25}, sunny(buoy_orange), 1, 5));
    }
    boat.add(perched_gull(), placed({-1.4, 4.9, -1}, 0, 1.4F));
    return boat;
}

Mesh container_ship(Rgb paint, int seed) {
    constexpr int bays = 11;
    constexpr float freeboard = 8;
    constexpr float near_side = -7;
    Dice dice(seed);
    Mesh ship = plated_hull({{110, freeboard, 18}, 0.55F, paint, chalk});
    ship.add(lettering(seed % 2 == 0 ? "NORVIKA" : "TERN LINE", {-4, 4.4, -10}, {40, 3.4}, white_paint));
    ship.add(superstructure({-45, freeboard - 1, near_side}, {-35, 25, 7}, 3));
    ship.add(superstructure({-44, 25, -9}, {-33.5, 28, 9}, 3));
    ship.add(funnel({-48.5, 18, 0}, 2.6F, buoy_orange));
    ship.add(block({-51, freeboard - 1, -4}, {-45, 18, 4}, white_paint));
    ship.add(girder({-39, 28, 0}, {-39, 35, 0}, {1.8, 0.8}, white_paint));
    ship.add(rod({{48, freeboard, 0}, {48, 21, 0}}, 0.3F, white_paint));
    for (int bay = 0; bay < bays; ++bay) {
        for (const float z : {near_side, near_side + container_size.z, near_side + 2 * container_size.z}) {
            const int tiers = 3 + dice.seed() % 3 - (bay == bays - 1 ? 1 : 0);
            for (int tier = 0; tier < tiers; ++tier) {
                ship.add(container(dice), placed({-29 + bay * 6.5F, freeboard + tier * container_size.y, z}));
            }
        }
    }
    return ship;
}

Mesh tall_ship(Rgb canvas) {
    constexpr glm::vec3 bowsprit{29, 7.5, 0};
    constexpr int gunports = 12;
    constexpr std::array<glm::vec2, 3> mastheads{{{-11, 26}, {0, 31}, {11, 28}}};
    Mesh ship = plated_hull({{42, 3.4, 8}, 0.5F, tar, ochre});
    ship.add(superstructure({-17, 3, -2.5}, {-9, 5.2, 2.5}, 2.2F));
    ship.add(rod({{19, 4.5, 0}, bowsprit}, 0.2F, matt(timber)));
    for (int port = 0; port < gunports; ++port) {
        ship.add(box({-14 + 2.1F * port, 2.1, -4.2}, {0.7, 0.3, 0.1}, white_paint));
    }
    for (const glm::vec2& head : mastheads) {
        ship.add(rod({{head.x, 2, 0.5}, {head, 0.5}}, 0.2F, matt(timber)));
        ship.add(panel({head, head - glm::vec2{0, 1}, head + glm::vec2{3.4, -0.4}}, 0, vivid(signal_red)));
        ship.add(beam({head, 0.5}, {head.x - 8, 3.5, 0.5}, 0.07F, matt(tar)));
        for (const glm::vec2 yard : {glm::vec2{0.42, 12.5}, {0.62, 11}, {0.79, 9}, {0.93, 6.5}}) {
            ship.add(square_sail({head.x, head.y * yard.x, 0}, {yard.y, head.y * yard.y / 58}, canvas));
        }
    }
    ship.add(panel({{28, 8}, {13, 25}, {21, 8.5}}, 0, sunny(canvas)));
    ship.add(panel({{23, 6.4}, {12.5, 19}, {16.5, 6.8}}, -0.3F, sunny(canvas * 0.94F)));
    ship.add(panel({{-12, 6}, {-23, 6.5}, {-19, 16}, {-12, 13}}, 0.6F, sunny(canvas)));
    return ship;
}

Mesh channel_buoy(Rgb paint) {
    Mesh buoy = lathe({}, {{1.2, 0}, {1.2, 0.6}, {0, 0.9}}, sunny(paint));
    buoy.add(girder({0, 0.6, 0}, {0, 3, 0}, {1.2, 0.5}, sunny(paint)));
    buoy.add(lathe({0, 3, 0}, {{0, 0}, {0.55, 0}, {0, 1}}, sunny(paint)));
    return buoy;
}

} // namespace sundrift::bake::harbour
