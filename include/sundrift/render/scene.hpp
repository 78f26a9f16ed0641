#pragma once

#include "sundrift/core/colour.hpp"
#include "sundrift/render/chase_camera.hpp"

#include <span>

namespace sundrift::render {

class CarArt;

/// What a car throws up, each in 0..1.
struct Spray {
    float dust = 0;
    float smoke = 0;
    float sparks = 0;
    float debris = 0; ///< from a knock
};

/// A car as it is drawn.
struct CarPose {
    const CarArt* art = nullptr;
    Colour paint;
    track::Position position;
    double yaw = 0;   ///< of its nose, right of the road's heading
    double heave = 0; ///< of its body above its resting height
    double roll = 0;  ///< the right side dipping
    float braking = 0;
    Spray spray;
};

/// One moment of the world, and the camera on it.
struct Scene {
    const track::Course* course = nullptr;
    track::Route route;
    CameraPose camera;
    std::span<const CarPose> cars;
    double time = 0; ///< all that moves by itself is a function of this
};

} // namespace sundrift::render
