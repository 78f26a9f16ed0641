#pragma once

#include "sundrift/ai/driver.hpp"
#include "sundrift/core/ramps.hpp"

namespace sundrift::ai {

/// What sets one kind of driver apart from another.
struct Skill {
    int late_ticks = 0;        ///< by which it sees the road and the traffic
    int key_ticks = 0;         ///< between changes of key; 0 for analogue steering
    double foresight = 0;      ///< s ahead that it plans round other cars
    double berth = 0;          ///< m that it means to leave beside them
    double headway = 2;        ///< m that it means to leave behind one that it cannot pass
    double edge_margin = 0.35; ///< m from its flank to the kerb
    double inside_line = 0;    ///< the share of the driving line's offset that it takes
    bool uses_pedals = true;   ///< to brake, drift and boost
    bool slipstreams = false;
    bool reads_signals = true;
};

constexpr Skill skill_of(DriverKind kind, double nerve = 1) {
    constexpr auto ticks = [](int milliseconds) { return milliseconds * ticks_per_second / 1000; };
    switch (kind) {
    case DriverKind::keyboard:
        return {.late_ticks = ticks(200),
                .key_ticks = ticks(85),
                .foresight = 2.4,
                .berth = 1.1,
                .inside_line = 0.7};
    case DriverKind::novice:
        return {.late_ticks = ticks(350),
                .key_ticks = ticks(125),
                .foresight = 1.8,
                .berth = 1.1,
                .uses_pedals = false,
                .reads_signals = false};
    default:
        return {.foresight = 2.6,
                .berth = lerp(1.0, 0.65, nerve),
                .headway = lerp(6.0, 2.5, nerve),
                .edge_margin = lerp(0.3, -0.05, nerve),
                .inside_line = 1,
                .slipstreams = true};
    }
}

} // namespace sundrift::ai
