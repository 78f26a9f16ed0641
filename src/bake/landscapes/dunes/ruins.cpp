#include "landscapes/dunes/ruins.hpp"

#include "scenery/clay.hpp"
#include "scenery/noise.hpp"
#include "scenery/stones.hpp"

namespace sundrift::bake::dunes {
namespace {

constexpr Rgb limestone = hex(0xf4d8a8);
constexpr Rgb lapis = hex(0x1850c0);
constexpr Rgb turquoise = hex(0x18b8b8);
constexpr Rgb ochre = hex(0xd84828);
constexpr Rgb gilt = hex(0xffc828);
constexpr std::array pigments{lapis, gilt, turquoise, ochre};
constexpr float column_height = 9;

Rgb pigment(float index) {
    return pigments.at(static_cast<std::size_t>(index + 400) % pigments.size());
}

/// Whether a place on a wall lies in a carved sign. There is one sign to each unit square.
bool in_a_glyph(glm::vec2 place) {
    const glm::ivec2 cell{glm::floor(place)};
    const glm::vec2 at = 2.0F * glm::fract(place) - 1.0F;
    const glm::vec2 out = glm::abs(at);
    const std::array signs{
        std::abs(glm::length(at) - 0.5F) < 0.14F || glm::length(at) < 0.14F,                          // sun
        std::abs(out.y - 0.35F - 0.14F * std::sin(at.x * 9)) < 0.13F,                                 // water
        at.y > -0.6F && out.x < 0.5F * (0.7F - at.y),                                                 // hill
        glm::length(at - glm::vec2{0, 0.42}) < 0.3F || out.x < 0.11F || std::abs(at.y + 0.1F) < 0.1F, // key
        std::abs(out.y - 0.42F * (1 - 2 * at.x * at.x)) < 0.12F || glm::length(at) < 0.18F,           // eye
        std::abs(out.x - 0.3F) < 0.1F + 0.1F * at.y,                                                  // reeds
    };
    const auto sign = static_cast<std::size_t>(cell_value(cell.x, cell.y) * signs.size());
    return out.x < 0.72F && out.y < 0.76F && signs.at(sign);
}

/// Courses of blocks, each `course` tall and twice as long.
Rgb ashlar(const glm::vec3& position, float course) {
    const float row = std::floor(position.y / course);
    const glm::vec2 place{(position.x + position.z) / (2 * course) + 0.37F * row, position.y / course};
    const glm::vec2 within = glm::fract(place);
    const float tone = cell_value(static_cast<int>(std::floor(place.x)), static_cast<int>(row));
    const float joint = within.x < 0.03F || within.y < 0.07F ? 0.82F : 1;
    return glm::mix(limestone * Rgb{0.95, 0.87, 0.76}, limestone,
                    0.5F * tone + 0.5F * noise(position / course)) *
           joint;
}

struct Carving {
    glm::vec2 heights{0.0F}; ///< between which there are signs, with a painted border above and below
    float glyph = 1;         ///< the size of a sign, m
};

Decal carved(Carving carving) {
    return [=](SurfacePoint& point) {
        const glm::vec3 at = point.position;
        const float across = (std::abs(point.normal.x) > 0.9F ? at.z : at.x) / carving.glyph + 0.5F;
        const float up = (at.y - carving.heights.x) / carving.glyph;
        const float outside = std::max(-up, (at.y - carving.heights.y) / carving.glyph);
        const float worn = smooth_ramp(0.62F, 0.8F, noise(at * 1.3F, 4));
        const Rgb stone = ashlar(at, 0.9F);
        Rgb colour = stone;
        if (outside < 0 && in_a_glyph({across, up})) {
            colour = cell_value(static_cast<int>(across + 50), static_cast<int>(up)) < 0.3F ? turquoise * 0.8F
                                                                                            : hex(0xa85830);
        } else if (outside > 0.1F && outside < 0.85F) {
            colour = pigment((outside - 0.1F) * 4 + 2);
        }
        point.material = {.colour = glm::mix(colour, stone, 0.7F * worn), .emission = 0.14F};
    };
}

/// Upright leaves of colour, as on a capital or a cornice.
void paint_petals(SurfacePoint& point) {
    const float leaf = point.position.x * 2.4F;
    point.material = sunny(glm::fract(leaf) < 0.25F ? limestone : pigment(std::floor(leaf) * 2));
}

/// A block whose walls lean in, from one half-width and half-depth to another.
Mesh battered(glm::vec3 foot, glm::vec2 low, glm::vec2 high, float height) {
    const auto corner = [&](std::size_t index, glm::vec2 half, float up) {
        constexpr std::array<glm::vec2, 4> corners{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};
        const glm::vec2 out = corners.at(index % corners.size()) * half;
        return foot + glm::vec3{out.x, up, out.y};
    };
    Mesh walls;
    for (std::size_t side = 0; side < 4; ++side) {
        walls.add_quad(corner(side, low, 0), corner(side + 1, low, 0), corner(side + 1, high, height),
                       corner(side, high, height), sunny(limestone));
    }
    return walls;
}

/// The flared top of a wall of this half-width and half-depth.
Mesh cornice(glm::vec3 foot, glm::vec2 half, float height) {
    Mesh mesh = battered(foot, half, half + 0.4F * height, height).decorate(paint_petals);
    mesh.add(box(foot + upward * height * 1.1F,
                 {half.x + 0.45F * height, 0.14F * height, half.y + 0.45F * height}, sunny(limestone)));
    mesh.add(box(foot, {half.x + 0.1F, 0.1F * height, half.y + 0.1F}, sunny(gilt)));
    return mesh;
}

Mesh gilded_tip(glm::vec3 foot, float half_width, float height) {
    return battered(foot, glm::vec2{half_width}, glm::vec2{0.0F}, height).decorate([](SurfacePoint& point) {
        point.material = {.colour = gilt, .emission = 0.55F};
    });
}

Mesh shaft(float height) {
    Mesh mesh = lathe(
        {}, {{1.15, -0.4}, {1.15, 0.35}, {0.75, 0.35}, {0.86, 1}, {lerp(0.86F, 0.68F, height / 7), height}},
        {});
    return mesh.decorate(carved({{2, 5.6}, 0.6F}));
}

/// A sun disc between spread wings, in the plane z = 0.
Mesh winged_sun(float half_span) {
    constexpr int feathers = 14;
    Mesh wing;
    for (int feather = 0; feather < feathers; ++feather) {
        const float inner = half_span * feather / feathers;
        const float outer = half_span * (feather + 0.9F) / feathers;
        const float hem = lerp(-1.0F, 0.1F, std::pow(inner / half_span, 2.0F));
        wing.add(panel({{inner, 0.4}, {outer, 0.4}, {outer + 0.4F, hem}, {inner + 0.4F, hem}}, 0,
                       vivid(feather % 2 == 0 ? lapis : turquoise)));
    }
    wing.add(panel({{0, 0.3}, {half_span, 0.4}, {half_span + 0.4F, 0.95}, {0, 0.85}}, -0.02F, vivid(gilt)));
    Mesh emblem = panel(circle({}, 1.25F), -0.04F, vivid(gilt));
    emblem.add(panel(circle({}, 1), -0.06F, vivid(ochre)));
    emblem.add_pair(wing);
    return emblem;
}

} // namespace

Mesh column() {
    constexpr float neck = 7;
    Mesh mesh = shaft(neck);
    mesh.add(lathe(upward * neck, {{0.72, -0.1}, {0.78, 0.5}, {1, 1}, {1.45, 1.35}}, {})
                 .decorate([](SurfacePoint& point) {
                     const float petal = 2 * std::abs(glm::fract(point.uv.x * 12) - 0.5F);
                     point.material = {.colour = pigment(2.2F * point.uv.y + petal + 1.2F), .emission = 0.4F};
                 }));
    mesh.add(lathe(upward * neck, {{1.45, 1.35}, {1.45, 1.5}, {0, 1.5}}, sunny(limestone)));
    mesh.add(block({-0.65, neck + 1.5F, -0.65}, {0.65, column_height, 0.65}, sunny(limestone)));
    return mesh;
}

Mesh broken_column(float height, int seed) {
    const float side = seed % 2 == 0 ? 1 : -1;
    Mesh mesh = shaft(height);
    mesh.add(shard(upward * height, {0.72, 0.8, 0.72}, limestone, seed));
    Mesh drum =
        lathe({}, {{0, -0.7}, {0.75, -0.7}, {0.75, 0.7}, {0, 0.7}}, {}).decorate(carved({{-0.3, 0.3}, 0.6F}));
    mesh.add(drum, placed({1.9F * side, 0.5, 0}, 0.5F) * rolled(1.3F));
    mesh.add(scree(limestone, seed), placed({-side, 0, -1}, 0, 0.6F));
    return mesh;
}

Mesh colonnade(int columns) {
    constexpr float bay = 3.7F;
    constexpr float lintel = 1.3F;
    const float half_width = bay * (columns - 1) / 2;
    Mesh mesh = block({-half_width - 1.2F, 0, -0.8}, {half_width + 1.2F, lintel, 0.8}, {})
                    .decorate(carved({{0.3, 1}, 0.7F}));
    mesh.add(cornice({-bay / 4, lintel, 0}, {half_width + 1.2F - bay / 4, 0.8}, 0.9F));
    Mesh ruin = broken_column(3.4F, 2);
    ruin.add(mesh, placed({-half_width - bay, column_height, 0}));
    for (int index = 1; index <= columns; ++index) {
        ruin.add(column(), placed({-bay * index, 0, 0}));
    }
    return ruin.moved(placed({half_width + bay / 2, 0, 0}));
}

Mesh obelisk() {
    constexpr float plinth = 1.6F;
    constexpr float height = 14;
    Mesh mesh = battered(-upward, {1.6, 1.6}, {1.4, 1.4}, plinth + 1).decorate(carved({{0.4, 1}, 0.6F}));
    mesh.add(battered(upward * plinth, {1, 1}, {0.62, 0.62}, height).decorate([](SurfacePoint& point) {
        constexpr Rgb granite = hex(0xe09070);
        const float across = std::abs(point.normal.x) > 0.9F ? point.position.z : point.position.x;
        const bool inlaid =
            std::abs(across) < 0.45F && in_a_glyph(glm::vec2{across + 0.45F, point.position.y} / 0.9F);
        point.material.colour =
            inlaid ? hex(0x803030) : granite * lerp(0.92F, 1.05F, noise(point.position * 3.0F));
    }));
    mesh.add(gilded_tip(upward * (plinth + height), 0.62F, 1.5F));
    return mesh;
}

Mesh jackal() {
    constexpr float plinth = 1.9F;
    constexpr Material basalt{.colour = hex(0x283050), .gloss = 0.9F};
    const clay::Limb back{{-1.2, 0.5, 0, 0.48}, {-0.4, 0.55, 0, 0.38}, {0.45, 0.66, 0, 0.56}};
    const clay::Limb neck{{0.6, 0.9, 0, 0.42}, {0.75, 1.5, 0, 0.29}, {0.8, 2, 0, 0.27}};
    const clay::Limb muzzle{{0.85, 2.08, 0, 0.3}, {1.2, 2.02, 0, 0.17}, {1.72, 1.93, 0, 0.08}};
    const clay::Limb tail{
        {-1.6, 0.4, 0, 0.1}, {-2.05, 0.1, 0, 0.1}, {-2.12, -0.6, 0, 0.16}, {-2.1, -1.1, 0, 0.06}};
    std::vector<clay::Limb> body{back, neck, muzzle, tail};
    const clay::Limb foreleg{
        {0.5, 0.6, 0, 0.28}, {0.5, 0.18, 0, 0.17}, {1.2, 0.13, 0, 0.12}, {1.8, 0.12, 0, 0.13}};
    clay::add_legs(body, foreleg, 0.36F, 0);
    const clay::Limb hind_leg{{-0.85, 0.52, 0, 0.36}, {-1.35, 0.16, 0, 0.16}, {-0.4, 0.11, 0, 0.11}};
    clay::add_legs(body, hind_leg, 0.42F, 0);
    const clay::Limb ear{{0.74, 2.25, 0, 0.12}, {0.73, 2.6, 0, 0.13}, {0.74, 3.1, 0, 0.04}};
    clay::add_legs(body, ear, 0.19F, 0.3F);
    Mesh statue = clay::sculpt(body, 0.045F, 0.12F, basalt).decorate([](SurfacePoint& point) {
        const glm::vec2 at = point.position;
        const float collar = (at.y + 0.25F * at.x - 1.3F) / 0.11F;
        if (collar > 0 && collar < 5) {
            point.material = {.colour = static_cast<int>(collar) % 2 == 0 ? gilt : turquoise,
                              .emission = 0.5F};
        } else if (glm::length((at - glm::vec2{1.05, 2.15}) / glm::vec2{0.12, 0.04}) < 1 || at.y > 2.9F) {
            point.material = vivid(gilt);
        }
    });
    Mesh mesh =
        battered(-upward * 0.4F, {2, 0.85}, {1.85, 0.75}, plinth).decorate(carved({{0.45, 1.05}, 0.6F}));
    mesh.add(cornice(upward * (plinth - 0.45F), {1.85, 0.75}, 0.4F));
    mesh.add(statue, placed(upward * plinth));
    return mesh;
}

Mesh temple_gate() {
    constexpr float opening = 10;
    constexpr float height = 19;
    constexpr float soffit = 11;
    constexpr glm::vec3 tower{opening + 6.5F, -skirt_depth, 3};
    Mesh half = battered(tower, {6.5, 3}, {4.9, 2}, height).decorate(carved({{3.5, 14.9}, 1.9F}));
    half.add(cornice(tower + upward * height, {4.9, 2}, 1.8F));
    half.add(
        block({opening, -skirt_depth, -0.4}, {opening + 2, soffit, 4}, {}).decorate(carved({{1.5, 9.5}, 1})));
    for (const float x : {tower.x - 2, tower.x + 2.4F}) {
        half.add(rod({{x, 0, -0.3}, {x, height + 6, 0.1}}, 0.14F, sunny(timber)));
        half.add(panel({{x, height + 6}, {x + 3.4F, height + 4.6F}, {x, height + 4.2F}}, 0, vivid(ochre)));
    }
    Mesh gate = block({-opening - 2, soffit, -0.4}, {opening + 2, soffit + 3.2F, 4}, {})
                    .decorate(carved({{-9, -8}, 1}));
    gate.add(cornice({0, soffit + 3.2F, 1.8}, {opening + 2, 2.2}, 1.5F));
    gate.add(winged_sun(8.5F), placed({0, soffit + 1.6F, -0.5}));
    gate.add_pair(half);
    return gate;
}

Mesh gate_pier() {
    Mesh pier = battered(-upward * 0.4F, {0.9, 0.9}, {0.7, 0.75}, 6.6F).decorate(carved({{1.2, 5.4}, 0.7F}));
    pier.add(cornice(upward * 6.1F, {0.7, 0.75}, 0.6F));
    return pier;
}

Mesh pyramid() {
    constexpr float half_width = 38;
    constexpr float height = 52;
    constexpr int courses = 40;
    constexpr int stripped = 27; // the courses that have lost their smooth casing
    constexpr int gilded = 35;
    const auto half_at = [](int course) { return glm::vec2{half_width * (courses - course) / courses}; };
    const auto foot_of = [](int course) { return upward * (height * course / courses - skirt_depth); };
    Mesh mesh;
    for (int course = 0; course < gilded; ++course) {
        const glm::vec2 top = half_at(course + 1) + (course < stripped ? 0.4F : 0);
        mesh.add(battered(foot_of(course), half_at(course), top, height / courses));
    }
    mesh.decorate([](SurfacePoint& point) {
        const glm::vec3 at = point.position + upward * skirt_depth;
        const float broken_edge =
            stripped + 3 * cell_value(static_cast<int>(std::floor((at.x + at.z) / 4)), 0);
        const bool cased = at.y * courses / height > std::floor(broken_edge);
        point.material = {.colour =
                              cased ? hex(0xffe4b0) : ashlar(at, height / courses) * Rgb{1, 0.92, 0.78}};
    });
    mesh.add(gilded_tip(foot_of(gilded), half_at(gilded).x, height * (courses - gilded) / courses));
    return mesh.moved(placed({0, 0, 1.4F * half_width}, 1.0F));
}

} // namespace sundrift::bake::dunes
