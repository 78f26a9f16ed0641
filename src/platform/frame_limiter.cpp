#include "sundrift/platform/frame_limiter.hpp"

#include <thread>

namespace sundrift::platform {

void FrameLimiter::wait(double hz) {
    std::this_thread::sleep_until(schedule(Clock::now(), hz));
}

FrameLimiter::Clock::time_point FrameLimiter::schedule(Clock::time_point now, double hz) {
    const auto period = std::chrono::round<Clock::duration>(std::chrono::duration<double>(1 / hz));
    const Clock::time_point next = due_.value_or(now) + period;
    const bool stalled = now > next + period;
    due_ = stalled ? now : next;
    return *due_;
}

} // namespace sundrift::platform
