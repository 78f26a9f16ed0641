#include "music_fader.hpp"

#include "sundrift/core/ramps.hpp"

#include <algorithm>

namespace sundrift::audio {
namespace {

constexpr float opening_seconds = 0.012F;
constexpr float closing_seconds = 0.15F;
constexpr double level_tau = 0.04; // s
constexpr double duck_tau = 0.02;
constexpr double recovery_tau = 0.3;

constexpr double loudest_rms = 0.2; // just above the game's own songs at their loudest
constexpr double power_tau = 0.4;
constexpr double holding_tau = 5;

} // namespace

Stereo MusicFader::step(const Stereo& music, const Settings& settings) {
    gate_ = approach(gate_, settings.gate,
                     sample_seconds / (settings.gate > gate_ ? opening_seconds : closing_seconds));
    const float level = glide(level_, settings.level, level_tau, sample_seconds);
    const double tau = settings.ducking > ducking_.value ? duck_tau : recovery_tau;
    const float ducking = glide(ducking_, settings.ducking, tau, sample_seconds);
    return shut() ? Stereo{} : music * (gate_ * level * (1 - ducking) * restraint(music));
}

/// A player's own songs may be mastered far louder than the game's, and would drown the car.
float MusicFader::restraint(const Stereo& music) {
    constexpr double loudest_power = loudest_rms * loudest_rms;
    constexpr double above_denormals = 1e-20;
    const double power = (music.left * music.left + music.right * music.right) / 2 + above_denormals;
    power_.step(power, power_tau, sample_seconds);
    held_power_.step(loudest_power, holding_tau, sample_seconds);
    held_power_.value = std::max({held_power_.value, power_.value, loudest_power});
    return static_cast<float>(std::sqrt(loudest_power / held_power_.value));
}

} // namespace sundrift::audio
