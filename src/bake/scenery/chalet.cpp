#include "scenery/chalet.hpp"

#include "scenery/building.hpp"
#include "scenery/conifers.hpp"
#include "scenery/noise.hpp"

namespace sundrift::bake {
namespace {

constexpr float floor_height = 2.8F;
constexpr float eaves = 1.3F; // how far a roof overhangs
constexpr Material lamplight{.colour = hex(0xffb040), .emission = 1, .glow = hex(0x984808)};

void paint_logs(SurfacePoint& point) {
    constexpr float log_height = 0.31F;
    const float course = point.position.y / log_height;
    const float round = glm::fract(course);
    point.material.colour *=
        (0.82F + 0.26F * cell_value(static_cast<int>(course), 0)) * (round < 0.16F ? 0.62F : 1);
    point.normal = unit(point.normal + upward * (0.8F * (round - 0.45F)));
}

Mesh geraniums(glm::vec3 middle, float half_width, Dice& dice) {
    Foliage foliage = climber(dice.chance(0.7F) ? hex(0xf02830) : hex(0xff58a8));
    foliage.in_bloom = 0.8F;
    const glm::vec3 half{half_width, 0, 0};
    return garland({middle - half, middle + half}, 0.27F, foliage, dice);
}

/// In the wall z = 0, from the middle of its sill.
Mesh window(const Chalet& design, Dice& dice) {
    const bool winter = design.season == Season::winter;
    const Material frame = winter ? Material{.colour = hex(0xffe8c8), .emission = 0.55F} : sunny(chalk);
    Mesh mesh = block({-0.62, -0.1, -0.06}, {0.62, 1.35, 0}, frame);
    for (const float sill : {0.0F, 0.66F}) {
        mesh.add_pair(
            panel(rectangle({0.04, sill}, {0.52, sill + 0.59F}), -0.07F, winter ? lamplight : dark_glass));
    }
    mesh.add_pair(block({0.64, -0.05, -0.1}, {1.05, 1.3, 0}, sunny(design.shutters)));
    mesh.add(winter ? ellipsoid({0, -0.1, -0.15}, {0.8, 0.13, 0.2}, matt(snow), 0.7F, 5)
                    : geraniums({0, -0.2, -0.2}, 0.45F, dice));
    return mesh;
}

Mesh window_row(float width, float sill, const Chalet& design, Dice& dice) {
    const int bays = std::max(1, static_cast<int>(width / 2.7F));
    Mesh row;
    for (int bay = 0; bay < bays; ++bay) {
        row.add(window(design, dice), placed({width * ((bay + 0.5F) / bays - 0.5F), sill, 0}));
    }
    return row;
}

Mesh balcony(float half_width, float floor, const Chalet& design, Dice& dice) {
    constexpr float depth = 1.1F;
    const Material wood = sunny(design.boards * 0.8F);
    Mesh mesh = block({-half_width, floor - 0.2F, -depth}, {half_width, floor, 0}, wood);
    const int slats = static_cast<int>(half_width / 0.3F);
    for (int slat = 0; slat < slats; ++slat) {
        const float x = half_width * (slat + 0.5F) / slats;
        mesh.add_pair(box({x, floor + 0.4F, -depth}, {0.1, 0.45, 0.03}, wood));
    }
    const glm::vec3 rail{0, floor + 0.85F, -depth - 0.1F};
    mesh.add(design.season == Season::summer ? geraniums(rail, half_width, dice)
                                             : ellipsoid(rail, {half_width, 0.16, 0.2}, matt(snow), 0.4F, 6));
    return mesh;
}

/// Both slopes, with the ridge at this height.
Mesh gabled_roof(const Chalet& design, float ridge, Dice& dice) {
    const float angle = std::atan(design.pitch);
    const float slope = (design.size.x / 2 + eaves) / std::cos(angle);
    const float back = design.size.y + eaves;
    Mesh side = block({0, 0, -eaves}, {slope, 0.16, back}, sunny(design.boards * 0.7F));
    side.add(block({-0.1, 0.16, -eaves - 0.1F}, {slope + 0.1F, 0.44, back}, sunny(design.roof)));
    for (const float purlin : {0.05F, 0.42F, 0.78F}) {
        side.add(box({slope * purlin, -0.16, 0}, {0.13, 0.16, eaves - 0.1F}, sunny(design.boards)));
    }
    Mesh roof;
    if (design.season == Season::winter) {
        const glm::vec3 middle{slope / 2, 0.72, design.size.y / 2};
        side.add(ellipsoid(middle, {slope / 2 + 0.35F, 0.48, middle.z + eaves + 0.3F}, matt(snow), 0.3F));
        const glm::vec3 corner{design.size.x / 2 + eaves, ridge - slope * std::sin(angle), -eaves};
        roof.add_pair(icicles({0, ridge, -eaves}, corner, dice));
        roof.add_pair(icicles(corner, {corner.x, corner.y, back}, dice));
    }
    Mesh tilted;
    tilted.add(side, placed(upward * ridge) * rolled(-angle));
    roof.add_pair(tilted);
    return roof;
}

} // namespace

Mesh icicles(glm::vec3 from, glm::vec3 to, Dice& dice) {
    constexpr float spacing = 0.24F;
    const int count = static_cast<int>(glm::distance(from, to) / spacing);
    Mesh row;
    for (int icicle = 0; icicle < count; ++icicle) {
        const float length = 0.15F + 0.75F * std::pow(dice.unit(), 2.5F);
        row.add(lathe(lerp(from, to, (icicle + 0.5F) / count), {{0.07, 0.05}, {0, -length}},
                      {.colour = hex(0xb8e8ff), .emission = 0.55F}, Axis::y, 4));
    }
    return row;
}

Mesh chalet(const Chalet& design, int seed) {
    Dice dice(seed);
    const float half_width = design.size.x / 2;
    const float wall_top = design.storeys * floor_height + 0.4F;
    const float ridge = wall_top + half_width * design.pitch;
    const float plaster_top = design.storeys > 1 ? floor_height : 0.3F;

    Mesh house =
        block({-half_width, plaster_top, 0}, {half_width, wall_top, design.size.y}, sunny(design.boards));
    house.add(panel({{-half_width, wall_top}, {half_width, wall_top}, {0, ridge}}, 0, sunny(design.boards)));
    house.decorate(paint_logs);
    house.add(
        plastered({-half_width, -0.6F * skirt_depth, 0}, {half_width, plaster_top, design.size.y}, chalk));
    house.add(gabled_roof(design, ridge, dice));
    house.add(masonry({half_width * 0.3F, wall_top, 2}, {half_width * 0.3F + 1, ridge + 1.5F, 3}));

    Mesh side_wall;
    for (int storey = 0; storey < design.storeys; ++storey) {
        const float floor = storey * floor_height;
        house.add(window_row(design.size.x, floor + 1.15F, design, dice));
        side_wall.add(window_row(design.size.y, floor + 1.15F, design, dice),
                      placed({-half_width, 0, design.size.y / 2}, quarter_turn));
        if (storey > 0) {
            house.add(balcony(half_width + 0.3F, floor - 0.1F, design, dice));
        }
    }
    house.add_pair(side_wall);
    house.add(window_row(1, wall_top + 0.1F, design, dice));
    return house;
}

} // namespace sundrift::bake
