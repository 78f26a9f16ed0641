#include "sundrift/platform/mixer.hpp"

#include "muted_stderr.hpp"
#include "sdl.hpp"
#include "sundrift/audio/synthesiser.hpp"
#include "sundrift/core/file_error.hpp"
#include "sundrift/core/files.hpp"

#include <SDL_mixer.h>
#include <fmt/core.h>

#include <cstdio>
#include <string>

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

std::filesystem::path first_song(const std::filesystem::path& assets) {
    const std::vector<std::filesystem::path> songs = files_in(assets / "music", ".ogg");
    if (songs.empty()) {
        throw FileError({assets / "music"}, "holds no .ogg file");
    }
    return songs.front();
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
    explicit Parts(const std::filesystem::path& song) : song_bytes(read_file(song, max_song_megabytes)) {}

    std::string song_bytes; ///< held in memory, so that the sound thread never waits for a disk
    audio::Synthesiser synthesiser;
    SoundDevice device = open_device();
    Owned<Mix_Music, Mix_FreeMusic> music; ///< null with no device
    bool music_held = true;
};

Mixer::Mixer(const std::filesystem::path& assets) : parts_(std::make_unique<Parts>(first_song(assets))) {
    if (!parts_->device.open()) {
        fmt::print(stderr, "sundrift: no sound device, so playing silently ({})\n", SDL_GetError());
        return;
    }
    const std::string& bytes = parts_->song_bytes;
    parts_->music.reset(
        Mix_LoadMUSType_RW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), MUS_OGG, 1));
    if (!parts_->music) {
        throw FileError({first_song(assets)}, fmt::format("cannot be decoded: {}", SDL_GetError()));
    }
    Mix_SetPostMix(mix_over_music, &parts_->synthesiser);
    constexpr int for_ever = -1;
    Mix_PlayMusic(parts_->music.get(), for_ever);
    Mix_PauseMusic();
}

Mixer::~Mixer() = default;

void Mixer::play(const audio::Soundscape& soundscape) {
    if (!parts_->music) {
        return;
    }
    parts_->synthesiser.follow(soundscape);

    // Stopping the music dead would click, so it is held only once the synthesiser has faded it out.
    const bool hold = soundscape.music == audio::Music::paused && parts_->synthesiser.music_faded_out();
    if (hold == parts_->music_held) {
        return;
    }
    parts_->music_held = hold;
    if (hold) {
        Mix_PauseMusic();
    } else {
        Mix_ResumeMusic();
    }
}

} // namespace sundrift::platform
