#pragma once

#include "sundrift/core/car_input.hpp"
#include "sundrift/core/filters.hpp"
#include "sundrift/sim/garage.hpp"
#include "sundrift/track/course.hpp"

namespace sundrift::sim {

/// How the body sits on its springs.
struct Suspension {
    SecondOrderFilter heave; ///< above its resting height, m
    SecondOrderFilter roll;  ///< radians, the right side dipping
    SecondOrderFilter slip;  ///< how far the nose points right of the way the car is going, radians
};

/// What the tyres and flanks are up against, each in 0..1.
struct Contact {
    double kerb = 0;
    double dirt = 0; ///< a half with two wheels off the road
    double skid = 0;
    double scrape = 0;
    double shock = 0; ///< of the last knock, dying away
};

/// Where the gear lever is. An automatic's stays there.
enum class Lever : std::uint8_t { automatic, low, high };

struct Engine {
    Lever lever = Lever::automatic;
    int gear = 1;
    FirstOrderFilter revs; ///< 0..1
};

struct Drift {
    std::optional<track::Side> into; ///< the way that the nose points, while it lasts
    FirstOrderFilter depth;          ///< from -1 (fully into a left-hand bend) to 1
    int brake_ticks = 0;             ///< for which the brake has been held
    int slack_ticks = 0;             ///< for which the driver has not steered into it
};

struct Boost {
    static constexpr double least_charge = 1.0 / 3; ///< that can be lit

    double charge = 0; ///< 0..1
    bool ready = false;
    bool lit = false;
    FirstOrderFilter thrust; ///< 0..1
};

/// A car's way through the air, measured from the road beneath it.
struct Flight {
    double height = 0;
    double rise = 0; ///< m/s

    bool airborne() const { return height > 0; }
};

enum class Severity : std::uint8_t {
    bump, ///< costs speed, but never control
    spin,
    tumble,
};

/// A spin or a tumble, during which a car answers no input.
struct Crash {
    Severity severity = Severity::bump;
    track::Side thrown = track::Side::left;
    int ticks = 0; ///< in all
    int ticks_left = 0;

    bool under_way() const { return ticks_left > 0; }
};

/// Any vehicle on the course, in road coordinates.
struct Car {
    Livery livery;
    Footprint footprint;

    track::Position position; ///< of its centre
    track::Route route;       ///< the ways it has taken; before a fork, the side that it is on
    track::Gap moved;         ///< in the last tick
    FirstOrderFilter speed;   ///< m/s
    FirstOrderFilter yaw;     ///< the way it is going, radians right of the road's heading
    double slide = 0;         ///< m/s to the right, left over from a knock
    int recovery = 0;         ///< ticks until another knock counts as a new one

    CarInput input; ///< the last it was given
    Suspension suspension;
    Contact contact;
    Engine engine;
    Drift drift;
    Boost boost;
    FirstOrderFilter slipstream; ///< 0..1
    Flight flight;
    Crash crash;
    std::optional<track::Side> signal;
};

} // namespace sundrift::sim
