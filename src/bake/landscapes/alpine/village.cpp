#include "landscapes/alpine/village.hpp"

#include "landscapes/alpine/forest.hpp"
#include "scenery/building.hpp"
#include "scenery/noise.hpp"

namespace sundrift::bake::alpine {
namespace {

constexpr float floor_height = 2.8F;
constexpr float eaves = 1.3F; // how far a roof overhangs
constexpr Rgb livery = hex(0xf02830);
constexpr Material dark_glass{.colour = hex(0x284c88), .gloss = 0.8F, .emission = 0.3F};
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
    Foliage foliage = climber(dice.chance(0.7F) ? livery : hex(0xff58a8));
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
    tilted.add(side, placed(upward * ridge) * turned({}, {0, 0, 1}, -angle));
    roof.add_pair(tilted);
    return roof;
}

void paint_ashlar(SurfacePoint& point) {
    const float course = point.position.y / 0.9F + 100;
    const float along = (point.position.x + point.position.z) / 1.7F + 0.5F * std::floor(course) + 100;
    const bool joint = glm::fract(course) < 0.12F || glm::fract(along) < 0.06F;
    const float tone = 0.55F * cell_value(static_cast<int>(along), static_cast<int>(course)) +
                       0.45F * noise(point.position * glm::vec3{0.5, 0.08, 0.5});
    point.material.colour = glm::mix(hex(0xb08058), hex(0xf8d8a0), tone) * (joint ? 0.78F : 1);
}

/// A red body with a band of windows, from the middle of its floor.
Mesh carriage(glm::vec3 half_size) {
    return ellipsoid(upward * half_size.y, half_size, glossy(livery), 0.22F)
        .decorate([=](SurfacePoint& point) {
            const float up = point.position.y / (2 * half_size.y);
            const bool pillar = std::abs(glm::fract(point.position.x / 1.5F) - 0.5F) > 0.41F;
            point.material.emission = 0.45F;
            if (up > 0.88F || (up > 0.3F && up < 0.37F)) {
                point.material.colour = chalk;
            } else if (up > 0.46F && up < 0.8F && !pillar) {
                point.material.colour = glm::mix(hex(0x204078), hex(0x90d0f8), ramp(0.46F, 0.9F, up));
            }
        });
}

Mesh pylon(float height) {
    constexpr int bays = 8;
    const Material steel = sunny(hex(0xe8ecf4));
    const auto leg = [=](int bay) {
        const float up = static_cast<float>(bay) / bays;
        return glm::vec3{lerp(2.6F, 0.7F, up), lerp(-skirt_depth, height, up), 0};
    };
    Mesh half;
    for (int bay = 0; bay < bays; ++bay) {
        const Material paint = bay % 4 < 2 ? steel : sunny(livery);
        half.add(rod({leg(bay), leg(bay + 1)}, 0.24F, paint));
        half.add(rod({leg(bay), leg(bay + 1) * glm::vec3{-1, 1, 1}}, 0.12F, paint));
    }
    half.add(block({0, height - 0.5F, -0.6}, {2.8, height, 0.6}, steel));
    for (const float x : {0.7F, 2.1F}) {
        half.add(bead({x, height + 0.3F, -0.6}, 0.5F, matt(navy)));
    }
    Mesh tower;
    tower.add_pair(half);
    return tower;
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

Mesh chapel() {
    constexpr float half_tower = 2.3F;
    constexpr float tower_top = 17;
    constexpr float clock_height = 11.4F;
    const Material copper{.colour = hex(0x30b898), .gloss = 0.5F, .emission = 0.15F};
    const Material gold = vivid(hex(0xffc830));
    Mesh church = plastered({-half_tower, -skirt_depth, 0}, {half_tower, tower_top, 2 * half_tower}, chalk);
    church.add(plastered({half_tower, -skirt_depth, 1}, {14, 7, 8}, chalk));
    church.add(tiled_roof({13, 8}, 4.5F, {6, 0}, hex(0xd05038)), placed({8, 7, 4.5}));
    for (const float x : {4.8F, 8.2F, 11.6F}) {
        church.add(panel(arch_outline({x, 1.9}, 1.9F, 4), 0.96F, sunny(hex(0xf8c860))));
        church.add(panel(arch_outline({x, 2.2}, 1.3F, 3.4F), 0.92F, dark_glass));
    }
    Mesh face = panel(circle({0, clock_height}, 1.5F), -0.04F, gold);
    face.add(panel(circle({0, clock_height}, 1.25F), -0.08F, vivid(hex(0x2048a0))));
    face.add(rod({{-0.6, clock_height + 0.4F, -0.15}, {0, clock_height, -0.15}}, 0.09F, gold));
    face.add(rod({{0.6, clock_height + 0.9F, -0.15}, {0, clock_height, -0.15}}, 0.07F, gold));
    face.add_pair(panel(arch_outline({0.8, 13.7}, 1.1F, 2.5F), -0.04F, matt(navy)));
    face.add(panel(arch_outline({0, 0}, 2, 3.6F), -0.04F, sunny(timber)));
    face.add_pair(
        block({half_tower - 0.45F, -skirt_depth, -0.08}, {half_tower, tower_top, 0}, sunny(hex(0xf8c860))));
    for (const float yaw : {0.0F, quarter_turn}) {
        church.add(face, turned({0, 0, half_tower}, upward, yaw));
    }
    const Profile onion{{0, 3.2},     {0.07, 1.7},  {0.24, 2.8},  {0.42, 1.5},
                        {0.52, 0.55}, {0.64, 1.05}, {0.76, 0.25}, {1, 0.05}};
    const glm::vec3 dome{0, tower_top, half_tower};
    church.add(
        tube({dome, dome + upward * 10.0F}, [&](float, float up) { return onion(up); }, copper, {16, 40}));
    church.add(bead(dome + upward * 10.0F, 0.4F, gold));
    return church;
}

Mesh railway_viaduct() {
    constexpr int arches_each_side = 2;
    constexpr float bay = 28;
    constexpr float span = 24;
    constexpr float deck = 25;
    constexpr float half_length = (arches_each_side + 0.5F) * bay;
    constexpr float car_length = 15;
    Mesh bridge;
    for (int arch = -arches_each_side; arch <= arches_each_side; ++arch) {
        const auto rim = [=](float along, float radius, float z) {
            const glm::vec3 out = level_direction(along * half_turn) * radius;
            return glm::vec3{arch * bay + out.x, deck - 2.6F - span / 2 + out.z, z};
        };
        const auto spandrel = [&](float u, float v) {
            const glm::vec3 foot = rim(u, span / 2, 0);
            return glm::vec3{foot.x, lerp(foot.y, deck, v), 0};
        };
        bridge.add(grid({24, 1}, spandrel, sunny(chalk)));
        bridge.add(grid(
            {24, 1}, [&](float u, float v) { return rim(u, span / 2, 5 * v); }, matt(chalk)));
        bridge.add(
            grid(
                {24, 1}, [&](float u, float v) { return rim(u, span / 2 + 1.4F * v, -0.2F); }, sunny(chalk))
                .decorate(stripes({31, 0}, {hex(0xfff4dc), hex(0xb88058)})));
        if (arch >= 0) {
            const float x = (arch + 0.5F) * bay;
            bridge.add_pair(block({x - 2, -skirt_depth, 0}, {x + 2, deck, 5}, sunny(chalk)));
            bridge.add_pair(block({x - 1, -skirt_depth, -0.9}, {x + 1, deck - 4, 0}, sunny(chalk)));
        }
    }
    bridge.add(block({-half_length - 2, deck - 0.5F, -0.6}, {half_length + 2, deck + 0.3F, 5}, sunny(chalk)));
    bridge.decorate(paint_ashlar);
    for (int car = -2; car < 2; ++car) {
        bridge.add(carriage({car_length / 2 - 0.2F, 2.1, 1.4}),
                   placed({(car + 0.8F) * car_length, deck + 0.7F, 1}));
    }
    return bridge;
}

Mesh cableway() {
    constexpr glm::vec3 low{-26, 20, 0};
    constexpr glm::vec3 high{26, 30, 0};
    constexpr float sag = 2.5F;
    constexpr float hanger = 3;
    constexpr glm::vec3 cabin{3, 1.9, 1.5};
    const Material cable = matt(hex(0x384058));
    const auto on_cable = [&](float along) {
        return lerp(low, high, along) + upward * (0.8F - 4 * sag * along * (1 - along));
    };
    Mesh lift;
    for (const glm::vec3& top : {low, high}) {
        lift.add(pylon(top.y), placed({top.x, 0, 0}));
    }
    for (const float drop : {0.0F, 0.6F}) {
        lift.add(
            rod({on_cable(0), on_cable(0.25F), on_cable(0.5F), on_cable(0.75F), on_cable(1)}, 0.09F, cable),
            placed(-upward * drop));
    }
    lift.add(rod({on_cable(0), {low.x - 14, -skirt_depth, 0}}, 0.09F, cable));
    lift.add(rod({on_cable(1), {high.x + 14, -skirt_depth, 0}}, 0.09F, cable));
    for (const float along : {0.28F, 0.68F}) {
        const glm::vec3 grip = on_cable(along);
        lift.add(box(grip, {1.3, 0.3, 0.3}, cable));
        for (const float side : {-1.2F, 1.2F}) {
            lift.add(rod({grip, grip + glm::vec3{side, -hanger, 0}}, 0.14F, sunny(chalk)));
        }
        lift.add(carriage(cabin), placed(grip - upward * (hanger + 2 * cabin.y - 0.1F)));
    }
    return lift;
}

} // namespace sundrift::bake::alpine
