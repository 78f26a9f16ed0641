#include "landscapes/autumn/deer.hpp"

#include "scenery/noise.hpp"
#include "scenery/woodland.hpp"

namespace sundrift::bake::autumn {
namespace {

Mesh limb(const std::vector<glm::vec3>& path, float thick, float thin, Rgb colour) {
    return bough(path, thick, thin, {.colour = colour, .marked = -1});
}

/// The head is at the origin, with its muzzle to the left.
Mesh deer_head(Deer kind, Rgb coat) {
    constexpr Rgb antler = hex(0xf8e8c0);
    Mesh head = ellipsoid({}, {0.17, 0.12, 0.11}, sunny(coat), 1, 6);
    head.add(limb({{-0.05, -0.01, 0}, {-0.34, -0.08, 0}}, 0.1F, 0.05F, coat));
    head.add(bead({-0.34, -0.07, 0}, 0.045F, matt(navy)));
    head.add(bead({-0.07, 0.04, -0.1}, 0.022F, matt(navy)));
    for (const float side : {-1.0F, 1.0F}) {
        head.add(
            limb({{0.08, 0.06, 0.07F * side}, {0.2F + 0.06F * side, 0.22, 0.2F * side}}, 0.06F, 0.02F, coat));
        if (kind != Deer::stag) {
            continue;
        }
        const std::vector<glm::vec3> beam{{0.02, 0.1, 0},
                                          {0.08F + 0.24F * side, 0.36, 0},
                                          {0.1F + 0.36F * side, 0.64, 0},
                                          {0.06F + 0.28F * side, 0.9, 0}};
        head.add(limb(beam, 0.035F, 0.015F, antler));
        for (const float along : {0.2F, 0.42F, 0.66F}) {
            const glm::vec3 root = along_curve(beam, along);
            head.add(limb({root, root + glm::vec3{-0.12F * side, 0.24, -0.05}}, 0.025F, 0.01F, antler));
        }
    }
    return head;
}

} // namespace

Mesh deer(Deer kind) {
    constexpr Rgb coat = hex(0xa86038);
    const bool stag = kind == Deer::stag;
    const glm::vec3 head = stag ? glm::vec3{-0.82, 1.82, 0} : glm::vec3{-1.08, 0.42, 0};
    Mesh animal =
        ellipsoid({0, 1.08, 0}, {0.68, 0.28, 0.24}, sunny(coat), 0.85F, 8).decorate([=](SurfacePoint& point) {
            const bool pale = point.position.y < 0.89F || point.position.x > 0.6F ||
                              (!stag && noise(point.position * 16.0F) > 0.76F);
            point.material.colour = pale ? hex(0xf8e8d0) : coat;
        });
    animal.add(
        limb({{-0.42, 1.08, 0}, lerp(glm::vec3{-0.62, 1.2, 0}, head, 0.4F), head}, 0.25F, 0.1F, coat * 0.9F));
    animal.add(deer_head(kind, coat), placed(head) * rolled(stag ? 0 : 1));
    animal.add(limb({{0.62, 1.22, 0}, {0.8, 1.3, 0}}, 0.07F, 0.03F, chalk));
    for (const float side : {-1.0F, 1.0F}) {
        const float z = 0.14F * side;
        const float stride = 0.09F * side;
        animal.add(limb({{-0.42, 1.05, z}, {stride - 0.44F, 0.52, z}, {1.5F * stride - 0.43F, -0.1, z}},
                        0.13F, 0.035F, coat * 0.85F));
        animal.add(limb(
            {{0.42, 1.12, z}, {0.44F - stride, 0.74, z}, {0.6F - stride, 0.5, z}, {0.56F - stride, -0.1, z}},
            0.19F, 0.035F, coat * 0.85F));
    }
    return animal;
}

} // namespace sundrift::bake::autumn
