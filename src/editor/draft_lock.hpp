#pragma once

#include <filesystem>

// Marks a draft as being in use, until it is unlocked or the game ends in any way. Where the system has no
// such locks, no draft is ever marked.
namespace sundrift::editor {

/// Gives a descriptor, which is negative if the lock cannot be had.
int lock_draft(const std::filesystem::path& draft);
void unlock_draft(const std::filesystem::path& draft, int descriptor);
bool is_locked(const std::filesystem::path& draft);

} // namespace sundrift::editor
