#include "jukebox.hpp"

#include "ogg_pages.hpp"
#include "sundrift/audio/songs.hpp"
#include "sundrift/core/file_error.hpp"
#include "sundrift/core/files.hpp"
#include "sundrift/core/ramps.hpp"

#include <fmt/format.h>

#include <utility>

namespace sundrift::platform {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t max_song_megabytes = 256;
constexpr double shortest_song = 0.2; // s; a damaged file can open well and hold nothing
constexpr double fade_seconds = 4;

/// Left to guess, SDL2_mixer takes whatever it does not know for a tracker module. It can be trusted to tell
/// Opus from Vorbis.
Mix_MusicType type_of(const fs::path& file, std::string_view bytes) {
    if (bytes.starts_with(ogg_page_opening)) {
        return MUS_NONE;
    }
    const audio::SongFormat format = audio::format_of(file);
    return format == audio::SongFormat::mp3    ? MUS_MP3
           : format == audio::SongFormat::flac ? MUS_FLAC
                                               : MUS_OGG;
}

} // namespace

std::optional<audio::SongEnd> Jukebox::tend(const audio::Song& wanted, bool held) {
    if (wanted != song_) {
        synthesiser_.open_music_gate(0);
        if (music_ && !synthesiser_.music_faded_out()) {
            return std::nullopt;
        }
        const double from_seconds = interrupted_.song == wanted ? interrupted_.seconds : 0;
        eject();
        song_ = wanted;
        try {
            if (!song_.file.empty()) {
                load(song_.file);
                start(from_seconds);
            }
        } catch (const FileError& error) {
            return end(error.what());
        }
    }
    if (!music_) {
        return std::nullopt;
    }
    if (Mix_PlayingMusic() == 0) {
        const bool broke_off = song_.finish == audio::Finish::loop;
        return end(broke_off ? FileError({song_.file}, "cannot be decoded to its end").what() : "");
    }
    if (held) {
        synthesiser_.open_music_gate(0);
        if (synthesiser_.music_faded_out()) {
            Mix_PauseMusic();
        }
        return std::nullopt;
    }
    Mix_ResumeMusic();
    const double left = length_ - Mix_GetMusicPosition(music_.get());
    const double share = song_.finish == audio::Finish::fade ? smooth_ramp(0.0, fade_seconds, left) : 1;
    synthesiser_.open_music_gate(static_cast<float>(share));
    return std::nullopt;
}

void Jukebox::eject() {
    synthesiser_.open_music_gate(0);
    if (music_) {
        interrupted_ = {std::exchange(song_, {}), Mix_GetMusicPosition(music_.get())};
        music_.reset();
    }
    bytes_ = std::string();
}

void Jukebox::load(const fs::path& file) {
    std::error_code ignored;
    if (fs::is_other(file, ignored)) { // reading a pipe might never end
        throw FileError({file}, "is not an ordinary file");
    }
    bytes_ = read_file(file, max_song_megabytes);
    if (bytes_.empty()) {
        throw FileError({file}, "is empty");
    }
    if (bytes_.starts_with(ogg_page_opening) && !ogg_pages_are_whole(bytes_)) {
        throw FileError({file}, "is cut short or damaged");
    }
    SDL_RWops* source = SDL_RWFromConstMem(bytes_.data(), static_cast<int>(bytes_.size()));
    music_.reset(Mix_LoadMUSType_RW(source, type_of(file, bytes_), SDL_TRUE));
    if (!music_) {
        throw FileError({file}, fmt::format("cannot be decoded: {}", SDL_GetError()));
    }
    length_ = Mix_MusicDuration(music_.get());
    if (length_ < shortest_song) {
        throw FileError({file}, "cannot be decoded: it holds no music");
    }
}

void Jukebox::start(double from_seconds) {
    const int times = song_.finish == audio::Finish::loop ? -1 : 1;
    const bool carried_on = from_seconds > 0 && Mix_FadeInMusicPos(music_.get(), times, 0, from_seconds) == 0;
    if (!carried_on && Mix_PlayMusic(music_.get(), times) != 0) {
        throw FileError({song_.file}, fmt::format("cannot be played: {}", SDL_GetError()));
    }
}

audio::SongEnd Jukebox::end(std::string fault) {
    music_.reset();
    eject();
    return {song_, std::move(fault)};
}

} // namespace sundrift::platform
