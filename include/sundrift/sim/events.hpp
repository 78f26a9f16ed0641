#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace sundrift::sim {

enum class EventKind : std::uint8_t {
    countdown, ///< `amount` is the seconds to go
    green_light,
    checkpoint, ///< `amount` is the seconds added to the clock
    lap,        ///< `amount` is its time; not raised for the last
    finish,
    clock_low, ///< each of the last few seconds
    time_up,
    hit_car, ///< for each hit, `amount` is the closing speed
    hit_scenery,
    hit_barrier,
    spin,      ///< follows the hit that caused it
    tumble,    ///< likewise
    pass_by,   ///< any car; `amount` is the closing speed
    overtake,  ///< a car of the traffic, for the first time
    near_miss, ///< an overtake by a hair
    drift,     ///< has begun
    boost_ready,
    boost,   ///< has been lit
    landing, ///< `amount` is the speed of the fall
    pickup,  ///< of a rocket
    rocket_fired,
    rocket_hit,  ///< on any car; `amount` is how far ahead, m
    quarry_hurt, ///< by a rocket or by ramming; `amount` is the share of its strength that is left
};

/// Something that happened to an entrant during a tick, for sound and pictures to answer.
struct Event {
    EventKind kind = EventKind::countdown;
    std::size_t entrant = 0;
    double amount = 0;
    double right = 0;                 ///< how far to the car's right it happened, m
    std::optional<std::size_t> other; ///< the entrant that it hit, if it hit one
};

using Events = std::vector<Event>;

} // namespace sundrift::sim
