#pragma once

#include <glm/mat4x4.hpp>

#include <array>
#include <cstdint>

namespace sundrift::render {

/// The air's motion at one plant.
struct Draught {
    double wind = 0;     ///< the weather's, m/s to the right
    double distance = 0; ///< along the road, down which gusts travel
    double push = 0;     ///< of passing cars, to the right; 1 is a car close by
};

/// How the wind bends one tree or flag at one moment, by geometry blending: its foot follows a matrix that
/// stands still, its stem one that leans, and its crown one that leans further and flutters.
class WindPose {
public:
    /// The id gives the plant its own phase.
    WindPose(double time, std::uint16_t id, const Draught& draught = {});

    /// How far right the point at `height` moves. Both are shares of the plant's height.
    float shift(float height) const;

private:
    std::array<glm::mat4, 3> bones_; ///< foot, crown, stem
};

} // namespace sundrift::render
