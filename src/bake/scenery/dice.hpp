#pragma once

#include "mesh/curves.hpp"
#include "sundrift/core/random.hpp"

#include <glm/vec3.hpp>

#include <cmath>

namespace sundrift::bake {

/// `Random` in the baker's floats and vectors. As there, draw once per statement or within a braced list.
class Dice {
public:
    explicit Dice(int seed) : random_(static_cast<std::uint64_t>(seed)) {}

    float between(float low, float high) { return static_cast<float>(random_.between(low, high)); }
    float unit() { return between(0, 1); }
    /// Within `reach` of zero.
    float spread(float reach) { return between(-reach, reach); }
    bool chance(float probability) { return random_.chance(probability); }
    /// For a part that rolls dice of its own.
    int seed() { return static_cast<int>(random_.below(100'000)); }

    /// In the box with these half-sizes.
    glm::vec3 within(glm::vec3 reach) { return {spread(reach.x), spread(reach.y), spread(reach.z)}; }

    /// A unit vector; all are equally likely.
    glm::vec3 direction() {
        const float up = spread(1);
        const float bearing = between(0, full_turn);
        const float level = std::sqrt(1 - up * up);
        return {level * std::cos(bearing), up, level * std::sin(bearing)};
    }

    template <class List>
    auto pick(const List& list) {
        return list[random_.below(list.size())];
    }

private:
    Random random_;
};

} // namespace sundrift::bake
