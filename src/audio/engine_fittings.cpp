#include "engine_fittings.hpp"

#include "sundrift/core/ramps.hpp"

#include <algorithm>

namespace sundrift::audio {
namespace {

constexpr double pressure_tau = 0.4; // s

constexpr float whistle_loudness = 0.006F;
constexpr float sigh_loudness = 0.2F;
constexpr float flutter_hz = 24;
constexpr float whine_loudness = 0.014F;
constexpr float whine_order = 41; // times the cycle's rate
constexpr float pop_loudness = 1.5F;
constexpr float pops_per_second = 34;
constexpr float pop_seconds = 0.012F;
constexpr float roar_loudness = 0.3F;

constexpr Sweep whistle_hz{1500, 4600}; // by the pressure
constexpr Sweep sigh_hz{1800, 4200};    // likewise
constexpr float sigh_q = 2.5F;
constexpr Sweep whine_by_load{0.3F, 1};
constexpr Resonance tailpipe{620, 0.8F};
constexpr float flame_flicker_hz = 38;
constexpr Resonance rumble{170, 1.4F};
constexpr Sweep jet_hz{900, 2400}; // by the boost
constexpr float jet_q = 1.6F;

} // namespace

void EngineFittings::follow(const CarSound& car) {
    pressure_ = glide(pressure_filter_, car.load * std::min(car.revs, 1.0F), pressure_tau);
    lift_ = std::max(0.0F, pressure_ - car.load);
}

float EngineFittings::step(const EngineSpec& spec, const CarSound& car) {
    return (spec.turbo > 0 ? spec.turbo * turbo(car) : 0) + (spec.whine > 0 ? whine(spec, car) : 0) +
           (spec.crackle > 0 ? crackle(spec.crackle) : 0) + (car.boost > 0 ? roar(car.boost) : 0);
}

float EngineFittings::turbo(const CarSound& car) {
    const float whistle = whistle_.sine(whistle_hz(pressure_)) * pressure_ * car.load;
    const float flutter = 0.6F + 0.4F * flutter_.sine(flutter_hz);
    const float sigh = sigh_.band(noise_.step(), sigh_hz(pressure_), sigh_q) * flutter * lift_;
    return whistle * whistle_loudness + sigh * sigh_loudness;
}

float EngineFittings::whine(const EngineSpec& spec, const CarSound& car) {
    const float wave = rotors_.sine(spec.cycle_hz(car.revs) * whine_order);
    const float octave = wave * wave - 0.5F;
    return (wave + 0.8F * octave) * spec.whine * car.revs * whine_by_load(car.load) * whine_loudness;
}

float EngineFittings::crackle(float amount) {
    const float pop = pops_.step(pops_per_second * amount * lift_, pop_seconds);
    return tailpipe_.band(noise_.step() * pop, tailpipe) * lerp(0.5F, 1.0F, amount) * pop_loudness;
}

float EngineFittings::roar(float boost) {
    const float flame = noise_.step() * (1 + 0.35F * flame_.step(flame_flicker_hz));
    return (2 * rumble_.low(flame, rumble) + 0.5F * jet_.band(flame, jet_hz(boost), jet_q)) * boost *
           roar_loudness;
}

} // namespace sundrift::audio
