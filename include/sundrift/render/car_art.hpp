#pragma once

#include "sundrift/render/atlas.hpp"

#include <vector>

namespace sundrift::render {

/// A car from one angle, as layers: the game adds `paint` in the car's colour, and `lamps` when it brakes.
struct CarView {
    const Picture* body = nullptr;
    const Picture* paint = nullptr;
    const Picture* lamps = nullptr; ///< null where none can be seen
    float yaw = 0;
    bool mirrored = false;
};

/// Every view of one body. One baked only with its nose to the right is mirrored for the other way.
class CarArt {
public:
    explicit CarArt(Atlas atlas);

    /// The nearest view with the nose `yaw` to the right, from an eye `pitch` above the road.
    const CarView& view(float yaw, float pitch) const;
    const Picture& shadow() const { return *shadow_; }

private:
    struct Row {
        float pitch = 0;
        std::vector<CarView> views;
    };

    Atlas atlas_;
    std::vector<Row> rows_;
    const Picture* shadow_;
};

} // namespace sundrift::render
