#include "scenery/herds.hpp"

#include "scenery/noise.hpp"
#include "scenery/parts.hpp"

namespace sundrift::bake {
namespace {

constexpr float standing_stride = 0.12F; // m
constexpr Material horn = sunny(hex(0xf8e8c8));
constexpr Material jet = matt(hex(0x282028));

struct Build {
    glm::vec3 barrel{0.0F}; ///< its radii
    float roundness = 1;
    float leg = 0; ///< from the ground to the middle of the barrel
    float limb_radius = 0;
    glm::vec2 poll{0.0F}; ///< the top of the neck when the head is raised
};

/// From a head's own frame, in which the poll is the origin and the muzzle lies along +x.
glm::mat4 head_pose(const Build& build, Head head) {
    const bool grazing = head == Head::grazing;
    return placed({build.poll.x, grazing ? 0.55F : build.poll.y, 0}, grazing ? 0.1F : 0.75F) *
           rolled(grazing ? -1.05F : -0.3F);
}

/// Diagonal pairs of hooves are `stride` ahead of their hips, and as far behind.
Mesh hoofed_body(const Build& build, Head head, float stride, const Material& hide) {
    const glm::vec3 middle = upward * build.leg;
    Mesh body = ellipsoid(middle, build.barrel, hide, build.roundness, 10);
    for (const float end : {-1.0F, 1.0F}) {
        for (const float side : {-1.0F, 1.0F}) {
            const glm::vec3 hip = middle + build.barrel * glm::vec3{0.68F * end, 0, 0.5F * side};
            const glm::vec3 hoof{hip.x + stride * side * end, -0.1, hip.z};
            const glm::vec3 knee = lerp(hip, hoof, 0.55F) + glm::vec3{end < 0 ? -0.1F : 0.03F, 0, 0};
            body.add(tapered({hip, knee, hoof}, 2.2F * build.limb_radius, 0.6F * build.limb_radius, hide));
        }
    }
    const glm::vec3 shoulder = middle + build.barrel * glm::vec3{0.65, 0.15, 0};
    body.add(tapered({shoulder, glm::vec3{head_pose(build, head)[3]}}, 0.8F * build.barrel.y, 0.14F, hide));
    return body;
}

Mesh hoofed_head(float girth, const Material& hide, const Material& muzzle) {
    Mesh head = ellipsoid({0.14, 0, 0}, {0.3, girth, girth}, hide, 0.85F, 6);
    head.add(ellipsoid({0.38, -0.02, 0}, glm::vec3{0.75F * girth}, muzzle, 0.7F, 6));
    for (const float side : {-1.0F, 1.0F}) {
        head.add(bead({0.18, 0.45F * girth, 0.88F * girth * side}, 0.03F, jet));
        head.add(ellipsoid({-0.05, 0.08, (girth + 0.08F) * side}, {0.04, 0.065, 0.13}, hide, 1, 4));
    }
    return head;
}

Mesh antler(float side) {
    constexpr int tines = 5;
    const std::vector<glm::vec3> beam{
        {0, 0.08, 0.05F * side}, {-0.3, 0.35, 0.24F * side}, {-0.34, 0.72, 0.4F * side}, {0, 1, 0.3F * side}};
    Mesh mesh = tapered(beam, 0.04F, 0.016F, horn);
    for (int tine = 0; tine < tines; ++tine) {
        const glm::vec3 root = along_curve(beam, (tine + 0.4F) / tines);
        const float forward = tine < 3 ? 0.3F : -0.16F;
        mesh.add(
            tapered({root, root + glm::vec3{0.7F * forward, 0.06, 0}, root + glm::vec3{forward, 0.22, 0}},
                    0.028F, 0.01F, horn));
    }
    return mesh;
}

Mesh posed_reindeer(Head head, float stride) {
    constexpr Build build{{0.72, 0.32, 0.27}, 0.82F, 1.05F, 0.06F, {0.95, 1.6}};
    constexpr Material hide{.colour = hex(0x9c6844), .emission = 0.4F};
    Mesh animal = hoofed_body(build, head, stride, hide);
    animal.add(ellipsoid({-0.72, 1.22, 0}, {0.09, 0.12, 0.07}, hide, 1, 4));
    animal.decorate([=](SurfacePoint& point) {
        const float along = point.position.x + 0.12F * noise(point.position * 9.0F);
        const float pale = std::max(smooth_ramp(0.55F, 0.72F, along), smooth_ramp(-0.5F, -0.62F, along));
        point.material.colour = glm::mix(hide.colour, hex(0xf8ecd8), point.position.y > 0.7F ? pale : 0);
    });
    Mesh face = hoofed_head(0.125F, hide, jet);
    face.add(antler(-1));
    face.add(antler(1));
    animal.add(face, head_pose(build, head));
    return animal;
}

} // namespace

Mesh cow(Rgb patches, Head head, int seed) {
    constexpr Build build{{0.92, 0.45, 0.4}, 0.66F, 1.05F, 0.085F, {1.2, 1.45}};
    constexpr Material pink = sunny(hex(0xffb0a8));
    Mesh animal = hoofed_body(build, head, standing_stride, sunny(chalk));
    animal.add(tapered({{-0.88, 1.4, 0}, {-1.03, 1.1, 0}, {-1.02, 0.5, 0}}, 0.025F, 0.05F, sunny(chalk)));
    animal.decorate([=](SurfacePoint& point) {
        const bool patch = noise(point.position * 2.3F, seed) > 0.46F && point.position.y > 0.45F;
        point.material.colour = patch ? patches : chalk;
    });
    animal.add(ellipsoid({-0.35, 0.6, 0}, {0.2, 0.15, 0.16}, pink, 1, 5));

    Mesh face = hoofed_head(0.19F, sunny(patches), pink);
    for (const float side : {-1.0F, 1.0F}) {
        face.add(tapered({{0, 0.14, 0.1F * side}, {0, 0.22, 0.24F * side}, {0.04, 0.36, 0.26F * side}}, 0.04F,
                         0.01F, horn));
    }
    animal.add(face, head_pose(build, head));
    const glm::vec3 throat = glm::vec3{head_pose(build, head)[3]} - glm::vec3{0.16, 0.3, 0.1};
    animal.add(lathe(throat, {{0, 0}, {0.08, -0.03}, {0.12, -0.22}}, vivid(hex(0xffc020)), Axis::y, 8));
    return animal;
}

Mesh reindeer(Head head) {
    return posed_reindeer(head, standing_stride);
}

Mesh trotting_reindeer(float beat) {
    constexpr float longest_stride = 0.5F;
    return posed_reindeer(Head::raised, longest_stride * std::cos(full_turn * beat));
}

} // namespace sundrift::bake
