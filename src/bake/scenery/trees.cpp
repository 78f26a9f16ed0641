#include "scenery/trees.hpp"

#include "scenery/foliage.hpp"
#include "scenery/noise.hpp"

namespace sundrift::bake {
namespace {

struct Frond {
    float bearing = 0;
    float elevation = 0; ///< as it leaves the crown, radians
    float length = 0;
    Rgb colour{0.0F};
};

/// Two leaves end to end, the second hanging lower.
void add_leaflet(Mesh& mesh, glm::vec3 stalk, glm::vec3 length, glm::vec3 half_width, glm::vec3 normal,
                 Rgb colour) {
    const glm::vec3 knee = stalk + length * 0.5F;
    const glm::vec3 tip = stalk + length * 0.92F - upward * (0.26F * glm::length(length));
    const Material inner{.colour = colour * 0.92F, .finish = Finish::leaf};
    const Material outer{.colour = colour * glm::vec3{1.12, 1.05, 1}, .finish = Finish::leaf};
    const Vertex left{knee - half_width, normal};
    const Vertex right{knee + half_width, normal};
    const Vertex root{stalk + half_width * 0.7F, normal};
    mesh.add_triangle({{{stalk - half_width * 0.7F, normal}, root, left}}, inner);
    mesh.add_triangle({{root, right, left}}, inner);
    mesh.add_triangle({{left, right, {tip, normal}}}, outer);
}

Mesh palm_frond(const Frond& frond, Dice& dice) {
    constexpr int joints = 32;
    constexpr int bare_joints = 3;
    constexpr Rgb tip_colour = hex(0xd0ec58);
    const glm::vec3 out = level_direction(frond.bearing);
    const glm::vec3 across = glm::cross(out, upward);
    const float droop = dice.between(1.2F, 1.55F) * lerp(0.65F, 1.0F, ramp(-0.6F, 0.4F, frond.elevation));

    Mesh mesh;
    std::vector<glm::vec3> rib;
    glm::vec3 place{0.0F};
    for (int joint = 0; joint <= joints; ++joint) {
        const float along = static_cast<float>(joint) / joints;
        const float elevation = frond.elevation - droop * along * (0.25F + 0.75F * along);
        const glm::vec3 onward = out * std::cos(elevation) + upward * std::sin(elevation);
        const glm::vec3 face = glm::cross(across, onward);
        const float reach =
            0.27F * frond.length * std::pow(std::sin((0.12F + 0.8F * along) * half_turn), 0.7F);
        if (joint % 4 == 0) {
            rib.push_back(place);
        }
        for (const float side : {-1.0F, 1.0F}) {
            const glm::vec3 heading = across * side + onward * (0.4F + 1.1F * along * along) - upward * 0.34F;
            const glm::vec3 length = unit(heading + dice.within(glm::vec3{0.09F})) * reach;
            const Rgb colour =
                glm::mix(frond.colour, tip_colour, 0.4F * along * along) * dice.between(0.88F, 1.1F);
            if (joint >= bare_joints) {
                add_leaflet(mesh, place, length, onward * (0.0165F * frond.length),
                            unit(face + across * side * 0.6F + out * 0.3F), colour);
            }
        }
        place += onward * (frond.length / joints);
    }
    const auto taper = [](float, float along) { return lerp(0.045F, 0.01F, along); };
    mesh.add(tube(rib, taper, sunny(glm::mix(frond.colour, tip_colour, 0.45F)), {5, 16}));
    return mesh;
}

Mesh palm_crown(float frond_length, Dice& dice) {
    constexpr int fronds = 25;
    constexpr int coconuts = 7;
    const float first_bearing = dice.between(0, full_turn);
    Mesh crown = ellipsoid({0, -0.2, 0}, {0.27, 0.55, 0.27}, matt(hex(0x8c8430)), 1, 6);
    for (int index = 0; index < fronds; ++index) {
        const float age = static_cast<float>(index) / (fronds - 1);
        const Frond frond{
            .bearing = first_bearing + index * golden_angle + dice.spread(0.2F),
            .elevation = lerp(1.35F, -0.4F, age),
            .length =
                frond_length * dice.between(0.88F, 1.08F) * lerp(0.76F, 1.0F, smooth_ramp(0.0F, 0.4F, age)),
            .colour = glm::mix(hex(0x80d030), hex(0x107c40), age),
        };
        crown.add(palm_frond(frond, dice));
    }
    for (int index = 0; index < coconuts; ++index) {
        const glm::vec3 centre =
            level_direction(index * golden_angle) * 0.33F - upward * (0.4F + 0.05F * index);
        const Rgb husk = glm::mix(hex(0xb0b030), hex(0xa06c28), dice.unit());
        crown.add(ellipsoid(centre, {0.17, 0.2, 0.17}, sunny(husk), 1, 6));
    }
    return crown;
}

Mesh palm_trunk(const std::vector<glm::vec3>& path, float height) {
    constexpr float ring_height = 0.3F;
    const int rings = static_cast<int>(height / ring_height);
    const auto radius = [=](float, float up) {
        const float flare = 0.16F * std::exp(-14 * up);
        return (lerp(0.25F, 0.155F, up) + flare) * (1 + 0.11F * glm::fract(up * rings * 0.9999F));
    };
    return tube(path, radius, sunny(hex(0xd0a474)), {14, rings * 4}).decorate([=](SurfacePoint& point) {
        const float ring = point.uv.y * rings + 0.3F * noise(point.uv * glm::vec2{7, rings});
        const float fibres = noise(point.uv * glm::vec2{60, rings * 1.5F}, 1);
        const Rgb bark = glm::mix(hex(0x8c6044), hex(0xd4a470), smooth_ramp(0.05F, 0.5F, glm::fract(ring)));
        point.material.colour =
            bark * (0.84F + 0.16F * fibres + 0.1F * cell_value(static_cast<int>(ring), 0));
        point.material.emission = 0;
    });
}

Mesh pine_limb(const std::vector<glm::vec3>& path, float thick, float thin) {
    const auto radius = [=](float, float along) { return lerp(thick, thin, std::sqrt(along)); };
    return tube(path, radius, sunny(hex(0xa86c4c)), {10, 14}).decorate([](SurfacePoint& point) {
        const float plates = smooth_ramp(0.3F, 0.55F, noise(point.position * glm::vec3{11, 2.2, 11}));
        point.material.colour = glm::mix(hex(0x6c4438), hex(0xbc8058), plates);
    });
}

} // namespace

Mesh palm(const PalmShape& shape) {
    Dice dice(shape.seed);
    const glm::vec3 top{shape.lean, shape.height, 0};
    Mesh tree = palm_trunk(
        {{0, -0.08, 0}, top * glm::vec3{0.45, 0.31, 0}, top * glm::vec3{0.82, 0.65, 0}, top}, shape.height);
    tree.add(palm_crown(shape.frond_length, dice), placed(top) * rolled(-0.07F * shape.lean));
    for (const float x : {-0.36F, 0.0F, 0.36F}) {
        tree.add(dune_grass(1, dice.seed()), placed({x, -0.08, x * x * 2 - 0.5F}, 0, 0.5F));
    }
    return tree;
}

Mesh cypress(float height, int seed) {
    constexpr int sprays = 90;
    constexpr int leaves_per_spray = 70;
    const Profile girth{{0, 0.45}, {0.18, 0.95}, {0.45, 0.88}, {0.8, 0.45}, {1, 0.02}};
    const float width = height * 0.095F;
    const auto core = [&](float, float up) { return girth(up) * width * 0.8F; };
    Dice dice(seed);
    Mesh tree = rod({{0, -0.3, 0}, {0, 1, 0}}, 0.14F, matt(hex(0x80583c)));
    tree.add(tube({{0, 0.5, 0}, {0, height - 0.3F, 0}}, core, matt(hex(0x145840))));
    for (int spray = 0; spray < sprays; ++spray) {
        const float up = static_cast<float>(spray) / sprays;
        const glm::vec3 out = level_direction(spray * golden_angle);
        const float reach = girth(up) * width * dice.between(0.6F, 0.85F);
        const glm::vec3 middle = out * reach + upward * lerp(0.75F, height - 0.5F, up);
        const glm::vec3 radii{0.1F + 0.24F * girth(up), 0.5, 0.1F + 0.24F * girth(up)};
        for (int leaf = 0; leaf < leaves_per_spray; ++leaf) {
            const glm::vec3 offset = dice.direction();
            const float sunlit = 0.3F + 0.3F * offset.y + dice.between(0, 0.35F);
            add_leaf(tree, middle + offset * radii, upward * 0.34F + offset * 0.06F, {0.05, 0, 0},
                     unit(out + offset * 0.6F + upward * 0.25F),
                     glm::mix(hex(0x146044), hex(0x68b444), sunlit));
        }
    }
    return tree;
}

Mesh stone_pine(float height, float lean, int seed) {
    constexpr int clumps = 44;
    constexpr int clumps_per_limb = 4;
    constexpr Foliage needles{.shaded = hex(0x248050), .sunlit = hex(0x98d840), .leaf_length = 0.27F};
    const float crown_radius = height * 0.43F;
    const glm::vec3 fork{lean * 0.7F, height * 0.48F, 0};
    Dice dice(seed);
    Mesh tree =
        pine_limb({{0, -0.4, 0}, {lean * 0.15F, height * 0.22F, 0}, fork + upward * 0.3F}, 0.45F, 0.24F);
    for (int clump = 0; clump < clumps; ++clump) {
        const float out = std::sqrt((clump + 0.5F) / clumps);
        const glm::vec3 centre = level_direction(clump * golden_angle + seed) * (out * crown_radius) +
                                 glm::vec3{lean, height * (0.95F - 0.25F * out * out), 0} +
                                 dice.within({0.3, 0.28, 0.3});
        const float radius = height * dice.between(0.08F, 0.115F);
        tree.add(leaf_clump(centre, {radius, radius * 0.6F, radius}, needles, dice));
        if (clump % clumps_per_limb == 1) {
            const glm::vec3 elbow =
                lerp(fork, centre, 0.55F) - upward * (0.35F * out) + dice.within({0.2, 0.1, 0.2});
            tree.add(pine_limb({fork - upward * (0.5F * out), elbow, centre}, 0.2F, 0.06F));
        }
    }
    return tree;
}

} // namespace sundrift::bake
