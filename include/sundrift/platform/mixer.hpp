#pragma once

#include "sundrift/audio/soundscape.hpp"

#include <filesystem>
#include <memory>

namespace sundrift::platform {

/// The sound device: looping music, with the car and the cues synthesised on top. One at a time.
class Mixer {
public:
    /// With no sound device it warns once on stderr and plays silently.
    /// Throws `FileError` if the music in `assets` is missing, or if there is a device and it cannot be
    /// decoded.
    explicit Mixer(const std::filesystem::path& assets);
    ~Mixer();
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;

    /// Call once a frame. Nothing is heard before the first call.
    void play(audio::Soundscape soundscape);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace sundrift::platform
