#include "landscapes/volcano/fire.hpp"

#include "atlas/painting.hpp"
#include "scenery/neon.hpp"
#include "scenery/noise.hpp"

namespace sundrift::bake::volcano {
namespace {

struct Limb {
    glm::vec3 root;
    glm::vec3 reach;
    float radius;
};

void grow(Mesh& tree, const Limb& limb, int forks, Dice& dice) {
    constexpr float taper = 0.66F;
    const float length = glm::length(limb.reach);
    const glm::vec3 elbow = limb.root + limb.reach / 2.0F + dice.within({0.14, 0.04, 0.1}) * length;
    const glm::vec3 tip = limb.root + limb.reach;
    const auto radius = [&](float, float v) { return limb.radius * lerp(1.0F, forks > 0 ? taper : 0.2F, v); };
    tree.add(tube({limb.root, elbow, tip}, radius, matt(hex(0x443444)), {7, 5}));
    if (forks == 0) {
        return;
    }
    for (const float side : {-1.0F, 1.0F}) {
        const glm::vec3 bend{side * dice.between(0.2F, 0.95F), 0.12, dice.spread(0.4F)};
        const glm::vec3 reach = unit(unit(limb.reach) + bend) * length * dice.between(0.55F, 0.82F);
        grow(tree, {tip, reach, limb.radius * taper}, forks - 1, dice);
    }
    if (forks > 2) {
        grow(tree, {elbow, unit({dice.spread(1), 0.4, 0}) * length * 0.5F, limb.radius * 0.35F}, 1, dice);
    }
}

} // namespace

Material molten(float heat) {
    const Colour colour = gradient({{0, rgb(0x701020)},
                                    {0.3F, rgb(0xe02810)},
                                    {0.55F, rgb(0xff7010)},
                                    {0.8F, rgb(0xffc030)},
                                    {1, rgb(0xfff4a0)}},
                                   heat);
    return {.colour = {colour.r, colour.g, colour.b},
            .emission = 1,
            .glow = ember * (0.7F * ramp(0.0F, 0.7F, heat))};
}

Mesh fountain(float height, int jets, float phase) {
    constexpr int gobs = 4; // in flight along each jet; over a loop each takes the place of the next
    Dice dice(jets);
    Mesh spray;
    for (int jet = 0; jet < jets; ++jet) {
        const float spread = std::pow(dice.spread(1), 3.0F);
        const glm::vec3 range{height * (0.5F * spread + dice.spread(0.13F)), 0, dice.spread(0.1F * height)};
        const float apex = height * dice.between(0.25F, 1) * (1 - 0.3F * std::abs(spread));
        const float size = height * lerp(0.024F, 0.007F, apex / height);
        const float start = glm::fract(dice.unit() + phase);
        const auto flight = [&](float time) {
            return range * time + upward * (4 * apex * time * (1 - time));
        };
        for (int gob = 0; gob < gobs; ++gob) {
            const float time = 0.85F * (gob + start) / gobs;
            const auto teardrop = [&](float, float v) {
                return size * (1 - time * 0.7F) * std::sin(v * v * half_turn);
            };
            spray.add(tube({flight(time), flight(time + 0.035F), flight(time + 0.07F)}, teardrop,
                           molten(1.05F - 0.95F * time), {5, 4}));
        }
    }
    return spray;
}

Mesh flame(float phase) {
    Mesh fire;
    for (const float x : {-0.3F, 0.3F, -0.14F, 0.16F, 0.0F}) {
        const float beat = phase * full_turn + x * 17;
        const float height = (1.75F - 2.4F * std::abs(x)) * (1 + 0.16F * std::sin(beat));
        const auto tongue = [&](float u, float v) {
            const float radius = 0.3F * std::sin(std::pow(v, 0.55F) * half_turn) * (1 - 0.5F * v);
            return glm::vec3{x + 0.13F * v * std::sin(v * 7 - beat), v * height, 0} +
                   level_direction(u * full_turn) * radius;
        };
        fire.add(grid({10, 14}, tongue, molten(1)));
    }
    return fire.decorate([](SurfacePoint& point) {
        point.material = molten(1.2F - 0.4F * point.position.y - 1.0F * std::abs(point.position.x));
    });
}

Mesh ash_cloud(float height) {
    constexpr int billows = 90;
    constexpr int florets = 26;
    Dice dice(5);
    Mesh cloud;
    for (int index = 0; index < billows; ++index) {
        const float up = std::pow((index + 0.5F) / billows, 0.8F);
        const float girth = height * (0.04F + 0.12F * up + 0.5F * std::pow(up, 4.0F));
        const glm::vec3 centre = glm::vec3{0.3F * up * up, 0.85F * up, 0.25} * height +
                                 dice.within({girth, 0.02F * height, 0.04F * height});
        const float radius = height * lerp(0.035F, 0.12F, up) * dice.between(0.7F, 1.1F);
        Mesh billow = ellipsoid(centre, glm::vec3{radius}, matt(chalk), 1, 8);
        for (int floret = 0; floret < florets; ++floret) {
            const glm::vec3 bud = centre + dice.direction() * radius * 0.85F;
            billow.add(ellipsoid(bud, glm::vec3{radius * dice.between(0.2F, 0.42F)}, matt(chalk), 1, 5));
        }
        cloud.add(billow.decorate([=](SurfacePoint& point) {
            const glm::vec3 normal = unit(unit(point.position - centre) + 0.55F * point.normal);
            const glm::vec2 from_fire = glm::vec2{point.position} / height;
            const float facing = 0.5F - 0.5F * glm::dot(glm::vec2{normal}, glm::normalize(from_fire));
            const float light = facing * lerp(1.15F, 0.6F, glm::length(from_fire)) +
                                0.4F * ramp(0.4F, 0.0F, glm::length(from_fire));
            const Colour colour = gradient({{0.1F, rgb(0x24102c)},
                                            {0.35F, rgb(0x4c1838)},
                                            {0.58F, rgb(0xb02c30)},
                                            {0.8F, rgb(0xf86824)},
                                            {1.1F, rgb(0xffc050)}},
                                           light);
            point.material = luminous({colour.r, colour.g, colour.b}, 0);
        }));
    }
    return cloud;
}

Mesh charred_tree(float height, int seed) {
    constexpr int forks = 4;
    Dice dice(seed);
    Mesh tree;
    grow(tree, {{0, -0.4, 0}, {dice.spread(0.5F), 0.42F * height, 0}, 0.055F * height}, forks, dice);
    return tree.decorate([=](SurfacePoint& point) {
        const float crack = vein(noise(point.position * glm::vec3{7, 1.2, 7}, seed));
        const float heat = crack - lerp(0.84F, 1.0F, point.position.y / (0.6F * height));
        if (heat > 0) {
            point.material = molten(0.2F + 4 * heat);
        }
    });
}

} // namespace sundrift::bake::volcano
