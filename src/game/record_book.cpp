#include "sundrift/game/record_book.hpp"

#include "sundrift/core/files.hpp"
#include "sundrift/core/folder_lock.hpp"
#include "sundrift/game/records_file.hpp"

#include <fmt/format.h>

#include <ranges>

namespace sundrift::game {
namespace fs = std::filesystem;
namespace {

constexpr std::array file_names{"records.spare.toml", "records.toml"}; // the later has the last word
constexpr std::size_t max_megabytes = 4;

} // namespace

RecordBook::RecordBook(std::optional<fs::path> folder, Warn warn)
    : folder_(std::move(folder)), warn_(std::move(warn)) {
    if (folder_) {
        records_ = reconcile({}, {}, Need::if_damaged);
    } else {
        report(RecordsTrouble::not_saved, "there is no user folder that can be written, so nothing is saved");
    }
}

/// Takes in what can be read of a file, and tells whether it was damaged. Throws `FileError` if a file is
/// there that must not be written over: one that cannot be read just now, or a later game's.
bool RecordBook::read_into(Records& records, const fs::path& file) {
    std::error_code ignored;
    if (!fs::exists(file, ignored)) {
        return false;
    }
    const std::string text = read_file(file, max_megabytes);
    try {
        const TomlValue root = TomlValue::parse(text, file);
        if (root.at("format").integer({1, std::numeric_limits<int>::max()}) <= records_format) {
            const Records read = records_from(root);
            records.merge(read);
            records.last_initials = read.last_initials;
            return false;
        }
    } catch (const FileError& error) {
        records.merge(salvage(text));
        report(RecordsTrouble::set_aside,
               fmt::format("{}; it is kept as {}", error.what(), set_aside(file).string()));
        return true;
    }
    throw FileError({file}, "is from a newer version of the game, so it is left alone");
}

/// Adds both files and then this game's own runs to `records`, and writes the sum back if there is any need.
Records RecordBook::reconcile(Records records, std::span<const HighScore> own_runs, Need need) {
    try {
        std::error_code ignored;
        fs::create_directories(*folder_, ignored);
        const FolderLock lock(*folder_);
        bool changed = need == Need::always;
        for (const char* name : file_names) {
            changed = read_into(records, *folder_ / name) || changed;
        }
        for (const HighScore& run : own_runs) {
            records.enter(run);
            records.last_initials = run.initials;
        }
        if (changed) {
            for (const char* name : file_names | std::views::reverse) {
                write_file(*folder_ / name, to_text(records));
            }
        }
        if (trouble_ == RecordsTrouble::not_saved) {
            trouble_ = RecordsTrouble::none;
        }
    } catch (const std::exception& error) {
        report(RecordsTrouble::not_saved, error.what());
    }
    return records;
}

bool RecordBook::enter(const HighScore& score) {
    if (!records_.enter(score)) {
        return false;
    }
    records_.last_initials = score.initials;
    std::erase_if(own_runs_, [&score](const HighScore& run) { return run.same_run(score); });
    own_runs_.push_back(score);
    save();
    return true;
}

bool RecordBook::enter(const Best& best) {
    const bool better = records_.enter(best);
    if (better) {
        save();
    }
    return better;
}

void RecordBook::enter(CupRun run) {
    const CupRun* last = records_.run_of(run.cup);
    run.revision = last != nullptr ? last->revision + 1 : 0;
    records_.enter(run);
    save();
}

void RecordBook::save() {
    if (folder_) {
        worker_.post(
            [this, records = records_, own_runs = own_runs_] { reconcile(records, own_runs, Need::always); });
    }
}

void RecordBook::report(RecordsTrouble trouble, const std::string& detail) {
    const bool said_already = trouble_.exchange(trouble) == trouble && trouble == RecordsTrouble::not_saved;
    if (warn_ && !said_already) {
        warn_(detail);
    }
}

} // namespace sundrift::game
