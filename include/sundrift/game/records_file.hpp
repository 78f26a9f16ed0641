#pragma once

#include "sundrift/core/toml_value.hpp"
#include "sundrift/game/records.hpp"

namespace sundrift::game {

inline constexpr int records_format = 1;

/// The text of the records file. Cut short anywhere, it is either still whole or no longer valid.
std::string to_text(const Records& records);

/// Throws `FileError`.
Records records_from(const TomlValue& root);

/// Whatever rows of a damaged file can still be read.
Records salvage(const std::string& text);

} // namespace sundrift::game
