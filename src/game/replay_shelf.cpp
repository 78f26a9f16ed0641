#include "replay_shelf.hpp"

#include "sundrift/core/files.hpp"
#include "sundrift/replay/ghost.hpp"
#include "sundrift/replay/replay_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace sundrift::game {
namespace fs = std::filesystem;
namespace {

/// A replay may come from anyone, so its track's id is not trusted as a path.
std::string file_stem(std::string_view track) {
    constexpr std::size_t longest = 40;
    std::string stem(track.substr(0, longest));
    std::ranges::replace_if(
        stem, [](unsigned char byte) { return byte > 'z' || std::isalnum(byte) == 0; }, '-');
    return stem;
}

void write_replay(const fs::path& file, const replay::Replay& recorded) {
    std::error_code ignored; // the write will say what is wrong
    fs::create_directories(file.parent_path(), ignored);
    write_file(file, replay::to_bytes(recorded));
}

} // namespace

void ReplayShelf::warn(const std::string& detail) const {
    if (warn_) {
        warn_(detail);
    }
}

std::optional<fs::path> ReplayShelf::replays_folder() const {
    return folder_ ? std::optional(*folder_ / "replays") : std::nullopt;
}

std::vector<fs::path> ReplayShelf::saved() const {
    const std::optional<fs::path> folder = replays_folder();
    std::error_code ignored;
    std::vector<fs::path> files;
    try {
        if (folder && fs::exists(*folder, ignored)) {
            files = files_in(*folder, replay::replay_extension);
        }
    } catch (const FileError& error) {
        warn(error.what());
    }
    std::ranges::stable_sort(files, std::greater{},
                             [&ignored](const fs::path& file) { return fs::last_write_time(file, ignored); });
    return files;
}

std::optional<fs::path> ReplayShelf::save(const replay::Replay& recorded) const {
    const std::optional<fs::path> folder = replays_folder();
    if (!folder) {
        return std::nullopt;
    }
    std::error_code ignored;
    fs::path file;
    for (int number = 1; file.empty() || fs::exists(file, ignored); ++number) {
        file = *folder / fmt::format("{}-{}-{}{}", file_stem(recorded.terms.tracks.front().id),
                                     sim::name_of(recorded.terms.mode), number, replay::replay_extension);
    }
    try {
        write_replay(file, recorded);
    } catch (const FileError& error) {
        warn(error.what());
        return std::nullopt;
    }
    return file;
}

ReplayShelf::LaterScreening ReplayShelf::screen_later(replay::Replay recorded, fs::path file) {
    return {screener_, [this, run = std::move(recorded), name = std::move(file)]() mutable {
                return content_.screen(std::move(run), name);
            }};
}

/// A road that has changed gives another name, so its old ghost is neither raced nor lost. On any track but
/// the game's own, the surface and the scenery count too.
std::string ReplayShelf::ghost_name(const track::TrackFile& track, const sim::RaceSetup& setup,
                                    Aid aid) const {
    const replay::CourseStamp course = replay::stamp_of(setup.course);
    return fmt::format("{}-{}-{:016x}{}{}", file_stem(track.id), setup.laps,
                       content_.ships(track.id, track.text) ? course.road : course.whole,
                       aid == Aid::assisted ? "-assisted" : "", replay::replay_extension);
}

ReplayShelf::Slot ReplayShelf::read_ghost(const fs::path& file, const sim::RaceSetup& setup) const {
    const std::string bytes = read_file(file, replay::max_file_megabytes);
    try {
        auto run = content_.screen(replay::from_bytes(bytes, file), file);
        if (const std::optional<std::string> cause = replay::unfit_as_ghost(run->replay, setup)) {
            throw FileError({file}, "cannot be a ghost: " + *cause);
        }
        return {run};
    } catch (const FileError& error) {
        if (replay::is_newer(bytes)) {
            throw;
        }
        warn(fmt::format("{}; it is kept as {}", error.what(), set_aside(file).string()));
        return {};
    }
}

ReplayShelf::Slot& ReplayShelf::slot(const std::string& name, const sim::RaceSetup& setup) {
    const auto [found, is_new] = slots_.try_emplace(name);
    std::error_code ignored;
    if (is_new && folder_ && fs::exists(*folder_ / "ghosts" / name, ignored)) {
        try {
            found->second = read_ghost(*folder_ / "ghosts" / name, setup);
        } catch (const FileError& error) {
            warn(fmt::format("{}; it is left alone, and new ghosts of this track are not saved",
                             error.what()));
            found->second.writable = false;
        }
    }
    return found->second;
}

std::shared_ptr<const replay::Screening> ReplayShelf::ghost(const track::TrackFile& track,
                                                            const sim::RaceSetup& setup, Aid aid) {
    return slot(ghost_name(track, setup, aid), setup).run;
}

/// The quicker run of other days stays among the replays, or else where it is.
void ReplayShelf::write_ghost(const fs::path& file, const replay::Replay& run,
                              std::shared_ptr<const replay::Screening> displaced) {
    try {
        if (displaced) {
            displaced_[file] = std::move(displaced);
        }
        if (const auto owed = displaced_.find(file); owed == displaced_.end() || save(owed->second->replay)) {
            displaced_.erase(file);
            write_replay(file, run);
        }
    } catch (const std::exception& error) {
        warn(error.what());
    }
}

bool ReplayShelf::offer_as_ghost(const track::TrackFile& track, const sim::RaceSetup& setup,
                                 replay::Replay recorded) {
    const std::string name =
        ghost_name(track, setup, recorded.assists.empty() ? Aid::unaided : Aid::assisted);
    Slot& kept = slot(name, setup);
    const auto time_of = [](const replay::Replay& run) { return run.standings.front().ended_at; };
    const bool slower = kept.run && time_of(recorded) >= time_of(kept.run->replay);
    if (replay::unfit_as_ghost(recorded, setup) || (slower && !kept.run->doubt)) {
        return false;
    }
    const auto displaced = slower ? kept.run : nullptr;
    try {
        kept.run = content_.screen(std::move(recorded), name);
    } catch (const FileError& error) {
        warn(error.what());
        return false;
    }
    if (folder_ && kept.writable) {
        writer_.post([this, displaced, run = kept.run, file = *folder_ / "ghosts" / name] {
            write_ghost(file, run->replay, displaced);
        });
    }
    return true;
}

} // namespace sundrift::game
