#include "landscapes/salt/spaceport.hpp"

#include "scenery/parts.hpp"

namespace sundrift::bake::salt {
namespace {

constexpr Rgb midnight = hex(0x303878);
constexpr Material enamel{.colour = hex(0xfcf8ff), .gloss = 0.3F, .emission = 0.1F};
constexpr Material concrete = sunny(hex(0xb8b0d0));
constexpr Material lamplight{.colour = hex(0xffe098), .emission = 1};
constexpr TextStyle upright{.weight = 2.4F, .slant = 0};

/// A square lattice mast that stands on the origin.
Mesh mast(float height, float half_width, float bar, const Material& steel) {
    const int bays = static_cast<int>(height / (2 * half_width));
    const auto corner = [=](int leg, int level) {
        return level_direction(leg * quarter_turn + 0.5F) * (1.4F * half_width) +
               upward * (height * level / bays);
    };
    Mesh frame;
    for (int leg = 0; leg < 4; ++leg) {
        frame.add(rod({corner(leg, 0), corner(leg, bays)}, 1.7F * bar, steel));
        for (int bay = 0; bay < bays; ++bay) {
            frame.add(rod({corner(leg + bay % 2, bay), corner(leg + 1 - bay % 2, bay + 1)}, bar, steel));
            frame.add(rod({corner(leg, bay + 1), corner(leg + 1, bay + 1)}, bar, steel));
        }
    }
    return frame;
}

/// A tank under a pointed nose, which is red, over a nozzle.
Mesh stage(float radius, float height, float nose, const Material& skin = enamel) {
    const float shoulder = height - nose;
    const auto hull = [=](float u, float v) {
        const float up = v == 0 ? 0 : lerp(shoulder, height, v);
        const float along_nose = ramp(shoulder, height, up);
        return level_direction(u * full_turn) * (radius * (1 - std::pow(along_nose, 2.2F))) + upward * up;
    };
    Mesh mesh = grid({24, 24}, hull, skin).decorate([=](SurfacePoint& point) {
        const float up = point.position.y / height;
        const bool chequer = (glm::fract(point.uv.x * 4) < 0.5F) == (up < 0.73F);
        if (point.position.y > height - 0.6F * nose || (up > 0.06F && up < 0.1F) ||
            (up > 0.64F && up < 0.66F)) {
            point.material.colour = signal_red;
        } else if (up < 0.04F || (up > 0.69F && up < 0.77F && chequer)) {
            point.material.colour = midnight;
        }
    });
    mesh.add(lathe({}, {{0.8F * radius, -radius}, {0.4F * radius, 0}}, glossy(midnight)));
    return mesh;
}

Mesh rocket() {
    constexpr float radius = 3.3F;
    constexpr float booster = 1.8F;
    Mesh mesh = stage(radius, 60, 12);
    Mesh side;
    side.add(stage(booster, 28, 6), placed({radius + booster, 0, 0}));
    side.add(panel({{6.6, 1}, {10, -2}, {10, 2}, {6.6, 9}}, 0, sunny(signal_red)));
    mesh.add_pair(side);
    mesh.add(lettering("SUNDRIFT", {}, {26, 2.6}, vivid(midnight), upright),
             placed({0, 23, -radius - 0.05F}) * rolled(-quarter_turn));
    return mesh;
}

/// A heap of vapour.
Mesh billow(glm::vec3 centre, float radius, Dice& dice) {
    constexpr int puffs = 6;
    constexpr Material steam{.colour = hex(0xfff0f4), .emission = 0.5F};
    Mesh cloud;
    for (int puff = 0; puff < puffs; ++puff) {
        const glm::vec3 place = centre + dice.within(glm::vec3{0.8, 0.5, 0.5} * radius);
        cloud.add(ellipsoid(place, glm::vec3{radius * dice.between(0.4F, 0.75F)}, steam, 1, 6));
    }
    return cloud;
}

} // namespace

Mesh launch_pad() {
    constexpr float deck = 4;
    constexpr float tower_x = 14;
    constexpr float tower_height = 58;
    constexpr Material steel = sunny(signal_red);
    Mesh pad = block({-13, -0.2, -5}, {20, deck, 8}, concrete);
    pad.add(lettering("PAD 7", {3.5, deck / 2, -5.1}, {14, 2.2}, vivid(midnight), upright));
    pad.add(rocket(), placed(upward * (deck + 2.5F)));
    pad.add(mast(tower_height, 2.8F, 0.2F, steel), placed({tower_x, deck, 2}));
    pad.add(block({tower_x - 1, deck, 1}, {tower_x + 1, deck + tower_height, 3}, concrete));
    pad.add(rod({{tower_x, tower_height, 2}, {tower_x, tower_height + 16, 2}}, 0.25F, enamel));
    for (const float level : {38.0F, 47.0F, 55.0F}) {
        pad.add(mast(tower_x - 3, 0.7F, 0.13F, steel), placed({tower_x, level, 1}) * rolled(quarter_turn));
        pad.add(box({tower_x, level - 1, 2}, {4.4, 0.3, 4.4}, enamel));
        pad.add(bead({tower_x + 4, level, -2}, 0.5F, lamplight));
    }
    return pad;
}

Mesh sounding_rocket(float height, Rgb paint) {
    constexpr float radius = 1.1F;
    constexpr float plinth = 1;
    constexpr float nozzle = 2.4F;
    Mesh mesh = stage(radius, height, 5, {.colour = paint, .gloss = 0.4F, .emission = 0.3F});
    mesh.add_pair(
        panel({{radius, 0.5}, {3, plinth - nozzle}, {3, 1.4}, {radius, 4.5}}, 0, sunny(signal_red)));
    Mesh stand = lathe({}, {{3.6, -0.1}, {3.4, plinth}, {0, plinth}}, sunny(midnight));
    stand.add(mesh, placed(upward * nozzle));
    stand.add(mast(0.75F * height, 0.55F, 0.06F, sunny(midnight)), placed({2.3, plinth, 1.5}));
    return stand;
}

Mesh timing_hoop(Rgb paint) {
    constexpr float radius = 13;
    constexpr float girth = 0.8F;
    const auto round = [](float u, float v) {
        const glm::vec3 out{std::cos(v * half_turn), std::sin(v * half_turn), 0};
        return out * (radius + girth * std::cos(u * full_turn)) +
               glm::vec3{0, 0, girth * std::sin(u * full_turn)};
    };
    Mesh hoop = grid({12, 64}, round, {.gloss = 0.4F, .emission = 0.35F})
                    .decorate(stripes({0, 27}, {paint, paint, paint, midnight, chalk, midnight}));
    hoop.add_pair(lathe({radius, 0, 0}, {{1.5, -0.3}, {1.3, 1.4}, {0, 1.4}}, sunny(midnight)));
    return hoop;
}

Mesh rocket_trail() {
    constexpr int billows = 130;
    constexpr glm::vec2 reach{330, 620};
    const auto path = [=](float along) {
        return glm::vec3{reach.x * std::pow(along, 2.6F), reach.y * along, 0};
    };
    Dice dice(2);
    Mesh trail;
    for (int index = 0; index < billows; ++index) {
        const float along = std::pow(static_cast<float>(index) / billows, 0.8F);
        trail.add(billow(path(0.95F * along), lerp(22.0F, 3.0F, std::sqrt(along)), dice));
    }
    const glm::vec3 heading = unit(path(1) - path(0.98F));
    const glm::mat4 in_flight = placed(path(1)) * rolled(-std::asin(heading.x));
    trail.add(rocket(), in_flight * placed({}, 0, 0.7F));
    trail.add(ellipsoid({0, -26, -8}, {5, 26, 5}, lamplight), in_flight);
    return trail;
}

Mesh radio_dish(float bearing) {
    constexpr float radius = 8;
    constexpr float depth = 2.6F;
    constexpr float pivot = 9.5F;
    constexpr glm::vec3 focus{0, 0, -7.5};
    const auto bowl = [](float u, float v) {
        return glm::vec3{radius * v * std::cos(u * full_turn), radius * v * std::sin(u * full_turn),
                         -1 - depth * v * v};
    };
    Mesh dish = grid({48, 10}, bowl, enamel).decorate([](SurfacePoint& point) {
        const bool seam =
            glm::fract(point.uv.x * 16) < 0.03F / point.uv.y || glm::fract(point.uv.y * 4) < 0.05F;
        point.material.colour = point.uv.y > 0.94F ? signal_red : enamel.colour * (seam ? 0.8F : 1);
    });
    for (const float round : {0.08F, 0.42F, 0.75F}) {
        dish.add(rod({bowl(round, 0.85F), focus}, 0.13F, sunny(midnight)));
    }
    dish.add(lathe(focus, {{0, -0.6}, {0.7, -0.4}, {0.4, 0.8}}, sunny(signal_red), Axis::z));
    dish.add(box({0, 0, 1}, {1.5, 1.2, 2}, concrete));
    Mesh mesh = lathe(
        {}, {{3.4, -0.1}, {3.4, 1}, {2.4, 1}, {1.2, pivot - 2}, {1.9, pivot - 2}, {1.9, pivot - 1}}, enamel);
    mesh.add(lathe({}, {{2.25, 2}, {2.05, 3}}, sunny(signal_red)));
    mesh.add(dish, placed(upward * (pivot + 1), bearing) * pitched(0.62F));
    return mesh;
}

Mesh hangar(std::string_view name, Rgb paint) {
    constexpr float half_width = 10;
    constexpr float height = 9.5F;
    constexpr float depth = 16;
    const auto arch = [](float u) {
        return glm::vec2{-half_width * std::cos(u * half_turn),
                         height * signed_power(std::sin(u * half_turn), 0.8F)};
    };
    Mesh shed = grid(
                    {32, 1},
                    [&](float u, float v) {
                        return glm::vec3{arch(u), v * depth - 0.6F};
                    },
                    enamel)
                    .decorate(stripes({0, 15}, {paint, hex(0xe8e4f8), hex(0xd0c8e8)}));
    shed.add(grid(
        {32, 1},
        [&](float u, float v) {
            return glm::vec3{arch(u) * lerp(0.93F, 1.01F, v), -0.6};
        },
        sunny(paint)));
    shed.add(grid(
                 {32, 1},
                 [&](float u, float v) {
                     return glm::vec3{arch(u) * v, 0};
                 },
                 enamel)
                 .decorate([](SurfacePoint& point) {
                     point.material = {.colour = enamel.colour *
                                                 (glm::fract(point.position.x * 1.4F) < 0.2F ? 0.86F : 1),
                                       .emission = 0.35F};
                 }));
    shed.add(lettering(name, {0, 6.8, -0.1}, {9, 1.5}, vivid(midnight), upright));
    shed.add(panel(rectangle({-3.4, 0}, {3.4, 5.2}), -0.05F, lamplight));
    shed.add_pair(block({3.2, 0, -0.3}, {7, 5.4, 0}, sunny(paint)));
    // The nose of an aeroplane shows against the light inside.
    shed.add(panel(circle({0, 1.9}, 0.85F), -0.1F, vivid(midnight)));
    shed.add_pair(panel({{0, 1.4}, {3.2, 1.9}, {0, 1.9}}, -0.1F, vivid(midnight)));
    shed.add_pair(panel({{0, 2.5}, {0.14, 2.5}, {0, 4.4}}, -0.1F, vivid(midnight)));
    shed.add_pair(panel(rectangle({1.1, 0}, {1.3, 1.7}), -0.1F, vivid(midnight)));
    return shed;
}

Mesh fuel_sphere() {
    constexpr float radius = 5;
    constexpr glm::vec3 centre{0, 6.8, 0};
    constexpr int legs = 8;
    Mesh tank = ellipsoid(centre, glm::vec3{radius}, enamel, 1, 18).decorate([](SurfacePoint& point) {
        if (std::abs(point.uv.y - 0.56F) < 0.04F) {
            point.material.colour = hex(0x20c0c8);
        }
    });
    for (int leg = 0; leg < legs; ++leg) {
        const glm::vec3 foot = level_direction(full_turn * (leg + 0.5F) / legs) * radius;
        const glm::vec3 next = level_direction(full_turn * (leg + 1.5F) / legs) * radius;
        tank.add(rod({foot, foot + centre}, 0.22F, sunny(signal_red)));
        tank.add(rod({foot, next + centre * 0.6F}, 0.08F, sunny(signal_red)));
    }
    tank.add(mast(2, 0.5F, 0.05F, sunny(midnight)), placed(centre + upward * radius));
    return tank;
}

Mesh control_tower() {
    constexpr float cab = 15;
    Mesh tower = lathe({}, {{2.6, -0.1}, {1.8, cab}}, enamel).decorate(stripes({8, 8}, {chalk, signal_red}));
    tower.add(lathe(upward * cab, {{1.8, -1.2}, {4, 0}, {4, 0.7}}, enamel));
    tower.add(lathe(upward * cab, {{3.4, 0.7}, {4.1, 3}}, lamplight).decorate([](SurfacePoint& point) {
        point.material.colour = glm::fract(point.uv.x * 12) < 0.14F ? midnight : lamplight.colour;
    }));
    tower.add(lathe(upward * cab, {{0, 3}, {4.6, 3}, {4.4, 3.5}, {0, 4}}, sunny(midnight)));
    tower.add(ellipsoid(upward * (cab + 5), glm::vec3{1.4F}, enamel));
    tower.add(rod({{2.6, cab + 3.5F, 0}, {2.6, cab + 9, 0}}, 0.08F, sunny(signal_red)));
    return tower;
}

} // namespace sundrift::bake::salt
