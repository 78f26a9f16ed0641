#pragma once

#include "sundrift/track/course.hpp"

#include <cstdint>
#include <optional>

namespace sundrift::sim {

enum class Face : std::uint8_t { end, flank };

/// How two boxes met.
struct Touch {
    Face face = Face::end;
    track::Gap parting; ///< moving the second box by this leaves them just touching at that face
    track::Gap gap;     ///< from the first's centre to the second's as they met
};

/// Tests two boxes over a whole tick, so that no speed lets one pass through the other. `before` and `after`
/// are the gaps between their centres, and they touch where the gap is within `reach` both ways.
std::optional<Touch> sweep(const track::Gap& before, const track::Gap& after, const track::Gap& reach);

} // namespace sundrift::sim
