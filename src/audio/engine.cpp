#include "engine.hpp"

#include "sundrift/core/ramps.hpp"

#include <algorithm>
#include <complex>
#include <utility>

namespace sundrift::audio {
namespace {

constexpr float highest_harmonic_hz = 7000; // at the red line
constexpr std::size_t most_harmonics = 128;
constexpr float stray_share = 0.6F; // of a harmonic that the firing order cancels, at full roughness

// A harmonic falls off as its order to the power of minus these.
constexpr float dullest_rolloff = 1.4F;
constexpr float brightest_rolloff = 0.8F;
constexpr float coasting_rolloff = 0.65F; // more

// No two cycles burn alike; without these the engine is an organ. Each is for full roughness.
constexpr float speed_wobble = 0.011F;
constexpr float force_wobble = 0.4F;
constexpr float loudness = 0.056F;

constexpr Sweep intake_hz{700, 2000}; // by the revs
constexpr float intake_q = 1.2F;
constexpr float boom_share = 0.6F;
constexpr float boom_q = 1.5F;
constexpr float rasp_share = 0.9F;
constexpr float rasp_q = 2;
constexpr float shut_hz = 900;       // where the silencer cuts off with the throttle shut
constexpr Sweep open_hz{2000, 4400}; // and wide open, by the engine's brightness
constexpr Sweep openness_by_revs{0.45F, 1};
constexpr Sweep level_by_load{0.6F, 1};
constexpr Sweep level_by_revs{0.7F, 1};

/// How strong the firing order makes a harmonic of the cycle: 1 at each multiple of the firing rate, and
/// elsewhere only what the cylinders' differences leave uncancelled.
float share_of(std::size_t harmonic, const std::vector<float>& pulses) {
    std::complex<float> sum;
    float whole = 0;
    for (std::size_t cylinder = 0; cylinder < pulses.size(); ++cylinder) {
        const float turns = static_cast<float>(harmonic * cylinder % pulses.size()) / pulses.size();
        sum += std::polar(pulses[cylinder], full_turn * turns);
        whole += pulses[cylinder];
    }
    return std::abs(sum) / whole;
}

float pulling_rolloff(const EngineSpec& spec) {
    return lerp(dullest_rolloff, brightest_rolloff, spec.brightness);
}

} // namespace

EngineTone::EngineTone(EngineSpec spec)
    : spec_(std::move(spec)), coasting_(make_cycle(pulling_rolloff(spec_) + coasting_rolloff)),
      pulling_(make_cycle(pulling_rolloff(spec_))) {}

float EngineTone::at(float turns, float load) const {
    const float place = turns * cycle_samples;
    const std::size_t index = std::min(static_cast<std::size_t>(place), cycle_samples - 1);
    const float between = place - static_cast<float>(index);
    return lerp(lerp(coasting_[index], coasting_[index + 1], between),
                lerp(pulling_[index], pulling_[index + 1], between), load);
}

/// Its mean square is 1.
EngineTone::Cycle EngineTone::make_cycle(float rolloff) const {
    Cycle sine{};
    for (std::size_t i = 0; i < sine.size(); ++i) {
        sine[i] = std::sin(full_turn * static_cast<float>(i) / cycle_samples);
    }
    const auto harmonics =
        std::min(most_harmonics, static_cast<std::size_t>(highest_harmonic_hz / spec_.cycle_hz(1)));
    Cycle cycle{};
    float power = 0;
    Random random(spec_.pulses.size()); // the same for both cycles, so that blending them cancels nothing
    for (std::size_t harmonic = 2; harmonic <= harmonics; ++harmonic) {
        const float order = static_cast<float>(harmonic) / spec_.pulses.size();
        const float stray = stray_share * spec_.roughness * static_cast<float>(random.between(0.5, 1));
        const float height =
            std::max(share_of(harmonic, spec_.pulses), stray) * std::pow(std::max(order, 1.0F), -rolloff);
        const std::size_t phase = random.below(cycle_samples);
        for (std::size_t i = 0; i < cycle.size(); ++i) {
            cycle[i] += height * sine[(i * harmonic + phase) % cycle_samples];
        }
        power += height * height / 2;
    }
    for (float& sample : cycle) {
        sample /= std::sqrt(power);
    }
    return cycle;
}

Engine::Engine(std::uint64_t seed) : speed_wander_(seed), force_wander_(seed + 1), breath_(seed + 2) {}

float Engine::step(const EngineTone& tone, float revs, float load, float pitch) {
    const EngineSpec& spec = tone.spec();
    const float cycle_hz = spec.cycle_hz(revs) * pitch;
    const float wobble = 1 + speed_wobble * spec.roughness * speed_wander_.step(cycle_hz / 2);
    const float force = 1 + force_wobble * spec.roughness * force_wander_.step(cycle_hz);
    const float pulses = tone.at(crank_.step(cycle_hz * wobble), load) * force;

    // Air is gulped in time with the pulses.
    const float intake = intake_.band(breath_.step() * pulses, intake_hz(revs) * pitch, intake_q);
    const float exhaust = pulses + boom_share * boom_.band(pulses, spec.boom_hz * pitch, boom_q) +
                          rasp_share * load * rasp_.band(pulses, spec.rasp_hz * pitch, rasp_q);
    const float openness = load * openness_by_revs(revs);
    const float muffled =
        silencer_.low(exhaust + load * intake, lerp(shut_hz, open_hz(spec.brightness), openness));
    return muffled * loudness * spec.level * level_by_load(load) * level_by_revs(revs);
}

} // namespace sundrift::audio
