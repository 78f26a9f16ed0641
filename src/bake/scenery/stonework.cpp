#include "scenery/stonework.hpp"

#include "scenery/building.hpp"
#include "scenery/noise.hpp"

namespace sundrift::bake {
namespace {

Mesh house_roof(const StoneHouse& house, const ColourScheme& scheme) {
    constexpr float overhang = 0.5F;
    constexpr float pitch = 0.56F;
    const glm::vec2 walls = house.gable_in_front ? house.size : glm::vec2{house.size.y, house.size.x};
    const glm::vec2 covered = walls + 2 * overhang;
    const float rise = pitch * covered.x / 2;
    Mesh roof = tiled_roof(covered, rise, {0, covered.y / 2}, scheme.roof);
    for (const float z : {-walls.y / 2, walls.y / 2}) {
        roof.add(panel({{-walls.x / 2 - 0.3F, 0}, {walls.x / 2 + 0.3F, 0}, {0, rise - 0.1F}}, z,
                       sunny(scheme.wall))
                     .decorate(stone_courses()));
    }
    roof.add(stone_window({0, 0.3, -walls.y / 2}, {0.55, 0.8}, scheme.wall));
    const glm::vec3 stack{walls.x * 0.2F, rise + 0.6F, walls.y * 0.22F};
    roof.add(
        stone_block({stack.x - 0.35F, 0, stack.z - 0.35F}, stack + glm::vec3{0.35, 0, 0.35}, scheme.wall));
    roof.add(tiled_roof({1, 1}, 0.35F, {}, scheme.roof), placed(stack));
    return roof.moved(placed({}, house.gable_in_front ? 0 : quarter_turn));
}

} // namespace

Decal stone_courses(glm::vec2 stone_size) {
    return [stone_size](SurfacePoint& point) {
        const glm::vec3& at = point.position;
        const float along = std::abs(point.normal.x) > 0.8F ? at.z : at.x;
        glm::vec2 place = glm::vec2{along, at.y} / stone_size + 0.16F * noise(at * 2.0F) + 300.0F;
        place.x += 3 * cell_value(0, static_cast<int>(place.y));
        const bool joint = glm::fract(place.x) < 0.08F || glm::fract(place.y) < 0.15F;
        const float tone = cell_value(static_cast<int>(place.x), static_cast<int>(place.y));
        const float stain = noise(at * glm::vec3{0.5, 0.22, 0.5}, 1);
        const Rgb stone = joint ? Rgb{0.76, 0.7, 0.7} : glm::mix(Rgb{0.9, 0.83, 0.78}, Rgb{1.05F}, tone);
        point.material.colour *= stone * glm::mix(Rgb{0.92, 0.86, 0.84}, Rgb{1.04F}, stain);
    };
}

Mesh stone_block(glm::vec3 corner, glm::vec3 opposite, Rgb colour) {
    return block(corner, opposite, sunny(colour)).decorate(stone_courses());
}

Mesh stone_window(glm::vec3 sill, glm::vec2 size, Rgb wall) {
    const Material surround = sunny(glm::mix(wall, chalk, 0.45F));
    Mesh window = panel(arch_outline(sill, size.x + 0.32F, size.y + 0.16F), sill.z - 0.03F, surround);
    window.add(panel(arch_outline(sill, size.x, size.y), sill.z - 0.05F, vivid(hex(0x402848))));
    window.add(box(sill, {size.x / 2 + 0.24F, 0.07, 0.16}, surround));
    return window;
}

Mesh battlements(glm::vec2 size, Rgb colour) {
    constexpr float jut = 0.35F;
    constexpr float merlon_pitch = 1.4F;
    const glm::vec2 half = size / 2.0F + jut;
    const auto face = [&](float half_length) {
        const int merlons = std::max(3, static_cast<int>(2 * half_length / merlon_pitch));
        const float width = 2 * half_length / (merlons * 1.6F - 0.6F);
        Mesh row;
        for (int merlon = 0; merlon < merlons; ++merlon) {
            const float x = merlon * 1.6F * width - half_length;
            row.add(block({x, 0.9, 0}, {x + width, 1.8, 0.4}, sunny(colour)));
            row.add(block({x + width * 0.2F, -0.6, 0.08}, {x + width * 0.8F, 0, jut}, sunny(colour * 0.9F)));
        }
        return row;
    };
    Mesh parapet = block({-half.x, 0, -half.y}, {half.x, 0.9, half.y}, sunny(colour));
    parapet.add(face(half.x), placed({0, 0, -half.y}));
    parapet.add(face(half.y), placed({-half.x + 0.002F, 0, 0}, quarter_turn));
    parapet.add(face(half.y), placed({half.x - 0.002F, 0, 0}, -quarter_turn));
    return parapet.decorate(stone_courses());
}

Mesh stone_house(const StoneHouse& house, const ColourScheme& scheme, Dice& dice) {
    const glm::vec2 half = house.size / 2.0F;
    const float height = storey_height * house.storeys.size();
    Mesh walls = stone_block({-half.x, -skirt_depth, 0}, {half.x, height, house.size.y}, scheme.wall);
    float floor = 0;
    for (const Storey storey : house.storeys) {
        // Country walls have fewer windows than a town's, so narrow fittings are spread out.
        const auto fit = [&](float width, const glm::mat4& wall) {
            const int bays = std::max(1, static_cast<int>(width / 3.1F));
            for (int bay = 0; bay < bays; ++bay) {
                const Storey kind =
                    storey == Storey::entrance && bay != bays / 2 ? Storey::shuttered : storey;
                walls.add(storey_fittings(kind, 2.4F, scheme, dice),
                          wall * placed({width * ((bay + 0.5F) / bays - 0.5F), floor, 0}));
            }
        };
        fit(house.size.x, placed({}));
        fit(house.size.y, placed({-half.x, 0, half.y}, quarter_turn));
        floor += storey_height;
    }
    walls.add(house_roof(house, scheme), placed({0, height, half.y}));
    return walls.moved(placed(house.foot));
}

Mesh stone_tower(float width, float height, TowerTop top, const ColourScheme& scheme) {
    constexpr float slit_spacing = 4.5F;
    constexpr float belfry_height = 4;
    const float half = width / 2;
    const float belfry = height - belfry_height;
    Mesh face;
    face.add_pair(stone_window({width * 0.19F, belfry + 0.6F, -half}, {width * 0.22F, 2.3}, scheme.wall));
    for (int slit = 1; slit * slit_spacing < belfry - 2; ++slit) {
        face.add(stone_window({0, slit * slit_spacing, -half}, {0.55, 1.4}, scheme.wall));
    }
    Mesh tower = stone_block({-half, -skirt_depth, -half}, {half, height, half}, scheme.wall);
    tower.add(box({0, belfry, 0}, {half + 0.14F, 0.13, half + 0.14F}, sunny(scheme.trim)));
    for (const float yaw : {0.0F, quarter_turn, -quarter_turn}) {
        tower.add(face, placed({}, yaw));
    }
    tower.add(top == TowerTop::tiles ? tiled_roof(glm::vec2{width + 1.1F}, width * 0.62F, {}, scheme.roof)
                                     : battlements(glm::vec2{width}, scheme.wall),
              placed(upward * height));
    return tower;
}

} // namespace sundrift::bake
