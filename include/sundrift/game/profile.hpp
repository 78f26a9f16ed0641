#pragma once

#include "sundrift/game/record_book.hpp"
#include "sundrift/game/settings.hpp"

namespace sundrift::game {

/// All that a player keeps from one run of the game to the next.
struct Profile {
    /// With no folder, nothing is kept.
    explicit Profile(const std::optional<std::filesystem::path>& user_folder,
                     const RecordBook::Warn& warning = {})
        : folder(user_folder), warn(warning), records(user_folder, warning) {}

    std::optional<std::filesystem::path> folder;
    RecordBook::Warn warn; ///< may be empty
    RecordBook records;
    Settings settings;
};

} // namespace sundrift::game
