#include "paint/impostor.hpp"

#include "paint/parallel.hpp"
#include "paint/scan.hpp"
#include "paint/shadow_map.hpp"

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <stdexcept>

namespace sundrift::bake {
namespace {

constexpr int band_rows = 16; ///< pixel rows that one thread paints at a time
constexpr int least_shadow_resolution = 256;
constexpr int most_shadow_resolution = 1536;

/// The mesh as the lens sees it. A corner's z is its magnification.
struct Projection {
    std::vector<FlatTriangle> triangles; ///< in samples from the top left
    Picture blank;
};

Projection project(const Mesh& mesh, const View& view) {
    const glm::mat3 turn{placed({}, view.yaw)};
    Projection projection;
    projection.triangles.reserve(mesh.triangles().size());
    glm::vec2 low{std::numeric_limits<float>::max()};
    glm::vec2 high{std::numeric_limits<float>::lowest()};
    for (const Triangle& triangle : mesh.triangles()) {
        FlatTriangle& flat = projection.triangles.emplace_back();
        for (std::size_t i = 0; i < flat.size(); ++i) {
            const glm::vec3 seen = through_lens(view, turn * triangle.corners[i].position);
            if (!(seen.z > 0) || !std::isfinite(seen.x + seen.y)) {
                throw std::invalid_argument("a model must lie wholly in front of the eye");
            }
            const glm::vec2 pixel = glm::vec2{seen} * view.pixels_per_metre;
            flat[i] = {pixel, seen.z};
            low = glm::min(low, pixel);
            high = glm::max(high, pixel);
        }
    }
    const float border = 1 + view.margin * view.pixels_per_metre;
    const glm::vec2 origin = glm::ceil(border - low);
    const glm::ivec2 size{glm::ceil(high + border) + origin};
    projection.blank = Picture{{size.x, size.y}};
    projection.blank.origin = origin;
    projection.blank.pixels_per_unit = view.pixels_per_metre;
    for (FlatTriangle& flat : projection.triangles) {
        for (glm::vec3& corner : flat) {
            corner = {(glm::vec2{corner} + origin) * static_cast<float>(view.supersampling), corner.z};
        }
    }
    return projection;
}

/// For each band of rows, the triangles that touch it.
std::vector<std::vector<std::uint32_t>> sort_into_bands(const Projection& projection, int supersampling) {
    std::vector<std::vector<std::uint32_t>> bands((projection.blank.size.height + band_rows - 1) / band_rows);
    const auto band_of = [&](float y) { return static_cast<int>(y) / (band_rows * supersampling); };
    for (std::uint32_t i = 0; i < projection.triangles.size(); ++i) {
        const auto& [a, b, c] = projection.triangles[i];
        const auto [top, bottom] = std::minmax({a.y, b.y, c.y});
        for (int band = band_of(top); band <= band_of(bottom); ++band) {
            bands[band].push_back(i);
        }
    }
    return bands;
}

/// Where a sample's ray meets a triangle.
struct Hit {
    float nearness = 0; ///< zero for a miss
    std::uint32_t triangle = 0;
    glm::vec2 along{0.0F};
};

/// The nearest solid surface on a ray, and the nearest pane of glass.
struct Hits {
    Hit solid;
    Hit glass;
};

struct Sample {
    glm::vec4 colour{0.0F};
    float paint = 0;
    Rgb glow{0.0F};
};

Light with_unit_directions(Light light) {
    light.to_sun = unit(light.to_sun);
    light.to_rim = unit(light.to_rim);
    return light;
}

int shadow_resolution(const Mesh& mesh, const View& view) {
    const Bounds bounds = mesh.bounds();
    const auto pixels_across =
        static_cast<int>(glm::distance(bounds.low, bounds.high) * view.pixels_per_metre);
    return std::clamp(pixels_across * 3 / 2, least_shadow_resolution, most_shadow_resolution);
}

class Painter {
public:
    Painter(const Mesh& mesh, const Occlusion& occlusion, const View& view, const Light& light)
        : mesh_(mesh), occlusion_(occlusion), supersampling_(view.supersampling),
          light_(with_unit_directions(light)), turn_(placed({}, view.yaw)),
          eye_(glm::transpose(turn_) * view.eye), projection_(project(mesh, view)),
          sun_(mesh, glm::transpose(turn_) * light_.to_sun, shadow_resolution(mesh, view)) {}

    Impostor paint() const {
        Impostor impostor{projection_.blank, projection_.blank, projection_.blank};
        const auto bands = sort_into_bands(projection_, supersampling_);
        for_each_in_parallel(bands.size(), [&](std::size_t band) {
            const int top = static_cast<int>(band) * band_rows;
            const int bottom = std::min(top + band_rows, projection_.blank.size.height);
            paint_rows(trace(bands[band], top, bottom), top, bottom, impostor);
        });
        return impostor;
    }

private:
    std::vector<Hits> trace(const std::vector<std::uint32_t>& triangles, int top, int bottom) const {
        const glm::ivec2 low = glm::ivec2{0, top} * supersampling_;
        const glm::ivec2 high = glm::ivec2{projection_.blank.size.width, bottom} * supersampling_;
        std::vector<Hits> samples(static_cast<std::size_t>(high.x) * (high.y - low.y));
        for (const std::uint32_t index : triangles) {
            const Triangle& triangle = mesh_.triangles()[index];
            const FlatTriangle& flat = projection_.triangles[index];
            scan_triangle(flat, low, high, [&](int x, int y, glm::vec2 across_picture) {
                Hits& hits = samples[static_cast<std::size_t>(y - low.y) * high.x + x];
                Hit& nearest = triangle.material.finish == Finish::glass ? hits.glass : hits.solid;
                const float nearness = depth_at(flat, across_picture);
                if (nearness <= nearest.nearness) {
                    return;
                }
                const glm::vec2 along = across_picture * glm::vec2{flat[1].z, flat[2].z} / nearness;
                if (!mesh_.has_hole_at(triangle, along)) {
                    nearest = {nearness, index, along};
                }
            });
        }
        return samples;
    }

    Sample light_hit(const Hit& hit) const {
        const Triangle& triangle = mesh_.triangles()[hit.triangle];
        const SurfacePoint point = mesh_.surface_at(triangle, hit.along, eye_);
        const glm::vec3 to_eye = unit(eye_ - point.position);
        const Exposure exposure{sun_.light_at(point.position, point.normal),
                                occlusion_.openness(hit.triangle, hit.along, point.behind)};
        const Shade lit = shade(point.material, turn_ * point.normal, turn_ * to_eye, exposure, light_);
        const float opacity = triangle.material.finish == Finish::glass ? point.material.opacity : 1;
        return {glm::vec4{lit.colour, 1} * opacity, lit.paint * opacity, point.material.glow * opacity};
    }

    Sample light_ray(const Hits& hits) const {
        const Sample solid = hits.solid.nearness > 0 ? light_hit(hits.solid) : Sample{};
        if (hits.glass.nearness <= hits.solid.nearness) {
            return solid;
        }
        const Sample glass = light_hit(hits.glass);
        const float clear = 1 - glass.colour.a;
        return {glass.colour + solid.colour * clear, glass.paint + solid.paint * clear,
                glass.glow + solid.glow * clear};
    }

    void paint_rows(const std::vector<Hits>& samples, int top, int bottom, Impostor& impostor) const {
        const float share = 1 / static_cast<float>(supersampling_ * supersampling_);
        const int columns = projection_.blank.size.width * supersampling_;
        auto hits = samples.begin();
        for (int row = top * supersampling_; row < bottom * supersampling_; ++row) {
            for (int column = 0; column < columns; ++column, ++hits) {
                if (hits->solid.nearness == 0 && hits->glass.nearness == 0) {
                    continue;
                }
                const Sample sample = light_ray(*hits);
                const int x = column / supersampling_;
                const int y = row / supersampling_;
                const float glow_alpha = std::max({sample.glow.r, sample.glow.g, sample.glow.b});
                impostor.colour.at(x, y) += sample.colour * share;
                impostor.paint.at(x, y) += sample.paint * share;
                impostor.glow.at(x, y) += glm::vec4{sample.glow, glow_alpha} * share;
            }
        }
    }

    const Mesh& mesh_;
    const Occlusion& occlusion_;
    int supersampling_;
    Light light_;
    glm::mat3 turn_; ///< from the model's frame to the eye's
    glm::vec3 eye_;  ///< in the model's frame
    Projection projection_;
    ShadowMap sun_;
};

} // namespace

Impostor render_impostor(const Mesh& mesh, const Occlusion& occlusion, const View& view, const Light& light) {
    if (mesh.triangles().empty()) {
        throw std::invalid_argument("an empty mesh has no impostor");
    }
    if (occlusion.triangle_count() != mesh.triangles().size()) {
        throw std::invalid_argument("the occlusion was made from a different mesh");
    }
    const bool can_be_drawn =
        view.eye.z < 0 && view.pixels_per_metre > 0 && view.margin >= 0 && view.supersampling > 0;
    if (!can_be_drawn) {
        throw std::invalid_argument("a view needs an eye behind the picture plane and a positive resolution");
    }
    return Painter{mesh, occlusion, view, light}.paint();
}

Impostor render_impostor(const Mesh& mesh, const View& view, const Light& light) {
    return render_impostor(mesh, Occlusion{mesh}, view, light);
}

} // namespace sundrift::bake
