#pragma once

#include "sundrift/core/colour.hpp"

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace sundrift::sim {

/// The box that collides, m.
struct Footprint {
    double length = 0;
    double width = 0;
};

struct Body {
    std::string name;
    Footprint footprint;
};

/// An index into `Garage::bodies`.
enum class BodyId : std::uint8_t {};

/// How a car looks.
struct Livery {
    BodyId body{};
    Colour paint;
};

/// How a car drives.
struct Handling {
    double top_speed = 0;
    double launch_seconds = 0;  ///< from rest to 95% of top speed
    double flat_out_radius = 0; ///< the tightest bend that full lock holds at top speed
    double agility = 0;         ///< m/s across the road, at full lock and top speed
    double drift_grip = 0;      ///< how many times tighter a bend it holds in a drift
    // Shares of top speed.
    double drift_speed = 0;
    double offroad_speed = 0;
    double boost_gain = 0;
    double boost_seconds = 0; ///< that a full charge lasts
    double all_weather = 0;   ///< the share that it keeps of the grip that rain, snow or sand would take
};

/// A car that a player can choose.
struct CarModel {
    std::string id;
    std::string name;
    Livery livery;
    Handling handling;
};

struct Paint {
    std::string name;
    Colour colour;
};

/// What a computer driver is like, each in 0..1.
struct Character {
    double pace = 0.5;
    double nerve = 0.5; ///< how close it follows and passes, and how hard it takes a bend
    double care = 0.5;  ///< how seldom it makes a mistake
};

struct Rival {
    std::string name;
    Livery livery;
    Character character;
};

struct Garage {
    std::vector<Body> bodies;
    std::vector<CarModel> models;
    std::vector<Paint> paints; ///< that a player can choose instead of a model's own
    std::vector<Rival> rivals;
    std::vector<BodyId> traffic_bodies; ///< one listed twice is twice as common
    std::vector<Colour> traffic_paints;

    const Body& body(BodyId id) const { return bodies[static_cast<std::size_t>(id)]; }
    /// Null if no model has that id.
    const CarModel* find(std::string_view id) const;
};

/// From `cars.toml` and `showroom.toml`. None of the garage's lists is empty. Throws `FileError`.
Garage read_garage(const std::filesystem::path& assets);

} // namespace sundrift::sim
