#include "sundrift/input/listener.hpp"

#include "sundrift/core/ramps.hpp"
#include "sundrift/core/units.hpp"

#include <algorithm>
#include <cmath>

namespace sundrift::input {
namespace {

// In an axis's own units, from -1 to 1.
constexpr double least_sweep = 0.12; // a wheel of 900 degrees, turned by 55
constexpr double jitter = 0.02;
constexpr double detent = 0.05; // about the middle and the ends

constexpr double back_within = 0.35; // of the sweep, from where it began
constexpr double sure_reach = 0.97;  // of the sweep, so that full is reached every time
constexpr int settling_ticks = ticks_per_second * 2 / 5;

double rounded(double value) {
    return std::round(value * 1000) / 1000;
}

} // namespace

double Listener::Sweep::start() const {
    // A d-pad that reports as an axis is at its end as soon as it is heard of.
    return !analogue && centred ? 0 : first.value_or(now);
}

double Listener::Sweep::peak() const {
    return highest - start() > start() - lowest ? highest : lowest;
}

bool Listener::Sweep::moved() const {
    return first && std::abs(peak() - start()) > least_sweep;
}

void Listener::hear(const Signal& signal) {
    if (found_) {
        return;
    }
    if (const auto* raw = std::get_if<RawAxis>(&signal.source)) {
        Sweep& sweep = sweeps_[{*signal.pad, raw->index}];
        sweep.axis = *raw;
        sweep.now = signal.value;
        sweep.centred = sweep.centred || std::abs(signal.value) <= detent;
        sweep.analogue =
            sweep.analogue || (std::abs(signal.value) > detent && std::abs(signal.value) < 1 - detent);
    } else if (std::abs(signal.value) > press_travel) {
        const auto* half = std::get_if<HalfAxis>(&signal.source);
        found_ = half != nullptr ? HalfAxis{half->axis, signal.value < 0 ? -1 : 1} : signal.source;
    }
}

void Listener::step() {
    const Sweep* widest = nullptr;
    for (auto& [id, sweep] : sweeps_) {
        if (!sweep.first) {
            sweep.first = sweep.lowest = sweep.highest = sweep.now;
        }
        sweep.lowest = std::min(sweep.lowest, sweep.now);
        sweep.highest = std::max(sweep.highest, sweep.now);
        if (std::abs(sweep.now - sweep.resting_at) > jitter) {
            sweep.resting_at = sweep.now;
            sweep.resting_ticks = 0;
        }
        ++sweep.resting_ticks;
        if (sweep.moved() && (widest == nullptr || std::abs(sweep.peak() - sweep.start()) >
                                                       std::abs(widest->peak() - widest->start()))) {
            widest = &sweep;
        }
    }
    if (!found_ && widest != nullptr && widest->resting_ticks >= settling_ticks &&
        std::abs(widest->now - widest->start()) < back_within * std::abs(widest->peak() - widest->start())) {
        found_ = RawAxis{widest->axis.model, widest->axis.index, rounded(widest->now),
                         rounded(lerp(widest->now, widest->peak(), sure_reach))};
    }
}

bool Listener::under_way() const {
    return std::ranges::any_of(sweeps_, [](const auto& entry) { return entry.second.moved(); });
}

} // namespace sundrift::input
