#include "passing_cars.hpp"

#include "sundrift/core/ramps.hpp"

#include <algorithm>

namespace sundrift::audio {
namespace {

constexpr float speed_of_sound = 343; // m/s
constexpr float nearest = 1.5F;       // m; a car is not a point
constexpr float half_heard_at = 8;    // m
constexpr float alongside_gain = 1.5F;
constexpr float dull_at = 70; // m
/// Distance along the road counts for this much in the pan, so that a car behind tells its side early.
constexpr float foreshortening = 0.3F;
constexpr float widest_pan = 0.92F;

constexpr double passage_tau = 0.035; // s
constexpr double engine_tau = 0.05;
constexpr float faded = 1e-3F;

constexpr float roar_loudness = 0.16F;
constexpr float roaring_speed = 40; // m/s
constexpr float roar_hz = 850;
constexpr float roar_q = 1.3F;
constexpr Sweep cutoff_hz{700, 6000}; // by the clarity
constexpr float clarity_behind = 0.45F;

float value_of(const FirstOrderFilter& filter) {
    return static_cast<float>(filter.value);
}

} // namespace

Passage passage_of(const PassingCar& car) {
    const float distance = std::hypot(car.right, car.ahead, nearest);
    const float onward = car.ahead / distance; // the cosine of its bearing
    const float side = car.right / std::hypot(car.right, foreshortening * car.ahead, nearest);
    return {
        .gain = car.volume * alongside_gain / (1 + distance / half_heard_at) *
                smooth_ramp(earshot, earshot / 2, distance),
        .pan = car.pan + side * widest_pan * (1 - std::abs(car.pan)),
        .pitch = (speed_of_sound + car.listener_speed * onward) / (speed_of_sound + car.speed * onward),
        .clarity = ramp(dull_at, 0.0F, distance) * lerp(clarity_behind, 1.0F, ramp(-1.0F, 0.0F, onward)),
    };
}

void PassingCars::assign(std::span<const Passer> passers) {
    for (Voice& voice : voices_) {
        voice.target = nullptr;
    }
    for (const Passer& passer : passers) {
        const auto own = std::ranges::find_if(voices_, [&](const Voice& voice) {
            return voice.tone == passer.engine && voice.id == passer.car.id;
        });
        if (own != voices_.end()) {
            own->target = &passer;
        } else {
            take_on(passer);
        }
    }
}

/// With no voice free, it is left for a later call.
void PassingCars::take_on(const Passer& passer) {
    const auto voice = std::ranges::find(voices_, nullptr, &Voice::tone);
    if (voice == voices_.end()) {
        return;
    }
    *voice = Voice(scramble(++arrivals_));
    voice->target = &passer;
    voice->tone = passer.engine;
    voice->id = passer.car.id;
    voice->pan.value = passer.passage.pan;
    voice->pitch.value = passer.passage.pitch;
    voice->clarity.value = passer.passage.clarity;
    voice->revs.value = passer.car.revs;
    voice->load.value = passer.car.load;
}

void PassingCars::follow() {
    for (Voice& voice : voices_) {
        if (voice.tone == nullptr) {
            continue;
        }
        const float gain =
            glide(voice.gain, voice.target != nullptr ? voice.target->passage.gain : 0, passage_tau);
        if (voice.target != nullptr) {
            const auto& [car, passage, engine] = *voice.target;
            glide(voice.pan, passage.pan, passage_tau);
            glide(voice.pitch, passage.pitch, passage_tau);
            glide(voice.clarity, passage.clarity, passage_tau);
            glide(voice.revs, car.revs, engine_tau);
            glide(voice.load, car.load, engine_tau);
            voice.tyre_roar = roar_loudness * ramp(0.0F, roaring_speed, car.speed);
            voice.tunnel = car.tunnel;
        } else if (gain < faded) {
            voice.tone = nullptr;
        }
        voice.ears = panned(value_of(voice.pan)) * gain;
    }
}

PassingCars::Output PassingCars::step() {
    Output output;
    for (Voice& voice : voices_) {
        if (voice.tone == nullptr) {
            continue;
        }
        const float pitch = value_of(voice.pitch);
        const float engine =
            voice.engine.step(*voice.tone, value_of(voice.revs), value_of(voice.load), pitch);
        const float tyres = voice.tyres.band(voice.noise.step(), roar_hz * pitch, roar_q) * voice.tyre_roar;
        const float heard = voice.air.low(engine + tyres, cutoff_hz(value_of(voice.clarity)));
        output.whole = output.whole + voice.ears * heard;
        output.in_tunnel += heard * value_of(voice.gain) * voice.tunnel;
    }
    return output;
}

} // namespace sundrift::audio
