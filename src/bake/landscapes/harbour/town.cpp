#include "landscapes/harbour/town.hpp"

#include "landscapes/harbour/palette.hpp"
#include "scenery/facade.hpp"
#include "scenery/noise.hpp"
#include "scenery/people.hpp"
#include "scenery/steelwork.hpp"

namespace sundrift::bake::harbour {
namespace {

constexpr float house_half_width = 3.3F;
constexpr float house_depth = 8;
constexpr float floor_height = 2.7F;
constexpr float footing = 0.2F; // the streets are level
constexpr float shop_height = 3.6F;
constexpr float gable_height = 5.2F;
constexpr float bay_width = 1.95F;
constexpr Rgb red_brick = hex(0xb84830);

enum class Gable { stepped, bell, neck, pointed };
enum class Cladding { brick, boards };

struct House {
    Gable gable;
    Cladding cladding;
    int upper_floors;
    Rgb wall;
    Rgb joinery;
    std::string_view shop;
};

constexpr std::array<House, house_designs> houses{{
    {Gable::stepped, Cladding::brick, 3, red_brick, bottle_green, "CHANDLER"},
    {Gable::pointed, Cladding::boards, 2, ochre, marine_blue, "BAKERY"},
    {Gable::bell, Cladding::boards, 3, hex(0x2c7cd0), signal_red, "SKIPPER INN"},
    {Gable::neck, Cladding::brick, 3, hex(0x683c40), signal_red, "CHARTS"},
    {Gable::pointed, Cladding::boards, 2, hex(0xdc3028), tar, "HERRING"},
    {Gable::bell, Cladding::brick, 2, hex(0xe88448), bottle_green, "COFFEE"},
    {Gable::pointed, Cladding::boards, 3, hex(0x24a898), tar, "SAILS"},
    {Gable::stepped, Cladding::brick, 2, hex(0xd05c38), marine_blue, "CHEESE"},
    {Gable::neck, Cladding::boards, 3, hex(0xffd458), bottle_green, "WAFFLES"},
    {Gable::bell, Cladding::brick, 3, hex(0x9c3434), tar, "CLOCKS"},
    {Gable::pointed, Cladding::boards, 2, hex(0x78b8e8), signal_red, "OYSTERS"},
    {Gable::stepped, Cladding::boards, 2, hex(0xf07868), marine_blue, "WOOL"},
}};

/// The right edge of a gable from eaves to apex, in shares of the half-width and the height.
std::vector<glm::vec2> gable_edge(Gable gable) {
    switch (gable) {
    case Gable::stepped:
        return {{1, 0},       {1, 0.22},    {0.78, 0.22}, {0.78, 0.44}, {0.56, 0.44}, {0.56, 0.66},
                {0.35, 0.66}, {0.35, 0.88}, {0.14, 0.88}, {0.14, 1.08}, {0, 1.08}};
    case Gable::bell:
        return {{1, 0},       {1, 0.1},    {0.8, 0.16},  {0.62, 0.3}, {0.52, 0.5},
                {0.48, 0.72}, {0.4, 0.88}, {0.22, 0.99}, {0, 1.02}};
    case Gable::neck:
        return {{1, 0},       {0.96, 0.16}, {0.72, 0.24}, {0.52, 0.4},
                {0.42, 0.58}, {0.42, 0.86}, {0.54, 0.86}, {0, 1.08}};
    case Gable::pointed:
        break;
    }
    return {{1.08, -0.06}, {0, 0.95}};
}

Decal clad(Cladding cladding) {
    return [=](SurfacePoint& point) {
        const glm::vec2 place{point.position.x + point.position.z, point.position.y};
        if (cladding == Cladding::boards) {
            const float board = place.y / 0.34F;
            const float fading = cell_value(0, static_cast<int>(board + 9));
            point.material.colour *= (glm::fract(board) > 0.8F ? 0.76F : 1) * lerp(0.94F, 1.04F, fading);
            return;
        }
        const float course = place.y / 0.24F + 9;
        const float brick = place.x / 0.55F + 0.5F * std::floor(course) + 99;
        const float firing = cell_value(static_cast<int>(brick), static_cast<int>(course));
        const float mortar = glm::fract(course) < 0.16F ? 0.22F : 0;
        point.material.colour =
            glm::mix(point.material.colour * lerp(0.8F, 1.14F, firing), hex(0xe8d0b8), mortar);
    };
}

void lay_pantiles(SurfacePoint& point) {
    const float roll = std::sin(point.position.z * 16);
    point.material.colour *= (0.92F + 0.1F * roll) * lerp(1.05F, 0.82F, glm::fract(point.position.y * 2.4F));
}

/// A white frame round small panes that mirror the sky.
Mesh window(glm::vec2 centre, glm::vec2 half_size, glm::vec2 panes) {
    constexpr float frame = 0.13F;
    const glm::vec2 low = centre - half_size;
    const glm::vec2 high = centre + half_size;
    Mesh mesh;
    mesh.add_quad({low, -0.1}, {high.x, low.y, -0.1}, {high, -0.1}, {low.x, high.y, -0.1}, vivid(navy));
    mesh.decorate([=](SurfacePoint& point) {
        const glm::vec2 to_bar =
            (0.5F - glm::abs(glm::fract(point.uv * panes) - 0.5F)) * half_size * 2.0F / panes;
        const float glint = smooth_ramp(0.3F, 1.3F, point.uv.y + 0.4F * point.uv.x);
        point.material = std::min(to_bar.x, to_bar.y) < 0.035F
                             ? whitewash
                             : vivid(glm::mix(hex(0x142448), hex(0x5c9cd8), glint));
    });
    mesh.add(block({low - frame, -0.08}, {high + frame, 0}, whitewash));
    mesh.add(block({low - 1.6F * frame, -0.24}, {high.x + 1.6F * frame, low.y - 0.06F, 0}, whitewash));
    return mesh;
}

Mesh shop_front(const House& house, Dice& dice) {
    constexpr float edge = house_half_width - 0.1F;
    Mesh shop = block({-edge, 0, -0.12}, {edge, shop_height - 0.1F, 0}, sunny(house.joinery));
    shop.add(block({-edge, shop_height - 0.15F, -0.35}, {edge, shop_height + 0.05F, 0}, whitewash));
    shop.add(
        lettering(house.shop, {0, shop_height - 0.55F, -0.14}, {5, 0.5}, vivid(hex(0xffe890)), {.slant = 0}));
    for (const float x : {-bay_width, bay_width}) {
        shop.add(window({x, 1.55}, {0.85, 0.8}, {3, 2}), placed({0, 0, -0.1}));
        shop.add(garland({{x - 0.7F, 0.4, -0.5}, {x + 0.7F, 0.4, -0.5}}, 0.3F, climber(signal_red), dice));
    }
    shop.add(panel(arch_outline({0, 0}, 1.35F, 2.6F), -0.14F, whitewash));
    shop.add(panel(arch_outline({0, 0}, 1.05F, 2.45F), -0.16F, glossy(house.joinery * 0.6F)));
    if (house.cladding == Cladding::boards) {
        shop.add(awning(2 * edge, 1.0F, house.joinery), placed({0, 2.75, -0.12}));
    }
    const glm::vec3 doorstep{dice.spread(2.6F), 0, -1.7};
    shop.add(person(dice.chance(0.6F) ? Pose::waving : Pose::standing, dice), placed(doorstep));
    return shop;
}

/// The gable wall and the roof behind it, above eaves at y = 0.
Mesh attic(const House& house) {
    constexpr glm::vec2 size{house_half_width, gable_height};
    constexpr float ridge = 0.88F * gable_height;
    const std::vector<glm::vec2> edge = gable_edge(house.gable);
    Mesh half;
    Mesh coping;
    for (std::size_t point = 1; point < edge.size(); ++point) {
        const glm::vec2 low = edge[point - 1] * size;
        const glm::vec2 high = edge[point] * size;
        if (high.y > low.y) {
            half.add(panel({{0, low.y}, low, high, {0, high.y}}, -0.01F, sunny(house.wall)));
        }
        coping.add(beam({low, 0}, {high, 0}, 0.3F, whitewash));
    }
    half.decorate(clad(house.cladding));
    const Rgb tiles = house.cladding == Cladding::brick ? hex(0x4c5874) : hex(0xe0582c);
    half.add_quad({size.x + 0.1F, -0.1, 0.2}, {size.x + 0.1F, -0.1, house_depth}, {0, ridge, house_depth},
                  {0, ridge, 0.2}, sunny(tiles));
    half.decorate(lay_pantiles).add(coping);

    Mesh mesh;
    mesh.add_pair(half);
    mesh.add_pair(window({0.8, 1.15}, {0.42, 0.65}, {2, 3}));
    mesh.add(panel(circle({0, 3.1}, 0.5F), -0.06F, whitewash));
    mesh.add(panel(circle({0, 3.1}, 0.34F), -0.08F, glossy(navy)));
    mesh.add(beam({0, 4.1, 0}, {0, 4.1, -1.1}, 0.2F, matt(tar)));
    mesh.add(
        block({-0.5, 3, 4.5}, {0.5, ridge + 1.3F, 5.5}, sunny(red_brick)).decorate(clad(Cladding::brick)));
    return mesh;
}

Mesh clock_face(glm::vec3 centre, float radius) {
    constexpr int hours = 12;
    const Material gilt = vivid(hex(0xffd848));
    Mesh face = panel(circle(centre, radius), centre.z, gilt);
    face.add(panel(circle(centre, 0.88F * radius), centre.z - 0.02F, vivid(hex(0x143c88))));
    const auto mark = [&](float hour, float from, float to) {
        const glm::vec3 out{std::sin(full_turn * hour / hours), std::cos(full_turn * hour / hours), 0};
        face.add(beam(centre + out * from * radius, centre + out * to * radius, 0.1F * radius, gilt));
    };
    for (int hour = 0; hour < hours; ++hour) {
        mark(hour, 0.66F, 0.8F);
    }
    mark(8.2F, 0, 0.44F);
    mark(2, 0, 0.62F);
    return face;
}

/// A ribbed copper roof of this outline, with a gilt ball on its point.
Mesh copper_roof(glm::vec3 foot, const std::vector<glm::vec2>& outline) {
    Mesh roof = lathe(foot, outline, sunny(verdigris), Axis::y, 16);
    roof.decorate(stripes({32, 0}, {verdigris, verdigris * 0.86F}));
    roof.add(bead(foot + upward * outline.back().y, 0.4F, vivid(ochre)));
    return roof;
}

Mesh gate_tower() {
    constexpr float radius = 3.7F;
    constexpr float height = 15;
    Mesh tower = lathe({}, {{radius + 0.4F, -skirt_depth}, {radius, 3}, {radius, height}}, sunny(red_brick));
    tower.decorate(clad(Cladding::brick));
    for (const float y : {3.0F, 7.5F, 11.5F, height}) {
        tower.add(
            lathe({0, y, 0}, {{radius, -0.3}, {radius + 0.2F, -0.1}, {radius + 0.2F, 0.15}}, whitewash));
    }
    for (const float y : {5.2F, 9.5F, 13.2F}) {
        for (const float yaw : {-0.75F, 0.0F, 0.75F}) {
            tower.add(window({0, y}, {0.4, 0.7}, {2, 3}), placed({}, yaw) * placed({0, 0, -radius}));
        }
    }
    tower.add(copper_roof({0, height, 0}, {{radius + 0.7F, 0}, {2.7, 2.2}, {1.2, 6.5}, {0.08, 11.5}}));
    return tower;
}

} // namespace

Mesh gabled_house(int design) {
    const House& house = houses.at(design % house_designs);
    const float eaves = shop_height + house.upper_floors * floor_height;
    Dice dice(design);
    Mesh mesh =
        block({-house_half_width, -footing, 0}, {house_half_width, eaves, house_depth}, sunny(house.wall));
    mesh.decorate(clad(house.cladding));
    mesh.add(shop_front(house, dice));
    mesh.add(attic(house), placed({0, eaves, 0}));
    mesh.add_pair(beam({house_half_width, 0, 0}, {house_half_width, eaves, 0}, 0.22F, whitewash));
    mesh.add_pair(
        beam({house_half_width, eaves, 0}, {house_half_width, eaves, house_depth}, 0.3F, whitewash));
    for (int floor = -1; floor < house.upper_floors; ++floor) {
        const float y = shop_height + (floor + 0.52F) * floor_height;
        for (const float x : {-bay_width, 0.0F, bay_width}) {
            const Mesh opening = window({x, y}, {0.52, 0.82}, {2, 3});
            Mesh flank;
            flank.add(opening, placed({house_half_width, 0, house_depth / 2}, -quarter_turn));
            mesh.add_pair(flank);
            if (floor >= 0) {
                mesh.add(opening);
            }
            if (floor == 0 && dice.chance(0.6F)) {
                mesh.add(garland({{x - 0.4F, y - 0.9F, -0.3}, {x + 0.4F, y - 0.9F, -0.3}}, 0.24F,
                                 climber(hex(0xff4060)), dice));
            }
        }
    }
    return mesh;
}

Mesh terrace(int count, int first_design) {
    constexpr float quay_height = 1.2F;
    const float half_length = count * house_half_width;
    Mesh row =
        block({-half_length - 1, -0.3, -3}, {half_length + 1, quay_height, house_depth}, matt(granite));
    row.decorate(clad(Cladding::brick));
    for (int house = 0; house < count; ++house) {
        const float x = (2 * house + 1) * house_half_width - half_length;
        row.add(gabled_house(first_design + house), placed({x, quay_height, 0}));
    }
    return row;
}

Mesh clock_tower() {
    constexpr float half_width = 4;
    constexpr float height = 27;
    constexpr glm::vec3 summit{0, height, half_width};
    Mesh tower =
        block({-half_width, -skirt_depth, 0}, {half_width, height, 2 * half_width}, sunny(red_brick));
    tower.decorate(clad(Cladding::brick));
    Mesh face = clock_face({0, 23, -0.15}, 2.7F);
    face.add(panel(arch_outline({0, 0}, 3.4F, 5), -0.05F, whitewash));
    face.add(panel(arch_outline({0, 0}, 2.7F, 4.6F), -0.1F, glossy(bottle_green)));
    for (const float y : {6.5F, 13.0F, 19.5F, height}) {
        face.add(block({-half_width - 0.3F, y - 0.25F, -0.3}, {half_width + 0.3F, y + 0.25F, 0}, whitewash));
    }
    for (const float y : {9.7F, 16.2F}) {
        face.add_pair(window({1.6, y}, {0.7, 1.9}, {2, 6}));
    }
    face.add(copper_roof({half_width - 0.5F, height, 0.5}, {{0.9, 0}, {0.7, 1.5}, {0.05, 4.5}}));
    for (int side = 0; side < 4; ++side) {
        tower.add(face, turned(summit, upward, side * quarter_turn));
    }
    tower.add(copper_roof(summit, {{3.8, 0},
                                   {3.9, 1.6},
                                   {3.2, 3.4},
                                   {1.8, 4.8},
                                   {1.7, 8},
                                   {2.4, 8.3},
                                   {2.3, 9.6},
                                   {1, 11.2},
                                   {0.08, 21}}));
    return tower;
}

Mesh town_gate() {
    constexpr float half_span = 9.6F;
    constexpr float crown = 9.5F;
    constexpr float eaves = 13.5F;
    const auto from_arch = [](const glm::vec3& point) {
        return glm::length(glm::vec2{point.x / half_span, std::max(0.0F, point.y - 3) / (crown - 3)}) - 1;
    };
    const auto dress = [=, brick = clad(Cladding::brick)](SurfacePoint& point) {
        brick(point);
        if (from_arch(point.position) < 0.1F) {
            const bool pale = glm::fract(std::atan2(point.position.y, point.position.x) * 5) < 0.6F;
            point.material = pale ? whitewash : sunny(granite);
        }
    };
    Mesh gate = block({-half_span - 2, -skirt_depth, 0}, {half_span + 2, eaves, 4}, sunny(red_brick));
    gate.decorate(dress, [=](const glm::vec3& point) { return from_arch(point) < 0; });
    Mesh half;
    half.add(gate_tower(), placed({half_span + 4, 0, 1}));
    half.add(attic(houses[0]), placed({2 * house_half_width, eaves, 0}, 0, 0.8F));
    for (const float x : {4.0F, 6.2F, 8.4F}) {
        half.add(window({x, 11.6}, {0.5, 0.8}, {2, 3}));
    }
    gate.add_pair(half);
    gate.add(attic(houses[0]), placed({0, eaves, 0}, 0, 1.2F));
    gate.add(beam({-half_span, eaves, 0}, {half_span, eaves, 0}, 0.35F, whitewash));
    gate.add(clock_face({0, 11.8, -0.3}, 1.5F));
    return gate;
}

} // namespace sundrift::bake::harbour
