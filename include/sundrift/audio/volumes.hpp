#pragma once

namespace sundrift::audio {

/// Each is in 0..1.
struct Volumes {
    double master = 1;
    double music = 1;
    double engines = 1; ///< with tyres, wind and weather
    double effects = 1;

    bool operator==(const Volumes&) const = default;
};

} // namespace sundrift::audio
