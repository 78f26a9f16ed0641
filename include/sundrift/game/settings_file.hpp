#pragma once

#include "sundrift/game/settings.hpp"

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

// The text of `settings.toml`.
namespace sundrift::game {

inline constexpr int settings_format = 1;

struct SettingsReading {
    int format = settings_format; ///< of a later one, what is still understood has been read
    Settings settings;
    std::vector<std::string> faults;  ///< each names its line and key, and cost that one setting
    std::map<std::string, int> lines; ///< of the keys that were read, such as "race.car"
};

/// Letter case does not matter, and what is left out takes its usual value. Throws `FileError` if the text is
/// beyond reading. `file` names it in messages.
SettingsReading read_settings(std::string_view text, const std::filesystem::path& file);

std::string to_text(const Settings& settings);

} // namespace sundrift::game
