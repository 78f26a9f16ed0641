#pragma once

#include "sundrift/core/worker.hpp"
#include "sundrift/game/settings_file.hpp"

#include <atomic>
#include <optional>
#include <utility>

namespace sundrift::game {

struct Content;

enum class SettingsTrouble : std::uint8_t {
    none,
    faults,    ///< some values could not be used
    set_aside, ///< the whole file could not
    not_saved,
};

/// Keeps the settings in a folder, as `settings.toml`. Nothing that a person wrote there is ever lost, and
/// nothing that goes wrong stops the game.
class SettingsStore {
public:
    /// Is told the file and the cause of each trouble, from any thread.
    using Warn = std::function<void(const std::string&)>;

    /// With no folder, nothing is read or saved.
    explicit SettingsStore(const std::optional<std::filesystem::path>& folder, Warn warn = {});

    /// As they were read, or last saved.
    const Settings& kept() const { return kept_; }
    /// Saves them if they have changed: in the background, and before the store is destroyed.
    void keep(const Settings& settings);

    /// Takes back, with a warning, any language, car or paint that the game does not have.
    void vet(Settings& settings, const Content& content);
    /// Changes a setting for this run alone, as the command line does. Once the player changes it, it is
    /// theirs.
    template <class Part, class Value>
    void lend(Settings& settings, Part Settings::*part, Value Part::*field, Value lent) {
        kept_.*part.*field = lent;
        loans_.emplace_back([=, own = std::exchange(settings.*part.*field, lent)](Settings& saved) {
            Value& value = saved.*part.*field;
            const bool stands = value == lent;
            value = stands ? own : value;
            return stands;
        });
    }

    SettingsTrouble trouble() const { return trouble_; }

private:
    void load();
    void save(const std::string& text);
    void vet(std::string& value, const std::string& key, const std::vector<std::string>& choices);
    void report(SettingsTrouble trouble, const std::string& detail);

    std::optional<std::filesystem::path> file_; ///< empty if it must not be written
    Warn warn_;
    Settings kept_;
    std::map<std::string, int> lines_;
    /// Each puts back the player's own value, and tells whether the loan still stood.
    std::vector<std::function<bool(Settings&)>> loans_;
    std::atomic<SettingsTrouble> trouble_ = SettingsTrouble::none;
    Worker worker_; ///< last, so that it finishes while the rest is still there
};

} // namespace sundrift::game
