#include "replay_shelf.hpp"

#include "sundrift/core/files.hpp"
#include "sundrift/replay/ghost.hpp"
#include "sundrift/replay/replay_file.hpp"

#include <fmt/core.h>

#include <algorithm>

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

/// A road that has changed gives another name, so its old ghost is neither raced nor lost.
std::string ghost_name(std::string_view track, int laps, const replay::CourseStamp& course) {
    return fmt::format("{}-{}-{:016x}{}", file_stem(track), laps, course.road, replay::replay_extension);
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
                                     sim::mode_names[static_cast<std::size_t>(recorded.terms.mode)], number,
                                     replay::replay_extension);
    }
    try {
        write_replay(file, recorded);
    } catch (const FileError& error) {
        warn(error.what());
        return std::nullopt;
    }
    return file;
}

std::shared_ptr<const replay::Screening> ReplayShelf::read_ghost(const fs::path& file,
                                                                 const sim::RaceSetup& setup) const {
    try {
        auto run = content_.screen(replay::read_replay(file), file);
        if (const std::optional<std::string> cause = replay::unfit_as_ghost(run->replay, setup)) {
            throw FileError({file}, "cannot be a ghost: " + *cause);
        }
        return run;
    } catch (const FileError& error) {
        warn(fmt::format("{}; it is kept as {}", error.what(), set_aside(file).string()));
        return nullptr;
    }
}

std::shared_ptr<const replay::Screening> ReplayShelf::ghost(std::string_view track,
                                                            const sim::RaceSetup& setup) {
    const std::string name = ghost_name(track, setup.laps, replay::stamp_of(setup.course));
    std::error_code ignored;
    try {
        if (const auto known = new_ghosts_.find(name); known != new_ghosts_.end()) {
            return content_.screen(*known->second, name);
        }
        if (folder_ && fs::exists(*folder_ / "ghosts" / name, ignored)) {
            return read_ghost(*folder_ / "ghosts" / name, setup);
        }
    } catch (const FileError& error) {
        warn(error.what());
    }
    return nullptr;
}

void ReplayShelf::keep_as_ghost(const replay::Replay& recorded) {
    const std::string name =
        ghost_name(recorded.terms.tracks.front().id, recorded.terms.laps, recorded.course);
    const auto kept = std::make_shared<const replay::Replay>(recorded);
    new_ghosts_[name] = kept;
    if (folder_) {
        worker_.post([this, kept, file = *folder_ / "ghosts" / name] {
            try {
                write_replay(file, *kept);
            } catch (const std::exception& error) {
                warn(error.what());
            }
        });
    }
}

} // namespace sundrift::game
