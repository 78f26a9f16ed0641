#include "oscillator.hpp"

#include "sundrift/core/ramps.hpp"

#include <algorithm>

namespace sundrift::bake::music {
namespace {

constexpr std::size_t cycle_samples = 4096;
constexpr int max_harmonics = 160;
constexpr double highest_hz = 18000;

constexpr double pulse_width = 0.36;
constexpr double pluck_place = 0.13; // along the string
constexpr int metal_partials = 48;
constexpr double metal_span = 7; // of the highest partial to the lowest

constexpr double folds_audibly_hz = sample_rate - 20000;
constexpr double faint_sideband = 1e-3;

/// The depth of modulation beyond which sidebands would alias. The nth is under (depth / 2)^n / n!.
double deepest_fm(double hz, double fm_ratio) {
    const double order = std::max(1.0, std::ceil((folds_audibly_hz / hz - 1) / fm_ratio));
    return 2 * std::exp((std::log(faint_sideband) + std::lgamma(order + 1)) / order);
}

} // namespace

Wavetables::Wavetables() {
    std::vector<float> cycle(cycle_samples + 1); // the last sample repeats the first
    for (int harmonic = 1; harmonic <= max_harmonics; ++harmonic) {
        for (std::size_t i = 0; i < cycle.size(); ++i) {
            const double turns = static_cast<double>(i) / cycle_samples;
            cycle[i] += static_cast<float>(std::sin(full_turn * turns * harmonic) / harmonic);
        }
        saws_.push_back(cycle);
    }
}

std::span<const float> Wavetables::saw(double hz) const {
    return saws_[std::clamp(static_cast<int>(highest_hz / hz), 1, max_harmonics) - 1];
}

double Wavetables::read(std::span<const float> cycle, double turns) {
    const double place = (turns - std::floor(turns)) * cycle_samples;
    const std::size_t index = std::min(static_cast<std::size_t>(place), cycle_samples - 1);
    return lerp<double>(cycle[index], cycle[index + 1], place - static_cast<double>(index));
}

Oscillator::Oscillator(const Layer& layer, double hz, const Wavetables& tables, Random random)
    : wave_(layer.wave), fm_ratio_(layer.fm_ratio), deepest_fm_(deepest_fm(hz, fm_ratio_)), tables_(&tables),
      saw_(tables.saw(hz)), random_(random) {
    if (wave_ == Wave::string) {
        pluck(hz);
    } else if (wave_ == Wave::metal) {
        strike(hz);
    } else if (layer.unison > 1) {
        turns_ = random_.unit(); // copies that start in step sweep like a flanger
    }
}

double Oscillator::step(double hz, double fm_depth) {
    turns_ += hz / sample_rate;
    switch (wave_) {
    case Wave::sine:
        return tables_->sine(turns_ +
                             std::min(fm_depth, deepest_fm_) / full_turn * tables_->sine(turns_ * fm_ratio_));
    case Wave::saw:
        return Wavetables::read(saw_, turns_);
    case Wave::pulse:
        return (Wavetables::read(saw_, turns_) - Wavetables::read(saw_, turns_ + pulse_width)) / 2;
    case Wave::string:
        return step_string();
    case Wave::metal:
        return step_metal();
    case Wave::noise:
        break;
    }
    return random_.between(-1, 1);
}

// Karplus and Strong's string: a delay of one period that loses its highs on each trip.
void Oscillator::pluck(double hz) {
    // The damping delays by half a sample, and an all-pass filter makes up the fraction that is left.
    const double period = std::max(sample_rate / hz, 4.0) - 0.5;
    string_.resize(static_cast<std::size_t>(period - 0.5));
    const auto length = static_cast<double>(string_.size());
    tuning_ = (1 - (period - length)) / (1 + (period - length));
    for (std::size_t i = 0; i < string_.size(); ++i) {
        const double pulled = static_cast<double>(i) < pluck_place * length ? 1 - pluck_place : -pluck_place;
        string_[i] = 2 * pulled + random_.between(-0.25, 0.25);
    }
}

double Oscillator::step_string() {
    const double arrived = string_[place_];
    const double damped = (arrived + last_arrived_) / 2;
    last_tuned_ = tuning_ * (damped - last_tuned_) + last_damped_;
    last_arrived_ = arrived;
    last_damped_ = damped;
    string_[place_] = last_tuned_;
    place_ = (place_ + 1) % string_.size();
    return damped;
}

void Oscillator::strike(double hz) {
    Random shape(static_cast<std::uint64_t>(hz)); // one cymbal has the same partials at every stroke
    for (int i = 0; i < metal_partials; ++i) {
        const double partial_hz = hz * std::pow(metal_span, shape.unit());
        if (partial_hz < highest_hz) {
            partials_.push_back({std::polar(0.2F, static_cast<float>(full_turn * random_.unit())),
                                 std::polar(1.0F, static_cast<float>(full_turn * partial_hz / sample_rate))});
        }
    }
}

double Oscillator::step_metal() {
    float sum = 0;
    for (Partial& partial : partials_) {
        partial.phasor *= partial.turn;
        sum += partial.phasor.imag();
    }
    return sum;
}

} // namespace sundrift::bake::music
