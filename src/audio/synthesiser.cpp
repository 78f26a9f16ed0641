#include "sundrift/audio/synthesiser.hpp"

#include "cue_player.hpp"
#include "cue_queue.hpp"
#include "engine.hpp"
#include "road_noise.hpp"
#include "soft_limiter.hpp"
#include "sundrift/core/filters.hpp"

#include <algorithm>
#include <array>
#include <atomic>

namespace sundrift::audio {
namespace {

/// A value of `CarSound`, and the time constant in seconds that joins its steps from frame to frame.
struct Dial {
    float CarSound::*value;
    double tau;
};

constexpr std::array dials{
    Dial{&CarSound::volume, 0.03}, Dial{&CarSound::revs, 0.05},   Dial{&CarSound::load, 0.06},
    Dial{&CarSound::speed, 0.08},  Dial{&CarSound::skid, 0.05},   Dial{&CarSound::kerb, 0.025},
    Dial{&CarSound::dirt, 0.04},   Dial{&CarSound::scrape, 0.02},
};

constexpr double music_tau = 0.05; // s
constexpr double inaudible = 1e-5; // -100 dB

float music_gain_of(Music music) {
    switch (music) {
    case Music::playing:
        return 0.8F;
    case Music::quiet:
        return 0.32F;
    case Music::paused:
        break;
    }
    return 0;
}

/// A NaN would stay in the filters for good, so it is taken as 0.
float within(float low, float high, float value) {
    return std::isnan(value) ? 0 : std::clamp(value, low, high);
}

/// One sample of the first-order filter. It lands on its target in the end, so that 0 is true silence.
float glide(FirstOrderFilter& filter, float target, double tau) {
    if (std::abs(filter.step(target, tau, sample_seconds) - target) < inaudible) {
        filter.value = target;
    }
    return static_cast<float>(filter.value);
}

} // namespace

/// All that the two threads share.
struct Synthesiser::Mailbox {
    static_assert(std::atomic<float>::is_always_lock_free);

    std::array<std::atomic<float>, dials.size()> car{};
    std::atomic<float> music_gain = 0;
    std::atomic<bool> music_faded_out = true;
    CueQueue cues;
};

/// What belongs to the sound thread.
struct Synthesiser::Sources {
    Stereo step_car(const CarSound& target) {
        CarSound car;
        for (std::size_t i = 0; i < dials.size(); ++i) {
            car.*dials[i].value = glide(car_filters[i], target.*dials[i].value, dials[i].tau);
        }
        if (car.volume <= 0) {
            return {};
        }
        return (Stereo::centred(engine.step(car.revs, car.load)) + road.step(car)) * car.volume;
    }

    std::array<FirstOrderFilter, dials.size()> car_filters;
    FirstOrderFilter music_gain;
    Engine engine;
    RoadNoise road;
    CuePlayer cues;
    SoftLimiter limiter;
};

Synthesiser::Synthesiser() : mailbox_(std::make_unique<Mailbox>()), sources_(std::make_unique<Sources>()) {}

Synthesiser::~Synthesiser() = default;

void Synthesiser::follow(const Soundscape& soundscape) {
    for (std::size_t i = 0; i < dials.size(); ++i) {
        mailbox_->car[i] = within(0, 1, soundscape.car.*dials[i].value);
    }
    mailbox_->music_gain = music_gain_of(soundscape.music);
    for (const CueEvent& event : soundscape.cues) {
        mailbox_->cues.push({event.cue, within(0, 1, event.strength), within(-1, 1, event.pan)});
    }
}

void Synthesiser::mix(std::span<float> samples) {
    CarSound car;
    for (std::size_t i = 0; i < dials.size(); ++i) {
        car.*dials[i].value = mailbox_->car[i];
    }
    const float music_gain = mailbox_->music_gain;
    while (const std::optional<CueEvent> event = mailbox_->cues.pop()) {
        sources_->cues.start(*event);
    }

    for (std::size_t i = 0; i + 1 < samples.size(); i += 2) {
        const Stereo music =
            Stereo{samples[i], samples[i + 1]} * glide(sources_->music_gain, music_gain, music_tau);
        const Stereo whole = sources_->limiter.step(music + sources_->step_car(car) + sources_->cues.step());
        samples[i] = whole.left;
        samples[i + 1] = whole.right;
    }
    mailbox_->music_faded_out = sources_->music_gain.value <= 0;
}

bool Synthesiser::music_faded_out() const {
    return mailbox_->music_faded_out;
}

} // namespace sundrift::audio
