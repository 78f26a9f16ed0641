#pragma once

#include "survey.hpp"

namespace sundrift::roadworks {

/// The one road that a survey holds.
struct Assembly {
    Part road; ///< in metres, with every height known
    std::size_t parts_left_out = 0;
};

/// Lays the parts on a flat map, and joins to the longest whichever meet it end to end.
Assembly assemble(std::vector<Part> parts, bool in_degrees);

} // namespace sundrift::roadworks
