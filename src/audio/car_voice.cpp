#include "car_voice.hpp"

#include <algorithm>

namespace sundrift::audio {
namespace {

constexpr float gear_change_seconds = 0.1F;
constexpr float seat_detuning = 0.013F;

/// Each part of each seat draws on seeds of its own.
std::uint64_t seed_for(std::size_t seat, std::uint64_t part) {
    return 1000 * seat + 100 * part;
}

} // namespace

CarVoice::CarVoice(std::size_t seat)
    : pitch_(1 + seat_detuning * static_cast<float>(seat)), engine_(seed_for(seat, 1)),
      fittings_(seed_for(seat, 2)), tyres_(seed_for(seat, 3)), road_(seed_for(seat, 4)) {}

void CarVoice::follow(CarSound target, const EngineTone* engine) {
    if (!audible()) {
        if (engine == nullptr) {
            return;
        }
        // It comes in as it is now, and not by a sweep from where it last was.
        tone_ = engine;
        car_.gear = target.gear;
        for (std::size_t i = 0; i < car_dials.size(); ++i) {
            filters_[i].value = car_dials[i].value == &CarSound::volume ? 0 : target.*car_dials[i].value;
        }
    }
    if (engine != tone_) { // another engine waits until this one has gone
        constexpr float gone = 0.01F;
        target = car_;
        target.volume = 0;
        if (car_.volume < gone) {
            car_.volume = 0;
            return;
        }
    }
    target.load = load_through_gear_change(target);
    for (std::size_t i = 0; i < car_dials.size(); ++i) {
        car_.*car_dials[i].value = glide(filters_[i], target.*car_dials[i].value, car_dials[i].tau);
    }
    gain_ = panned(car_.pan) * car_.volume;
    fittings_.follow(car_);
}

Stereo CarVoice::step() {
    const float beneath = engine_.step(*tone_, car_.revs, car_.load, pitch_) +
                          fittings_.step(tone_->spec(), car_) + tyres_.step(car_);
    return (Stereo::centred(beneath) + road_.step(car_)) * gain_;
}

/// The driver lifts to change up, and blips the throttle to change down.
float CarVoice::load_through_gear_change(const CarSound& target) {
    if (target.gear != car_.gear) {
        changing_up_ = target.gear > car_.gear;
        change_left_ = gear_change_seconds;
        car_.gear = target.gear;
    }
    change_left_ = std::max(0.0F, change_left_ - control_seconds);
    if (change_left_ > 0) {
        return changing_up_ ? 0 : 1;
    }
    return target.load;
}

} // namespace sundrift::audio
