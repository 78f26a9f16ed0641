#include "sundrift/platform/mixer.hpp"

#include "muted_stderr.hpp"
#include "sdl.hpp"
#include "sundrift/audio/songs.hpp"
#include "sundrift/audio/synthesiser.hpp"
#include "sundrift/core/file_error.hpp"
#include "sundrift/core/files.hpp"

#include <SDL_mixer.h>
#include <fmt/core.h>

#include <cstdio>
#include <optional>
#include <string>
#include <utility>

namespace sundrift::platform {
namespace {

constexpr std::size_t max_song_megabytes = 64;
constexpr int channels = 2;
constexpr int buffer_frames = 1024; // 21 ms; a shorter one runs dry when the rasteriser has every core

/// Keeps the sound device open, in the synthesiser's format whatever the hardware's.
class SoundDevice {
public:
    SoundDevice()
        : open_(audio_.running() && Mix_OpenAudioDevice(audio::sample_rate, AUDIO_F32SYS, channels,
                                                        buffer_frames, nullptr, 0) == 0) {}
    ~SoundDevice() {
        if (open_) {
            Mix_SetPostMix(nullptr, nullptr);
            Mix_CloseAudio();
        }
    }
    SoundDevice(const SoundDevice&) = delete;
    SoundDevice& operator=(const SoundDevice&) = delete;

    bool open() const { return open_; }

private:
    Subsystem audio_{SDL_INIT_AUDIO};
    bool open_;
};

struct Song {
    std::filesystem::path file;
    std::string bytes; ///< held in memory, so that the sound thread never waits for a disk
};

std::vector<Song> read_songs(const std::filesystem::path& assets) {
    std::vector<Song> songs;
    for (const std::filesystem::path& file : audio::songs_in(assets)) {
        songs.push_back({file, read_file(file, max_song_megabytes)});
    }
    if (songs.empty()) {
        throw FileError({assets / "music"}, "holds no .ogg file");
    }
    return songs;
}

SoundDevice open_device() {
    const MutedStderr muted;
    return {};
}

/// Runs on the sound thread, with the music already in `stream`.
void mix_over_music(void* synthesiser, Uint8* stream, int bytes) {
    const std::span samples(reinterpret_cast<float*>(stream),
                            static_cast<std::size_t>(bytes) / sizeof(float));
    static_cast<audio::Synthesiser*>(synthesiser)->mix(samples);
}

} // namespace

// Members are destroyed from the last, so the sound thread has stopped before what it reads is gone.
struct Mixer::Parts {
    explicit Parts(const std::filesystem::path& assets) : songs(read_songs(assets)) {}

    std::vector<Song> songs;
    audio::Synthesiser synthesiser;
    SoundDevice device = open_device();
    std::vector<Owned<Mix_Music, Mix_FreeMusic>> music; ///< one for each song; none with no device
    std::optional<std::size_t> playing;
    bool music_held = true;
};

Mixer::Mixer(const std::filesystem::path& assets) : parts_(std::make_unique<Parts>(assets)) {
    if (!parts_->device.open()) {
        fmt::print(stderr, "sundrift: no sound device, so playing silently ({})\n", SDL_GetError());
        return;
    }
    for (const auto& [file, bytes] : parts_->songs) {
        parts_->music.emplace_back(
            Mix_LoadMUSType_RW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), MUS_OGG, 1));
        if (!parts_->music.back()) {
            throw FileError({file}, fmt::format("cannot be decoded: {}", SDL_GetError()));
        }
    }
    Mix_SetPostMix(mix_over_music, &parts_->synthesiser);
}

Mixer::~Mixer() = default;

void Mixer::play(audio::Soundscape soundscape) {
    if (parts_->music.empty()) {
        return;
    }
    // Stopping the music dead would click, so it is held or changed only once the synthesiser has faded it
    // out.
    const bool silent = !parts_->playing || parts_->synthesiser.music_faded_out();
    const std::size_t song = soundscape.song % parts_->music.size();
    if (song != parts_->playing && silent) {
        constexpr int for_ever = -1;
        Mix_PlayMusic(parts_->music[song].get(), for_ever);
        parts_->playing = song;
        parts_->music_held = false;
    }
    const bool hold = soundscape.music == audio::Music::paused && silent;
    if (song != parts_->playing) {
        soundscape.music = audio::Music::paused;
    }
    parts_->synthesiser.follow(soundscape);
    if (hold != std::exchange(parts_->music_held, hold)) {
        (hold ? Mix_PauseMusic : Mix_ResumeMusic)();
    }
}

} // namespace sundrift::platform
