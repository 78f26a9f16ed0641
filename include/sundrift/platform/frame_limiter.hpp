#pragma once

#include <chrono>
#include <optional>

namespace sundrift::platform {

/// Holds a loop to a rate by sleeping. Frames fall due on a fixed grid, so oversleeping does not add up.
class FrameLimiter {
public:
    using Clock = std::chrono::steady_clock;

    /// Call once a frame. Sleeps until the next frame is due. `hz` is above 0.
    void wait(double hz);

    /// `wait` without the sleep: when the next frame is due, for a frame that ends at `now`.
    /// A frame that is a little late is made up for; after a stall the grid starts afresh.
    Clock::time_point schedule(Clock::time_point now, double hz);

private:
    std::optional<Clock::time_point> due_;
};

} // namespace sundrift::platform
