#include "landscapes/aurora/ice.hpp"

#include "scenery/conifers.hpp"
#include "scenery/facade.hpp"
#include "scenery/noise.hpp"

namespace sundrift::bake::aurora {
namespace {

constexpr Rgb deep_ice = hex(0x2848c8);

/// Each face takes a tone of its own from the way that it looks, and is brightest at the foot and on its
/// edges.
Decal lit_ice(Rgb glow, float height) {
    return [=](SurfacePoint& point) {
        const float up = point.position.y / height;
        const float facing = 0.5F - 0.55F * point.normal.x + 0.4F * point.normal.y;
        const glm::vec3 place = point.position * (7 / height);
        const float flaw = noise(glm::vec3{place.x * 2 + place.y, place.y - 2 * place.x, place.z});
        const float clarity = 0.75F * facing + 0.3F * flaw + 0.45F * smooth_ramp(0.45F, 0.0F, up) - 0.1F;
        const float frost =
            0.7F * smooth_ramp(0.45F, 1.0F, up) * facing + 0.35F * ramp(0.03F, 0.0F, std::abs(flaw - 0.5F));
        const Rgb body = glm::mix(deep_ice, glow, ramp(0.0F, 1.0F, clarity));
        point.material = {.colour = glm::mix(body, snow, ramp(0.0F, 1.0F, frost)),
                          .emission = 0.86F,
                          .glow = glow * (0.12F * smooth_ramp(0.7F, 0.0F, up))};
    };
}

/// A six-sided prism with a point, which leans to the right by an angle.
Mesh crystal(glm::vec3 foot, float length, float radius, float lean, Dice& dice) {
    Mesh mesh;
    const float yaw = dice.between(0, full_turn);
    mesh.add(
        lathe({}, {{radius * 0.8F, -0.3F}, {radius, length * 0.72F}, {0, length}}, matt(snow), Axis::y, 6)
            .facet(),
        placed(foot) * rolled(-lean) * placed({}, yaw));
    return mesh;
}

Mesh crystal_fan(float height, Dice& dice) {
    constexpr int crystals = 12;
    Mesh fan = crystal({0, 0, 0.1F * height}, height, 0.1F * height, dice.spread(0.1F), dice);
    for (int index = 0; index < crystals; ++index) {
        const float out = (index + 1.5F) / crystals;
        const float side = index % 2 == 0 ? out : -out;
        const float length = height * lerp(0.78F, 0.24F, out) * dice.between(0.75F, 1.1F);
        const glm::vec3 foot = glm::vec3{0.22F * side, 0, dice.between(-0.12F, 0.1F)} * height;
        fan.add(crystal(foot, length, 0.12F * length, 0.6F * side + dice.spread(0.12F), dice));
    }
    return fan;
}

Mesh ice_tower(glm::vec3 foot, float radius, float height, Rgb glow) {
    const float eave = height * 0.62F;
    Mesh tower = lathe(foot,
                       {{radius * 1.15F, -skirt_depth},
                        {radius, eave - 1.6F},
                        {radius * 1.35F, eave - 0.6F},
                        {radius * 1.35F, eave}},
                       matt(snow), Axis::y, 8);
    tower.facet().decorate(lit_ice(glow, height));
    tower.add(lathe(foot, {{radius * 1.2F, eave}, {radius * 0.5F, lerp(eave, height, 0.4F)}, {0, height}},
                    matt(snow), Axis::y, 8)
                  .facet()
                  .decorate(lit_ice(hex(0xe880ff), height * 1.3F)));
    const int windows = static_cast<int>(eave / 5);
    for (int window = 1; window <= windows; ++window) {
        tower.add(panel(arch_outline({foot.x, eave - 4.4F * window}, radius * 0.5F, 2.4F),
                        foot.z - radius * 1.16F, shining(flame)));
    }
    tower.add(bead(foot + upward * height, 0.35F, shining(snow)));
    return tower;
}

} // namespace

Mesh heap(glm::vec3 middle, glm::vec3 radii, int seed) {
    const auto surface = [&](float u, float v) {
        const glm::vec3 out = level_direction(u * full_turn) * v;
        const float swell =
            0.45F + 0.9F * ridged_noise(glm::vec2{out.x * 1.7F + out.z, out.z * 1.4F}, 1, seed);
        return middle + radii * (out + upward * (smooth_ramp(1.05F, 0.0F, v) * swell - 0.12F));
    };
    return grid({40, 14}, surface, matt(snow)).decorate([](SurfacePoint& point) {
        const glm::ivec2 flake{glm::floor(glm::vec2{point.position} * 32.0F)};
        point.material.emission = cell_value(flake.x, flake.y) > 0.99F ? 0.7F : 0.04F;
    });
}

Mesh ice_spires(float height, Rgb glow, int seed) {
    Dice dice(seed);
    Mesh spires = crystal_fan(height, dice);
    spires.decorate(lit_ice(glow, height));
    spires.add(heap(glm::vec3{0, -0.02, -0.06} * height, glm::vec3{0.46, 0.08, 0.26} * height, seed));
    return spires;
}

Mesh ice_arch(Rgb glow, int seed) {
    constexpr int crystals = 30;
    constexpr glm::vec2 reach{9.5, 10};
    Dice dice(seed);
    const auto on_arch = [=](float along) {
        const glm::vec3 round = level_direction(along * half_turn);
        return glm::vec3{round.x * reach.x, round.z * reach.y - 0.5F, 0};
    };
    const auto girth = [](float, float along) { return lerp(1.1F, 0.7F, std::sin(along * half_turn)); };
    std::vector<glm::vec3> path;
    Mesh arch;
    for (int index = 0; index <= crystals; ++index) {
        const float along = static_cast<float>(index) / crystals;
        const float length = index % 2 == 0 ? dice.between(2.8F, 4.4F) : dice.between(1.6F, 2.6F);
        path.push_back(on_arch(along));
        arch.add(crystal(path.back(), length, 0.17F * length, (0.5F - along) * 2 + dice.spread(0.2F), dice));
    }
    arch.add(tube(path, girth, matt(snow), {5, 15}).facet());
    arch.decorate(lit_ice(glow, 17));
    arch.add_pair(heap({reach.x + 0.4F, -0.2, -0.6}, {2.4, 0.8, 1.6}, seed));
    return arch;
}

Mesh ice_palace() {
    constexpr Rgb cyan = hex(0x50f0ff);
    constexpr glm::vec2 block_size{1.8, 0.9};
    Mesh half = block({0, -skirt_depth, 0}, {20, 7, 4}, matt(snow));
    half.add(block({0, 0, 5}, {11, 14, 12}, matt(snow)));
    for (int merlon = 0; merlon < 10; ++merlon) {
        half.add(box({1 + 2.0F * merlon, 7.4, 0.3}, {0.55, 0.5, 0.3}, matt(snow)));
    }
    half.decorate([=, ice = lit_ice(cyan, 17)](SurfacePoint& point) {
        glm::vec2 place = glm::vec2{point.position} / block_size + 10.0F;
        place.x += 0.5F * std::floor(place.y);
        ice(point);
        const bool joint = glm::fract(place.x) < 0.06F || glm::fract(place.y) < 0.1F;
        point.material.colour *=
            joint ? 1.25F
                  : lerp(0.8F, 1.05F, cell_value(static_cast<int>(place.x), static_cast<int>(place.y)));
    });
    for (const float x : {8.6F, 15.4F, 17.6F}) {
        half.add(panel(arch_outline({x, 2}, 1.3F, 3.4F), -0.1F, shining(flame)));
    }
    half.add(ice_tower({21, 0, 1}, 2.3F, 20, cyan));
    half.add(ice_tower({12, 0, 3}, 2.2F, 28, hex(0x60ffd0)));
    half.add(ice_tower({5, 0, -0.5}, 1.6F, 17, cyan));
    half.add(ice_tower({5.6, 0, 9}, 2, 35, cyan));
    half.add(heap({15, -1, -3}, {11, 2.2, 4}, 1));

    Mesh palace = ice_tower({0, 0, 7}, 3.4F, 44, hex(0x70f8ff));
    palace.add_pair(half);
    palace.add(panel(arch_outline({0, -1}, 5.6F, 7.6F), -0.1F, vivid(snow)));
    palace.add(panel(arch_outline({0, -1}, 4.4F, 7), -0.2F, shining(flame)));
    return palace;
}

Mesh snow_drift(int seed) {
    Dice dice(seed);
    Mesh drift = heap({dice.spread(0.5F), 0, 0.8}, {2.8, 1, 1.6}, seed);
    drift.add(heap({dice.spread(1.8F), 0, -0.3}, {1.6, 0.55, 1}, seed + 1));
    return drift;
}

} // namespace sundrift::bake::aurora
