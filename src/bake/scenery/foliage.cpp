#include "scenery/foliage.hpp"

#include "scenery/noise.hpp"

namespace sundrift::bake {
namespace {

constexpr Material leafy(Rgb colour) {
    return {.colour = colour, .finish = Finish::leaf};
}

/// Five petals round a point.
void add_blossom(Mesh& mesh, glm::vec3 centre, glm::vec3 facing, float radius, Rgb colour) {
    constexpr int petals = 5;
    const glm::vec3 across = unit(glm::cross(facing, {0.3, 1, 0.1}));
    const glm::vec3 up = glm::cross(facing, across);
    Material material = leafy(colour);
    material.emission = 0.3F;
    const auto rim = [&](float petal) {
        const float angle = full_turn * petal / petals;
        return Vertex{centre + (across * std::cos(angle) + up * std::sin(angle)) * radius, facing};
    };
    for (int petal = 0; petal < petals; ++petal) {
        mesh.add_triangle({{{centre, facing}, rim(petal), rim(petal + 0.82F)}}, material);
    }
}

/// A narrow blade that leaves the ground along `heading` and bends over. Gives its tip.
glm::vec3 add_blade(Mesh& mesh, glm::vec3 foot, glm::vec3 heading, float length, Rgb root, Rgb tip) {
    constexpr int joints = 4;
    constexpr float half_width = 0.023F;
    const glm::vec3 across{half_width, 0, 0};
    const glm::vec3 normal = unit(heading + glm::vec3{0, 0.4, -0.4});
    for (int joint = 0; joint < joints; ++joint) {
        const float along = static_cast<float>(joint) / joints;
        const glm::vec3 next = foot + heading * (length / joints);
        const glm::vec3 low = across * (1 - along);
        const glm::vec3 high = across * (1 - along - 1.0F / joints);
        const Material material = leafy(glm::mix(root, tip, along));
        mesh.add_triangle({{{foot - low, normal}, {foot + low, normal}, {next + high, normal}}}, material);
        mesh.add_triangle({{{foot - low, normal}, {next + high, normal}, {next - high, normal}}}, material);
        foot = next;
        heading = unit(heading * glm::vec3{1.5, 1, 1.5});
    }
    return foot;
}

} // namespace

void add_leaf(Mesh& mesh, glm::vec3 stalk, glm::vec3 length, glm::vec3 half_width, glm::vec3 normal,
              Rgb colour) {
    constexpr float far_half_shade = 0.87F;
    const glm::vec3 widest = stalk + length * 0.42F;
    const Vertex base{stalk, normal};
    const Vertex tip{stalk + length, normal};
    mesh.add_triangle({{base, {widest + half_width, normal}, tip}}, leafy(colour));
    mesh.add_triangle({{base, tip, {widest - half_width, normal}}}, leafy(colour * far_half_shade));
}

Mesh leaf_clump(glm::vec3 centre, glm::vec3 radii, const Foliage& foliage, Dice& dice) {
    constexpr float leaves_per_patch = 34; // on each patch of one radius squared, for leaves that long
    const float size = foliage.leaf_length;
    const int leaves = static_cast<int>(leaves_per_patch * radii.x * (radii.y + radii.z) / (2 * size * size));
    const int bloom_seed = dice.seed();
    const float vigour = dice.spread(0.12F);

    Mesh clump = ellipsoid(centre, radii * 0.84F, sunny(foliage.shaded), 1, 4);
    for (int leaf = 0; leaf < leaves; ++leaf) {
        const glm::vec3 out = dice.direction();
        const glm::vec3 stalk = centre + out * radii * dice.between(0.8F, 0.94F);
        const glm::vec3 along = unit(out * 0.55F + dice.direction());
        const glm::vec3 normal = unit(out + dice.within(glm::vec3{0.3F}));
        const float tone = dice.unit();
        const float patch = 0.75F * noise(stalk * (0.42F / size), bloom_seed) + 0.25F * tone - 0.14F * out.y;
        if (foliage.in_bloom > 0 && patch < lerp(0.22F, 0.7F, foliage.in_bloom)) {
            const Rgb colour = glm::mix(foliage.blossom * 0.88F, foliage.blossom + 0.16F, dice.unit());
            add_blossom(clump, stalk + out * size * 0.7F, unit(out + along), size * 0.4F, colour);
        } else {
            const float sunlit = ramp(0.0F, 1.0F, 0.3F + 0.62F * out.y + 0.26F * tone + vigour);
            add_leaf(clump, stalk, along * size, unit(glm::cross(along, out)) * size * 0.3F, normal,
                     glm::mix(foliage.shaded, foliage.sunlit, sunlit));
        }
    }
    return clump;
}

Mesh bush(glm::vec2 size, const Foliage& foliage, int seed) {
    constexpr int clumps = 15;
    Dice dice(seed);
    const float clump_radius = 0.32F * std::min(size.x, size.y);
    const glm::vec3 reach{size.x - clump_radius, size.y - clump_radius, size.x * 0.45F};
    Mesh mound =
        leaf_clump({0, reach.y * 0.44F, reach.z * 0.6F}, reach * glm::vec3{0.9, 0.56, 0.75}, foliage, dice);
    for (int clump = 0; clump < clumps; ++clump) {
        // A spiral over the near half of a dome, from its foot up.
        const float rise = static_cast<float>(clump) / (clumps - 1);
        const float up = rise * std::sqrt(rise);
        const float bearing = half_turn * (glm::fract(clump * golden_share) * 1.2F - 0.1F);
        const glm::vec3 on_dome = -level_direction(bearing) * std::sqrt(1.02F - up * up) + upward * up;
        const glm::vec3 centre = on_dome * reach + dice.within(glm::vec3{clump_radius * 0.3F});
        const float radius = clump_radius * dice.between(0.8F, 1.25F);
        const glm::vec3 lift{0, radius * 0.6F * (1 - up), reach.z * 0.6F};
        mound.add(leaf_clump(centre + lift, {radius, radius * 0.88F, radius}, foliage, dice));
    }
    return mound;
}

Mesh garland(const std::vector<glm::vec3>& path, float radius, const Foliage& foliage, Dice& dice) {
    float length = 0;
    for (std::size_t point = 1; point < path.size(); ++point) {
        length += glm::distance(path[point - 1], path[point]);
    }
    const int gaps = std::max(1, static_cast<int>(length / radius));
    Mesh clumps;
    for (int clump = 0; clump <= gaps; ++clump) {
        const glm::vec3 centre =
            along_curve(path, static_cast<float>(clump) / gaps) + dice.within(glm::vec3{radius * 0.5F});
        const glm::vec3 radii{radius * dice.between(0.6F, 1.35F)};
        clumps.add(leaf_clump(centre, radii, foliage, dice));
    }
    return clumps;
}

Mesh flower_bed(Rgb first, Rgb second, int seed) {
    constexpr int stems = 130;
    constexpr glm::vec3 reach{1.05, 0, 0.4};
    Dice dice(seed);
    Mesh bed =
        garland({{-0.95, 0.13, 0}, {0, 0.2, -0.2}, {0.95, 0.13, 0}}, 0.22F, {.leaf_length = 0.13F}, dice);
    for (int stem = 0; stem < stems; ++stem) {
        const glm::vec3 foot = dice.within(reach);
        const glm::vec3 heading = unit(upward + foot * 0.12F + dice.within({0.15, 0, 0.15}));
        const float height = dice.between(0.35F, 0.9F) * (1 - 0.35F * foot.x * foot.x);
        const glm::vec3 tip = add_blade(bed, foot, heading, height, hex(0x2c9040), hex(0x88d048));
        const glm::vec3 facing = unit(glm::vec3{0, 0.5, -1} + dice.within(glm::vec3{0.5F}));
        const Rgb colour = dice.chance(0.62F) ? first : second;
        add_blossom(bed, tip, facing, dice.between(0.055F, 0.085F), colour);
        add_blossom(bed, tip + facing * 0.01F, facing, 0.024F, hex(0xffc820));
    }
    return bed;
}

Mesh dune_grass(int tufts, int seed) {
    constexpr int blades = 64;
    constexpr float tuft_spacing = 0.55F;
    Dice dice(seed);
    Mesh grass;
    for (int tuft = 0; tuft < tufts; ++tuft) {
        const glm::vec3 middle{(tuft - (tufts - 1) / 2.0F) * tuft_spacing, -0.05, dice.spread(0.4F)};
        const float height = dice.between(0.75F, 1.25F);
        for (int blade = 0; blade < blades; ++blade) {
            const glm::vec3 lean = dice.within({0.4, 0, 0.4});
            const Rgb tip_colour = glm::mix(hex(0x60b838), hex(0xb8d048), dice.unit());
            const float length = height * dice.between(0.55F, 1);
            const glm::vec3 heading = unit(upward + lean + glm::vec3{0.06, 0, 0});
            const glm::vec3 tip =
                add_blade(grass, middle + lean * 0.4F, heading, length, hex(0x2c8840), tip_colour);
            if (length > height * 0.92F) {
                add_leaf(grass, tip - heading * 0.06F, unit(heading + lean * 2.0F) * 0.24F, {0.026, 0, 0},
                         upward, hex(0xe0bc78));
            }
        }
    }
    return grass;
}

Mesh agave(Rgb leaf, Rgb edge, int seed) {
    constexpr int leaves = 34;
    const Profile half_width{{0, 0.07}, {0.35, 0.125}, {0.75, 0.075}, {1, 0}};
    Dice dice(seed);
    Mesh rosette;
    for (int index = 0; index < leaves; ++index) {
        const float age = static_cast<float>(index) / leaves;
        const float elevation = lerp(1.5F, 0.3F, age);
        const glm::vec3 out = level_direction(index * golden_angle);
        const glm::vec3 along =
            (out * std::cos(elevation) + upward * std::sin(elevation)) * dice.between(1.15F, 1.45F);
        const glm::vec3 across = glm::cross(upward, out);
        const glm::vec3 hollow = unit(glm::cross(along, across));
        const auto surface = [&](float u, float v) {
            const float side = 2 * u - 1;
            return out * 0.1F + along * v + (across * side + hollow * side * side * 0.55F) * half_width(v) -
                   upward * (0.3F * age * v * v * v);
        };
        rosette.add(grid({4, 8}, surface, sunny(leaf)));
    }
    return rosette.decorate([=](SurfacePoint& point) {
        const float margin = smooth_ramp(0.33F, 0.4F, std::abs(point.uv.x - 0.5F));
        point.material.colour = glm::mix(leaf * lerp(0.7F, 1.15F, point.uv.y), edge, margin);
    });
}

} // namespace sundrift::bake
