#include "sundrift/platform/frame_pacing.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

namespace sundrift::platform {
namespace {

/// Where the display sets the pace, the limiter only guards against a driver that does not wait after all.
constexpr double limiter_slack = 1.05;
constexpr double smooth_enough_hz = 60;

constexpr double jitter_deferred = 0.8; // of a step's error, to later steps
constexpr double most_owed = 0.25;      // frames

constexpr double strained_load = 0.95;
constexpr double behind_load = 1.02; // of whole frames, on average
constexpr double easy_load = 0.8;
constexpr int strained_frames_to_drop = 10; // of a spell
constexpr int tight_frames_to_stay = 3;
constexpr int trial_spells = 10;
constexpr int most_patience = 128;
constexpr double least_saving = 0.05; // of the load, for a descent to be worth its blur
constexpr double new_load = 0.25;     // a change by this share is worth another try

double mean_of(std::span<const double> values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

/// SDL gives whole numbers, and on some systems it rounds the likes of 59.94 Hz down.
double true_rate(double reported_hz) {
    constexpr double television_slowing = 1.001;
    return std::lround(reported_hz + 1) % 30 == 0 ? (reported_hz + 1) / television_slowing : reported_hz;
}

} // namespace

Pace pace_for(const render::DisplayOptions& options, double reported_hz, bool synchronised) {
    const double refresh_hz = true_rate(reported_hz);
    const double asked = options.frame_cap ? std::max(1, *options.frame_cap) : refresh_hz;
    const double hz = options.vsync ? std::min(asked, refresh_hz) : asked;
    return {.hz = hz,
            .limit_hz = synchronised && hz >= refresh_hz ? hz * limiter_slack : hz,
            .least_hz = options.frame_cap ? hz : std::min(hz, smooth_enough_hz)};
}

std::chrono::nanoseconds StepSmoother::step(std::chrono::nanoseconds interval, double hz) {
    using Seconds = std::chrono::duration<double>;
    const Seconds period(1 / hz);
    const std::chrono::nanoseconds due = owed_ + interval;
    const Seconds deferred =
        std::clamp<Seconds>((due - period) * jitter_deferred, -period * most_owed, period * most_owed);
    owed_ = std::min(std::chrono::round<std::chrono::nanoseconds>(deferred), due);
    return due - owed_;
}

void ScaleGovernor::note(const Load& load) {
    const double growth = rung_ > 0 ? scales[rung_ - 1] / scale() : 1;
    // A GPU with time to spare slows its clock, so its own figure is heeded only after a climb has failed.
    const double busiest = patience_ > least_patience ? std::max(load.work, load.gpu) : load.work;
    strained_ += load.work > strained_load ? 1 : 0;
    tight_ += busiest * growth * growth > easy_load ? 1 : 0;
    wholes_[frames_] = load.whole;
    if (++frames_ == frames_in_spell) {
        judge_spell();
        frames_ = strained_ = tight_ = 0;
    }
}

void ScaleGovernor::judge_spell() {
    constexpr std::size_t outliers = frames_in_spell / 4; // at each end
    std::ranges::sort(wholes_);
    const double usual = mean_of(std::span(wholes_).subspan(outliers, frames_in_spell - 2 * outliers));
    if (strained_ >= strained_frames_to_drop || std::min(usual, mean_of(wholes_)) > behind_load) {
        give_way(usual);
        return;
    }
    descent_.reset();
    calm_spells_ = tight_ < tight_frames_to_stay ? calm_spells_ + 1 : 0;
    if (calm_spells_ >= trial_spells) {
        stubborn_load_.reset();
    }
    if (rung_ > 0 && calm_spells_ >= patience_) {
        --rung_;
        calm_spells_ = 0;
        spells_on_trial_ = trial_spells;
    } else if (spells_on_trial_ > 0) {
        --spells_on_trial_;
        patience_ = spells_on_trial_ == 0 ? least_patience : patience_;
    }
}

void ScaleGovernor::give_way(double load) {
    calm_spells_ = 0;
    // A climb that fails is tried less and less often, or the picture would pulse.
    patience_ = spells_on_trial_ > 0 ? std::min(2 * patience_, most_patience) : patience_;
    spells_on_trial_ = 0;
    if (stubborn_load_ && std::abs(load / *stubborn_load_ - 1) < new_load) {
        return;
    }
    stubborn_load_.reset();
    descent_ = descent_.value_or(Mark{rung_, load});
    // Vsync rounds a frame up to whole refreshes, so one drop may show no gain. Only the whole descent is
    // judged.
    if (rung_ + 1 < scales.size()) {
        ++rung_;
        return;
    }
    if (load > descent_->load * (1 - least_saving)) {
        rung_ = descent_->rung;
        stubborn_load_ = descent_->load;
    }
    descent_.reset();
}

} // namespace sundrift::platform
