#include "sundrift/game/settings_store.hpp"

#include "setting_fields.hpp"
#include "sundrift/core/files.hpp"
#include "sundrift/core/folder_lock.hpp"
#include "sundrift/core/phrasebook.hpp"
#include "sundrift/game/content.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <sstream>

namespace sundrift::game {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t max_megabytes = 1;

/// The first of "FILE.edited-1", "FILE.edited-2" and so on that is not taken.
fs::path name_for_a_copy(const fs::path& file) {
    std::error_code ignored;
    fs::path name;
    for (int number = 1; name.empty() || fs::exists(name, ignored); ++number) {
        name = fs::path(file) += fmt::format(".edited-{}", number);
    }
    return name;
}

/// Whether writing over it would lose a comment, a bad value or anything else of a person's. A file that only
/// lacks lines, as an earlier version's does, loses nothing.
bool edited_by_hand(const std::string& text, const fs::path& file) {
    try {
        const std::string ours = '\n' + to_text(read_settings(text, file).settings);
        std::istringstream lines(text);
        std::size_t reached = 0;
        for (std::string line; reached != std::string::npos && std::getline(lines, line);) {
            reached = ours.find('\n' + line + '\n', reached);
            reached += reached != std::string::npos ? line.size() + 1 : 0;
        }
        return reached == std::string::npos;
    } catch (const FileError&) {
        return true;
    }
}

} // namespace

SettingsStore::SettingsStore(const std::optional<fs::path>& folder, Warn warn) : warn_(std::move(warn)) {
    std::error_code ignored;
    file_ = folder ? std::optional(*folder / "settings.toml") : std::nullopt;
    try {
        if (file_ && fs::exists(*file_, ignored)) {
            load();
        }
    } catch (const FileError& error) {
        file_.reset();
        report(SettingsTrouble::not_saved,
               fmt::format("{}; it is left alone, and no change is saved", error.what()));
    }
}

/// Throws `FileError` if the file must not be written over.
void SettingsStore::load() {
    const std::string text = read_file(*file_, max_megabytes);
    SettingsReading reading;
    try {
        reading = read_settings(text, *file_);
    } catch (const FileError& error) {
        const fs::path aside = set_aside(*file_);
        report(SettingsTrouble::set_aside, fmt::format("{}; it is kept as {}", error.what(), aside.string()));
    }
    kept_ = reading.settings;
    lines_ = reading.lines;
    if (reading.format > settings_format) {
        throw FileError({*file_}, "is from a newer version of the game");
    }
    for (const std::string& fault : reading.faults) {
        report(SettingsTrouble::faults, fault);
    }
}

void SettingsStore::vet(Settings& settings, const Content& content) {
    std::vector<std::string> cars;
    std::vector<std::string> paints;
    std::ranges::transform(content.garage.models, std::back_inserter(cars), &sim::CarModel::id);
    std::ranges::transform(content.garage.paints, std::back_inserter(paints),
                           [](const auto& paint) { return paint.name; });
    const bool unchanged = settings == kept_;
    vet(settings.language, "general.language", languages_in(content.assets / "text"));
    vet(settings.race.car, "race.car", cars);
    vet(settings.race.paint, "race.paint", paints);
    if (unchanged) {
        kept_ = settings; // the file waits for its author, as it does after any other bad value
    }
}

void SettingsStore::vet(std::string& value, const std::string& key, const std::vector<std::string>& choices) {
    const auto found = std::ranges::find(choices, lower_case(value), lower_case);
    if (found == choices.end() && !value.empty()) {
        const FileError fault({file_.value_or("settings.toml"), lines_[key]},
                              fmt::format("unknown {} \"{}\"; the choices are: {}",
                                          key.substr(key.find('.') + 1), value, fmt::join(choices, ", ")));
        report(SettingsTrouble::faults, fault.what());
    }
    value = found != choices.end() ? *found : "";
}

void SettingsStore::keep(const Settings& settings) {
    if (settings == kept_) {
        return;
    }
    kept_ = settings;
    if (file_) {
        Settings saved = settings;
        std::erase_if(loans_, [&saved](const auto& take_back) { return !take_back(saved); });
        worker_.post([this, saved = std::move(saved)] { save(to_text(saved)); });
    }
}

void SettingsStore::save(const std::string& text) {
    try {
        std::error_code ignored;
        fs::create_directories(file_->parent_path(), ignored);
        const FolderLock lock(file_->parent_path());
        if (fs::exists(*file_, ignored)) {
            if (const std::string old = read_file(*file_, max_megabytes); edited_by_hand(old, *file_)) {
                write_file(name_for_a_copy(*file_), old);
            }
        }
        write_file(*file_, text);
        if (trouble_ == SettingsTrouble::not_saved) {
            trouble_ = SettingsTrouble::none;
        }
    } catch (const std::exception& error) {
        if (trouble_ != SettingsTrouble::not_saved) {
            report(SettingsTrouble::not_saved, error.what());
        }
    }
}

void SettingsStore::report(SettingsTrouble trouble, const std::string& detail) {
    trouble_ = trouble;
    if (warn_) {
        warn_(detail);
    }
}

} // namespace sundrift::game
