#pragma once

#include "path.hpp"

#include <optional>

// Tells a circuit from an open road. `grain` is as for cleaning.
namespace sundrift::roadworks {

/// One lap of a line that comes round and goes on along its own track, without the way to it or from it.
std::optional<Path> repeated_lap(const Path& path, double grain);

/// Whether the gap from a line's end to its start is small, beside its length or its own steps.
bool ends_near_its_start(const Path& path, double grain);

/// Closes a line, and first trims any of its end that would double back at the join.
Path closed_up(Path path, double grain);

} // namespace sundrift::roadworks
