#pragma once

#include "screen.hpp"

namespace sundrift::game {

/// What the player knows a key, a button or an axis as: by their keyboard's layout, by what is printed on
/// this family of pad, and in their language.
std::string source_name(const Shared& shared, const input::Source& source,
                        input::PadFamily family = input::PadFamily::xbox);

} // namespace sundrift::game
