#include "landscapes/dunes/nomads.hpp"

#include "scenery/clay.hpp"
#include "scenery/parts.hpp"

namespace sundrift::bake::dunes {
namespace {

constexpr Rgb gold_thread = hex(0xffd040);

Mesh rider(Rgb robe) {
    constexpr Material linen = sunny(chalk);
    Mesh figure =
        clay::sculpt({{{0, 0.05, 0, 0.27}, {0, 0.62, 0, 0.19}},
                      {{0, 0.1, -0.2, 0.16}, {0.32, -0.1, -0.4, 0.13}, {0.28, -0.55, -0.46, 0.08}},
                      {{0, 0.62, -0.18, 0.09}, {0.18, 0.35, -0.22, 0.09}, {0.45, 0.35, -0.1, 0.06}}},
                     0.05F, 0.1F, sunny(robe));
    figure.add(bead({0.04, 0.92, 0}, 0.115F, sunny(hex(0xa06840))));
    figure.add(ellipsoid({0, 1.03, 0}, {0.17, 0.12, 0.17}, linen, 1, 5));
    figure.add(rod({{-0.1, 1, 0}, {-0.3, 0.8, 0}, {-0.55, 0.78, 0}}, 0.06F, linen));
    return figure;
}

} // namespace

Mesh camel(Rgb cloth, bool ridden, float stride) {
    constexpr Rgb coat = hex(0xa86838);
    const clay::Limb barrel{{-0.7, 1.6, 0, 0.33}, {0, 1.58, 0, 0.43}, {0.55, 1.55, 0, 0.35}};
    const clay::Limb hump{{-0.1, 1.8, 0, 0.4}, {-0.08, 2.12, 0, 0.22}};
    const clay::Limb neck{
        {0.7, 1.55, 0, 0.24}, {1.2, 1.45, 0, 0.16}, {1.52, 1.8, 0, 0.12}, {1.56, 2.25, 0, 0.11}};
    const clay::Limb head{{1.58, 2.33, 0, 0.13}, {1.95, 2.3, 0, 0.075}};
    const clay::Limb tail{{-1, 1.7, 0, 0.05}, {-1.15, 1.4, 0, 0.04}, {-1.14, 1.05, 0, 0.05}};
    std::vector<clay::Limb> body{barrel, hump, neck, head, tail};
    const clay::Limb foreleg{
        {0.52, 1.45, 0, 0.17}, {0.55, 0.95, 0, 0.08}, {0.56, 0.45, 0, 0.05}, {0.57, 0.03, 0, 0.08}};
    clay::add_legs(body, foreleg, 0.17F, stride);
    const clay::Limb hind_leg{
        {-0.72, 1.5, 0, 0.2}, {-0.72, 1.05, 0, 0.1}, {-0.9, 0.6, 0, 0.055}, {-0.84, 0.03, 0, 0.08}};
    clay::add_legs(body, hind_leg, 0.17F, stride);
    Mesh animal = clay::sculpt(body, 0.04F, 0.12F, sunny(coat)).decorate([=](SurfacePoint& point) {
        const float beyond_hem =
            rounded_box_distance(glm::vec2{point.position} - glm::vec2{-0.1, 2}, {0.48, 0.62}, 0.05F);
        if (beyond_hem < 0) {
            const bool trimmed = beyond_hem > -0.06F || (beyond_hem < -0.15F && beyond_hem > -0.2F);
            point.material = {.colour = trimmed ? gold_thread : cloth, .emission = 0.5F};
        }
    });
    animal.add(rod({{1.85, 2.25, -0.08}, {1.1, 2.2, -0.15}, {0.3, 2.4, -0.1}}, 0.018F, vivid(cloth)));
    if (ridden) {
        animal.add(rider(hex(0x2848c0)), placed({-0.08, 2.35, 0}));
    } else {
        animal.add(ellipsoid({-0.1, 2.4, 0}, {0.45, 0.2, 0.5}, sunny(chalk), 0.6F, 6)
                       .decorate(stripes({12, 0}, {chalk, cloth})));
    }
    return animal;
}

Mesh caravan() {
    constexpr std::array cloths{hex(0xe02838), hex(0x10b0c0), hex(0x8838c0), hex(0xe02838), hex(0x2060e0)};
    constexpr float spacing = 3.5F;
    Mesh file;
    for (std::size_t index = 0; index < cloths.size(); ++index) {
        file.add(camel(cloths.at(index), index % 2 == 0, 0.34F * std::cos(index * 2.7F)),
                 placed({(2.0F - index) * spacing, 0, 0}));
    }
    return file;
}

Mesh tent(Rgb stripe) {
    constexpr glm::vec2 half_size{3.6, 2.4};
    constexpr float eaves = 2.1F;
    constexpr float peak = 4.3F;
    const auto canopy = [=](float u, float v) {
        const glm::vec2 across = 2.0F * glm::vec2{u, v} - 1.0F;
        const float from_pole = std::max(std::abs(2 * std::abs(across.x) - 0.9F) / 1.1F, std::abs(across.y));
        return glm::vec3{across.x * half_size.x,
                         lerp(eaves, peak, std::pow(std::max(0.0F, 1 - from_pole), 1.5F)),
                         (across.y + 1) * half_size.y};
    };
    const Decal bands = stripes({15, 0}, {stripe, chalk});
    Mesh mesh = grid({40, 16}, canopy, {.emission = 0.4F});
    mesh.add_quad({-half_size.x, eaves, 0}, {half_size.x, eaves, 0}, {half_size.x, eaves - 0.3F, 0},
                  {-half_size.x, eaves - 0.3F, 0}, sunny(stripe));
    mesh.decorate(bands);
    mesh.add(block({-half_size.x, -0.3, 1.4}, {half_size.x, eaves, 2 * half_size.y}, matt(stripe * 0.5F)));
    mesh.add_pair(panel({{half_size.x + 0.4F, -0.2}, {half_size.x, eaves}, {1.2, eaves}, {2.7, -0.2}}, 0.05F,
                        sunny(chalk)));
    mesh.add_pair(rod({{0.45F * half_size.x, 0, half_size.y}, {0.45F * half_size.x, peak + 1, half_size.y}},
                      0.05F, matt(timber)));
    mesh.add_pair(
        panel({{1.62, peak + 1}, {2.6, peak + 0.7F}, {1.62, peak + 0.4F}}, half_size.y, vivid(gold_thread)));
    for (const float x : {-1.6F, -0.9F, 1.3F}) {
        mesh.add(lathe({x, 0, -0.4}, {{0.15, -0.1}, {0.36, 0.45}, {0.12, 0.85}, {0.2, 1}},
                       sunny(x < 0 ? hex(0xc86030) : hex(0x10b0c0))));
    }
    return mesh;
}

} // namespace sundrift::bake::dunes
