#pragma once

#include "signal.hpp"

#include <array>

namespace sundrift::audio {

/// A concrete tube: four delays that feed one another, and lose a little treble on each trip.
class TunnelEcho {
public:
    /// Gives only the echo.
    Stereo step(float input);

private:
    static constexpr std::size_t line_count = 4;
    static constexpr std::size_t line_samples = 8192;

    std::array<std::array<float, line_samples>, line_count> lines_{};
    std::array<float, line_count> dulled_{};
    std::size_t now_ = 0;
    int ringing_ = 0; ///< samples until the last input has died away
};

} // namespace sundrift::audio
