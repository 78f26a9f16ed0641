#pragma once

#include "sundrift/render/display_options.hpp"

#include <array>
#include <chrono>
#include <optional>

namespace sundrift::platform {

struct Pace {
    double hz = 60;       ///< the rate at which frames should come
    double limit_hz = 60; ///< for the `FrameLimiter`
    double least_hz = 60; ///< the rate for which an automatic render scale gives up sharpness
};

/// `synchronised` is whether presenting a frame is said to wait for the display.
Pace pace_for(const render::DisplayOptions& options, double reported_hz, bool synchronised);

/// Frames are shown evenly, but the times at which they begin jitter. This takes most of the jitter out of
/// the game's steps, and neither gains nor loses time.
class StepSmoother {
public:
    /// How far to advance the game, for a frame that began `interval` after the last.
    std::chrono::nanoseconds step(std::chrono::nanoseconds interval, double hz);

private:
    std::chrono::nanoseconds owed_{0};
};

/// What a frame took, in shares of the time that a frame may take.
struct Load {
    double work = 0;  ///< on the CPU
    double whole = 0; ///< with the wait for the display, in which a slow GPU hides
    double gpu = 0;   ///< 0 if unknown
};

/// Chooses the largest render scale at which the machine keeps up.
class ScaleGovernor {
public:
    static constexpr std::array<double, 6> scales{1, 0.9, 0.8, 0.7, 0.6, 0.5};
    /// It judges this many frames at a time, so that a hitch changes nothing.
    static constexpr int frames_in_spell = 30;

    double scale() const { return scales[rung_]; }

    void note(const Load& load);

private:
    /// A scale, and what frames took at it.
    struct Mark {
        std::size_t rung = 0;
        double load = 0;
    };

    void judge_spell();
    void give_way(double load);

    static constexpr int least_patience = 4;

    std::size_t rung_ = 0;
    int frames_ = 0;
    int strained_ = 0; ///< frames of this spell that were late, or nearly
    int tight_ = 0;    ///< and that would have been, one rung up
    std::array<double, frames_in_spell> wholes_{};
    std::optional<Mark> descent_;         ///< where the present run of drops began
    std::optional<double> stubborn_load_; ///< that even the least scale did not lighten
    int calm_spells_ = 0;
    int patience_ = least_patience; ///< calm spells before it climbs
    int spells_on_trial_ = 0;       ///< left until a climb has proved itself
};

} // namespace sundrift::platform
