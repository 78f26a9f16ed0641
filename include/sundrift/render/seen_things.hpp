#pragma once

#include "sundrift/render/road_projector.hpp"
#include "sundrift/render/scene.hpp"
#include "sundrift/render/theme_art.hpp"

#include <variant>

// What a scene's painter has found in view, and will paint in order of distance.
namespace sundrift::render {

struct SeenProp {
    track::Placement placement;
    const ThemeArt* art = nullptr;
    Sighting sighting;

    const track::Prop& prop() const { return art->theme().prop(placement.prop); }
};

struct SeenBoard {
    const track::Signboard* board = nullptr;
    double half_width = 0;
    Sighting sighting;
};

struct SeenCar {
    const CarPose* pose = nullptr;
    Sighting sighting;
};

struct SeenSkid {
    const SkidMark* mark = nullptr;
    Sighting from;
    Sighting to;
};

/// One step of a rocket's trail.
struct SeenTrail {
    struct End {
        Sighting sighting; ///< of the trail itself, and not of the road's centre
        double age = 0;    ///< s
    };

    Guidance guidance{};
    End older;
    End newer;
};

struct SeenRocket {
    const RocketPose* pose = nullptr;
    Sighting sighting;
};

struct SeenPickup {
    const PickupPose* pose = nullptr;
    Sighting sighting;
};

struct SeenBlast {
    const Blast* blast = nullptr;
    Sighting sighting;
};

using SeenRocketry = std::variant<SeenTrail, SeenRocket, SeenPickup, SeenBlast>;

/// A light's image in a wet road: a streak that runs down the screen from beneath it. In pixels.
struct Glint {
    Point foot{0.0F};
    float half_width = 0;
    float length = 0;
    double ahead = 0; ///< of the light
    Colour colour;
};

} // namespace sundrift::render
