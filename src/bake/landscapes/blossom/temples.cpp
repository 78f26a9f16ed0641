#include "landscapes/blossom/temples.hpp"

#include "scenery/noise.hpp"
#include "scenery/people.hpp"
#include "scenery/stonework.hpp"

namespace sundrift::bake::blossom {
namespace {

constexpr Rgb slate = hex(0x485c88);
constexpr Rgb verdigris = hex(0x30a898);
constexpr Rgb gilt = hex(0xffc838);
constexpr Rgb granite = hex(0xd4d0d0);
constexpr Rgb cedar = hex(0x70402c);
constexpr Rgb ink = hex(0x28243c);

/// Hollow slopes that turn up at the corners. `eaves` and `top` are half-sizes, centred on the origin.
Mesh swept_roof(glm::vec2 eaves, glm::vec2 top, float rise, Rgb colour) {
    constexpr std::array<glm::vec2, 4> corners{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};
    constexpr float rib_spacing = 0.42F;
    const float upturn = 0.17F * std::min(eaves.x, eaves.y);
    Mesh roof;
    for (std::size_t side = 0; side < corners.size(); ++side) {
        const auto slope = [&](float u, float v) {
            const glm::vec2 plan =
                lerp(corners.at(side), corners.at((side + 1) % corners.size()), u) * lerp(eaves, top, v);
            const float corner = std::pow(std::abs(2 * u - 1), 3.0F) * (1 - v) * (1 - v);
            return glm::vec3{plan.x, rise * v * (0.45F + 0.55F * v) + upturn * corner, plan.y};
        };
        const auto tiles_and_rafters = [side](SurfacePoint& point) {
            const float rib = glm::fract((side % 2 == 0 ? point.position.x : point.position.z) / rib_spacing);
            point.material.colour = point.normal.y < 0 ? vermilion * (rib < 0.45F ? 0.5F : 0.85F)
                                                       : point.material.colour * (rib < 0.35F ? 0.72F : 1);
        };
        roof.add(grid({12, 6}, slope, sunny(colour)).decorate(tiles_and_rafters));
        std::vector<glm::vec3> edge;
        std::vector<glm::vec3> hip;
        for (int step = 0; step <= 8; ++step) {
            edge.push_back(slope(step / 8.0F, 0));
            hip.push_back(slope(0, step / 8.0F) + upward * 0.08F);
        }
        roof.add(rod(edge, 0.13F, sunny(colour * 0.8F)));
        roof.add(rod(edge, 0.07F, sunny(chalk)), placed({0, -0.16, 0}));
        roof.add(rod(hip, 0.15F, sunny(glm::mix(colour, chalk, 0.3F))));
        roof.add(bead(hip.front(), 0.2F, vivid(gilt)));
    }
    return roof;
}

/// The same, closed by a ridge along x with a gilded horn at each end.
Mesh ridged_roof(glm::vec2 eaves, float rise, Rgb colour) {
    const float ridge = std::max(0.5F, eaves.x - 0.72F * eaves.y);
    Mesh roof = swept_roof(eaves, {ridge, 0.05}, rise, colour);
    roof.add(box({0, rise + 0.1F, 0}, {ridge + 0.2F, 0.24, 0.2}, sunny(glm::mix(colour, chalk, 0.3F))));
    const auto taper = [](float, float along) { return lerp(0.24F, 0.02F, along); };
    roof.add_pair(
        tube({{ridge - 0.2F, rise + 0.2F, 0}, {ridge + 0.25F, rise + 0.55F, 0}, {ridge, rise + 1.1F, 0}},
             taper, vivid(gilt), {6, 6}));
    return roof;
}

/// Plaster panels and latticed screens between posts, centred on the origin.
Mesh framed_walls(glm::vec2 half, float height, Rgb frame) {
    const auto face = [&](float half_width) {
        const int bays = std::max(3, static_cast<int>(half_width * 1.1F));
        const float pitch = 2 * half_width / bays;
        Mesh wall;
        for (int post = 0; post <= bays; ++post) {
            wall.add(box({post * pitch - half_width, height / 2, 0}, {0.15, height / 2, 0.15}, sunny(frame)));
        }
        for (const float up : {0.05F, 0.24F, 0.72F, 0.95F}) {
            wall.add(box({0, height * up, 0}, {half_width + 0.25F, 0.1, 0.11}, sunny(frame)));
        }
        const ConvexPolygon screen =
            rectangle({pitch - half_width, height * 0.24F}, {half_width - pitch, height * 0.72F});
        wall.add(panel(screen, -0.03F, vivid(hex(0xffe0a0))).decorate([](SurfacePoint& point) {
            const glm::vec2 pane = glm::fract(glm::vec2{point.position} / 0.34F);
            point.material.colour = pane.x < 0.26F || pane.y < 0.2F ? cedar : point.material.colour;
        }));
        return wall;
    };
    Mesh walls =
        block({-half.x, 0, -half.y}, {half.x, height + 0.5F, half.y}, {.colour = chalk, .emission = 0.45F});
    walls.add(face(half.x), placed({0, 0, -half.y}));
    walls.add(face(half.y), placed({-half.x, 0, 0}, quarter_turn));
    return walls;
}

Mesh veranda(glm::vec2 half, Rgb paint) {
    Mesh deck = box({}, {half.x, 0.1, half.y}, sunny(paint));
    for (const float height : {0.55F, 0.9F}) {
        deck.add(box({0, height, -half.y}, {half.x + 0.15F, 0.05, 0.05}, sunny(paint)));
        deck.add_pair(box({half.x, height, 0}, {0.05, 0.05, half.y + 0.15F}, sunny(paint)));
    }
    deck.add(railing({-half.x, 0, -half.y}, {half.x, 0, -half.y}, 0.9F, 0.6F, sunny(paint)));
    deck.add_pair(railing({half.x, 0, -half.y}, {half.x, 0, half.y}, 0.9F, 0.6F, sunny(paint)));
    return deck;
}

/// It hangs from `hook`.
Mesh paper_lantern(glm::vec3 hook, float radius, Rgb paper) {
    const glm::vec3 centre = hook - upward * (radius * 1.5F);
    Mesh lantern =
        ellipsoid(centre, glm::vec3{1, 1.3, 1} * radius, {.colour = paper, .emission = 0.62F}, 0.8F, 8)
            .decorate([](SurfacePoint& point) {
                const bool band = std::abs(point.uv.y - 0.5F) < 0.05F;
                point.material.colour = (band ? chalk : point.material.colour) *
                                        (glm::fract(point.uv.y * 16) < 0.25F ? 0.88F : 1);
            });
    lantern.add(rod({centre - upward * (radius * 1.45F), hook}, radius * 0.45F, matt(ink)));
    return lantern;
}

Mesh finial(float height) {
    constexpr int rings = 7;
    const Material gold{.colour = gilt, .gloss = 0.5F, .emission = 0.4F};
    Mesh spire = lathe({}, {{0.7, -0.2}, {0.55, 0.5}, {0.12, 0.8}, {0.05, height}}, gold);
    for (int ring = 0; ring < rings; ++ring) {
        const float up = static_cast<float>(ring) / rings;
        const float radius = lerp(0.55F, 0.25F, up);
        spire.add(ellipsoid(upward * height * lerp(0.25F, 0.85F, up), {radius, 0.1, radius}, gold, 1, 5));
    }
    spire.add(bead(upward * height, 0.22F, gold));
    return spire;
}

/// Its mouth is at the origin, and it streams to the right.
Mesh carp(float length, Rgb colour, float phase) {
    const Profile girth{{0, 0.07}, {0.22, 0.115}, {0.5, 0.1}, {0.8, 0.04}, {1, 0.125}};
    const auto body = [&](float u, float v) {
        const float angle = u * full_turn;
        const float fork = 0.13F * smooth_ramp(0.85F, 1.0F, v) * std::abs(std::cos(angle));
        const float ripple = 0.06F * v * std::sin(6.5F * v - phase) - 0.12F * v * v;
        return glm::vec3{v - fork, ripple + girth(v) * std::sin(angle),
                         -0.6F * girth(v) * std::abs(std::cos(angle))} *
               length;
    };
    return grid({16, 20}, body, {.colour = colour, .emission = 0.55F}).decorate([=](SurfacePoint& point) {
        const glm::vec2 place{point.uv.y, 0.11F * std::sin(point.uv.x * full_turn)};
        const float from_eye = glm::distance(place, {0.11, 0.02});
        const float scales = glm::fract(place.x * 11 - 0.6F * std::abs(std::sin(place.y * 52)));
        const bool pale = place.x < 0.025F || from_eye < 0.05F || std::abs(place.x - 0.22F) < 0.014F ||
                          (place.x > 0.25F && place.x < 0.78F && scales < 0.25F);
        point.material.colour = from_eye < 0.026F ? ink : (pale ? chalk : colour);
    });
}

} // namespace

Mesh pagoda(int tiers) {
    constexpr float tier_height = 4.3F;
    constexpr float wall_height = 2.9F;
    constexpr float overhang = 2.7F;
    constexpr float plinth = 0.9F;
    Mesh tower = stone_block({-5.6, -1.5, -5.6}, {5.6, plinth, 5.6}, granite);
    for (int tier = 0; tier < tiers; ++tier) {
        const glm::vec2 half{3.7F - 0.36F * tier};
        const glm::vec3 floor = upward * (plinth + tier * tier_height);
        const bool last = tier + 1 == tiers;
        tower.add(framed_walls(half, wall_height, vermilion), placed(floor));
        tower.add(veranda(half + 0.7F, vermilion), placed(floor));
        tower.add(
            swept_roof(half + overhang, last ? glm::vec2{0.2F} : half - 0.2F, last ? 3.2F : 1.8F, slate),
            placed(floor + upward * (wall_height - 0.3F)));
    }
    tower.add(finial(6), placed(upward * (plinth + tiers * tier_height + 1.4F)));
    return tower;
}

Mesh temple_hall() {
    constexpr glm::vec2 half{8, 5};
    constexpr float terrace = 2;
    Mesh hall = stone_block({-half.x - 2, -1.5, -half.y - 2}, {half.x + 2, terrace, half.y + 2}, granite);
    hall.add(veranda(half + 1.9F, vermilion), placed(upward * terrace));
    hall.add(framed_walls(half, 4.4F, vermilion), placed(upward * terrace));
    hall.add(swept_roof(half + 3.0F, half - 1.6F, 2.4F, verdigris), placed(upward * (terrace + 4.1F)));
    hall.add(framed_walls(half - 1.6F, 2.4F, vermilion), placed(upward * (terrace + 6.2F)));
    hall.add(ridged_roof(half + 1.4F, 4.8F, verdigris), placed(upward * (terrace + 8.3F)));
    for (const float x : {-6.0F, -2.0F, 2.0F, 6.0F}) {
        hall.add(paper_lantern({x, terrace + 4.1F, -half.y - 1.8F}, 0.55F, hex(0xff5040)));
    }
    return hall;
}

Mesh teahouse(glm::vec2 size, int storeys, Rgb roof, Rgb curtain) {
    constexpr float wall_height = 3;
    constexpr float floor_height = 3.9F;
    glm::vec2 half = size / 2.0F;
    Mesh house = stone_block({-half.x - 0.9F, -skirt_depth, -half.y - 0.9F},
                             {half.x + 0.9F, 0.5, half.y + 0.9F}, granite);
    for (const float along : {-0.9F, -0.3F, 0.3F, 0.9F}) {
        house.add(paper_lantern({along * half.x, wall_height + 0.2F, -half.y - 1}, 0.32F, hex(0xff4838)));
        house.add(paper_lantern({-half.x - 1, wall_height + 0.2F, along * half.y}, 0.32F, hex(0xff4838)));
    }
    for (const float x : {-1.0F, 0.0F, 1.0F}) {
        house.add(panel(rectangle({x - 0.46F, 1.6}, {x + 0.46F, 2.9}), -half.y - 0.3F, vivid(curtain)));
        house.add(panel(circle({x, 2.2}, 0.22F), -half.y - 0.32F, vivid(chalk)));
    }
    for (int storey = 0; storey < storeys; ++storey) {
        const glm::vec3 floor = upward * (0.5F + storey * floor_height);
        house.add(framed_walls(half, wall_height, cedar), placed(floor));
        house.add(storey + 1 == storeys ? ridged_roof(half + 1.5F, 0.85F * half.y, roof)
                                        : swept_roof(half + 1.5F, half - 0.6F, 1.4F, roof),
                  placed(floor + upward * (wall_height - 0.2F)));
        half -= 0.6F;
    }
    return house;
}

Mesh shrine_gate() {
    constexpr float leg = 9;
    constexpr float tie_beam = 7.6F;
    constexpr float lintel = 9.7F;
    constexpr Material lacquer{.colour = vermilion, .gloss = 0.25F, .emission = 0.3F};
    const auto swept_beam = [&](float reach, float bottom, float thickness, const Material& material) {
        constexpr int pieces = 12;
        Mesh beam;
        for (int piece = 0; piece < pieces; ++piece) {
            beam.add(block({reach * piece / pieces, bottom, -thickness * 0.2F - 0.5F},
                           {reach * (piece + 1) / pieces, bottom + thickness, 0.6}, material));
        }
        return beam.deform([=](const glm::vec3& point) {
            const float out = point.x / reach;
            return point +
                   glm::vec3{0.5F * out * (point.y - bottom), std::pow(std::abs(point.x) / 12, 3.0F), 0};
        });
    };
    Mesh half = tapered({{leg, 0, 0}, {leg - 0.45F, lintel + 0.4F, 0}}, 0.56F, 0.46F, lacquer, {18, 2});
    half.add(lathe({leg, 0, 0}, {{0.68, -0.2}, {0.66, 1.4}, {0.5, 1.5}}, glossy(ink)));
    half.add(lathe({leg - 0.05F, 0, 0}, {{0.62, 1.45}, {0.61, 1.68}}, vivid(gilt)));
    half.add(block({0, tie_beam, -0.22}, {leg + 1.7F, tie_beam + 0.72F, 0.22}, lacquer));
    half.add(
        block({leg + 1.6F, tie_beam - 0.02F, -0.25}, {leg + 1.85F, tie_beam + 0.74F, 0.25}, vivid(gilt)));
    half.add(swept_beam(leg + 2.2F, lintel, 0.75F, lacquer));
    half.add(swept_beam(leg + 2.9F, lintel + 0.75F, 0.45F, sunny(ink)));
    Mesh gate = block({-0.7, tie_beam + 0.4F, -0.62}, {0.7, lintel + 0.2F, 0.2}, vivid(gilt));
    gate.add(panel(rectangle({-0.56, tie_beam + 0.54F}, {0.56, lintel + 0.06F}), -0.64F, vivid(ink)));
    for (int petal = 0; petal < 5; ++petal) {
        const glm::vec3 out = level_direction(quarter_turn + full_turn * petal / 5) * 0.27F;
        gate.add(panel(circle({out.x, (tie_beam + lintel) / 2 + 0.3F + out.z}, 0.15F), -0.66F, vivid(gilt)));
    }
    gate.add_pair(half);
    return gate;
}

Mesh stone_lantern() {
    constexpr int sides = 6;
    const Material stone = sunny(granite);
    Mesh lantern = lathe({},
                         {{0.55, -0.3},
                          {0.55, 0.2},
                          {0.3, 0.36},
                          {0.2, 0.42},
                          {0.18, 1.15},
                          {0.48, 1.36},
                          {0.48, 1.48},
                          {0.3, 1.48},
                          {0.3, 1.98}},
                         stone, Axis::y, sides);
    lantern.add(
        lathe({}, {{0.3, 1.95}, {0.74, 1.98}, {0.78, 2.12}, {0.4, 2.22}, {0.1, 2.5}}, stone, Axis::y, sides));
    lantern.facet().add(lathe({}, {{0.06, 2.46}, {0.16, 2.6}, {0.12, 2.72}, {0, 2.86}}, stone));
    lantern.decorate([](SurfacePoint& point) {
        const float moss = smooth_ramp(0.62F, 0.8F, noise(point.position * 5.0F) + 0.3F * point.normal.y);
        point.material.colour =
            glm::mix(granite * lerp(0.8F, 1.0F, noise(point.position * 22.0F)), hex(0x88b050), moss);
    });
    lantern.add(panel(rectangle({-0.11, 1.57}, {0.11, 1.88}), -0.27F, vivid(hex(0xffc050))));
    return lantern;
}

Mesh lantern_post(Rgb paper) {
    constexpr float height = 4.4F;
    Mesh post = block({-0.09, -0.3, -0.09}, {0.09, height + 0.4F, 0.09}, sunny(vermilion));
    post.add(box({0, height, 0}, {0.85, 0.06, 0.07}, sunny(vermilion)));
    post.add(box({0, 0.2, 0}, {0.13, 0.5, 0.13}, sunny(ink)));
    post.add(bead(upward * (height + 0.45F), 0.13F, vivid(gilt)));
    post.add_pair(paper_lantern({0.62, height - 0.06F, -0.05}, 0.34F, paper));
    return post;
}

Mesh carp_streamers(float phase) {
    constexpr float height = 11;
    constexpr std::array colours{hex(0x283878), hex(0xf83040), hex(0x1888f0), hex(0xffa818), hex(0x20b878)};
    Mesh pole = rod({{0, -0.4, 0}, {0, height, 0}}, 0.07F, sunny(hex(0xe8d8a8)));
    pole.add(bead(upward * height, 0.2F, vivid(gilt)));
    float length = 5;
    float y = height - 0.8F;
    for (const Rgb& colour : colours) {
        pole.add(carp(length, colour, phase + y), placed({0.2, y, 0}));
        y -= 0.29F * length;
        length *= 0.88F;
    }
    return pole;
}

Mesh pleasure_boat(int seed) {
    constexpr float half_length = 5.5F;
    const auto hull = [](float u, float v) {
        const float along = 2 * u - 1;
        const float beam = 1.2F * (1 - std::pow(std::abs(along), 3.0F));
        return glm::vec3{along * half_length * lerp(0.8F, 1.0F, v),
                         v * (0.65F + 0.8F * along * along * along * along), -beam * lerp(0.7F, 1.0F, v)};
    };
    Dice dice(seed);
    Mesh boat = grid({20, 3}, hull, sunny(cedar)).decorate(stripes({0, 3}, {cedar, cedar, vermilion}));
    boat.add(ridged_roof({3.6, 1.5}, 0.9F, verdigris), placed({0, 2.5, 0}));
    for (const float x : {-2.8F, -0.93F, 0.93F, 2.8F}) {
        boat.add(rod({{x, 0.3, -1}, {x, 2.6, -1}}, 0.08F, sunny(vermilion)));
        boat.add(paper_lantern({x, 2.4, -1.4}, 0.2F, hex(0xffd070)));
        boat.add(person(x < 0 ? Pose::waving : Pose::standing, dice), placed({x * 0.7F, 0.1, -0.4}));
    }
    return boat;
}

} // namespace sundrift::bake::blossom
