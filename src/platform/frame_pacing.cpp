#include "sundrift/platform/frame_pacing.hpp"

#include <algorithm>
#include <cmath>

namespace sundrift::platform {
namespace {

/// Where the display sets the pace, the limiter only guards against a driver that does not wait after all.
constexpr double limiter_slack = 1.05;
constexpr double smooth_enough_hz = 60;

constexpr double jitter_deferred = 0.8; // of a step's error, to later steps
constexpr double most_owed = 0.25;      // frames

constexpr double strained_load = 0.95;
constexpr double easy_load = 0.8;
constexpr int strained_frames_to_drop = 10; // of a spell
constexpr int tight_frames_to_stay = 3;
constexpr int trial_spells = 10;
constexpr int most_patience = 128;

} // namespace

Pace pace_for(const render::DisplayOptions& options, double refresh_hz, bool synchronised) {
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

void ScaleGovernor::note(double load) {
    const double growth = rung_ > 0 ? scales[rung_ - 1] / scale() : 1;
    strained_ += load > strained_load ? 1 : 0;
    tight_ += load * growth * growth > easy_load ? 1 : 0;
    if (++frames_ == frames_in_spell) {
        judge_spell();
        frames_ = strained_ = tight_ = 0;
    }
}

void ScaleGovernor::judge_spell() {
    calm_spells_ = tight_ < tight_frames_to_stay ? calm_spells_ + 1 : 0;
    if (strained_ >= strained_frames_to_drop) {
        // A climb that fails is tried less and less often, or the picture would pulse.
        patience_ = spells_on_trial_ > 0 ? std::min(2 * patience_, most_patience) : patience_;
        spells_on_trial_ = 0;
        rung_ = std::min(rung_ + 1, scales.size() - 1);
    } else if (rung_ > 0 && calm_spells_ >= patience_) {
        --rung_;
        calm_spells_ = 0;
        spells_on_trial_ = trial_spells;
    } else if (spells_on_trial_ > 0 && --spells_on_trial_ == 0) {
        patience_ = least_patience;
    }
}

PixelSize scaled(PixelSize size, double scale) {
    const auto side = [scale](int pixels) {
        return std::min(pixels, std::max(1, static_cast<int>(std::lround(pixels * scale))));
    };
    return {side(size.width), side(size.height)};
}

} // namespace sundrift::platform
