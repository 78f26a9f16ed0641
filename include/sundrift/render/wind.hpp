#pragma once

#include <glm/mat4x4.hpp>

#include <array>
#include <cstdint>

namespace sundrift::render {

/// How the wind bends one tree or flag at one moment, by geometry blending: its foot follows a matrix that
/// stands still, its stem one that leans, and its crown one that leans further and flutters.
class WindPose {
public:
    /// The wind depends on nothing but the time and the plant's id.
    WindPose(double time, std::uint16_t id);

    /// How far right the point at `height` moves. Both are shares of the plant's height.
    float shift(float height) const;

private:
    std::array<glm::mat4, 3> bones_; ///< foot, crown, stem
};

} // namespace sundrift::render
