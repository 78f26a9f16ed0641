#pragma once

#include "sundrift/sim/race_state.hpp"

// When a driver reaches for a drift, the boost or another car's slipstream.
namespace sundrift::ai {

/// Whether the bend that a car is entering is too tight for its tyres, and it is steering hard enough for a
/// tap of the brake to start a drift.
bool needs_a_drift(const track::Course& course, const sim::Car& car, const sim::Handling& handling,
                   const track::Route& route);

/// Whether a car is still drifting where its tyres alone would do.
bool drift_is_done(const track::Course& course, const sim::Car& car, const sim::Handling& handling,
                   const track::Route& route);

/// Whether the boost is worth lighting: it is well charged, and the road ahead can take the speed.
bool should_boost(const track::Course& course, const sim::Car& car, const sim::Handling& handling,
                  const track::Route& route);

/// The offset of a car ahead that is near enough to `wished_offset` to tuck in behind, while there is still
/// time to pull out.
std::optional<double> slipstream_offset(const track::Course& course, const sim::RaceState& state,
                                        const sim::Car& car, double wished_offset);

} // namespace sundrift::ai
