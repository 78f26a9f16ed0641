#pragma once

#include "sundrift/game/record_book.hpp"
#include "sundrift/game/settings_store.hpp"

namespace sundrift::game {

/// All that a player keeps from one run of the game to the next.
struct Profile {
    /// With no folder, nothing is kept.
    explicit Profile(const std::optional<std::filesystem::path>& user_folder,
                     const RecordBook::Warn& warning = {})
        : folder(user_folder), warn(warning), records(user_folder, warning), store(user_folder, warning),
          settings(store.kept()) {}
    Profile(const Profile&) = delete;
    Profile& operator=(const Profile&) = delete;
    ~Profile() { store.keep(settings); }

    std::optional<std::filesystem::path> folder;
    RecordBook::Warn warn; ///< may be empty
    RecordBook records;
    SettingsStore store;
    Settings settings;
};

} // namespace sundrift::game
