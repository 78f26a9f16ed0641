#include "sundrift/audio/songs.hpp"

#include "sundrift/core/file_error.hpp"
#include "sundrift/core/files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <set>

namespace sundrift::audio {
namespace fs = std::filesystem;
namespace {

constexpr int longest_title = 26; // characters

std::string utf8_of(const fs::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

/// Escaped as in a URL.
std::string printable(std::string_view name) {
    std::string text;
    for (const char byte : name) {
        const bool plain = byte >= ' ' && byte <= '~' && byte != '%' && byte != '"' && byte != '\\';
        text += plain ? std::string(1, byte) : fmt::format("%{:02X}", static_cast<unsigned char>(byte));
    }
    return text;
}

/// `space` is what the file's name has for one.
std::string title_of(const fs::path& file, char space) {
    std::string title;
    int characters = 0;
    for (const char byte : utf8_of(file.stem())) {
        const bool begins_a_character = (static_cast<unsigned char>(byte) & 0xc0U) != 0x80U;
        if (begins_a_character && ++characters > longest_title) {
            return title + "...";
        }
        title += byte == space ? ' ' : byte;
    }
    return title;
}

/// The radio's songs that have a score. One whose file has gone is then missed aloud when its turn comes.
std::vector<fs::path> scored_songs(const fs::path& assets) {
    const fs::path scores = assets / "music" / "scores";
    std::vector<fs::path> songs;
    if (std::error_code ignored; !fs::is_directory(scores, ignored)) {
        return songs;
    }
    for (const fs::path& score : files_in(scores, ".toml")) {
        const auto is_for = [&](Occasion occasion) {
            return piece_for(occasion, assets).stem() == score.stem();
        };
        if (std::ranges::none_of(
                std::array{Occasion::title, Occasion::goal, Occasion::game_over, Occasion::podium}, is_for)) {
            songs.push_back(assets / "music" / score.filename().replace_extension(".ogg"));
        }
    }
    return songs;
}

} // namespace

std::vector<SongFile> shipped_songs(const fs::path& assets) {
    std::set<fs::path> files;
    std::ranges::copy(files_in(assets / "music", ".ogg"), std::inserter(files, files.end()));
    std::ranges::copy(scored_songs(assets), std::inserter(files, files.end()));
    std::vector<SongFile> songs;
    songs.reserve(files.size());
    for (const fs::path& file : files) {
        songs.push_back({printable(utf8_of(file.stem())), title_of(file, '-'), file, Finish::fade});
    }
    if (songs.empty()) {
        throw FileError({assets / "music"}, "holds no .ogg file");
    }
    return songs;
}

std::vector<SongFile> players_songs(const fs::path& folder) {
    std::vector<SongFile> songs;
    std::error_code error;
    fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error);
    for (; !error && entry != fs::recursive_directory_iterator(); entry.increment(error)) {
        const fs::path& file = entry->path();
        std::error_code ignored;
        if (utf8_of(file.filename()).starts_with('.')) { // such as the "._" files that macOS leaves
            entry.disable_recursion_pending();
        } else if (format_of(file) != SongFormat::none && !entry->is_directory(ignored)) {
            const std::string id = "music/" + printable(utf8_of(file.lexically_relative(folder)));
            songs.push_back({id, title_of(file, '_'), file, Finish::stop});
        }
    }
    if (error && error != std::errc::no_such_file_or_directory) {
        throw FileError({folder}, fmt::format("cannot be listed: {}", error.message()));
    }
    std::ranges::sort(songs, {}, &SongFile::file);
    return songs;
}

fs::path piece_for(Occasion occasion, const fs::path& assets) {
    const fs::path folder = assets / "music" / "pieces";
    switch (occasion) {
    case Occasion::title:
        return folder / "title.ogg";
    case Occasion::goal:
        return folder / "goal.ogg";
    case Occasion::game_over:
        return folder / "game-over.ogg";
    case Occasion::podium:
        return folder / "podium.ogg";
    case Occasion::driving:
        break;
    }
    return {};
}

SongFormat format_of(const fs::path& file) {
    std::string extension = utf8_of(file.extension());
    for (char& letter : extension) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return extension == ".ogg"    ? SongFormat::ogg
           : extension == ".mp3"  ? SongFormat::mp3
           : extension == ".flac" ? SongFormat::flac
                                  : SongFormat::none;
}

} // namespace sundrift::audio
