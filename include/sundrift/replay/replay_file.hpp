#pragma once

#include "sundrift/replay/replay.hpp"

#include <filesystem>

namespace sundrift::replay {

inline constexpr int replay_format = 1;
inline constexpr std::string_view replay_extension = ".replay";
inline constexpr std::size_t max_file_megabytes = 128;

/// What a replay's file holds.
std::string to_bytes(const Replay& replay);

/// Throws `FileError`, which names `file`, if they are cut short, altered, or not a replay that this game
/// knows.
Replay from_bytes(std::string_view bytes, const std::filesystem::path& file);

/// Whether they begin as a replay does, in a later format than this game's.
bool is_newer(std::string_view bytes);

Replay read_replay(const std::filesystem::path& file);

} // namespace sundrift::replay
