#include "engine.hpp"

#include "sundrift/core/ramps.hpp"

#include <algorithm>

namespace sundrift::audio {
namespace {

constexpr int cylinders = 6;
constexpr int harmonics = 96; // of the cycle; the highest is 5.8 kHz at the red line
constexpr float idle_rpm = 1100;
constexpr float red_line_rpm = 7200;

constexpr float speed_wobble = 0.004F; // no two cycles burn alike; without it the engine is an organ
constexpr float force_wobble = 0.14F;
constexpr float boom_hz = 150;
constexpr float rasp_hz = 950;
constexpr float loudness = 0.043F;

/// How strong a harmonic of the cycle is beside the firing harmonics. Identical cylinders would cancel all
/// the rest. The two banks differ most, and that is the growl an octave below the note.
float share_of(int harmonic, float unevenness) {
    if (harmonic % cylinders == 0) {
        return 1;
    }
    if (harmonic % (cylinders / 2) == 0) {
        return unevenness;
    }
    return unevenness * (harmonic % 2 == 0 ? 0.45F : 0.28F);
}

} // namespace

Engine::Engine() : coasting_(make_cycle(1.7F, 0.4F)), pulling_(make_cycle(1.05F, 0.55F)) {}

float Engine::firing_hz(float revs) {
    constexpr float turns_per_cycle = 2;
    return lerp(idle_rpm, red_line_rpm, revs) / 60 / turns_per_cycle * cylinders;
}

float Engine::step(float revs, float load) {
    const float cycle_hz = firing_hz(revs) / cylinders;
    const float turns = crank_.step(cycle_hz * (1 + speed_wobble * speed_wander_.step(cycle_hz / 2)));
    const float force = 1 + force_wobble * force_wander_.step(cycle_hz);
    const float pulses = lerp(read(coasting_, turns), read(pulling_, turns), load) * force;

    // Air is gulped in time with the pulses.
    const float intake = intake_.band(breath_.step() * pulses, lerp(700.0F, 2000.0F, revs), 1.2F);
    const float exhaust =
        pulses + 0.6F * boom_.band(pulses, boom_hz, 1.5F) + 0.9F * load * rasp_.band(pulses, rasp_hz, 2);
    const float openness = load * lerp(0.45F, 1.0F, revs);
    const float muffled = silencer_.low(exhaust + load * intake, lerp(900.0F, 3400.0F, openness));
    return muffled * loudness * lerp(0.6F, 1.0F, load) * lerp(0.7F, 1.0F, revs);
}

Engine::Cycle Engine::make_cycle(float rolloff, float unevenness) {
    Cycle cycle{};
    Noise phases(4); // the same for both cycles, so that blending them cancels nothing
    for (int harmonic = 2; harmonic <= harmonics; ++harmonic) {
        const float order = static_cast<float>(harmonic) / cylinders;
        const float height = share_of(harmonic, unevenness) * std::pow(std::max(order, 1.0F), -rolloff);
        const float phase = phases.step() * full_turn / 2;
        for (std::size_t i = 0; i < cycle.size(); ++i) {
            const float turns = static_cast<float>(i * harmonic % cycle_samples) / cycle_samples;
            cycle[i] += height * std::sin(full_turn * turns + phase);
        }
    }
    return cycle;
}

float Engine::read(const Cycle& cycle, float turns) {
    const float place = turns * cycle_samples;
    const std::size_t index = std::min(static_cast<std::size_t>(place), cycle_samples - 1);
    return lerp(cycle[index], cycle[index + 1], place - static_cast<float>(index));
}

} // namespace sundrift::audio
