#pragma once

#include "skill.hpp"

#include <array>
#include <cmath>

namespace sundrift::ai {

/// A car ahead that a driver will be level with between two times.
struct Hazard {
    double from = 0;
    double until = 0;
    double offset = 0;
    double clearance = 0;  ///< between centres
    double touching = 0;   ///< nearer than this, it is in the way
    double safe_speed = 0; ///< to stay behind it

    bool blocks(double own_offset) const { return std::abs(own_offset - offset) < touching; }
};

/// The cars that a driver has to reckon with: those alongside and those that it is catching. It never looks
/// behind, so it never blocks.
class Surroundings {
public:
    /// `wished_speed` is what the driver would do on an empty road.
    Surroundings(const sim::RaceSetup& setup, const sim::RaceState& state, std::size_t entrant,
                 const Skill& skill, double wished_speed);

    /// The part of the road that leaves room for every car alongside.
    track::Spread room_within(const track::Spread& road) const;

    /// Bends `wish` round the cars ahead: the nearest offset in `room` that passes them all, or failing that
    /// a speed that stays behind. It leans towards `previous_offset`, so a driver does not dither.
    Intent way_through(const Intent& wish, const track::Spread& room, double previous_offset) const;

private:
    void watch(const sim::Car& other, const track::Gap& gap, const Skill& skill, double wished_speed);
    void add(const Hazard& hazard);

    const sim::Car& car_;
    double crossing_speed_;
    track::Spread between_neighbours_;
    double giving_way_;               ///< the speed that drops it behind a neighbour who is further on
    std::array<Hazard, 8> hazards_{}; ///< the most pressing
    std::size_t count_ = 0;
};

} // namespace sundrift::ai
