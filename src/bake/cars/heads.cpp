#include "cars/heads.hpp"

#include "cars/materials.hpp"
#include "mesh/curves.hpp"
#include "mesh/shapes.hpp"
#include "scenery/dice.hpp"
#include "sundrift/core/ramps.hpp"

#include <glm/geometric.hpp>

#include <cmath>

namespace sundrift::bake {
namespace {

constexpr glm::vec3 skull_radii{0.083F, 0.108F, 0.1F};
constexpr float darkest_lock = 0.32F;

/// A skull that narrows to the jaw, with ears, a nose and sunglasses. The origin is its centre.
Mesh head(const Material& skin) {
    Mesh whole = ellipsoid({}, skull_radii, skin);
    whole.deform([](const glm::vec3& point) {
        const float jaw = smooth_ramp(0.0F, -skull_radii.y, point.y);
        return glm::vec3{point.x * (1 - 0.2F * jaw), point.y, point.z + 0.035F * jaw};
    });
    whole.add(ellipsoid({0, -0.022F, 0.1F}, {0.014F, 0.026F, 0.022F}, skin, 1, 5));
    Mesh side = ellipsoid({0.082F, -0.015F, 0}, {0.01F, 0.026F, 0.017F}, skin, 1, 5);
    side.add(ellipsoid({0.038F, 0.008F, 0.088F}, {0.036F, 0.022F, 0.014F}, stuff::plastic, 0.6F, 5));
    side.add(rod({{0.07F, 0.018F, 0.088F}, {0.086F, 0.016F, 0.04F}, {0.087F, 0.01F, -0.005F}}, 0.005F,
                 stuff::plastic));
    whole.add_pair(side);
    whole.add(ellipsoid({0, -0.063F, 0.099F}, {0.024F, 0.007F, 0.008F}, {hex(0xfff4ec), 0, 0.4F}, 1, 4));
    return whole;
}

/// A point just off the skull: `round` it from the back, and `down` from the crown, in radians.
glm::vec3 on_scalp(float round, float down, float lift) {
    const glm::vec3 direction{std::sin(round) * std::sin(down), std::cos(down),
                              -std::cos(round) * std::sin(down)};
    return direction * (skull_radii + lift);
}

Mesh lock_of_hair(const std::vector<glm::vec3>& path, float thickness, const Rgb& colour) {
    const auto girth = [thickness](float, float v) {
        return thickness * std::sin((0.22F + 0.78F * v) * half_turn);
    };
    return tube(path, girth, {colour, 0.3F, 0.12F}, {5, 3 * static_cast<int>(path.size())});
}

Mesh scalp(const Rgb& colour) {
    return ellipsoid({0, 0.02F, -0.016F}, skull_radii * glm::vec3{1.03F, 0.92F, 0.98F}, {colour});
}

/// Short at the nape, longer on top, and combed back by the wind.
Mesh tousled_hair(const Rgb& colour) {
    constexpr int locks = 140;
    const Rgb dark = colour * darkest_lock;
    Dice dice(11);
    Mesh hair = scalp(dark);
    for (int i = 0; i < locks; ++i) {
        const float round = dice.between(-half_turn, half_turn);
        const float hairline = lerp(1.85F, 0.85F, smooth_ramp(0.7F, 2.0F, std::abs(round)));
        const float down = hairline * std::sqrt(dice.between(0, 1));
        const float length = smooth_ramp(1.7F, 0.6F, down);
        const glm::vec3 root = on_scalp(round, down, 0.002F);
        const glm::vec3 out = unit(root);
        const glm::vec3 wind{dice.between(-0.1F, 0.4F), -0.5F, -1};
        const glm::vec3 flow = unit(wind - out * glm::dot(wind, out)) * lerp(0.04F, 0.085F, length);
        const glm::vec3 lift = out * (0.004F + length * dice.between(0.004F, 0.018F));
        const Rgb tone = glm::mix(dark, colour, length * dice.between(0.1F, 1));
        hair.add(lock_of_hair({root, root + 0.5F * flow + lift, root + flow + 0.7F * lift}, 0.013F, tone));
    }
    return hair;
}

/// Swept back from the brow and blown out to one side in a few loose waves.
Mesh streaming_hair(const Rgb& colour, float phase) {
    constexpr int locks = 100;
    const Rgb dark = colour * colour * 0.62F;
    Dice dice(5);
    Mesh hair = scalp(dark);
    for (int i = 0; i < locks; ++i) {
        const float angle = dice.between(-2.1F, 2.1F);
        const float length = dice.between(0.55F, 1);
        const glm::vec3 stray{dice.between(-0.02F, 0.02F), dice.between(-0.025F, 0.025F), 0};
        const glm::vec3 out = glm::vec3{std::sin(angle), std::cos(angle), 0} * skull_radii;
        const float wave = 0.022F * std::sin(2.5F * angle + phase);
        const std::vector<glm::vec3> path{
            0.72F * out + glm::vec3{0, 0.015F, 0.065F},
            1.1F * out + glm::vec3{0, 0.005F, -0.02F},
            0.8F * out + glm::vec3{0.012F, -0.005F, -0.11F},
            0.6F * out + glm::vec3{0.07F * length, -0.035F + wave, -0.11F - 0.1F * length},
            0.55F * out + stray + glm::vec3{0.13F * length, 0.025F - wave, -0.11F - 0.2F * length},
            0.7F * out + 2.0F * stray + glm::vec3{0.22F * length, 0.03F + wave, -0.11F - 0.3F * length}};
        hair.add(lock_of_hair(path, 0.017F, glm::mix(dark, colour, dice.between(0.15F, 1))));
    }
    return hair;
}

Mesh cap(const Outfit& outfit) {
    constexpr float band_top = 0.045F;
    const auto band = [accent = outfit.cloth](SurfacePoint& point) {
        if (point.position.y < band_top) {
            point.material.colour = accent;
        }
    };
    const auto below_band = [](const glm::vec3& point) { return point.y < 0.015F; };
    Mesh crown = ellipsoid({0, 0.03F, -0.008F}, {0.097F, 0.098F, 0.116F}, {outfit.accent, 0, 0.2F});
    crown.decorate(band, below_band);
    crown.add(ellipsoid({0, 0.035F, 0.12F}, {0.075F, 0.008F, 0.08F}, {outfit.cloth, 0, 0.2F}, 0.8F, 6));
    crown.add(scalp(outfit.hair * darkest_lock));
    return crown;
}

/// Open-faced, with a stripe over the top.
Mesh helmet(const Outfit& outfit) {
    const auto stripe = [accent = outfit.accent](SurfacePoint& point) {
        if (point.position.y < -0.06F) {
            point.material = stuff::plastic;
        } else if (std::abs(point.position.x) < 0.036F) {
            point.material.colour = accent;
        }
    };
    const auto opening = [](const glm::vec3& point) {
        return point.y < -0.075F || (point.z > 0.035F && point.y < 0.04F);
    };
    return ellipsoid({0, 0.012F, -0.005F}, skull_radii + 0.027F, stuff::ivory).decorate(stripe, opening);
}

} // namespace

Material skin_of(const Outfit& outfit) {
    return {.colour = outfit.skin, .gloss = 0.15F, .emission = 0.14F};
}

Mesh mans_head(const Outfit& outfit) {
    Mesh whole = head(skin_of(outfit));
    if (outfit.headgear == Headgear::none) {
        whole.add(tousled_hair(outfit.hair));
    } else {
        whole.add(outfit.headgear == Headgear::cap ? cap(outfit) : helmet(outfit));
    }
    return whole;
}

Mesh womans_head(const Outfit& outfit, float phase) {
    Mesh whole = head(skin_of(outfit));
    if (outfit.headgear == Headgear::none) {
        whole.add(streaming_hair(outfit.hair, phase));
        return whole;
    }
    whole.add(outfit.headgear == Headgear::cap ? cap(outfit) : helmet(outfit));
    whole.add(streaming_hair(outfit.hair, phase), placed({0, -0.045F, -0.04F}, 0, 0.62F)); // a ponytail
    return whole;
}

} // namespace sundrift::bake
