#pragma once

#include "sundrift/ai/driving_line.hpp"
#include "sundrift/ai/temperament.hpp"
#include "sundrift/core/tilt.hpp"
#include "sundrift/sim/race_setup.hpp"
#include "sundrift/sim/race_state.hpp"

#include <array>
#include <cstdint>

namespace sundrift::ai {

enum class DriverKind : std::uint8_t {
    expert,   ///< analogue steering along the driving line, with drift, slipstream and boost
    keyboard, ///< a decent player: keys only, and a fifth of a second late
    novice,   ///< a first try: left and right only, and later still
    idle,     ///< no input at all
};

/// What a driver has decided to do about the road and the cars ahead.
struct Intent {
    double offset = 0;
    double speed = 0;
    double push = 0; ///< that it expects from the bend it is in
    bool drift = false;
    bool boost = false;
    bool fire = false;
};

/// A tap of the brake: a moment off it, a moment on, and a pause to see what came of it.
class BrakeTap {
public:
    void begin();
    bool under_way() const { return ticks_left_ > 0; }
    /// The pedal for the next tick, in 0..1.
    double step();

private:
    int ticks_left_ = 0;
};

/// A computer driver. It sees the state that everyone sees and answers with the input that anyone could give.
class Driver {
public:
    Driver(DriverKind kind, std::size_t entrant, const Temperament& temperament = {})
        : kind_(kind), entrant_(entrant), temperament_(temperament) {}

    /// The input for the next tick. Call it once a tick.
    CarInput drive(const sim::RaceSetup& setup, const sim::RaceState& state, const DrivingLine& line);

    /// The point that it last steered for.
    const track::Position& target() const { return target_; }

private:
    static constexpr std::size_t memory_ticks = 64;

    Intent plan(const sim::RaceSetup& setup, const sim::RaceState& state, const DrivingLine& line,
                double push) const;
    Intent decide(const sim::RaceSetup& setup, const sim::RaceState& state, const DrivingLine& line);
    void carry_plans_to(const track::Course& course, const track::Position& position);
    double steer_by_keys(double wanted, int tick);
    CarInput work_pedals(const sim::Car& car, const sim::Handling& handling, const Intent& intent);

    DriverKind kind_;
    std::size_t entrant_;
    Temperament temperament_;

    Intent plan_;
    std::array<Intent, memory_ticks> memory_{}; ///< a late driver acts on an intent from some ticks ago
    SecondOrderFilter offset_;
    FirstOrderFilter steering_;
    KeyTilt keys_;
    KeyDirection held_ = KeyDirection::none;
    BrakeTap tap_;
    track::Position position_; ///< at the last tick
    track::Position target_;
};

} // namespace sundrift::ai
