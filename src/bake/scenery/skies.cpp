#include "scenery/skies.hpp"

#include "atlas/painting.hpp"
#include "scenery/dice.hpp"
#include "scenery/noise.hpp"

#include <glm/geometric.hpp>

namespace sundrift::bake {
namespace {

constexpr int cloud_pixels = 900;
constexpr glm::vec2 to_light{-0.62, 0.78};

struct Puff {
    glm::vec2 centre{0.0F};
    float radius = 0;
};

Picture blank_cloud(float tallness) {
    return blank_backdrop({cloud_pixels, static_cast<int>(cloud_pixels * tallness)});
}

/// The big shapes of a heap, from the back and top to the front and foot.
std::vector<Puff> billows(float tallness, Dice& dice) {
    constexpr int rows = 6;
    constexpr int per_row = 15;
    constexpr float half_width = 0.42F;
    const float peak = dice.spread(0.14F);
    const int outline_seed = dice.seed();
    std::vector<Puff> heap;
    for (int row = 0; row < rows; ++row) {
        const float level = 1 - static_cast<float>(row) / (rows - 0.6F);
        for (int index = 0; index < per_row; ++index) {
            const float x = ((index * 4 % per_row + dice.unit()) / per_row * 2 - 1) * half_width;
            const float slope = std::pow(smooth_ramp(x < peak ? -0.48F : 0.48F, peak, x), 0.62F);
            const float summit =
                tallness * slope *
                lerp(0.42F, 1.0F, smooth_ramp(0.2F, 0.7F, noise(glm::vec2{x * 8, 0}, outline_seed)));
            const float radius = (0.016F + 0.2F * summit) * dice.between(0.7F, 1.2F);
            const float y = (summit - radius * 1.2F) * level * dice.between(0.88F, 1) + 0.012F;
            if (dice.chance(row == 0 ? 1 : 0.62F)) {
                heap.push_back({{x, y}, radius});
            }
            // Hidden behind the rest, this closes any gap beneath.
            heap.insert(heap.begin(), {{x, y * 0.55F}, radius});
        }
    }
    return heap;
}

/// Smaller puffs round the upper rim of one.
std::vector<Puff> florets(const Puff& parent, int count, Dice& dice) {
    std::vector<Puff> puffs;
    for (int index = 0; index < count; ++index) {
        const float angle = lerp(-0.5F, 3.7F, (index + dice.unit()) / count);
        const float radius = parent.radius * dice.between(0.2F, 0.44F);
        const glm::vec2 out{std::cos(angle) * 1.12F, std::sin(angle)};
        puffs.push_back({parent.centre + out * (parent.radius - 0.4F * radius), radius});
    }
    return puffs;
}

/// Holds a cloud's brightness in red and its cover in alpha, until it is coloured.
class Vapour {
public:
    explicit Vapour(float tallness) : tallness_(tallness), field_(blank_cloud(tallness + 0.04F)) {}

    /// A puff is crisp on the side that faces out of its billow and the light, and melts away on the other.
    void add(const Puff& puff, const Puff& billow) {
        const glm::vec2 middle =
            field_.origin + glm::vec2{puff.centre.x, -puff.centre.y} * field_.pixels_per_unit;
        const float reach = puff.radius * field_.pixels_per_unit;
        const glm::ivec2 low = glm::max(glm::ivec2{middle - reach - 1.0F}, 0);
        const glm::ivec2 high =
            glm::min(glm::ivec2{middle + reach + 2.0F}, {field_.size.width, field_.size.height});
        for (int y = low.y; y < high.y; ++y) {
            for (int x = low.x; x < high.x; ++x) {
                const glm::vec2 place = place_of(field_, x, y);
                const glm::vec2 in_puff = (place - puff.centre) / puff.radius;
                const float cover = ramp(0.0F, 1.5F, (1 - glm::length(in_puff)) * reach);
                const float billow_light = glm::dot((place - billow.centre) / billow.radius, to_light);
                const float puff_light = glm::dot(in_puff, to_light);
                const float heap_light = 0.46F * place.y / tallness_ - 0.36F * place.x;
                const float light = 0.25F + heap_light + 0.27F * billow_light + 0.05F * puff_light;
                const float melt =
                    lerp(reach * 0.9F, 1.5F, smooth_ramp(-0.3F, 0.6F, billow_light + 0.3F * puff_light));
                const float weight = smooth_ramp(0.0F, melt, (1 - glm::length(in_puff)) * reach);

                glm::vec4& pixel = field_.at(x, y);
                if (cover > 0) {
                    pixel.r =
                        lerp(pixel.r, light, std::max(weight, cover / (cover + pixel.a) * (1 - pixel.a)));
                    pixel.a = std::max(pixel.a, cover);
                }
            }
        }
    }

    Picture coloured(const CloudColours& colours) const {
        Picture picture = blank_cloud(tallness_ + 0.04F);
        paint_over(picture, [&](int x, int y) {
            const glm::vec2 place = place_of(picture, x, y);
            const float ragged_foot = 0.02F * noise(place * glm::vec2{9, 90});
            const float cover = field_.at(x, y).a * smooth_ramp(0.0F, 0.035F, place.y - ragged_foot);
            return gradient({{0.12F, colours.shade}, {0.52F, colours.half_light}, {0.78F, colours.light}},
                            field_.at(x, y).r)
                .with_alpha(cover);
        });
        return picture;
    }

private:
    float tallness_;
    Picture field_;
};

} // namespace

Picture cumulus(float tallness, const CloudColours& colours, int seed) {
    Dice dice(seed);
    Vapour vapour(tallness);
    for (const Puff& billow : billows(tallness, dice)) {
        vapour.add(billow, billow);
        for (const Puff& floret : florets(billow, 9, dice)) {
            for (const Puff& bud : florets(floret, 4, dice)) {
                vapour.add(bud, billow);
            }
            vapour.add(floret, billow);
        }
    }
    return vapour.coloured(colours);
}

Picture cirrus(const CloudColours& colours, int seed) {
    constexpr float tallness = 0.17F;
    Picture picture = blank_cloud(tallness);
    paint_over(picture, [&](int x, int y) {
        const glm::vec2 place = place_of(picture, x, y);
        const float sweep = place.y - 0.09F * place.x - 0.05F * noise(place * glm::vec2{3.5, 6} + 9.0F, seed);
        const float strands = 0.6F * fractal_noise({place.x * 4, sweep * 48}, 2, seed + 1) +
                              0.25F * noise(glm::vec2{place.x * 11, sweep * 190}, seed + 2) +
                              0.15F * fractal_noise(place * glm::vec2{45, 110}, 3, seed + 3);
        const float body =
            smooth_ramp(1.0F, 0.25F, glm::length(glm::vec2{place.x * 2, 2 * place.y / tallness - 1}));
        return colours.light.with_alpha(0.85F * smooth_ramp(0.26F, 0.72F, strands * std::sqrt(body)));
    });
    return picture;
}

Picture streak_cloud(Colour top, Colour underside, int seed) {
    constexpr int streaks = 13;
    constexpr PixelSize size{800, 120};
    constexpr float tallness = static_cast<float>(size.height) / size.width;
    Picture picture = blank_backdrop(size);
    Dice dice(seed);
    for (int streak = 0; streak < streaks; ++streak) {
        const glm::vec2 radii{dice.between(0.12F, 0.3F), dice.between(0.005F, 0.017F)};
        const glm::vec2 centre{dice.spread(0.48F - radii.x),
                               tallness * lerp(0.72F, 0.16F, static_cast<float>(streak) / streaks)};
        const int edge_seed = dice.seed();
        paint_over(picture, [&](int x, int y) {
            const glm::vec2 place = place_of(picture, x, y);
            const glm::vec2 within = (place - centre) / radii;
            const float thickness = 1 - within.x * within.x;
            if (thickness <= 0 || std::abs(within.y) > 2.5F) {
                return top.with_alpha(0);
            }
            const float ragged = fractal_noise(place * glm::vec2{22, 70}, 3, edge_seed);
            const float limit = thickness * (within.y > 0 ? 0.1F + 2.2F * ragged : 0.2F + 0.7F * ragged);
            const float cover = smooth_ramp(0.0F, 0.3F, limit - std::abs(within.y));
            return mix(underside, top, smooth_ramp(-0.5F, 0.7F, within.y + ragged - 0.5F)).with_alpha(cover);
        });
    }
    return picture;
}

Picture sun_disc(Colour top, Colour foot, float mistiness) {
    Picture picture = blank_backdrop({440, 440});
    paint_over(picture, [&](int x, int y) {
        const glm::vec2 place = place_of(picture, x, y);
        const float inside = 0.495F - glm::distance(place, {0, 0.5});
        const float bars = smooth_ramp(0.5F, 0.75F, noise(place * glm::vec2{1.2, 34}));
        const float mist = mistiness * bars * ramp(0.6F, 0.1F, place.y);
        return mix(foot, top, smooth_ramp(0.0F, 0.8F, place.y - 0.3F * mist))
            .with_alpha(ramp(0.0F, 0.008F, inside) * (1 - 0.35F * mist));
    });
    return picture;
}

Picture sun_halo(Colour colour) {
    Picture picture = blank_backdrop({160, 160});
    paint_over(picture, [&](int x, int y) {
        const float nearness = ramp(0.5F, 0.0F, glm::distance(place_of(picture, x, y), {0, 0.5}));
        return colour.with_alpha(nearness * nearness);
    });
    return picture;
}

} // namespace sundrift::bake
