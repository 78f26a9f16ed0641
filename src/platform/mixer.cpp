#include "sundrift/platform/mixer.hpp"

#include "jukebox.hpp"
#include "muted_stderr.hpp"
#include "sdl.hpp"
#include "sundrift/audio/synthesiser.hpp"
#include "sundrift/core/worker.hpp"

#include <SDL_mixer.h>
#include <fmt/format.h>

#include <atomic>
#include <cstdio>
#include <utility>

namespace sundrift::platform {
namespace {

constexpr int channels = 2;
constexpr int buffer_frames = 1024; // 21 ms; a shorter one runs dry when the rasteriser has every core

/// Runs on the sound thread, with the music already in `stream`.
void mix_over_music(void* synthesiser, Uint8* stream, int bytes) {
    const std::span samples(reinterpret_cast<float*>(stream),
                            static_cast<std::size_t>(bytes) / sizeof(float));
    static_cast<audio::Synthesiser*>(synthesiser)->mix(samples);
}

/// The system's default output, in the synthesiser's format whatever the hardware's.
class SoundDevice {
public:
    explicit SoundDevice(audio::Synthesiser& synthesiser) : synthesiser_(synthesiser) {}
    ~SoundDevice() { close(); }
    SoundDevice(const SoundDevice&) = delete;
    SoundDevice& operator=(const SoundDevice&) = delete;

    /// If it fails, `SDL_GetError` says why.
    void reopen() {
        close();
        if (Mix_OpenAudioDevice(audio::sample_rate, AUDIO_F32SYS, channels, buffer_frames, nullptr, 0) == 0) {
            Mix_SetPostMix(mix_over_music, &synthesiser_);
            open_ = true;
        }
    }
    /// Any thread may ask.
    bool open() const { return open_; }

private:
    void close() {
        if (open_.exchange(false)) {
            Mix_SetPostMix(nullptr, nullptr);
            Mix_CloseAudio();
        }
    }

    audio::Synthesiser& synthesiser_;
    std::atomic<bool> open_ = false;
};

/// Notices outputs coming and going. Make it after the audio subsystem, which announces as "added" every
/// device that is already there.
class OutputWatch {
public:
    bool take_change() { return changed_.exchange(false); }

private:
    void see(const SDL_Event& event) {
        if ((event.type == SDL_AUDIODEVICEADDED || event.type == SDL_AUDIODEVICEREMOVED) &&
            event.adevice.iscapture == 0) {
            changed_ = true;
        }
    }

    std::atomic<bool> changed_ = false;
    EventWatch watch_{[this](const SDL_Event& event) { see(event); }};
};

} // namespace

// Members are destroyed from the last, so each thread has stopped before what it uses is gone.
struct Mixer::Parts {
    explicit Parts(const audio::EngineBook& engines) : synthesiser(engines) {}

    /// Runs on the worker: each of SDL2_mixer's functions may wait for the sound thread.
    void tend(const audio::Song& song, bool held) {
        if (watch.take_change() && subsystem.running()) {
            jukebox.eject();
            device.reopen();
        }
        if (device.open()) {
            news = jukebox.tend(song, held);
        }
        tending = false;
    }

    audio::Synthesiser synthesiser;
    Subsystem subsystem{SDL_INIT_AUDIO};
    OutputWatch watch;
    SoundDevice device{synthesiser};
    Jukebox jukebox{synthesiser};
    std::optional<audio::SongEnd> news; ///< the worker's while `tending`, and otherwise the frame's
    std::atomic<bool> tending = false;
    Worker worker;
};

Mixer::Mixer(const audio::EngineBook& engines) {
    {
        const MutedStderr muted;
        parts_ = std::make_unique<Parts>(engines);
        if (parts_->subsystem.running()) {
            parts_->device.reopen();
        }
    }
    if (!parts_->device.open()) {
        fmt::print(stderr, "sundrift: no sound device, so playing silently ({})\n", SDL_GetError());
    }
}

Mixer::~Mixer() {
    parts_->worker.post(SDL_TLSCleanup); // SDL frees its memory for a thread only if it made the thread
}

std::optional<audio::SongEnd> Mixer::play(const audio::Soundscape& soundscape) {
    Parts& parts = *parts_;
    if (parts.device.open()) { // or old cues would wait for the next device
        parts.synthesiser.follow(soundscape);
    }
    if (parts.tending) {
        return std::nullopt;
    }
    std::optional<audio::SongEnd> news = std::exchange(parts.news, std::nullopt);
    const bool held = soundscape.hushed || soundscape.music == audio::Music::paused;
    parts.tending = true;
    parts.worker.post([&parts, song = soundscape.song, held] { parts.tend(song, held); });
    return news;
}

} // namespace sundrift::platform
