#include "scenery/building.hpp"

#include "scenery/beach.hpp"
#include "scenery/noise.hpp"

namespace sundrift::bake {
namespace {

constexpr float eaves = 0.55F;      // how far a roof overhangs, m
constexpr float roof_pitch = 0.66F; // rise over run

void lay_tiles(SurfacePoint& point) {
    constexpr float tile_width = 0.3F;
    constexpr float course_rise = 0.24F;
    const bool faces_sideways = std::abs(point.normal.x) > std::abs(point.normal.z);
    const float column = (faces_sideways ? point.position.z : point.position.x) / tile_width + 100;
    const float course = point.position.y / course_rise;
    const float firing = cell_value(static_cast<int>(column), static_cast<int>(course));
    const float barrel = std::sin(glm::fract(column) * half_turn);
    point.material.colour *= Rgb{1, 0.88F + 0.3F * firing, 0.85F + 0.35F * firing} * (0.7F + 0.32F * barrel);
    point.material.colour *= glm::fract(course) > 0.8F ? 0.84F : 1;
}

Mesh chimney(glm::vec3 foot, float height, const ColourScheme& scheme) {
    Mesh stack = plastered(foot - glm::vec3{0.3, 0, 0.3}, foot + glm::vec3{0.3, height, 0.3}, scheme.wall);
    stack.add(tiled_roof({0.9, 0.9}, 0.35F, {}, scheme.roof), placed(foot + upward * height));
    return stack;
}

Mesh parapet(glm::vec2 half, const ColourScheme& scheme) {
    Mesh wall = plastered({-half.x, 0, -half.y}, {half.x, 0.5, half.y}, scheme.wall);
    wall.add(box({0, 0.53, 0}, {half.x + 0.08F, 0.05, half.y + 0.08F}, sunny(scheme.trim)));
    return wall;
}

Mesh dome(glm::vec2 half, const ColourScheme& scheme) {
    constexpr float drum = 1.15F;
    const float radius = 0.86F * std::min(half.x, half.y);
    const float top = drum + radius * 1.05F;
    Mesh mesh = parapet(half, scheme);
    mesh.add(lathe({},
                   {{radius, 0},
                    {radius, drum - 0.15F},
                    {radius + 0.12F, drum - 0.12F},
                    {radius + 0.12F, drum},
                    {0, drum}},
                   sunny(scheme.trim), Axis::y, 32));
    const auto shell = [&](float u, float v) {
        return level_direction(u * full_turn) * (radius * std::cos(v * quarter_turn)) +
               upward * lerp(drum, top, std::sin(v * quarter_turn));
    };
    mesh.add(grid({32, 12}, shell, glossy(scheme.roof)).decorate([](SurfacePoint& point) {
        point.material.colour *= glm::fract(point.uv.x * 16) < 0.1F ? 0.82F : 1;
    }));
    mesh.add(lathe(upward * top, {{0.25, -0.1}, {0.2, 0.3}, {0.05, 0.45}, {0, 1.2}}, sunny(scheme.trim)));
    mesh.add(bead(upward * (top + 0.7F), 0.13F, sunny(hex(0xffc838))));
    return mesh;
}

Mesh roof_rails(glm::vec2 half, const ColourScheme& scheme) {
    const Material paint = sunny(scheme.joinery);
    Mesh rails = railing({-half.x, 0, -half.y}, {half.x, 0, -half.y}, 0.95F, 0.22F, paint);
    rails.add_pair(railing({half.x, 0, -half.y}, {half.x, 0, half.y}, 0.95F, 0.22F, paint));
    return rails;
}

Mesh pergola(glm::vec2 half, const ColourScheme& scheme, Dice& dice) {
    constexpr float height = 2.4F;
    constexpr float rafter_spacing = 0.55F;
    const glm::vec2 post = half - 0.2F;
    Mesh mesh = roof_rails(half, scheme);
    for (const float z : {-post.y, post.y}) {
        mesh.add_pair(box({post.x, height / 2, z}, {0.13, height / 2, 0.13}, sunny(scheme.trim)));
        mesh.add(box({0, height, z}, {half.x + 0.3F, 0.09, 0.07}, sunny(timber)));
    }
    const int rafters = static_cast<int>(half.x / rafter_spacing);
    for (int rafter = -rafters; rafter <= rafters; ++rafter) {
        mesh.add(
            box({rafter * rafter_spacing, height + 0.16F, 0}, {0.05, 0.08, half.y + 0.35F}, sunny(timber)));
    }
    const std::vector<glm::vec3> vine{{post.x, 0.4, -half.y},
                                      {post.x, height, -half.y},
                                      {0, height + 0.5F, -post.y},
                                      {-post.x, height + 0.45F, -post.y * 0.6F},
                                      {-post.x, height + 0.4F, post.y * 0.6F}};
    mesh.add(garland(vine, 0.42F, climber(scheme.blossom), dice));
    return mesh;
}

/// Centred on the origin, which is level with the top of the walls.
Mesh roof(Roof kind, glm::vec2 size, const ColourScheme& scheme, Dice& dice) {
    const glm::vec2 half = size / 2.0F;
    const glm::vec2 covered = size + 2 * eaves;
    const float run = std::min(covered.x, covered.y) / 2;
    Mesh mesh;
    switch (kind) {
    case Roof::parapet:
        return parapet(half, scheme);
    case Roof::hipped:
        mesh = tiled_roof(covered, run * roof_pitch, covered / 2.0F - run, scheme.roof);
        mesh.add(chimney({dice.spread(half.x * 0.6F), 0, -half.y * 0.3F}, run * roof_pitch + 0.2F, scheme));
        return mesh;
    case Roof::gabled: {
        const float rise = covered.x * 0.24F;
        mesh = tiled_roof(covered, rise, {0, covered.y / 2}, scheme.roof);
        mesh.add(panel({{-half.x - 0.3F, 0}, {half.x + 0.3F, 0}, {0, rise}}, -half.y, sunny(scheme.wall)));
        mesh.add(panel(circle({0, rise * 0.36F}, 0.42F), -half.y - 0.02F, sunny(scheme.trim)));
        mesh.add(panel(circle({0, rise * 0.36F}, 0.29F), -half.y - 0.04F, sunny(navy)));
        return mesh;
    }
    case Roof::spire:
        mesh = tiled_roof(covered, run * 1.15F, {}, scheme.roof);
        mesh.add(lathe(upward * run * 1.15F, {{0.16, -0.1}, {0.1, 0.2}, {0, 1}}, sunny(scheme.trim)));
        return mesh;
    case Roof::dome:
        return dome(half, scheme);
    case Roof::pergola:
        return pergola(half, scheme, dice);
    case Roof::terrace:
        mesh = roof_rails(half, scheme);
        mesh.add(parasol(scheme.awning, chalk), placed({-half.x * 0.2F, 0, 1.2F - half.y}));
        mesh.add(leaf_clump({half.x - 0.5F, 0.7, 0.4F - half.y}, {0.55, 0.7, 0.55}, climber(scheme.blossom),
                            dice));
        return mesh;
    }
    return mesh;
}

/// Centred on the origin, which is level with its floor.
Mesh storey(Storey kind, glm::vec2 size, const ColourScheme& scheme, Dice& dice) {
    const glm::vec2 half = size / 2.0F;
    const bool open = kind == Storey::arcade;
    const glm::vec2 wall = open ? glm::max(half - arcade_depth, 0.2F) : half;
    Mesh mesh = plastered({-wall.x, 0, -wall.y}, {open ? half.x - 0.01F : half.x, storey_height, half.y},
                          scheme.wall * (open ? Rgb{0.8, 0.82, 1} : Rgb{1.0F}));
    mesh.add(box({0, storey_height - 0.07F, 0}, {half.x + 0.1F, 0.08, half.y + 0.1F}, sunny(scheme.trim)));
    mesh.add(storey_fittings(kind, size.x, scheme, dice), placed({0, 0, -half.y}));
    mesh.add(storey_fittings(kind, size.y, scheme, dice), placed({-half.x - 0.002F, 0, 0}, quarter_turn));
    if (open && wall.x > 1) {
        mesh.add(storey_fittings(Storey::arched, 2 * wall.x, scheme, dice), placed({0, 0, -wall.y}));
    }
    return mesh;
}

} // namespace

Mesh building(const std::vector<Wing>& wings, const ColourScheme& scheme, Dice& dice) {
    Mesh mesh;
    for (const Wing& wing : wings) {
        glm::vec3 floor = wing.foot + glm::vec3{0, 0, wing.size.y / 2};
        if (wing.foot.y == 0) {
            const glm::vec3 half{wing.size.x / 2 + 0.08F, 0, wing.size.y / 2 + 0.08F};
            mesh.add(masonry(floor - half - upward * skirt_depth, floor + half + upward * 0.1F));
        }
        for (const Storey kind : wing.storeys) {
            mesh.add(storey(kind, wing.size, scheme, dice), placed(floor));
            floor.y += storey_height;
        }
        mesh.add(roof(wing.roof, wing.size, scheme, dice), placed(floor));
    }
    return mesh;
}

Mesh tiled_roof(glm::vec2 size, float rise, glm::vec2 ridge, Rgb colour) {
    constexpr std::array<glm::vec2, 4> corners{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};
    const auto eave = [&](glm::vec2 corner) {
        return glm::vec3{corner.x * size.x / 2, 0, corner.y * size.y / 2};
    };
    const auto top = [&](glm::vec2 corner) {
        return glm::vec3{corner.x * ridge.x, rise, corner.y * ridge.y};
    };
    const Material tile{.colour = colour, .emission = 0.15F};
    const Material capping = sunny(glm::mix(colour, chalk, 0.2F));
    Mesh slopes;
    Mesh edges;
    for (std::size_t side = 0; side < corners.size(); ++side) {
        const glm::vec2 from = corners.at(side);
        const glm::vec2 to = corners.at((side + 1) % corners.size());
        const bool gable = from.y == to.y && ridge.y * 2 >= size.y;
        if (!gable) {
            slopes.add_quad(eave(from), eave(to), top(to), top(from), tile);
            edges.add(rod({eave(from), eave(to)}, 0.07F, sunny(colour * 0.75F)));
        }
        edges.add(rod({eave(from), top(from)}, 0.1F, capping));
    }
    if (ridge != glm::vec2{0.0F}) {
        edges.add(rod({top(corners[0]), top(corners[2])}, 0.1F, capping));
    }
    slopes.decorate(lay_tiles).add(edges);
    return slopes;
}

Mesh plastered(glm::vec3 corner, glm::vec3 opposite, Rgb colour) {
    return block(corner, opposite, {.colour = colour, .emission = 0.16F}).decorate([](SurfacePoint& point) {
        point.material.colour *= lerp(0.955F, 1.02F, noise(point.position * glm::vec3{1.3, 0.6, 1.3}));
    });
}

Mesh masonry(glm::vec3 corner, glm::vec3 opposite) {
    constexpr glm::vec2 stone_size{0.7, 0.32};
    return block(corner, opposite, sunny(hex(0xe8cca0))).decorate([=](SurfacePoint& point) {
        glm::vec2 place =
            glm::vec2{point.position.x + point.position.z, point.position.y} / stone_size + 100.0F;
        place.x += cell_value(0, static_cast<int>(place.y));
        const bool joint = glm::fract(place.x) < 0.07F || glm::fract(place.y) < 0.14F;
        const float tone = cell_value(static_cast<int>(place.x), static_cast<int>(place.y));
        point.material.colour *= joint ? 0.7F : lerp(0.84F, 1.06F, tone);
    });
}

} // namespace sundrift::bake
