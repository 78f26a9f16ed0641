#include "paint/light.hpp"

#include "mesh/mesh.hpp"
#include "sundrift/core/ramps.hpp"

#include <glm/geometric.hpp>

#include <cmath>

namespace sundrift::bake {
namespace {

constexpr float head_on_reflectance = 0.04F;
constexpr float grazing_reflectance = 0.42F;
constexpr float leaf_light_in_shadow = 0.35F;
constexpr float leaf_rim_share = 0.3F;
constexpr float brightest_highlight = 0.88F;

float saturate(float value) {
    return std::clamp(value, 0.0F, 1.0F);
}

/// Rises sharply at `edge` and dies away by `tail`, which may lie on either side: one edge of a highlight.
float streak(float edge, float tail, float value) {
    constexpr float sharpness = 0.022F;
    const float inside = edge + std::copysign(sharpness, tail - edge);
    return smooth_ramp(edge, inside, value) * smooth_ramp(tail, inside, value);
}

void cover(Shade& shade, const Rgb& colour, float amount) {
    shade.colour = glm::mix(shade.colour, colour, amount);
    shade.paint *= 1 - amount;
}

/// Land below a sharp horizon, sky above it, and a bright bank of cloud to each side.
Rgb surroundings(const glm::vec3& ray, const Light& light) {
    const Rgb land = light.land * glm::mix(0.4F, 1.0F, smooth_ramp(-0.5F, 0.0F, ray.y));
    const Rgb sky = glm::mix(light.horizon, light.zenith, smooth_ramp(0.0F, 0.42F, ray.y));
    const float cloud = streak(0.5F, 0.8F, ray.y) * smooth_ramp(0.35F, 0.6F, std::abs(ray.x));
    return glm::mix(land, sky, smooth_ramp(0.0F, 0.03F, ray.y)) + light.horizon * (1.8F * cloud);
}

/// The lamps of a studio, alike to left and right. Some follow the normal and not the reflected ray, so that
/// a curved panel shines from whichever side it is seen.
float highlights(const glm::vec3& normal, const glm::vec3& ray) {
    const float sideways = std::abs(ray.x);
    const float side_lamps = streak(0.5F, 0.78F, ray.y) * smooth_ramp(0.25F, 0.5F, sideways);
    const float horizon_line = streak(-0.15F, 0.22F, ray.y) * smooth_ramp(0.85F, 0.4F, ray.z);
    const float overhead = streak(0.56F, 0.86F, ray.y) * smooth_ramp(0.0F, 0.3F, ray.z);
    const float far_cloud = streak(0.33F, 0.52F, ray.y) * smooth_ramp(0.55F, 0.85F, ray.z);
    const float crest = streak(0.27F, 0.52F, std::abs(normal.x)) * smooth_ramp(0.62F, 0.8F, normal.y);
    return 0.55F * side_lamps + 0.26F * horizon_line + 0.3F * overhead + 0.24F * far_cloud + 0.72F * crest;
}

void add_clear_coat(Shade& shade, const glm::vec3& normal, const glm::vec3& ray, float openness,
                    const Light& light) {
    const float mirrored_land = glm::mix(0.77F, 1.0F, smooth_ramp(-0.2F, -0.14F, ray.y));
    const float mirrored_sky = 1 - 0.2F * smooth_ramp(0.2F, 0.24F, ray.y) * smooth_ramp(0.5F, 0.8F, ray.z);
    shade.colour *= mirrored_land * mirrored_sky;
    shade.paint *= mirrored_land * mirrored_sky;
    const float shine = std::min(brightest_highlight, highlights(normal, ray));
    cover(shade, light.horizon, shine * smooth_ramp(0.55F, 0.9F, openness));
}

void add_reflections(Shade& shade, const Material& material, const glm::vec3& normal, const glm::vec3& to_eye,
                     Exposure exposure, const Light& light) {
    const glm::vec3 ray = glm::reflect(-to_eye, normal);
    const Rgb reflected = surroundings(ray, light);
    const float gloss = material.finish == Finish::chrome ? 1 : material.gloss;
    if (material.finish == Finish::chrome) {
        cover(shade, reflected * material.colour, 0.72F * glm::mix(0.6F, 1.0F, exposure.sky));
    } else {
        const float slant = 1 - saturate(glm::dot(normal, to_eye));
        const float fresnel = head_on_reflectance + grazing_reflectance * (slant * slant) * (slant * slant);
        const float amount = gloss * fresnel * exposure.sky * exposure.sky;
        // Tinting the reflection keeps a strong colour from turning chalky.
        shade.colour =
            shade.colour * (1 - 0.7F * amount) + reflected * (0.55F + 0.58F * material.colour) * amount;
        shade.paint = shade.paint * (1 - 0.7F * amount) + reflected.g * 0.58F * material.paint * amount;
    }
    if (material.finish == Finish::lacquer) {
        add_clear_coat(shade, normal, ray, exposure.sky, light);
    }
    const float alignment = saturate(glm::dot(ray, light.to_sun));
    const float squared = alignment * alignment;
    const float glint = 0.8F * smooth_ramp(0.975F, 0.99F, alignment);
    const float sheen = 0.12F * (squared * squared) * (squared * squared);
    shade.colour += (light.sun + 0.3F) * (gloss * exposure.sun * (glint + sheen));
}

} // namespace

Shade shade(const Material& material, const glm::vec3& normal, const glm::vec3& to_eye, Exposure exposure,
            const Light& light) {
    const bool is_leaf = material.finish == Finish::leaf;
    const float facing = glm::dot(normal, light.to_sun);
    const float sunlight =
        is_leaf ? saturate(0.6F * facing + 0.45F) * glm::mix(leaf_light_in_shadow, 1.0F, exposure.sun)
                : std::pow(saturate(facing), 0.75F) * exposure.sun;
    const Rgb ambient = glm::mix(light.ground, light.sky, 0.5F + 0.5F * normal.y) *
                        glm::mix(light.occlusion_floor, 1.0F, exposure.sky);
    const float edge = smooth_ramp(0.65F, 0.05F, glm::dot(normal, to_eye));
    const Rgb rim = light.rim * (edge * saturate(glm::dot(normal, light.to_rim)) * exposure.sky *
                                 (is_leaf ? leaf_rim_share : 1));
    const Rgb diffuse = ambient + light.sun * sunlight + 0.7F * rim;

    Shade lit{material.colour * diffuse + 0.3F * rim, material.paint * diffuse.g};
    if (material.gloss > 0 || material.finish == Finish::chrome) {
        add_reflections(lit, material, normal, to_eye, exposure, light);
    }
    cover(lit, material.colour, saturate(material.emission));
    return {glm::clamp(lit.colour, 0.0F, 1.0F), saturate(lit.paint)};
}

} // namespace sundrift::bake
