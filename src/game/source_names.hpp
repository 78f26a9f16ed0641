#pragma once

#include "screen.hpp"

namespace sundrift::game {

/// What the player knows a key, a button or an axis as: by their keyboard's layout, by what is printed on
/// this family of pad, and in their language.
std::string source_name(const Shared& shared, const input::Source& source,
                        input::PadFamily family = input::PadFamily::xbox);

/// The first key that works a control of a scheme.
std::string key_for(const Shared& shared, input::SchemeId scheme, input::Control control);
/// Whose a scheme is. One for a shared screen goes by its player's seat if it has one, or else by its keys.
std::string scheme_name(const Shared& shared, input::SchemeId scheme);

} // namespace sundrift::game
