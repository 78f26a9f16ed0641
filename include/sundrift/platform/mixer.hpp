#pragma once

#include "sundrift/audio/engine_book.hpp"
#include "sundrift/audio/soundscape.hpp"

#include <memory>
#include <optional>

namespace sundrift::platform {

/// The sound device: the music, with the cars and the cues synthesised on top. One at a time.
///
/// It opens the device again whenever the system reports one added or removed.
class Mixer {
public:
    /// With no sound device it warns once on stderr, and plays silently until one is added.
    explicit Mixer(const audio::EngineBook& engines);
    ~Mixer();
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;

    /// Call once a frame; nothing is heard before the first call. It waits for neither disk nor device.
    /// Tells, once, of each song that has ended or cannot be played.
    std::optional<audio::SongEnd> play(const audio::Soundscape& soundscape);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace sundrift::platform
