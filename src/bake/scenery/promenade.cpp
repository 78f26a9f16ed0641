#include "scenery/promenade.hpp"

#include "scenery/facade.hpp"
#include "scenery/people.hpp"

namespace sundrift::bake {
namespace {

constexpr Material cast_iron = glossy(hex(0x24508c));
constexpr float stand_half_width = 9;
constexpr int stand_tiers = 7;
constexpr glm::vec3 tier_step{0, 0.68, 0.9};
constexpr float first_tier = 1.3F;

/// Hangs from the origin.
Mesh lantern() {
    Mesh mesh = lathe({}, {{0.02, 0}, {0.05, -0.12}, {0.14, -0.18}, {0.36, -0.38}, {0.2, -0.4}}, cast_iron);
    mesh.add(ellipsoid({0, -0.54, 0}, glm::vec3{0.25F}, {.colour = hex(0xfff8dc), .emission = 0.65F}));
    return mesh;
}

Mesh lamp_banner(float towards, Rgb colour) {
    constexpr float top = 5.3F;
    constexpr float bottom = 3.5F;
    const float middle = towards * 0.55F;
    Mesh mesh = panel(rectangle({middle - 0.36F, bottom}, {middle + 0.36F, top}), 0, vivid(colour));
    mesh.decorate([=](SurfacePoint& point) {
        const glm::vec2 place{point.position.x - middle, point.position.y - bottom};
        const float swell = place.y + 0.04F * std::sin(place.x * 18);
        if (glm::distance(place, {0, 1.2}) < 0.24F) {
            point.material.colour = hex(0xffe040);
        } else if (swell > 0.15F && swell < 0.8F && glm::fract(swell * 4.5F) < 0.4F) {
            point.material.colour = chalk;
        }
    });
    for (const float height : {bottom, top}) {
        mesh.add(rod({{0, height, 0}, {towards, height, 0}}, 0.025F, cast_iron));
    }
    return mesh;
}

Mesh crowd(Dice& dice) {
    constexpr int seats = 28;
    constexpr std::array poses{Pose::standing, Pose::standing, Pose::waving, Pose::cheering};
    Mesh people;
    for (int tier = 0; tier < stand_tiers; ++tier) {
        for (int seat = 0; seat < seats; ++seat) {
            const float across =
                ((seat + dice.between(0.25F, 0.75F)) / seats * 2 - 1) * (stand_half_width - 0.2F);
            const glm::vec3 place =
                glm::vec3{across, first_tier - 0.25F, 0.5} + tier_step * static_cast<float>(tier);
            const Pose pose = dice.pick(poses);
            const float size = dice.between(0.88F, 1.06F);
            people.add(person(pose, dice), placed(place, 0.4F, size));
            if (pose == Pose::waving && dice.chance(0.35F)) {
                people.add(panel({{-0.4, 1.9}, {0.25, 2.05}, {0.2, 2.45}, {-0.42, 2.35}}, 0,
                                 vivid(holiday_colour(dice))),
                           placed(place));
            }
        }
    }
    return people;
}

} // namespace

Mesh promenade_lamp(Hand arm, Rgb banner, Rgb blossom) {
    const auto towards = static_cast<float>(arm);
    Dice dice(1);
    Mesh lamp = lathe({},
                      {{0.26, -0.3},
                       {0.26, 0.2},
                       {0.17, 0.32},
                       {0.15, 1.1},
                       {0.19, 1.16},
                       {0.1, 1.3},
                       {0.065, 6.2},
                       {0.11, 6.26},
                       {0, 6.9}},
                      cast_iron);
    lamp.add(lathe({}, {{0.11, 1.32}, {0.135, 1.38}, {0.11, 1.44}}, glossy(hex(0xffc840))));
    lamp.add(rod({{0, 5.8, 0},
                  {towards * 0.3F, 6.7, 0},
                  {towards * 0.95F, 7.1, 0},
                  {towards * 1.55F, 6.95, 0},
                  {towards * 1.7F, 6.7, 0}},
                 0.045F, cast_iron));
    lamp.add(rod({{towards * 0.2F, 6.4, 0},
                  {towards * 0.6F, 6.7, 0},
                  {towards * 0.85F, 6.5, 0},
                  {towards * 0.68F, 6.3, 0},
                  {towards * 0.56F, 6.46, 0}},
                 0.025F, cast_iron));
    lamp.add(lantern(), placed({towards * 1.7F, 6.72, 0}));
    lamp.add(lamp_banner(towards, banner));

    const glm::vec3 basket{-towards * 0.7F, 3.7, 0};
    lamp.add(rod({{0, 4.3, 0}, basket * glm::vec3{0.5, 1.27, 0}, basket + upward * 0.9F}, 0.025F, cast_iron));
    lamp.add(rod({basket + upward * 0.9F, basket}, 0.014F, cast_iron));
    Foliage flowers = climber(blossom);
    flowers.leaf_length = 0.12F;
    lamp.add(leaf_clump(basket, {0.42, 0.3, 0.42}, flowers, dice));
    lamp.add(leaf_clump(basket - upward * 0.3F, {0.24, 0.36, 0.24}, flowers, dice));
    return lamp;
}

Mesh feather_flag(std::string_view text, Rgb colour, Rgb accent) {
    constexpr float hem = 1.1F;
    constexpr float width = 1.05F;
    const std::vector<glm::vec3> pole{{0, hem, 0},   {0, 2.4, 0},     {0.01, 3.7, 0},
                                      {0.1, 4.8, 0}, {0.45, 5.55, 0}, {width, 5.8, 0}};
    const auto ripple = [](const glm::vec3& point) {
        return point + glm::vec3{0.03, 0, 0.09} * (point.x * std::sin(3.4F * point.y + 3 * point.x));
    };
    const auto cloth = [&](float u, float v) {
        return lerp(along_curve(pole, v), glm::vec3{width, lerp(hem + 0.35F, 5.8F, v), 0}, u);
    };
    Mesh flag =
        grid({8, 48}, cloth, {.colour = colour, .emission = 0.45F}).decorate([=](SurfacePoint& point) {
            const float slant = point.position.y - 0.35F * point.position.x;
            if (slant < 1.55F || slant > 4.85F) {
                point.material.colour = accent;
            } else if (slant < 1.66F || slant > 4.74F) {
                point.material.colour = chalk;
            }
        });
    flag.deform(ripple);
    flag.add(lettering(text, {}, {2.7, 0.6}, vivid(chalk)),
             placed({0.56, 3.35, -0.12}) * rolled(quarter_turn));
    flag.add(rod(pole, 0.03F, sunny(chalk)));
    flag.add(rod({{0, -0.3, 0}, pole.front()}, 0.035F, sunny(chalk)));
    return flag;
}

Mesh grandstand(std::string_view title) {
    constexpr float roof = 8.6F;
    constexpr float depth = stand_tiers * tier_step.z;
    constexpr Rgb blue = hex(0x1868e0);
    constexpr Rgb coral = hex(0xff4858);
    Dice dice(2);
    Mesh stand = crowd(dice);
    for (int tier = 0; tier < stand_tiers; ++tier) {
        stand.add(block({-stand_half_width, -skirt_depth, tier * tier_step.z},
                        {stand_half_width, first_tier + tier * tier_step.y, (tier + 1) * tier_step.z},
                        sunny(chalk)));
    }
    stand.add(
        block({-stand_half_width, 0, depth}, {stand_half_width, roof - 1.2F, depth + 0.2F}, sunny(blue)));
    stand.add(block({-stand_half_width, 0.2, -0.1}, {stand_half_width, 1.75, 0}, vivid(blue)));
    stand.add(lettering(title, {0, 0.98, -0.12}, {16, 0.9}, vivid(chalk)));
    stand.add(railing({-stand_half_width, first_tier, 0},
                      {-stand_half_width, first_tier + stand_tiers * tier_step.y, depth}, 1, 0.5F,
                      sunny(coral)));
    stand.add(awning(2 * stand_half_width + 1, 3, coral), placed({0, roof + 1.5F, 2.6}));
    stand.add(awning(2 * stand_half_width + 1, 4, coral), placed({0, roof + 1.5F, 2.6}, half_turn));
    for (const float x : {-1.0F, -0.333F, 0.333F, 1.0F}) {
        const glm::vec3 foot{x * stand_half_width, 0, 0.1};
        const glm::vec3 staff = foot + glm::vec3{0, roof + 1.4F, 2.5};
        stand.add(rod({foot, foot + upward * roof}, 0.09F, sunny(chalk)));
        stand.add(rod({foot + glm::vec3{0, 0, depth}, foot + glm::vec3{0, roof - 0.4F, depth}}, 0.09F,
                      sunny(chalk)));
        stand.add(rod({staff, staff + upward * 1.8F}, 0.04F, sunny(chalk)));
        stand.add(panel({{0, 1}, {1.4, 1.35}, {0, 1.8}}, 0, vivid(x * x < 1 ? hex(0xffc820) : blue)),
                  placed(staff));
    }
    stand.add(garland({{-stand_half_width - 0.4F, -0.3, depth},
                       {-stand_half_width - 0.4F, -0.5, 0.3},
                       {1 - stand_half_width, -0.55, -0.6},
                       {0, -0.55, -0.6},
                       {stand_half_width, -0.55, -0.6}},
                      0.55F, {.blossom = coral, .in_bloom = 0.3F, .leaf_length = 0.22F}, dice));
    return stand;
}

Mesh hot_air_balloon(const std::vector<Rgb>& colours) {
    constexpr int gores = 20;
    constexpr float radius = 6.5F;
    constexpr float mouth = 3;
    const auto envelope = [](float u, float v) {
        // A ball, whose lowest part is drawn down into a cone.
        const float latitude = lerp(-1.38F, quarter_turn, v);
        const float cone = ramp(-0.35F, -1.38F, latitude);
        const float bulge = 1 + 0.03F * std::abs(std::sin(u * gores * half_turn));
        const float height = radius * (std::sin(latitude) + 0.98F + 0.45F * (1 - cone * cone));
        return level_direction(u * full_turn) * (radius * std::cos(latitude) * bulge) +
               upward * (mouth + height);
    };
    Mesh balloon = grid({gores * 6, 48}, envelope, {.emission = 0.42F}).decorate([=](SurfacePoint& point) {
        const float zigzag = std::abs(glm::fract(point.uv.x * gores / 2) - 0.5F);
        const auto band = static_cast<std::size_t>(point.uv.y * 9 + 1.3F * zigzag);
        point.material.colour = colours[band % colours.size()];
    });
    Dice dice(3);
    balloon.add(ellipsoid({0, 0.55, 0}, {0.85, 0.55, 0.85}, sunny(timber), 0.3F));
    balloon.add(person(Pose::waving, dice), placed({-0.25, 0.15, -0.2}));
    balloon.add(ellipsoid({0, 2.75, 0}, {0.2, 0.5, 0.2}, vivid(hex(0xffd040))));
    for (const float z : {-0.7F, 0.7F}) {
        balloon.add_pair(rod({{0.75, 1, z}, {1, mouth + 0.1F, z}}, 0.035F, matt(navy)));
    }
    return balloon;
}

} // namespace sundrift::bake
