#include "landscapes/jungle/falls.hpp"

#include "landscapes/jungle/flora.hpp"
#include "scenery/noise.hpp"
#include "scenery/stones.hpp"

namespace sundrift::bake::jungle {
namespace {

constexpr Rock basalt{hex(0xd0a488), hex(0x5c5470), hex(0x48a838), 0.42F, 0.05F};
constexpr Rgb foam = hex(0xf8ffff);
constexpr Material vapour{.colour = foam, .emission = 1, .finish = Finish::glass};

/// One step of an escarpment.
struct Step {
    float foot = 0; ///< where its water lands, as a share of the whole height
    float lip = 0;
    float depth = 0;
    float spread = 1; ///< how much wider than at the top its streams are
};

constexpr std::array steps{Step{0.34F, 1, 9, 1}, Step{0, 0.38F, 3, 1.25F}};
constexpr float pillar_radius = 3.2F;

/// `u` runs across each sheet and `v` down it.
Mesh sheets(const Escarpment& cliff, const Material& material, const Decal& paint) {
    Mesh water;
    for (const Step& step : steps) {
        for (const Stream& stream : cliff.streams) {
            const auto surface = [&](float u, float v) {
                const float y = cliff.height * lerp(step.lip, step.foot, v * v * (1.6F - 0.6F * v)) + 0.6F;
                const float ragged = 0.8F + 0.3F * v + 0.16F * noise(glm::vec2{y * 0.4F, u + stream.x});
                const float across = 2 * u - 1;
                return glm::vec3{stream.x + across * stream.half_width * step.spread * ragged,
                                 y - across * across * 0.6F * (1 - v),
                                 step.depth - pillar_radius * (0.3F + 1.1F * std::sqrt(v)) +
                                     0.5F * across * across};
            };
            water.add(grid({8, 30}, surface, material));
        }
    }
    return water.decorate(paint);
}

void paint_water(SurfacePoint& point) {
    const glm::vec2 place{point.position};
    const float ropes = 0.55F * noise(place * glm::vec2{1.1, 0.06}) +
                        0.3F * noise(place * glm::vec2{3.6, 0.2}, 1) +
                        0.15F * noise(place * glm::vec2{6, 1.2}, 2);
    const float white = ropes + 0.36F * point.uv.y + 0.3F * smooth_ramp(0.16F, 0.05F, point.uv.y);
    point.material.colour =
        glm::mix(hex(0x28a8d0), glm::mix(hex(0x98e8f8), foam, smooth_ramp(0.65F, 0.9F, white)),
                 smooth_ramp(0.35F, 0.68F, white));
}

void paint_foam(SurfacePoint& point) {
    const glm::vec2 place{point.position};
    const float gouts =
        0.65F * noise(place * glm::vec2{1.2, 0.28}, 3) + 0.35F * noise(place * glm::vec2{3.5, 0.7}, 4);
    const float inside = smooth_ramp(0.5F, 0.32F, std::abs(point.uv.x - 0.5F)) *
                         smooth_ramp(0.2F, 0.45F, point.uv.y) * smooth_ramp(1.0F, 0.85F, point.uv.y);
    point.material.colour = gouts > 0.5F ? foam : hex(0x48c0e0);
    point.material.opacity = 0.85F * inside * smooth_ramp(0.04F, 0.2F, std::abs(gouts - 0.5F));
}

/// One pane for all the clouds where water lands, as only the nearest glass is drawn.
Mesh spray(const Escarpment& cliff) {
    const float reach = cliff.half_width + 2 * pillar_radius;
    return panel(rectangle({-reach, -1}, {reach, 0.7F * cliff.height}), -3, vapour)
        .decorate([=](SurfacePoint& point) {
            const glm::vec2 place{point.position};
            float thickness = 0;
            for (const Step& step : steps) {
                for (const Stream& stream : cliff.streams) {
                    const glm::vec2 radii{(1.4F * stream.half_width + 1.8F) * step.spread,
                                          0.14F * cliff.height * step.spread * step.spread};
                    const glm::vec2 middle{stream.x, step.foot * cliff.height + 1};
                    thickness = std::max(thickness, 1 - glm::length((place - middle) / radii));
                }
            }
            point.material.opacity =
                smooth_ramp(0.0F, 0.75F, thickness * (0.3F + 1.6F * fractal_noise(place * 0.5F, 3)));
        });
}

bool in_a_stream(const Escarpment& cliff, const Step& step, float x) {
    return std::any_of(cliff.streams.begin(), cliff.streams.end(), [&](const Stream& stream) {
        return std::abs(x - stream.x) < stream.half_width * step.spread + 0.6F;
    });
}

Mesh ledge_forest(glm::vec3 ledge, Dice& dice) {
    constexpr std::array blossoms{hex(0xff48a0), hex(0xff7828), hex(0xffd828)};
    Foliage foliage = emerald;
    foliage.leaf_length = 0.7F;
    foliage.blossom = dice.pick(blossoms);
    foliage.in_bloom = dice.chance(0.22F) ? 0.5F : 0;
    const float trail = dice.between(0, 3.5F);
    Mesh plants = garland({ledge + glm::vec3{-1.4, 0.6, 0}, ledge + glm::vec3{1.2, 1, -0.8},
                           ledge + glm::vec3{0.4, -trail, -2.2}},
                          1.5F, foliage, dice);
    for (int vine = 0; vine < 3; ++vine) {
        const glm::vec3 top = ledge + glm::vec3{dice.spread(1.8F), 0, -pillar_radius};
        plants.add(liana(top, std::min(ledge.y, dice.between(4, 10)), dice));
    }
    if (dice.chance(0.25F)) {
        plants.add(tree_fern(4.5F, -0.8F, dice.seed()), placed(ledge));
    }
    return plants;
}

} // namespace

Mesh escarpment(const Escarpment& cliff) {
    const int pillars = static_cast<int>(2.1F * cliff.half_width / pillar_radius);
    Dice dice(cliff.seed);
    Mesh rock;
    Mesh rest;
    for (const Step& step : steps) {
        for (int pillar = 0; pillar < pillars; ++pillar) {
            const float across = 2 * (pillar + 0.5F) / pillars - 1;
            const float x = across * cliff.half_width;
            const bool wet = in_a_stream(cliff, step, x);
            const float shoulder = 1 - 0.6F * std::pow(std::abs(across), 4.0F);
            const float height =
                step.lip * cliff.height * (wet ? 0.97F : shoulder * dice.between(0.8F, 1.1F));
            const glm::vec3 foot{x, 0, step.depth + (wet ? 0.6F : dice.between(-2, 0))};
            rock.add(rock_pillar({foot, pillar_radius, height, 0.8F}, dice));
            rest.add(ledge_forest(foot + glm::vec3{0, height, wet ? 6 : 0}, dice));
        }
    }
    if (!cliff.streams.empty()) {
        rest.add(sheets(cliff, {.colour = foam, .emission = 0.9F}, paint_water));
        rest.add(spray(cliff));
    }
    rock.decorate(bedding(basalt, 0.6F)).add(rest);
    return rock;
}

Mesh falling_foam(const Escarpment& cliff) {
    return sheets(cliff, vapour, paint_foam);
}

} // namespace sundrift::bake::jungle
