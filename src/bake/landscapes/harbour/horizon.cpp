#include "landscapes/harbour/horizon.hpp"

#include "landscapes/harbour/docks.hpp"
#include "landscapes/harbour/palette.hpp"
#include "landscapes/harbour/ships.hpp"
#include "landscapes/harbour/town.hpp"
#include "scenery/noise.hpp"

namespace sundrift::bake::harbour {

Mesh fells(glm::vec2 size, int seed) {
    const auto ground = [=](float u, float v) {
        const float mound = std::pow(std::max(0.0F, 16 * u * (1 - u) * v * (1 - v)), 0.8F);
        const glm::vec2 warp{noise(glm::vec2{u * 12, v * 5}, seed + 9), 0};
        const float crests = ridged_noise(glm::vec2{u * 7, v * 2.4F} + 0.4F * warp, 6, seed);
        return glm::vec3{(u - 0.5F) * size.x, size.y * mound * (0.15F + crests * crests), v * size.x * 0.3F};
    };
    return grid({360, 100}, ground, matt(chalk)).decorate([=](SurfacePoint& point) {
        const float mottle = noise(point.position * (90 / size.x), seed);
        const float up = point.position.y / size.y + 0.14F * mottle;
        const Rgb forest = glm::mix(hex(0x1c6858), hex(0x68a858), mottle);
        const Rgb rock = glm::mix(forest, hex(0x70789c), smooth_ramp(0.28F, 0.42F, up));
        point.material.colour = glm::mix(rock, chalk, smooth_ramp(0.98F, 1.02F, up + 0.6F * point.normal.y));
    });
}

Mesh far_town() {
    constexpr std::array rank_lengths{26, 19, 11};
    Mesh town = ellipsoid({0, 0, 60}, {96, 22, 40}, matt(hex(0x38885c)));
    town.decorate({}, [](const glm::vec3& point) { return point.y < 0; });
    int rank = 0;
    for (const int length : rank_lengths) {
        town.add(terrace(length, 5 * rank), placed({4 * rank, 7 * rank, 15 * rank}, 0.1F));
        ++rank;
    }
    town.add(clock_tower(), placed({-14, 10, 40}, 0.5F));
    town.add(clock_tower(), placed({52, 2, 30}, 0.4F, 0.8F));
    return town;
}

Mesh far_docks() {
    Mesh docks = block({-150, 0, 12}, {150, 2, 30}, matt(granite));
    docks.add(container_ship(marine_blue, 4), placed({-60, 0, 0}, 0, 0.8F));
    int seed = 0;
    for (const float x : {-100.0F, -45.0F, 15.0F, 75.0F}) {
        docks.add(quay_crane(x < 0 ? signal_red : marine_blue), placed({x, 2, 18}));
    }
    for (const float x : {0.0F, 32.0F, 45.0F, 58.0F, 92.0F, 105.0F, 118.0F, 131.0F}) {
        ++seed;
        docks.add(container_stack(3 + seed % 3, seed), placed({x, 2, 10}));
    }
    return docks;
}

} // namespace sundrift::bake::harbour
