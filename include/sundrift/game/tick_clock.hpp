#pragma once

#include <chrono>
#include <cstdint>

namespace sundrift::game {

/// Turns frames of any length into ticks of one length.
class TickClock {
public:
    /// A longer frame counts as only this long, so a stall slows the game instead of jumping it ahead.
    static constexpr std::chrono::milliseconds longest_frame{200};

    /// The number of ticks that have fallen due.
    int advance(std::chrono::nanoseconds elapsed);

    /// How far it is from the last tick to the next, in 0..1. A frame is drawn that far between the last two
    /// states.
    double share() const;

private:
    std::int64_t owed_ = 0; ///< in billionths of a tick, so that no rounding builds up
};

} // namespace sundrift::game
