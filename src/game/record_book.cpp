#include "sundrift/game/record_book.hpp"

#include "sundrift/core/files.hpp"

#include <fmt/core.h>

namespace sundrift::game {
namespace fs = std::filesystem;
namespace {

constexpr std::array file_names{"records.toml", "records.spare.toml"};

/// A later game's records are not damaged, and must be left as they are.
class NewerFormat : public FileError {
public:
    using FileError::FileError;
};

Records read_records(const fs::path& file) {
    const TomlValue root = TomlValue::read(file);
    if (root.at("format").integer({1, std::numeric_limits<int>::max()}) > records_format) {
        throw NewerFormat({file}, "is from a newer version of the game, so it is left alone");
    }
    return records_from(root);
}

/// Gives its new name. Throws `FileError` if it cannot be moved.
fs::path set_aside(const fs::path& file) {
    std::error_code error;
    fs::path aside;
    for (int number = 1; aside.empty() || fs::exists(aside, error); ++number) {
        aside = fs::path(file) += fmt::format(".damaged-{}", number);
    }
    fs::rename(file, aside, error);
    if (error) {
        throw FileError({file}, "is damaged, and cannot be set aside: " + error.message());
    }
    return aside;
}

void merge(Records& into, const Records& from) {
    for (const HighScore& score : from.all()) {
        into.enter(score);
    }
    into.last_initials = from.last_initials;
}

} // namespace

RecordBook::RecordBook(std::optional<fs::path> folder, Warn warn)
    : folder_(std::move(folder)), warn_(std::move(warn)) {
    if (!folder_) {
        report(RecordsTrouble::not_saved, "there is no user folder that can be written, so nothing is saved");
        return;
    }
    try {
        records_ = load();
    } catch (const FileError& error) {
        report(RecordsTrouble::not_saved, error.what());
    }
    if (trouble_ == RecordsTrouble::set_aside && !records_.all().empty()) {
        worker_.post([this, records = records_] { save(records); }); // so that there are two copies again
    }
}

/// Throws `FileError` if a file is there that must not be written over.
Records RecordBook::load() {
    // The spare is written last, so it is read only where the first is missing or damaged.
    for (const char* name : file_names) {
        const fs::path file = *folder_ / name;
        std::error_code ignored;
        if (!fs::exists(file, ignored)) {
            continue;
        }
        try {
            return read_records(file);
        } catch (const NewerFormat&) {
            throw;
        } catch (const FileError& error) {
            const fs::path aside = set_aside(file);
            report(RecordsTrouble::set_aside,
                   fmt::format("{}; it is kept as {}", error.what(), aside.string()));
        }
    }
    return {};
}

void RecordBook::save(const Records& records) {
    try {
        Records merged = load(); // another copy of the game may have added to them
        merge(merged, records);
        std::error_code ignored;
        fs::create_directories(*folder_, ignored);
        for (const char* name : file_names) {
            write_file(*folder_ / name, to_text(merged));
        }
        if (trouble_ == RecordsTrouble::not_saved) {
            trouble_ = RecordsTrouble::none;
        }
    } catch (const std::exception& error) {
        report(RecordsTrouble::not_saved, error.what());
    }
}

bool RecordBook::enter(const HighScore& score) {
    if (!records_.enter(score)) {
        return false;
    }
    records_.last_initials = score.initials;
    if (folder_) {
        worker_.post([this, records = records_] { save(records); });
    }
    return true;
}

void RecordBook::report(RecordsTrouble trouble, const std::string& detail) {
    const bool said_already = trouble_.exchange(trouble) == trouble && trouble == RecordsTrouble::not_saved;
    if (warn_ && !said_already) {
        warn_(detail);
    }
}

} // namespace sundrift::game
