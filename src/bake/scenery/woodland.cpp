#include "scenery/woodland.hpp"

#include "scenery/noise.hpp"

#include <algorithm>

namespace sundrift::bake {
namespace {

Rgb canopy_colour(const Canopy& canopy, float tone) {
    return tone < 0 ? glm::mix(canopy.middle, canopy.deep, std::min(1.0F, -tone))
                    : glm::mix(canopy.middle, canopy.bright, std::min(1.0F, tone));
}

Material leaf_material(const Canopy& canopy, float tone) {
    return {.colour = canopy_colour(canopy, tone), .emission = canopy.translucence, .finish = Finish::leaf};
}

/// A leaf that is centred on `middle`, and lit by its normal whichever way it lies.
void add_blade(Mesh& mesh, const Vertex& middle, glm::vec3 along, glm::vec3 across, LeafShape shape,
               const Material& material) {
    const auto at = [&](float onward, float aside) {
        return Vertex{middle.position + along * onward + across * aside, middle.normal};
    };
    switch (shape) {
    case LeafShape::oval:
        mesh.add_triangle({at(-0.5F, 0), at(-0.08F, 0.3F), at(0.5F, 0)}, material);
        mesh.add_triangle({at(-0.5F, 0), at(0.5F, 0), at(-0.08F, -0.3F)}, material);
        break;
    case LeafShape::lobed:
        mesh.add_triangle({at(-0.35F, 0.3F), at(0.6F, 0), at(-0.35F, -0.3F)}, material);
        mesh.add_triangle({at(0.2F, 0.52F), at(0.2F, -0.52F), at(-0.42F, 0)}, material);
        break;
    case LeafShape::blossom:
        mesh.add_triangle({at(0.42F, 0), at(0.13F, 0.4F), at(-0.34F, 0.25F)}, material);
        mesh.add_triangle({at(0.42F, 0), at(-0.34F, 0.25F), at(-0.34F, -0.25F)}, material);
        mesh.add_triangle({at(0.42F, 0), at(-0.34F, -0.25F), at(0.13F, -0.4F)}, material);
        break;
    }
}

/// Where the sprays lie: over an egg that is widest a third of the way up, and dented into lobes.
std::vector<glm::vec3> spray_centres(const TreeShape& shape, Dice& dice) {
    constexpr float waist = 0.33F;
    const float depth = shape.height - shape.clear_trunk - shape.spray_size.y;
    const glm::vec3 middle{shape.lean, shape.clear_trunk + waist * depth, 0};
    const int lobe_seed = dice.seed();
    std::vector<glm::vec3> centres;
    for (int spray = 0; spray < shape.sprays; ++spray) {
        const float up = lerp(-0.62F, 1.0F, (spray + 0.5F) / shape.sprays);
        const glm::vec3 out =
            level_direction(spray * golden_angle + dice.spread(0.5F)) * std::sqrt(1 - up * up) + upward * up;
        const float lobe = lerp(0.66F, 1.2F, noise(out * 1.9F + 7.0F, lobe_seed));
        const float reach = lobe * dice.between(0.8F, 1.05F);
        const float rise = depth * (up < 0 ? 1.5F * waist : 1 - waist);
        centres.push_back(middle +
                          out * reach * glm::vec3{shape.crown_radius, rise, shape.crown_radius * 0.8F});
    }
    return centres;
}

/// A point of a tree's skeleton. Parents come before their children, and the first is the foot.
struct Fork {
    glm::vec3 place{0.0F};
    std::size_t parent = 0;
    float from_foot = 0; ///< along the wood, m
    float sprays = 0;    ///< how many it carries
};

void grow(std::vector<Fork>& skeleton, std::size_t parent, glm::vec3 place) {
    const float from_foot = skeleton[parent].from_foot + glm::distance(skeleton[parent].place, place);
    skeleton.push_back({place, parent, from_foot});
}

/// Each spray in turn, nearest first, joins the fork that needs least new wood without a long way round.
std::vector<Fork> skeleton_of(const TreeShape& shape, std::vector<glm::vec3> sprays, Dice& dice) {
    constexpr std::size_t bare_joints = 3;
    constexpr int leader_joints = 5;
    constexpr float detour_cost = 0.6F;
    std::vector<Fork> skeleton{{.place = {0, -0.5, 0}}};
    const glm::vec3 crotch{shape.lean * 0.45F, shape.clear_trunk * 0.8F, 0};
    for (std::size_t joint = 1; joint <= bare_joints; ++joint) {
        const float up = static_cast<float>(joint) / bare_joints;
        grow(skeleton, joint - 1,
             crotch * glm::vec3{up * up, up, 0} + dice.within({0.6, 0, 0}) * shape.crook);
    }
    for (int joint = 1; joint <= leader_joints && shape.leader > 0; ++joint) {
        const glm::vec3 place =
            lerp(crotch, glm::vec3{shape.lean, shape.height, 0}, shape.leader * joint / leader_joints);
        grow(skeleton, skeleton.size() - 1, place + dice.within({0.8, 0, 0}) * shape.crook);
    }
    std::ranges::sort(sprays, {}, [&](const glm::vec3& spray) { return glm::distance(spray, crotch); });
    for (const glm::vec3& spray : sprays) {
        const auto cost = [&](const Fork& fork) {
            return glm::distance(fork.place, spray) + detour_cost * fork.from_foot;
        };
        const auto cheapest =
            std::ranges::min_element(skeleton.begin() + bare_joints, skeleton.end(), {}, cost);
        const glm::vec3 from = cheapest->place;
        const glm::vec3 elbow =
            lerp(from, spray, 0.5F) + dice.direction() * (shape.crook * glm::distance(from, spray));
        grow(skeleton, static_cast<std::size_t>(cheapest - skeleton.begin()), elbow);
        grow(skeleton, skeleton.size() - 1, spray);
        skeleton.back().sprays = 1;
    }
    for (std::size_t fork = skeleton.size() - 1; fork > 0; --fork) {
        skeleton[skeleton[fork].parent].sprays += skeleton[fork].sprays;
    }
    return skeleton;
}

/// A limb's cross-section goes with the number of sprays that it carries.
Mesh limbs(const std::vector<Fork>& skeleton, const Species& species) {
    constexpr float root_flare = 1.6F;
    const auto radius = [&](const Fork& fork) {
        return species.shape.trunk_radius * std::pow((fork.sprays + 0.2F) / species.shape.sprays, 0.46F);
    };
    Mesh wood;
    for (const Fork& fork : std::span{skeleton}.subspan(1)) {
        const Fork& parent = skeleton[fork.parent];
        const float thin = radius(fork);
        const float thick = fork.parent == 0 ? thin * root_flare : std::min(radius(parent), thin * 1.35F);
        const glm::vec3 overlap = unit(fork.place - parent.place) * (thin * 0.3F);
        wood.add(bough({parent.place - overlap, fork.place + overlap}, thick, thin, species.bark));
    }
    return wood;
}

} // namespace

Mesh leaf_spray(glm::vec3 centre, glm::vec2 half_size, const Canopy& canopy, float tone, Dice& dice) {
    constexpr float leaves_per_patch = 12; // on each patch of one leaf's length squared, of its half-sizes
    const float length = canopy.leaf_length;
    const glm::vec3 radii{half_size, half_size.x};
    const int leaves = static_cast<int>(leaves_per_patch * half_size.x * half_size.y / (length * length));
    Mesh spray = ellipsoid(centre, radii * 0.62F, leaf_material(canopy, tone - 0.55F), 1, 3);
    for (int leaf = 0; leaf < leaves + 6; ++leaf) {
        glm::vec3 out = dice.direction();
        out.z = -std::abs(out.z); // the far side is never seen
        const glm::vec3 place = centre + out * radii * dice.between(0.7F, 1.15F);
        const glm::vec3 facing = unit(glm::vec3{0, 0.2, -1} + dice.direction() * 0.75F);
        const glm::vec3 along = unit(glm::cross(facing, dice.direction())) * length;
        const float shade = tone + 0.55F * out.y + dice.spread(0.28F);
        add_blade(spray, {place, unit(out + upward * 0.3F)}, along, glm::cross(along, facing), canopy.leaf,
                  leaf_material(canopy, shade));
    }
    return spray;
}

Mesh bough(const std::vector<glm::vec3>& path, float thick, float thin, const Bark& bark) {
    const auto radius = [=](float, float along) { return lerp(thin, thick, (1 - along) * (1 - along)); };
    const Steps steps{thick > 0.12F ? 10 : 5, 3 * static_cast<int>(path.size() - 1)};
    return tube(path, radius, {.colour = bark.colour, .emission = 0.14F}, steps)
        .decorate([bark](SurfacePoint& point) {
            const float mark = smooth_ramp(0.08F, -0.08F, noise(point.position * bark.grain) - bark.marked);
            point.material.colour = glm::mix(bark.colour, bark.marks, mark);
        });
}

Mesh broadleaf(const Species& species, int seed) {
    constexpr int sprigs_per_spray = 2;
    const TreeShape& shape = species.shape;
    Dice dice(seed);
    const std::vector<glm::vec3> centres = spray_centres(shape, dice);
    Mesh tree = limbs(skeleton_of(shape, centres, dice), species);
    for (const glm::vec3& centre : centres) {
        const float tone = lerp(-0.3F, 0.42F, ramp(shape.clear_trunk, shape.height, centre.y)) -
                           0.2F * centre.z / shape.crown_radius + dice.spread(0.24F);
        const glm::vec2 size = shape.spray_size * dice.between(0.7F, 1.2F);
        tree.add(leaf_spray(centre, size, species.canopy, tone, dice));
        for (int sprig = 0; sprig < sprigs_per_spray; ++sprig) {
            const glm::vec3 place = centre + dice.direction() * glm::vec3{size, size.x} * 1.3F;
            tree.add(leaf_spray(place, size * 0.42F, species.canopy, tone + 0.1F, dice));
        }
    }
    return tree;
}

Mesh shrub(glm::vec2 size, const Canopy& canopy, int seed) {
    constexpr int sprays = 26;
    Dice dice(seed);
    const glm::vec2 spray_size = size * glm::vec2{0.3, 0.24};
    const glm::vec3 reach{size - spray_size, size.x * 0.4F};
    Mesh mound = leaf_spray({0, size.y * 0.3F, 0}, size * glm::vec2{0.85, 0.5}, canopy, -0.5F, dice);
    for (int spray = 0; spray < sprays; ++spray) {
        const float up = (spray + 2.0F) / (sprays + 2);
        const glm::vec3 on_dome =
            -level_direction(half_turn * glm::fract(spray * golden_share)) * std::sqrt(1 - up * up) +
            upward * up;
        const glm::vec2 half_size = spray_size * dice.between(0.75F, 1.25F);
        const float tone = lerp(-0.35F, 0.4F, up) + dice.spread(0.2F);
        const glm::vec3 centre = on_dome * reach * dice.between(0.85F, 1.12F);
        mound.add(leaf_spray(centre, half_size, canopy, tone, dice));
    }
    return mound;
}

Mesh copse(const std::vector<Species>& trees, float spacing, int seed) {
    constexpr float coarseness = 2.3F;
    Dice dice(seed);
    Mesh wood;
    float x = -spacing * (trees.size() - 1) / 2;
    for (Species species : trees) {
        species.canopy.leaf_length *= coarseness;
        species.shape.sprays = species.shape.sprays * 2 / 3;
        species.shape.spray_size *= 1.3F;
        const glm::vec3 foot{x, -0.4, dice.between(0, 6)};
        wood.add(broadleaf(species, dice.seed()), placed(foot));
        const glm::vec2 undergrowth{spacing * 0.62F, dice.between(2.4F, 3.4F)};
        wood.add(shrub(undergrowth, species.canopy, dice.seed()), placed({x * -0.9F, -skirt_depth, -1.5}));
        x += spacing;
    }
    return wood;
}

} // namespace sundrift::bake
