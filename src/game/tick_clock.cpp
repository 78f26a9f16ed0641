#include "sundrift/game/tick_clock.hpp"

#include "sundrift/core/units.hpp"

#include <algorithm>

namespace sundrift::game {
namespace {

constexpr std::int64_t whole_tick = std::nano::den;

} // namespace

int TickClock::advance(std::chrono::nanoseconds elapsed) {
    owed_ += std::clamp<std::chrono::nanoseconds>(elapsed, {}, longest_frame).count() * ticks_per_second;
    const std::int64_t due = owed_ / whole_tick;
    owed_ %= whole_tick;
    return static_cast<int>(due);
}

double TickClock::share() const {
    return static_cast<double>(owed_) / whole_tick;
}

} // namespace sundrift::game
