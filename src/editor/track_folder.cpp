#include "sundrift/editor/track_folder.hpp"

#include "sundrift/core/files.hpp"
#include "sundrift/core/spelling.hpp"
#include "sundrift/editor/backup.hpp"
#include "sundrift/track/track_writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>

namespace sundrift::editor {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view draft_opening = "# Unsaved work, format 1, for: ";

/// A path may hold any bytes, and a comment may not.
std::string escaped(std::string_view path) {
    std::string text;
    for (const char byte : path) {
        const auto code = static_cast<unsigned char>(byte);
        text += code < ' ' || code > '~' || byte == '%' ? fmt::format("%{:02X}", code) : std::string(1, byte);
    }
    return text;
}

std::string unescaped(std::string_view text) {
    constexpr int hexadecimal = 16;
    std::string path;
    while (!text.empty()) {
        auto code = static_cast<unsigned char>(text.front());
        const bool escape = text.front() == '%' && text.size() >= 3;
        if (escape) {
            std::from_chars(text.data() + 1, text.data() + 3, code, hexadecimal);
        }
        path += static_cast<char>(code);
        text.remove_prefix(escape ? 3 : 1);
    }
    return path;
}

/// Windows keeps these names for devices, whatever extension follows.
bool names_a_device(std::string_view slug) {
    constexpr std::array<std::string_view, 4> devices{"con", "prn", "aux", "nul"};
    const bool port = slug.size() == 4 && (slug.starts_with("com") || slug.starts_with("lpt")) &&
                      slug.back() >= '0' && slug.back() <= '9';
    return port || std::ranges::find(devices, slug) != devices.end();
}

/// Throws `FileError`, but not for a folder that has yet to be made.
std::vector<fs::path> newest_first(const fs::path& folder) {
    std::error_code ignored;
    std::vector<fs::path> files =
        fs::exists(folder, ignored) ? files_in(folder, ".toml") : std::vector<fs::path>{};
    std::ranges::stable_sort(files, std::greater{},
                             [&ignored](const fs::path& file) { return fs::last_write_time(file, ignored); });
    return files;
}

} // namespace

std::string slug_of(std::string_view name) {
    constexpr std::size_t longest = 24;
    // Latin-1's letters from 0xC0 on, which UTF-8 writes as 0xC3 and a second byte. Both cases run alike.
    constexpr std::string_view unaccented = "aaaaaaaceeeeiiiidnooooo-ouuuuy-s";
    constexpr char accent_follows = '\xc3';
    const std::string lower = lower_case(name);
    std::string slug;
    for (std::size_t index = 0; index < name.size() && slug.size() < longest; ++index) {
        char letter = lower[index];
        if (letter == accent_follows && index + 1 < name.size()) {
            letter = unaccented[static_cast<unsigned char>(lower[++index]) % unaccented.size()];
        }
        if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
            slug += letter;
        } else if (!slug.empty() && slug.back() != '-') {
            slug += '-';
        }
    }
    if (slug.ends_with('-')) {
        slug.pop_back();
    }
    if (names_a_device(slug)) {
        slug += "-track";
    }
    return slug.empty() ? "track" : slug;
}

fs::path free_file_for(std::string_view name, const fs::path& folder) {
    const std::string slug = slug_of(name);
    std::error_code ignored;
    fs::path file = folder / (slug + ".toml");
    for (int number = 2; fs::exists(fs::symlink_status(file, ignored)); ++number) {
        file = folder / fmt::format("{}-{}.toml", slug, number);
    }
    return file;
}

fs::path add_to_tracks(const track::TrackFile& track, const std::optional<fs::path>& user_folder) {
    if (!user_folder) {
        throw FileError({slug_of(track.name) + ".toml"}, "cannot be written: there is no user folder");
    }
    std::error_code ignored; // the write will say what is wrong
    fs::create_directories(tracks_in(*user_folder), ignored);
    fs::path file = free_file_for(track.name, tracks_in(*user_folder));
    track::save_track(file, track.text, track::Maker::editor);
    return file;
}

std::string without_folder(const FileError& error, const fs::path& file) {
    const std::string_view message = error.what();
    const std::string folder = (file.parent_path() / "").string();
    return std::string(message.substr(message.starts_with(folder) ? folder.size() : 0));
}

std::string draft_text(const track::TrackFile& track, const std::optional<fs::path>& meant_for) {
    return fmt::format("{}{}\n{}", draft_opening, meant_for ? escaped(meant_for->string()) : "", track.text);
}

Draft read_draft(const fs::path& file, std::span<const track::Theme> themes) {
    Draft draft{.kept_in = file, .track = track::read_track(file, themes)};
    const std::string_view text = draft.track.text;
    if (!text.starts_with(draft_opening)) {
        throw FileError({file, 1}, "is not unsaved work in a format that this version knows");
    }
    const std::string_view path = text.substr(0, text.find_first_of("\r\n")).substr(draft_opening.size());
    if (!path.empty()) {
        draft.meant_for = unescaped(path);
    }
    return draft;
}

std::vector<OwnTrack> find_tracks(const std::optional<fs::path>& user_folder,
                                  std::span<const track::Theme> themes) {
    std::vector<fs::path> files;
    try {
        files = user_folder ? newest_first(tracks_in(*user_folder)) : files;
    } catch (const FileError& error) {
        return {{.file = tracks_in(*user_folder), .error = error.what()}};
    }
    std::vector<OwnTrack> tracks;
    for (const fs::path& file : files) {
        try {
            tracks.push_back({file, track::read_track(file, themes)});
        } catch (const FileError& error) {
            tracks.push_back({.file = file, .error = without_folder(error, file)});
        }
    }
    return tracks;
}

Drafts find_drafts(const std::optional<fs::path>& user_folder, std::span<const track::Theme> themes) {
    Drafts drafts;
    std::vector<fs::path> files;
    try {
        files = user_folder ? newest_first(drafts_in(*user_folder)) : files;
    } catch (const FileError& error) {
        drafts.errors.emplace_back(error.what());
    }
    std::erase_if(files, Backup::in_use);
    for (const fs::path& file : files) {
        try {
            drafts.found.push_back(read_draft(file, themes));
        } catch (const FileError& error) {
            drafts.errors.emplace_back(error.what());
        }
    }
    return drafts;
}

} // namespace sundrift::editor
