#pragma once

#include "sundrift/replay/replay.hpp"

// A replay as bytes, before they are compressed.
namespace sundrift::replay {

std::string contents_of(const Replay& replay);

/// Throws `Malformed`.
Replay replay_from(std::string_view contents);

} // namespace sundrift::replay
