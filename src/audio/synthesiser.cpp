#include "sundrift/audio/synthesiser.hpp"

#include "car_voice.hpp"
#include "cue_player.hpp"
#include "cue_queue.hpp"
#include "latest.hpp"
#include "music_fader.hpp"
#include "orders.hpp"
#include "passing_cars.hpp"
#include "soft_limiter.hpp"
#include "tunnel_echo.hpp"
#include "weather_noise.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <vector>

namespace sundrift::audio {
namespace {

constexpr double volume_tau = 0.025; // s
constexpr float cue_echo = 0.5F;     // beside a car's

} // namespace

/// All that the threads share.
struct Synthesiser::Mailbox {
    static_assert(std::atomic<float>::is_always_lock_free && std::atomic<bool>::is_always_lock_free);

    explicit Mailbox(const EngineBook& book) : tones(book.engines.begin(), book.engines.end()) {}

    const std::vector<EngineTone> tones;
    Latest<Orders> orders;
    CueQueue cues;
    std::atomic<float> music_gate = 0;
    std::atomic<bool> music_faded_out = true;
};

/// What belongs to the sound thread.
struct Synthesiser::Desk {
    /// One control step.
    void follow(const Orders& orders) {
        engines_gain = glide(engines_filter, orders.engines, volume_tau);
        effects_gain = glide(effects_filter, orders.effects, volume_tau);
        ducking = cues.ducking() * effects_gain; // a cue that is not heard needs no room
        in_tunnel = 0;
        for (std::size_t seat = 0; seat < cars.size(); ++seat) {
            cars[seat].follow(orders.seats[seat].car, orders.seats[seat].engine);
            in_tunnel = std::max(in_tunnel, cars[seat].audible() ? cars[seat].tunnel() : 0);
        }
        passing.follow();
        weather.follow(orders.weather);
    }

    /// One sample of everything but the music.
    Stereo step_race() {
        auto [road, echoing] = passing.step();
        for (CarVoice& car : cars) {
            if (car.audible()) {
                const Stereo own = car.step();
                road = road + own;
                echoing += (own.left + own.right) / 2 * car.tunnel();
            }
        }
        const Stereo effects = cues.step() * effects_gain;
        const float echoing_effects = (effects.left + effects.right) / 2 * in_tunnel * cue_echo;
        return (road + weather.step()) * engines_gain + effects +
               echo.step(echoing * engines_gain + echoing_effects);
    }

    std::array<CarVoice, max_listeners> cars{CarVoice(0), CarVoice(1), CarVoice(2), CarVoice(3)};
    PassingCars passing;
    WeatherNoise weather;
    CuePlayer cues;
    TunnelEcho echo;
    MusicFader music;
    SoftLimiter limiter;

    FirstOrderFilter master_filter{1};
    FirstOrderFilter engines_filter{1};
    FirstOrderFilter effects_filter{1};
    float engines_gain = 0;
    float effects_gain = 0;
    float ducking = 0;
    float in_tunnel = 0;
    int until_control = 0; ///< samples
};

Synthesiser::Synthesiser(const EngineBook& engines)
    : book_(engines), mailbox_(std::make_unique<Mailbox>(engines)), desk_(std::make_unique<Desk>()) {}

Synthesiser::~Synthesiser() = default;

void Synthesiser::follow(const Soundscape& soundscape) {
    mailbox_->orders.write(orders_for(soundscape, book_, mailbox_->tones));
    if (!soundscape.hushed) {
        for (const CueEvent& event : soundscape.cues) {
            mailbox_->cues.push(checked(event));
        }
    }
}

void Synthesiser::mix(std::span<float> samples) {
    Desk& desk = *desk_;
    const Orders& orders = mailbox_->orders.read();
    const float gate = mailbox_->music_gate;
    desk.passing.assign(std::span(orders.passers).first(orders.passer_count));
    while (const std::optional<CueEvent> event = mailbox_->cues.pop()) {
        desk.cues.start(*event);
    }

    for (std::size_t i = 0; i + 1 < samples.size(); i += 2) {
        if (desk.until_control-- == 0) {
            desk.follow(orders);
            desk.until_control = control_samples - 1;
        }
        const Stereo music =
            desk.music.step({samples[i], samples[i + 1]}, {gate, orders.music, desk.ducking});
        const float master = glide(desk.master_filter, orders.master, volume_tau, sample_seconds);
        const Stereo whole = desk.limiter.step(music + desk.step_race()) * master;
        samples[i] = whole.left;
        samples[i + 1] = whole.right;
    }
    mailbox_->music_faded_out = desk.music.shut();
}

void Synthesiser::open_music_gate(float share) {
    mailbox_->music_gate = share > 0 ? std::min(share, 1.0F) : 0;
}

bool Synthesiser::music_faded_out() const {
    return mailbox_->music_faded_out;
}

} // namespace sundrift::audio
