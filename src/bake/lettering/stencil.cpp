#include "lettering/stencil.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>

namespace sundrift::bake {
namespace {

constexpr int samples_per_pixel = 3; // each way
constexpr float far_away = 1e9F;     // as a squared distance

/// Whether each sample lies in the shape.
struct Samples {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> inside;
};

void fill(Samples& samples, const ConvexPolygon& polygon) {
    for (int y = 0; y < samples.height; ++y) {
        const float level = (y + 0.5F) / samples_per_pixel;
        float left = std::numeric_limits<float>::max();
        float right = 0;
        for (std::size_t index = 0; index < polygon.size(); ++index) {
            const glm::vec2 from = polygon[index];
            const glm::vec2 to = polygon[(index + 1) % polygon.size()];
            if ((from.y <= level) != (to.y <= level)) {
                const float x = from.x + (to.x - from.x) * (level - from.y) / (to.y - from.y);
                left = std::min(left, x);
                right = std::max(right, x);
            }
        }
        if (left < right) {
            // The slack keeps rounding from opening a crack between pieces that share an edge.
            constexpr float slack = 0.01F;
            const int first =
                std::max(0, static_cast<int>(std::ceil(left * samples_per_pixel - 0.5F - slack)));
            const int end =
                std::min(samples.width, static_cast<int>(right * samples_per_pixel + 0.5F + slack));
            for (int x = first; x < end; ++x) {
                samples.inside[static_cast<std::size_t>(y) * samples.width + x] = 1;
            }
        }
    }
}

/// Replaces each cost with the least of `cost[j] + (i - j)²`, by the lower envelope of those parabolas
/// (Felzenszwalb and Huttenlocher's method).
void spread(float* costs, int count, std::ptrdiff_t stride) {
    struct Parabola {
        double apex;
        double cost;
        double start; ///< where it becomes the lowest
    };
    std::vector<Parabola> envelope;
    envelope.reserve(count);
    for (int index = 0; index < count; ++index) {
        Parabola next{static_cast<double>(index), costs[index * stride], 0};
        while (!envelope.empty()) {
            const Parabola& last = envelope.back();
            next.start = ((next.cost - last.cost) / (next.apex - last.apex) + next.apex + last.apex) / 2;
            if (next.start > last.start) {
                break;
            }
            envelope.pop_back();
        }
        envelope.push_back(next);
    }
    std::size_t lowest = 0;
    for (int index = 0; index < count; ++index) {
        while (lowest + 1 < envelope.size() && envelope[lowest + 1].start < index) {
            ++lowest;
        }
        const double offset = index - envelope[lowest].apex;
        costs[index * stride] = static_cast<float>(envelope[lowest].cost + offset * offset);
    }
}

/// From each sample to the nearest whose `inside` is `target`.
std::vector<float> squared_distances(const Samples& samples, std::uint8_t target) {
    std::vector<float> costs(samples.inside.size());
    std::transform(samples.inside.begin(), samples.inside.end(), costs.begin(),
                   [&](std::uint8_t inside) { return inside == target ? 0 : far_away; });
    for (int y = 0; y < samples.height; ++y) {
        spread(&costs[static_cast<std::size_t>(y) * samples.width], samples.width, 1);
    }
    for (int x = 0; x < samples.width; ++x) {
        spread(&costs[x], samples.height, samples.width);
    }
    return costs;
}

} // namespace

Stencil::Stencil(PixelSize size, std::span<const ConvexPolygon> polygons)
    : size_(size), distances_(static_cast<std::size_t>(size.width) * size.height) {
    Samples samples{size.width * samples_per_pixel, size.height * samples_per_pixel};
    samples.inside.resize(static_cast<std::size_t>(samples.width) * samples.height);
    for (const ConvexPolygon& polygon : polygons) {
        fill(samples, polygon);
    }

    const std::vector<float> to_inside = squared_distances(samples, 1);
    const std::vector<float> to_outside = squared_distances(samples, 0);
    constexpr float share = 1.0F / (samples_per_pixel * samples_per_pixel * samples_per_pixel);
    for (int y = 0; y < samples.height; ++y) {
        for (int x = 0; x < samples.width; ++x) {
            // The edge lies half a sample short of the nearest sample beyond it.
            const std::size_t index = static_cast<std::size_t>(y) * samples.width + x;
            const float to_edge = samples.inside[index] != 0 ? 0.5F - std::sqrt(to_outside[index])
                                                             : std::sqrt(to_inside[index]) - 0.5F;
            const std::size_t row = y / samples_per_pixel;
            distances_[row * size.width + x / samples_per_pixel] += to_edge * share;
        }
    }
}

float Stencil::distance(int x, int y) const {
    const std::size_t row = std::clamp(y, 0, size_.height - 1);
    return distances_[row * size_.width + std::clamp(x, 0, size_.width - 1)];
}

float Stencil::coverage(int x, int y, float growth) const {
    return std::clamp(0.5F + growth - distance(x, y), 0.0F, 1.0F);
}

glm::vec2 Stencil::outward(int x, int y) const {
    glm::vec2 slope{0.0F};
    for (int step = -1; step <= 1; ++step) {
        slope.x += distance(x + 1, y + step) - distance(x - 1, y + step);
        slope.y += distance(x + step, y + 1) - distance(x + step, y - 1);
    }
    return slope / 6.0F;
}

std::vector<ConvexPolygon> in_pixels(std::vector<ConvexPolygon> polygons, glm::vec2 origin, float scale) {
    for (ConvexPolygon& polygon : polygons) {
        for (glm::vec2& point : polygon) {
            point = origin + glm::vec2{point.x, -point.y} * scale;
        }
    }
    return polygons;
}

} // namespace sundrift::bake
