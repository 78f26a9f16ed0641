#include "interface/palm_silhouette.hpp"

#include "sundrift/core/ramps.hpp"

#include <glm/geometric.hpp>

#include <cmath>

namespace sundrift::bake {
namespace {

glm::vec2 heading(float angle) {
    return {std::cos(angle), -std::sin(angle)};
}

/// A rib that sags as it goes, with leaflets hanging from both sides.
void add_frond(std::vector<ConvexPolygon>& shape, glm::vec2 place, float angle, float length) {
    constexpr int leaflets = 15;
    constexpr float sag = 0.115F;
    glm::vec2 along = heading(angle);
    for (int index = 0; index < leaflets; ++index) {
        const float out = static_cast<float>(index) / leaflets;
        const glm::vec2 next = place + along * (length / leaflets);
        const glm::vec2 across{-along.y, along.x};
        const float reach = length * 0.24F * std::sin(0.35F + 2.5F * out);
        shape.push_back(
            {place + across * 2.0F, next + across * 1.6F, next - across * 1.6F, place - across * 2.0F});
        for (const float side : {-1.0F, 1.0F}) {
            const glm::vec2 tip = glm::normalize(across * side * 0.7F + along + glm::vec2{0, 0.75F});
            shape.push_back({place - along * 2.0F, next + along * 2.0F, place + tip * reach});
        }
        place = next;
        along = glm::normalize(along + glm::vec2{0, sag * (0.4F + 1.4F * out)});
    }
}

} // namespace

void add_palm(std::vector<ConvexPolygon>& shape, glm::vec2 foot, glm::vec2 crown, float frond_length) {
    constexpr int rings = 16;
    const auto trunk_at = [&](float up) {
        return glm::vec2{lerp(foot.x, crown.x, up * up * 0.6F + up * 0.4F), lerp(foot.y, crown.y, up)};
    };
    for (int ring = 0; ring < rings; ++ring) {
        const float up = static_cast<float>(ring) / rings;
        const glm::vec2 half{frond_length * lerp(0.075F, 0.04F, up), 0};
        const glm::vec2 low = trunk_at(up);
        const glm::vec2 high = trunk_at(up + 1.1F / rings);
        shape.push_back({low - half * 0.85F, low + half * 0.85F, high + half, high - half});
    }
    for (const float angle : {-0.45F, 0.15F, 0.7F, 1.2F, 1.8F, 2.35F, 2.95F, 3.55F}) {
        add_frond(shape, crown, angle, frond_length * (1 - 0.2F * std::abs(std::sin(angle))));
    }
}

} // namespace sundrift::bake
