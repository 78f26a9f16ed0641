#include "scenery/countryside.hpp"

#include "scenery/noise.hpp"

namespace sundrift::bake {
namespace {

/// 1 in the middle of a patch and 0 all round its edge.
float swell(glm::vec2 place) {
    const glm::vec2 arch = glm::max(4.0F * place * (1.0F - place), 0.0F);
    return std::pow(arch.x, 1.3F) * arch.y;
}

/// A place on a patchwork whose fields are one unit across.
glm::vec2 on_patchwork(const glm::vec3& point) {
    constexpr glm::vec2 field_size{62, 44};
    const glm::vec2 place{point.x, point.z};
    return glm::vec2{place.x + 0.55F * place.y, place.y - 0.22F * place.x} / field_size +
           0.6F * noise(place / 90.0F) + 100.0F;
}

bool is_hedge(glm::vec2 field) {
    return glm::fract(field.x) < 0.03F || glm::fract(field.y) < 0.06F;
}

Rgb field_colour(const Country& country, const glm::vec3& point, int seed) {
    constexpr float rows_per_field = 13;
    const glm::vec2 field = on_patchwork(point);
    if (country.crops.empty() || is_hedge(field)) {
        return country.hedge;
    }
    const float choice = cell_value(static_cast<int>(field.x), static_cast<int>(field.y), seed) * 0.999F;
    const Crop& crop = country.crops[static_cast<std::size_t>(choice * country.crops.size())];
    const float row = country.terrace_rise > 0 ? point.y / country.terrace_rise : field.x * rows_per_field;
    return glm::fract(row) < 0.36F ? crop.furrow : crop.colour;
}

} // namespace

glm::vec3 Downland::at(glm::vec2 place) const {
    constexpr float depth_over_width = 0.4F;
    const float rolling = 0.3F + 1.1F * fractal_noise(place * glm::vec2{4, 3}, 2, seed_);
    return {(place.x - 0.5F) * size_.x, swell(place) * rolling * size_.y,
            place.y * size_.x * depth_over_width};
}

Mesh Downland::clothed_in(const Country& country) const {
    const auto ground = [this](float u, float v) { return at({u, v * 0.7F}); };
    Mesh land = grid({140, 50}, ground, sunny(chalk)).decorate([country, seed = seed_](SurfacePoint& point) {
        point.material.colour = field_colour(country, point.position, seed);
    });
    land.add(trees(country));
    return land;
}

/// They stand in drifts and along hedges, and neighbours tend to share a colour.
Mesh Downland::trees(const Country& country) const {
    constexpr int tries = 5200;
    constexpr float spire_share = 0.12F;
    Dice dice(seed_);
    Mesh wood;
    for (int attempt = 0; attempt < tries; ++attempt) {
        const glm::vec3 foot = at({dice.unit(), dice.between(0, 0.6F)});
        const glm::vec2 place{foot.x, foot.z};
        const bool in_drift = noise(place / 48.0F, seed_) < country.wooded;
        if (foot.y < 1.5F || !(in_drift || (is_hedge(on_patchwork(foot)) && dice.chance(0.55F)))) {
            continue;
        }
        const float size = dice.between(2.0F, 3.8F);
        const float kind = glm::fract(1.6F * noise(place / 36.0F, seed_ + 1) + dice.between(0, 0.4F));
        const Rgb crown = country.crowns[static_cast<std::size_t>(kind * 0.999F * country.crowns.size())];
        if (dice.chance(spire_share)) {
            wood.add(lathe(foot, {{size * 0.4F, 0}, {size * 0.42F, size}, {0, size * 3.1F}},
                           matt(hex(0x28604c)), Axis::y, 5));
            continue;
        }
        const Material leaves{.colour = crown * dice.between(0.88F, 1.06F), .emission = 0.2F};
        for (const float share : {0.9F, 0.62F, 0.55F}) {
            const glm::vec3 centre =
                foot + (upward * 0.7F + dice.direction() * (1.05F - share) * 1.7F) * size;
            wood.add(ellipsoid(centre, glm::vec3{size * share}, leaves, 1, 3));
        }
    }
    return wood;
}

Mesh far_range(glm::vec2 size, Rgb foot, Rgb crest, int seed) {
    const auto ground = [=](float u, float v) {
        const glm::vec2 place{u, v * 0.7F};
        const glm::vec2 scaled = place * glm::vec2{6, 2.6};
        const float folds = ridged_noise(scaled + 0.6F * fractal_noise(scaled * 1.4F, 3, seed + 9), 5, seed);
        return glm::vec3{(u - 0.5F) * size.x, swell(place) * (0.42F + 0.7F * folds) * size.y,
                         place.y * size.x * 0.4F};
    };
    return grid({300, 90}, ground, sunny(chalk)).decorate([=](SurfacePoint& point) {
        const float mottle = noise(point.position * (90 / size.x)) - 0.5F;
        point.material.colour =
            glm::mix(foot, crest, smooth_ramp(0.25F, 0.85F, point.position.y / size.y + 0.2F * mottle));
    });
}

} // namespace sundrift::bake
