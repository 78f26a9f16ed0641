#include "landscapes/volcano/works.hpp"

#include "landscapes/volcano/fire.hpp"
#include "scenery/neon.hpp"
#include "scenery/noise.hpp"
#include "scenery/people.hpp"
#include "scenery/steelwork.hpp"

namespace sundrift::bake::volcano {
namespace {

constexpr Material lagging{.colour = hex(0x68849c), .gloss = 0.8F};
constexpr Material safety_yellow = sunny(hex(0xc89828));
constexpr Rgb concrete = hex(0x888c98);
constexpr Rgb beacon_red = hex(0xff2830);

/// Washes a wall with cold light from lamps at its foot.
void floodlight(SurfacePoint& point) {
    const float strength = 0.6F * std::exp(-std::max(0.0F, point.position.y) / 7);
    point.material.colour = glm::mix(point.material.colour, works_light * 0.8F, strength);
    point.material.emission = strength;
}

Mesh pipe(const std::vector<glm::vec3>& path, float radius) {
    const auto constant = [radius](float, float) { return radius; };
    const Rgb metal = lagging.colour;
    return tube(path, constant, lagging, {12, 48})
        .decorate(stripes({0, 70}, {metal, metal, metal, metal, metal, metal, hex(0x303848)}));
}

Mesh chimney(glm::vec3 foot, float height) {
    Mesh stack =
        lathe(foot, {{1, 0}, {0.7, height}}, sunny(chalk)).decorate(stripes({0, 7}, {hex(0xe03830), chalk}));
    stack.add(bead(foot + upward * height, 0.35F, neon(beacon_red)));
    return stack;
}

} // namespace

Mesh cooling_tower() {
    constexpr float inlet = 3;
    constexpr int struts = 28;
    const Profile radius{{0, 12}, {0.4, 8.2}, {0.75, 6.8}, {1, 7.4}};
    Mesh tower = tube({{0, inlet, 0}, {0, cooling_tower_height, 0}},
                      [&](float, float v) { return radius(v); }, matt(concrete), {40, 24});
    tower.decorate([](SurfacePoint& point) {
        const bool chequer = point.uv.y > 0.86F &&
                             static_cast<int>(point.uv.x * 24) % 2 == static_cast<int>(point.uv.y > 0.93F);
        point.material.colour =
            (chequer ? hex(0xe03830) : concrete) * (0.8F + 0.3F * noise(point.uv * glm::vec2{90, 4}));
        floodlight(point);
    });
    tower.add(lathe({}, {{11, -skirt_depth}, {11, inlet}}, luminous(works_light * 0.8F, 0.25F)));
    for (int strut = 0; strut < struts; ++strut) {
        const glm::vec3 head = level_direction(full_turn * strut / struts) * 12.0F + upward * inlet;
        for (const float lean : {-0.5F, 0.5F}) {
            tower.add(beam(head, level_direction(full_turn * (strut + lean) / struts) * 13.0F - upward, 0.4F,
                           matt(navy)));
        }
    }
    tower.add_pair(bead({7.3, cooling_tower_height, -1}, 0.45F, neon(beacon_red)));
    return tower;
}

Mesh turbine_hall() {
    constexpr float half_width = 10;
    constexpr float eaves = 10;
    constexpr glm::vec3 tank{-half_width - 5, 5.5, 2};
    Mesh hall = block({-half_width, -skirt_depth, 0}, {half_width, eaves, 12}, matt(hex(0x587898)));
    hall.decorate([](SurfacePoint& point) {
        const glm::vec2 place{point.position.x + point.position.z, point.position.y};
        const bool is_window = glm::fract(place.x / 2.5F + 0.25F) > 0.5F && place.y > 1.5F && place.y < 7 &&
                               glm::fract(place.y) > 0.12F;
        point.material.colour *= 0.92F + 0.08F * std::sin(place.x * 14);
        floodlight(point);
        if (is_window) {
            point.material = luminous(glm::mix(hex(0xffa040), hex(0xffe8a0), place.y / 7), 0.12F);
        }
    });
    hall.add(
        lettering("CINDER POWER", {0, 8.5, -0.1}, {17, 1.5}, luminous(works_light, 0.35F), {.weight = 1.7F}));
    hall.add(
        block({-half_width - 0.3F, eaves, -0.3}, {half_width + 0.3F, eaves + 0.4F, 12.3}, safety_yellow));
    for (const float x : {0.0F, 3.5F, 7.0F}) {
        hall.add(chimney({x, eaves, 4}, 9 + x / 2));
    }
    hall.add(ellipsoid(tank, glm::vec3{4}, lagging).decorate(floodlight));
    for (const float x : {-3.6F, 0.0F, 3.6F}) {
        hall.add(rod({{tank.x + x, -skirt_depth, 0}, {tank.x + x, tank.y, 0}}, 0.2F, safety_yellow));
    }
    hall.add(
        pipe({tank, tank + upward * 6.0F, tank + glm::vec3{2, 7.6, 0}, {-7, 13, 2}, {-5, eaves, 2}}, 0.55F));
    return hall;
}

Mesh derrick() {
    constexpr float height = 22;
    Mesh tower = girder({0, -skirt_depth, 0}, {0, height, 0}, {4, 1}, safety_yellow);
    tower.add(pipe({{0, height / 2, 0}, {0, 3, 0}, {1.5, 1.2, -1}, {5, 1, -2}, {6, -0.5, -2}}, 0.45F));
    for (const float y : {6.0F, 13.0F, 19.0F}) {
        const float half = lerp(3.0F, 1.2F, y / height);
        tower.add(box({0, y, 0}, {half, 0.15, half}, lagging));
        tower.add_pair(bead({half, y + 0.6F, -half}, 0.28F, neon(works_light)));
    }
    tower.add(bead({0, height + 0.4F, 0}, 0.35F, neon(beacon_red)));
    return tower;
}

Mesh pipe_bridge() {
    constexpr float leg = 9;
    constexpr float deck = 7.6F;
    Mesh half = girder({leg, -0.5, 0}, {leg, deck, 0}, {1, 1}, safety_yellow);
    half.add(girder({0, deck, 0}, {leg + 0.5F, deck, 0}, {0.9, 0.9}, safety_yellow));
    for (const float out : {1.2F, 2.3F}) {
        const float x = leg + out;
        const float y = deck + out;
        half.add(
            pipe({{x, -0.5, 0}, {x, y - 5, 0}, {x, y - 1.8F, 0}, {x - 1.8F, y, 0}, {x - 5, y, 0}, {0, y, 0}},
                 0.48F));
    }
    for (const float x : {2.0F, 6.0F}) {
        half.add(box({x, deck - 0.55F, -0.4}, {0.8, 0.09, 0.2}, neon(works_light)));
    }
    return half.paired();
}

Mesh torch(float phase) {
    Mesh pillar = lathe({}, {{0.5, -0.3}, {0.46, 0.5}, {0.3, 0.6}, {0.24, torch_height - 0.6F}},
                        matt(hex(0x686080)), Axis::y, 6);
    pillar.facet().decorate([](SurfacePoint& point) {
        const float zigzag = point.position.y + std::abs(point.position.x);
        if (zigzag > 1.5F && glm::fract(zigzag * 2) < 0.2F) {
            point.material = molten(0.6F);
        }
    });
    pillar.add(lathe({0, torch_height, 0}, {{0.2, -0.65}, {0.55, -0.35}, {0.7, 0.05}},
                     {.colour = hex(0xc87830), .gloss = 0.7F, .emission = 0.3F}));
    pillar.add(flame(phase), placed({0, torch_height - 0.1F, 0}, 0, 1.15F));
    return pillar;
}

Mesh spectators(int seed) {
    constexpr int people = 8;
    constexpr float half_width = 2.4F;
    Dice dice(seed);
    Mesh crowd = panel(rectangle({-half_width, -0.1}, {half_width, 0.8}), -0.4F,
                       vivid(seed % 2 == 0 ? hex(0xc81838) : hex(0x108890)));
    crowd.add(lettering(seed % 2 == 0 ? "CINDER PEAK" : "SUNDRIFT", {0, 0.38, -0.42}, {4, 0.5},
                        vivid(hex(0xffe8a0))));
    for (int index = 0; index < people; ++index) {
        const glm::vec3 foot{((2 * index + 1.0F) / people - 1) * half_width, 0.25F * (index % 2),
                             0.6F * (index % 2)};
        crowd.add(person(dice.chance(0.5F) ? Pose::cheering : Pose::waving, dice), placed(foot));
    }
    return crowd;
}

} // namespace sundrift::bake::volcano
