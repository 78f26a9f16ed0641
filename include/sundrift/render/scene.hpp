#pragma once

#include "sundrift/core/colour.hpp"
#include "sundrift/core/guidance.hpp"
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

enum class Signal : std::int8_t { left = -1, none = 0, right = 1 };

/// What a car's occupants make of things.
enum class Mood : std::uint8_t { calm, thrilled, shaken, triumphant };

/// What floats above a car to pick it out.
enum class Marker : std::uint8_t { none, leader, quarry, player_1, player_2, player_3, player_4 };

/// A car as it is drawn.
struct CarPose {
    const CarArt* art = nullptr;
    Colour paint;
    track::Position position;
    double yaw = 0;    ///< of its nose, right of the road's heading; any angle, in a spin
    double pitch = 0;  ///< of its nose, above the road's slope
    double heave = 0;  ///< of its body above its resting height: metres, in a jump
    double roll = 0;   ///< the right side dipping; any angle, in a tumble
    double steer = 0;  ///< of its front wheels, from -1 (full left) to 1
    double rolled = 0; ///< the distance that its wheels have turned through
    double speed = 0;  ///< m/s
    float braking = 0;
    float boost = 0;    ///< the flame at its exhausts
    float presence = 1; ///< 0 hides it, from a camera that is inside it
    Signal signal = Signal::none;
    Mood mood = Mood::calm;
    Spray spray;
    bool ghost = false; ///< seen through, and with no shadow, lamps or spray
    float damage = 0;   ///< 0..1; it smokes more and more
    Marker marker = Marker::none;
};

/// A short length of rubber that one tyre has left on the road.
struct SkidMark {
    track::Position from;
    track::Position to;
    float darkness = 0; ///< 0..1
};

struct RocketPose {
    Guidance guidance{};
    track::Position position;
    double yaw = 0;                         ///< right of the road's heading
    bool flying = true;                     ///< once it is not, only its trail is left
    std::span<const track::Position> trail; ///< where it has been, 30 times a second, the latest last
    double since_trail = 0;                 ///< s since the latest of those
};

/// A rocket that waits on the road to be picked up.
struct PickupPose {
    Guidance guidance{};
    track::Position position;
};

inline constexpr double blast_seconds = 0.9;

struct Blast {
    track::Position position; ///< which travels on with the car that was hit
    double age = 0;           ///< up to `blast_seconds`
};

/// One moment of the world, and the camera on it.
struct Scene {
    const track::Course* course = nullptr;
    track::Route route;
    CameraPose camera;
    std::span<const CarPose> cars;
    double time = 0; ///< all that moves by itself is a function of this
    std::span<const SkidMark> skid_marks;
    std::span<const RocketPose> rockets;
    std::span<const PickupPose> pickups;
    std::span<const Blast> blasts;
    ViewOptions options;
};

} // namespace sundrift::render
