#pragma once

#include "sdl.hpp"
#include "sundrift/audio/synthesiser.hpp"

#include <SDL_mixer.h>

#include <optional>
#include <string>

namespace sundrift::platform {

/// Has SDL2_mixer play one song at a time. Stopping music dead would click, so a song is held or changed only
/// once the synthesiser has faded it out. It reads files, so it is not for the frame's thread.
class Jukebox {
public:
    explicit Jukebox(audio::Synthesiser& synthesiser) : synthesiser_(synthesiser) {}

    /// Takes a step towards playing `wanted`, or holding it. Call it often, while the device is open.
    std::optional<audio::SongEnd> tend(const audio::Song& wanted, bool held);
    /// Stops at once, and remembers where. Call it before the device closes.
    void eject();

private:
    struct Bookmark {
        audio::Song song;
        double seconds = 0;
    };

    void load(const std::filesystem::path& file);
    void start(double from_seconds);
    audio::SongEnd end(std::string fault);

    audio::Synthesiser& synthesiser_;
    audio::Song song_;
    Bookmark interrupted_;
    std::string bytes_; ///< the whole file, so that the sound thread never waits for a disk
    Owned<Mix_Music, Mix_FreeMusic> music_; ///< null once the song is over
    double length_ = 0;                     ///< s
};

} // namespace sundrift::platform
