#include "landscapes/lavender/crops.hpp"

#include "scenery/foliage.hpp"
#include "scenery/noise.hpp"

namespace sundrift::bake::lavender {
namespace {

glm::vec3 on_slope(float x, float z = 0) {
    return {x, x * field_slope, z};
}

Material petal(Rgb colour) {
    return {.colour = colour, .emission = 0.42F, .finish = Finish::leaf};
}

/// A narrow diamond that faces the eye, and is lit by `normal`.
void add_spike(Mesh& mesh, glm::vec3 foot, glm::vec3 length, float half_width, glm::vec3 normal, Rgb colour) {
    const glm::vec3 across = unit(glm::cross(length, {0, 0, 1})) * half_width;
    const glm::vec3 middle = foot + length * 0.5F;
    mesh.add_triangle({{{foot, normal}, {middle + across, normal}, {middle - across, normal}}},
                      petal(colour));
    mesh.add_triangle({{{middle - across, normal}, {middle + across, normal}, {foot + length, normal}}},
                      petal(colour));
}

/// Grey-green stems that fan out into a dome of flower spikes.
Mesh lavender_bush(float coarseness, Rgb shade, Dice& dice) {
    constexpr glm::vec3 dome{0.72, 0.82, 0.6};
    const int spikes = static_cast<int>(760 / (coarseness * coarseness));
    const auto darken_inside = [](SurfacePoint& point) {
        point.material.colour =
            glm::mix(hex(0x385858), hex(0x402888), smooth_ramp(0.05F, 0.3F, point.position.y));
    };
    Mesh bush =
        ellipsoid({}, dome * 0.95F, sunny(chalk), 1, 6).decorate(darken_inside, [](const glm::vec3& point) {
            return point.y < -0.06F;
        });
    for (int spike = 0; spike < spikes; ++spike) {
        const glm::vec3 out = glm::abs(dice.direction()) * glm::vec3{spike % 2 == 0 ? 1 : -1, 1, -1};
        const glm::vec3 foot = out * dome * dice.between(0.9F, 1.16F);
        const glm::vec3 heading = unit(out + upward * 0.5F + dice.within(glm::vec3{0.18F}));
        const float tone = out.y + dice.spread(0.3F);
        const Rgb flower = tone < 0.7F ? glm::mix(hex(0x402088), shade, ramp(0.25F, 0.7F, tone))
                                       : glm::mix(shade, hex(0xe0b4ff), ramp(0.7F, 1.2F, tone));
        const Rgb colour = tone < 0.2F ? glm::mix(hex(0x407858), hex(0x88b078), dice.unit()) : flower;
        add_spike(bush, foot, heading * (0.22F * std::sqrt(coarseness)), 0.026F * coarseness, out, colour);
    }
    return bush;
}

Mesh sunflower(float coarseness, Dice& dice) {
    const int petals = coarseness > 1 ? 8 : 15;
    const float radius = dice.between(0.11F, 0.15F) * std::pow(coarseness, 0.75F);
    const glm::vec3 head{dice.spread(0.15F), dice.between(1.05F, 1.85F), -0.25};
    Mesh plant = block({head.x - 0.02F, -0.3, 0}, {head.x + 0.02F, head.y, 0.03}, sunny(hex(0x68a838)));
    for (int leaf = 0; leaf < 12; ++leaf) {
        const float up = leaf / 13.0F;
        const glm::vec3 heading =
            unit(glm::vec3{leaf % 2 == 0 ? 1 : -1, -0.4, -0.3} + dice.within(glm::vec3{0.5F}));
        add_leaf(plant, {head.x, head.y * up, 0}, heading * 0.42F,
                 unit(glm::cross(heading, {0, 0, 1})) * 0.15F, unit(heading + upward),
                 glm::mix(hex(0x207040), hex(0x88c838), up * dice.between(0.6F, 1.2F)));
    }
    Mesh flower = ellipsoid({}, {radius, radius, 0.05}, sunny(hex(0x884818)), 1, 4);
    flower.add(ellipsoid({0, 0, -0.03}, {radius * 0.6F, radius * 0.6F, 0.04}, sunny(hex(0x502818)), 1, 3));
    for (int index = 0; index < petals; ++index) {
        const float angle = full_turn * index / petals;
        const glm::vec3 out{std::cos(angle), std::sin(angle), -0.05};
        add_spike(flower, out * (radius * 0.5F), out * (radius * 1.9F), radius * 5.4F / petals,
                  {-0.3, 0.5, -0.8}, glm::mix(hex(0xffb808), hex(0xffe830), dice.unit()));
    }
    plant.add(flower, placed(head, dice.spread(0.6F)));
    return plant;
}

} // namespace

Mesh lavender_rows(const Slice& slice) {
    // Far rows are fewer and larger, or they would merge into a sheet of one colour.
    const float swelling = slice.coarseness > 1 ? 1.5F : 1;
    const float row_spacing = 2.4F * swelling;
    constexpr std::array shades{hex(0x9458f0), hex(0xa860e8), hex(0x8858f0)};
    Dice dice(slice.seed);
    Mesh rows;
    for (int row = 0; row < static_cast<int>(std::lround(slice.width / row_spacing)); ++row) {
        const float size = swelling * dice.between(0.88F, 1.1F);
        rows.add(lavender_bush(slice.coarseness / swelling, shades.at(row % shades.size()), dice),
                 placed(on_slope(row * row_spacing), 0, size));
    }
    return rows;
}

Mesh sunflower_rows(const Slice& slice) {
    const float spacing = 0.27F * std::sqrt(slice.coarseness);
    Dice dice(slice.seed);
    Mesh rows;
    for (int plant = 0; plant * spacing < slice.width; ++plant) {
        const glm::vec3 foot = on_slope(plant * spacing, dice.spread(0.6F));
        rows.add(sunflower(slice.coarseness, dice), placed(foot));
    }
    return rows;
}

Mesh standing_wheat(const Slice& slice) {
    constexpr float poppy_share = 0.1F;
    const int stalks = static_cast<int>(slice.width * 130 / slice.coarseness);
    Dice dice(slice.seed);
    Mesh wheat;
    for (int stalk = 0; stalk < stalks; ++stalk) {
        const glm::vec3 foot = on_slope(dice.between(0, slice.width), dice.spread(0.5F));
        const float drift = noise(glm::vec2{foot.x * 0.7F, 0}, slice.seed);
        const glm::vec3 ear =
            foot + glm::vec3{0.08F + dice.spread(0.12F), dice.between(0.35F, 0.75F + 0.2F * drift), 0};
        const glm::vec3 normal = unit(upward + dice.within({0.8, 0, 0.5}));
        add_spike(wheat, foot - upward * 0.4F, ear - foot + upward * 0.5F, 0.014F * slice.coarseness, normal,
                  glm::mix(hex(0xc08828), hex(0xe8b840), dice.unit()));
        if (drift > 0.55F && dice.chance(poppy_share)) {
            wheat.add(ellipsoid(ear - glm::vec3{0, 0, 0.5},
                                glm::vec3{0.075, 0.055, 0.06} * std::sqrt(slice.coarseness),
                                vivid(hex(0xf82820)), 1, 3));
        } else {
            add_spike(wheat, ear, {0.05F + dice.spread(0.07F), 0.24, 0}, 0.03F * slice.coarseness, normal,
                      glm::mix(hex(0xf0b838), hex(0xffe890), dice.unit()));
        }
    }
    return wheat;
}

Mesh hay_bale(float yaw) {
    constexpr float radius = 0.95F;
    constexpr float half_length = 0.7F;
    Mesh bale = lathe({},
                      {{0, -half_length},
                       {radius - 0.1F, -half_length},
                       {radius, 0.1F - half_length},
                       {radius, half_length},
                       {0, half_length}},
                      sunny(chalk), Axis::z, 28);
    bale.decorate([=](SurfacePoint& point) {
        const bool on_end = std::abs(point.normal.z) > 0.8F;
        const float winding =
            on_end ? glm::length(glm::vec2{point.position}) + 0.16F * point.uv.x : point.position.z;
        const float straw = noise(glm::vec2{point.uv.x * 40, winding * 40});
        const float layer = glm::fract(winding / (on_end ? 0.16F : 0.4F)) < 0.25F ? 0.8F : 1;
        point.material.colour = glm::mix(hex(0xd89c38), hex(0xffe080), straw) * layer;
    });
    return bale.moved(placed(upward * (radius - 0.1F), yaw));
}

} // namespace sundrift::bake::lavender
