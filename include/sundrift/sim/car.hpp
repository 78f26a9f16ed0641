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

struct Engine {
    int gear = 1;
    FirstOrderFilter revs; ///< 0..1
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
};

} // namespace sundrift::sim
