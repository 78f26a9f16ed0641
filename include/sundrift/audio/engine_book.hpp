#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace sundrift::audio {

/// What gives an engine its character. `assets/engines.toml` explains each value.
struct EngineSpec {
    std::string name;
    std::vector<std::string> bodies;
    std::vector<float> pulses; ///< one for each cylinder
    float idle_rpm = 0;
    float red_line_rpm = 0;
    float roughness = 0;
    float brightness = 0;
    float boom_hz = 0;
    float rasp_hz = 0;
    float level = 1;
    float turbo = 0;
    float whine = 0;
    float crackle = 0;

    /// How often the four strokes repeat. A cylinder fires `pulses.size()` times as often.
    float cycle_hz(float revs) const { return (idle_rpm + (red_line_rpm - idle_rpm) * revs) / 120; }
};

/// Every engine that the game can sound. There is at least one.
struct EngineBook {
    std::vector<EngineSpec> engines;

    /// The first engine serves a body that none names.
    std::size_t index_for(std::string_view body) const;
};

/// From `engines.toml`. Throws `FileError`.
EngineBook read_engines(const std::filesystem::path& assets);

} // namespace sundrift::audio
