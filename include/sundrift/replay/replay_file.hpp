#pragma once

#include "sundrift/replay/replay.hpp"

#include <filesystem>

namespace sundrift::replay {

inline constexpr int replay_format = 1;
inline constexpr std::string_view replay_extension = ".replay";

/// What a replay's file holds.
std::string to_bytes(const Replay& replay);

/// Throws `FileError`, which names `file`, if they are cut short, altered, or not a replay that this game
/// knows.
Replay from_bytes(std::string_view bytes, const std::filesystem::path& file);

Replay read_replay(const std::filesystem::path& file);

} // namespace sundrift::replay
