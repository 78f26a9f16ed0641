#pragma once

#include "sundrift/core/random.hpp"

#include <functional>
#include <string>

namespace sundrift::stress {

/// Changes bytes blindly, adding at most `growth` to them.
using MutateBytes = std::function<void(std::string& bytes, std::size_t growth)>;

/// A file with one change. Blind changes seldom get past a checksum or a TOML parser, so most of these keep
/// the file's outer form: a replay is unpacked and packed again, and a text has a number or a line replaced.
std::string mutated(std::string file, Random& lots, const MutateBytes& mutate_bytes);

} // namespace sundrift::stress
