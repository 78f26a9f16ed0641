#include "scenery/highlands.hpp"

#include "scenery/conifers.hpp"
#include "scenery/noise.hpp"
#include "scenery/parts.hpp"

namespace sundrift::bake {
namespace {

/// Places on a range run from -1 to 1 across, and from -1 in front to 0 on the crest.
glm::vec3 on_range(glm::vec2 size, glm::vec2 place, float height) {
    constexpr float range_depth_over_width = 0.3F;
    return {place.x * size.x / 2, height * size.y, (place.y + 1) * size.x * range_depth_over_width};
}

Mesh range_of(glm::vec2 size, Steps steps, const std::function<float(glm::vec2)>& relief) {
    constexpr float behind_crest = 0.25F;
    const auto surface = [&](float u, float v) {
        const glm::vec2 place{2 * u - 1, lerp(-1.0F, behind_crest, v)};
        return on_range(size, place, relief(place));
    };
    return grid(steps, surface, matt(chalk));
}

struct Summit {
    glm::vec2 place{0.0F};
    float height = 0;
    float reach = 0;
    int seed = 0;

    /// Sharp ridges run down from it, with hollow faces between.
    float height_at(glm::vec2 point) const {
        const glm::vec2 offset = (point - place) * glm::vec2{1, 0.62};
        const float distance = glm::length(offset) + 0.0001F;
        const float ridge = ridged_noise(offset / distance * 1.25F + 7.0F, 3, seed);
        const float down = distance / (reach * lerp(0.5F, 1.15F, ridge));
        return height * std::pow(std::max(0.0F, 1 - down), 1.3F);
    }
};

Decal mountainside(glm::vec2 size, const Slopes& slopes) {
    return [=](SurfacePoint& point) {
        const glm::vec3 place = point.position * (100 / size.x);
        const float grit = 0.6F * noise(place * glm::vec3{2.6, 1.3, 2.6}) + 0.4F * noise(place * 7.0F, 1);
        const float bed = noise(glm::vec2{place.x * 0.25F, (place.y + 0.35F * place.x) * 1.3F}, 2);
        const float up = point.position.y / size.y + 0.16F * (noise(place * 0.3F, 3) + 0.6F * grit - 0.8F);
        const float level = point.normal.y + 0.2F * (grit - 0.5F) + 0.16F * (bed - 0.5F);

        const Rgb green =
            glm::mix(slopes.forest, slopes.pasture, smooth_ramp(0.55F, 0.75F, 0.8F * level + up));
        const float bare = smooth_ramp(-0.1F, -0.05F, up - slopes.snow_line + 0.5F * (0.62F - level));
        const float steepest_snow = lerp(0.58F, 0.33F, ramp(0.0F, 0.4F, up - slopes.snow_line));
        const float snowy =
            smooth_ramp(-0.015F, 0.015F, std::min(level - steepest_snow, up - slopes.snow_line));
        const Rgb rock = slopes.rock * (0.72F + 0.3F * bed + 0.25F * grit);
        point.material.colour = glm::mix(glm::mix(green * (0.8F + 0.4F * grit), rock, bare), snow, snowy);
    };
}

Mesh distant_house(const Material& wall, Rgb roof) {
    Mesh house = box({}, {2.6, 2.8, 3}, wall);
    house.add(lathe({0, 2.8, 0}, {{5, 0}, {0, 2.8}}, matt(roof), Axis::y, 4).facet(),
              placed({}, quarter_turn / 2));
    return house;
}

} // namespace

Mesh massif(glm::vec2 size, const Slopes& slopes, int seed) {
    Dice dice(seed);
    std::vector<Summit> summits{{{dice.spread(0.12F), 0}, 1.04F, 0.72F, dice.seed()}};
    for (const float across : {-0.6F, -0.34F, 0.32F, 0.6F}) {
        const float height = dice.between(0.78F, 1.05F) - 0.62F * std::abs(across);
        summits.push_back(
            {{across + dice.spread(0.05F), dice.between(-0.25F, 0.05F)}, height, 0.56F, dice.seed()});
    }
    const auto relief = [&](glm::vec2 place) {
        const glm::vec2 warp{noise(place * 5.0F, seed) - 0.5F, noise(place * 5.0F, seed + 1) - 0.5F};
        float height = 0;
        for (const Summit& summit : summits) {
            height = std::max(height, summit.height_at(place + 0.07F * warp));
        }
        const float crests = ridged_noise(place * glm::vec2{7, 4.5} + warp, 5, seed + 2) - 0.65F;
        const float edge = smooth_ramp(1.0F, 0.8F, std::max(std::abs(place.x), -place.y));
        return edge * std::max(0.0F, 0.04F + height + 0.2F * crests * ramp(-0.1F, 0.35F, height));
    };
    return range_of(size, {520, 200}, relief).decorate(mountainside(size, slopes));
}

Mesh foothill(glm::vec2 size, const Slopes& slopes, const Material& hamlet, int seed) {
    const int sites = static_cast<int>(size.x * size.x / 70);
    const auto relief = [=](glm::vec2 place) {
        const float mound = (1 - place.x * place.x) * (1 - place.y * place.y);
        return std::pow(std::max(0.0F, mound), 1.25F) *
               (0.3F + 1.1F * fractal_noise(place * 2.4F + 9.0F, 3, seed));
    };
    Mesh hill = range_of(size, {140, 50}, relief).decorate([=](SurfacePoint& point) {
        point.material.colour = slopes.pasture * lerp(0.84F, 1.05F, noise(point.position / 22.0F));
    });
    const bool wintry = slopes.snow_line <= 0;
    Dice dice(seed);
    for (int site = 0; site < sites; ++site) {
        const glm::vec2 place{dice.spread(0.96F), dice.between(-0.95F, 0.1F)};
        const glm::vec3 foot = on_range(size, place, relief(place));
        const float woodland = fractal_noise(place * glm::vec2{7, 4}, 2, seed + 5) + dice.spread(0.07F);
        if (woodland > 0.5F || dice.chance(0.015F)) {
            const float height = dice.between(6, 12);
            const Material needles = matt(slopes.forest * dice.between(0.7F, 1.35F));
            hill.add(lathe(foot, {{0.27F * height, 0}, {0, height}}, needles, Axis::y, 5));
        } else if (woodland < 0.3F && dice.chance(0.035F)) {
            const float yaw = dice.spread(0.7F);
            hill.add(distant_house(hamlet, wintry ? snow : hex(0xb85038)), placed(foot, yaw));
        }
    }
    return hill;
}

} // namespace sundrift::bake
