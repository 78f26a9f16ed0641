#include "landscapes/volcano/basalt.hpp"

#include "landscapes/volcano/fire.hpp"
#include "scenery/noise.hpp"

namespace sundrift::bake::volcano {
namespace {

constexpr Rgb basalt = hex(0x3c4058);

/// Adds the light of lava that lies `reach` m below where it has faded to a third.
void underlight(SurfacePoint& point, float reach) {
    const float strength =
        std::exp(-std::max(0.0F, point.position.y) / reach) * (0.55F - 0.45F * point.normal.y);
    point.material.colour = glm::mix(point.material.colour, Rgb{1.5, 0.55, 0.02}, strength);
}

/// One column, cracked across into drums. Some of the lowest cracks glow.
Mesh column(glm::vec3 foot, float radius, float top, Dice& dice) {
    const float tone = dice.between(0.7F, 1.25F);
    const float drum = radius * dice.between(2.2F, 5);
    const bool is_hot = dice.chance(0.45F);
    const std::vector<glm::vec2> outline{{radius, 0},
                                         {radius, top - foot.y - 0.16F * radius},
                                         {0.84F * radius, top - foot.y},
                                         {0, top - foot.y}};
    Mesh prism;
    prism.add(lathe({}, outline, matt(basalt), Axis::y, 6), placed(foot, 0.3F + dice.spread(0.2F)));
    return prism.facet().decorate([=](SurfacePoint& point) {
        const float grit = noise(point.position * glm::vec3{3, 0.8, 3} / radius);
        const float along = (top - point.position.y + 0.3F * radius * grit) / drum;
        const bool in_crack = along > 1 && glm::fract(along) * drum < 0.11F * radius;
        const float wear =
            lerp(0.85F, 1.15F, cell_value(static_cast<int>(along), static_cast<int>(foot.x * 9)));
        point.material = {.colour = basalt * tone * wear * (0.8F + 0.4F * grit), .gloss = 0.25F};
        point.material.colour *= in_crack ? 0.4F : 1 + ramp(0.3F, 0.6F, point.normal.y);
        underlight(point, 0.5F * radius + 0.09F * top);
        if (in_crack && is_hot && point.position.y < 0.55F * top) {
            point.material = molten(0.3F + 0.6F * grit);
        }
    });
}

/// The foot and the top of the column at a place across (-1..1) and back (0..1) in a mass of them.
using Extent = std::function<glm::vec2(float across, float back)>;

Mesh packed_columns(float half_width, float radius, int ranks, const Extent& extent, Dice& dice) {
    const float pitch = 1.72F * radius;
    const int files = static_cast<int>(2 * half_width / pitch) + 1;
    Mesh mass;
    for (int rank = 0; rank < ranks; ++rank) {
        for (int file = 0; file < files - rank % 2; ++file) {
            const float x = (file + 0.5F * (rank % 2) - 0.5F * (files - 1)) * pitch;
            const glm::vec2 span = extent(x / half_width, rank / (ranks - 1.0F));
            const float top = lerp(span.x, span.y, dice.between(0.8F, 1));
            mass.add(column({x, span.x, (rank * 1.5F + 1) * radius}, radius, top, dice));
        }
    }
    return mass;
}

/// A ribbon of lava that spills over a lip at `height`, and the heap that it lands in.
Mesh cascade(glm::vec2 size, float lip_depth) {
    const auto sheet = [=](float u, float v) {
        const float width = size.x * (1.15F - 0.3F * v + 1.1F * std::pow(1 - v, 14.0F) +
                                      0.25F * noise(glm::vec2{v * 9, u * 2}));
        return glm::vec3{(2 * u - 1) * width, size.y * v - 0.3F,
                         lip_depth * std::pow(v, 9.0F) - 0.6F - std::sin(u * half_turn)};
    };
    return grid({10, 40}, sheet, molten(1)).decorate([](SurfacePoint& point) {
        const float streak = fractal_noise(point.uv * glm::vec2{13, 4}, 3);
        point.material = molten(0.95F * streak + 0.45F * std::sin(point.uv.x * half_turn) - 0.3F);
        point.material.glow *= 0.45F; // so broad a light would burn out
    });
}

} // namespace

Mesh colonnade(glm::vec2 size, Hand side, int seed) {
    Dice dice(seed);
    const auto extent = [&](float across, float back) {
        const float outward = across * static_cast<float>(side);
        const float rise = lerp(0.3F, 1.0F, smooth_ramp(-1.1F, 0.2F, outward)) *
                           lerp(1.0F, 0.75F, ramp(0.5F, 1.0F, outward));
        return glm::vec2{-std::min(skirt_depth, 0.1F * size.y),
                         size.y * rise * lerp(0.2F, 1.0F, std::sqrt(back))};
    };
    return packed_columns(size.x, 0.2F + size.x / 12, 4, extent, dice);
}

Mesh lava_fall() {
    Dice dice(1);
    const auto extent = [](float across, float back) {
        const float shoulders =
            std::abs(across) < 0.2F ? 0.95F : lerp(1.35F, 0.4F, ramp(0.3F, 1.0F, std::abs(across)));
        return glm::vec2{-skirt_depth, fall_size.y * shoulders * lerp(0.3F, 1.0F, back)};
    };
    Mesh cliff = packed_columns(15, 1, 4, extent, dice);
    cliff.add(cascade(fall_size, 5));
    cliff.add(fountain(5, 50, 0), placed({0, 0, -2}));
    return cliff;
}

Mesh column_arch() {
    constexpr float half_width = 18;
    constexpr float half_span = 10;
    Dice dice(2);
    const auto extent = [&](float across, float back) {
        const float within = std::abs(across) * half_width / half_span;
        if (within >= 1) {
            return glm::vec2{-skirt_depth,
                             lerp(21.0F, 7.0F, ramp(1.1F, 1.8F, within)) * lerp(0.5F, 1.0F, back)};
        }
        const float soffit = 4 + 6.5F * std::sqrt(1 - within * within) + dice.spread(0.7F);
        return glm::vec2{soffit, lerp(14.0F, 19.0F, back)};
    };
    return packed_columns(half_width, 0.85F, 3, extent, dice);
}

Mesh tube_hill() {
    Dice dice(3);
    const auto extent = [](float across, float back) {
        return glm::vec2{-3, lerp(36.0F, 8.0F, across * across) * lerp(0.5F, 1.0F, back)};
    };
    Mesh hill = packed_columns(35, 1.3F, 4, extent, dice);
    hill.add(cascade({1.5, 22}, 5), placed({17, 0, 0}));
    hill.add(cascade({1.1, 19}, 5), placed({-20, 0, 0}));
    return hill;
}

Mesh clinker(float radius, int seed) {
    constexpr int lumps = 6;
    Dice dice(seed);
    Mesh heap;
    for (int lump = 0; lump < lumps; ++lump) {
        const float size = radius * (lump == 0 ? 1 : dice.between(0.3F, 0.6F));
        const glm::vec3 centre =
            lump == 0 ? glm::vec3{0, 0.3F * size, size} : dice.within({1.4F * radius, 0, 0.3F * radius});
        heap.add(ellipsoid(centre, {size, 0.9F * size, size}, matt(basalt), 1, 5)
                     .deform([&](const glm::vec3& point) {
                         glm::vec3 moved =
                             centre + (point - centre) * (0.65F + 0.7F * noise(point * (2.2F / size), seed));
                         moved.y = std::max(moved.y, -0.15F);
                         return moved;
                     }));
    }
    return heap.facet().decorate([=](SurfacePoint& point) {
        const glm::vec3 place = point.position / radius;
        const float heat =
            vein(noise(place * 2.3F + 0.25F * noise(place * 9.0F), seed)) - 0.9F - 0.05F * place.y;
        point.material.colour *= 0.6F + 0.5F * noise(place * 14.0F);
        point.material.colour += ember * 0.5F * ramp(-0.15F, 0.0F, heat);
        if (heat > 0) {
            point.material = molten(0.3F + 6 * heat);
        }
    });
}

Mesh cinder_cone(glm::vec2 size, int seed) {
    constexpr float crater = 0.09F; // of the radius
    const auto gullies = [=](float u, float v) {
        const float wander = 0.5F * noise(glm::vec2{u * 18, v * 9}, seed + 1);
        return glm::vec2{u * 13 + wander, v * 1.6F};
    };
    // Only the half that faces the eye is made. v runs down from the rim.
    const auto slope = [=](float u, float v) {
        const float relief = ridged_noise(gullies(u, v) * 1.6F, 4, seed) - 0.6F;
        const float height = std::pow(1 - v, 1.7F) + relief * (0.05F + 0.16F * v) * (1 - v * v);
        return -level_direction(u * half_turn) * size.x * lerp(crater, 1.0F, v) +
               upward * size.y * std::max(0.0F, height);
    };
    return grid({220, 90}, slope, matt(basalt)).decorate([=](SurfacePoint& point) {
        const float down = point.uv.y;
        const float stream = vein(noise(gullies(point.uv.x, down) * 0.8F, seed + 7));
        const float heat = stream - lerp(0.8F, 0.975F, std::pow(down, 0.3F)) +
                           0.03F * noise(point.uv * 90.0F) - 0.03F * down;
        point.material.colour =
            basalt * 0.7F + ember * (0.6F * ramp(0.25F, 0.0F, down) + 0.4F * ramp(-0.16F, 0.0F, heat));
        if (heat > 0) {
            point.material = molten(0.42F + 7 * heat);
        }
    });
}

Mesh ridge(glm::vec2 size, int seed) {
    const auto ground = [=](float u, float v) {
        const float mound = std::pow(std::max(0.0F, 16 * u * (1 - u) * v * (1 - v)), 0.7F);
        const float crests = ridged_noise({u * 11, v * 3}, 5, seed);
        return glm::vec3{(u - 0.5F) * size.x, size.y * mound * (0.1F + crests * crests * crests),
                         v * size.x * 0.2F};
    };
    return grid({300, 60}, ground, matt(basalt)).decorate([=](SurfacePoint& point) {
        const float heat = vein(fractal_noise(point.uv * glm::vec2{20, 5}, 2, seed)) - 0.95F -
                           0.11F * point.position.y / size.y;
        underlight(point, 0.3F * size.y);
        if (heat > 0) {
            point.material = molten(0.45F + 12 * heat);
        }
    });
}

} // namespace sundrift::bake::volcano
