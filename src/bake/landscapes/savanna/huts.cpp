#include "landscapes/savanna/huts.hpp"

#include "landscapes/savanna/bushveld.hpp"
#include "scenery/noise.hpp"

namespace sundrift::bake::savanna {
namespace {

constexpr Rgb straw = hex(0xd0a050);

Mesh thatch(glm::vec3 eaves, float radius, float rise) {
    constexpr int tiers = 4;
    Mesh roof;
    for (int tier = 0; tier < tiers; ++tier) {
        const float up = static_cast<float>(tier) / tiers;
        roof.add(lathe(eaves + upward * (up * rise),
                       {{0, 0.1F * rise}, {radius * (1 - up), 0}, {0, rise * (1 - up) * 0.8F}}, {}));
    }
    return roof.decorate([](SurfacePoint& point) {
        point.material = sunny(straw * lerp(0.7F, 1.1F, noise(point.uv * glm::vec2{150, 4})));
    });
}

/// Bands of zigzags on mud plaster, `teeth` of them round a lathe.
Decal zigzags(float teeth, Rgb paint) {
    return [=](SurfacePoint& point) {
        const std::array bands{hex(0xa85028), hex(0xfff0d0), paint, hex(0x302020), hex(0xf0b030)};
        const float band = point.position.y * 2.4F + 2 * std::abs(glm::fract(point.uv.x * teeth) - 0.5F) + 4;
        point.material = {.colour = bands.at(static_cast<std::size_t>(band) % bands.size()),
                          .emission = 0.4F};
    };
}

} // namespace

Mesh rondavel(Rgb paint) {
    constexpr float radius = 2.7F;
    constexpr float eaves = 2.7F;
    Mesh hut = lathe({}, {{radius, -0.5}, {radius, eaves + 0.2F}}, {}).decorate(zigzags(14, paint));
    hut.add(thatch(upward * eaves, radius + 0.9F, 3.4F));
    hut.add(block({-0.75, -0.4, -radius - 0.05F}, {0.75, 2.2, 0}, dark_bark));
    hut.add(panel(rectangle({-0.55, -0.3}, {0.55, 2}), -radius - 0.08F,
                  {.colour = hex(0xffc050), .emission = 1}));
    return hut;
}

Mesh thatched_pier() {
    Mesh pier = lathe({}, {{1.05, -0.4}, {0.85, 6.8}}, {}).decorate(zigzags(6, hex(0x108880)));
    pier.add(thatch(upward * 9.1F, 1.7F, 2));
    return pier;
}

} // namespace sundrift::bake::savanna
