#include "tunnel_echo.hpp"

namespace sundrift::audio {
namespace {

constexpr std::array<std::size_t, 4> delays{1693, 2539, 3571, 4877}; // samples; primes from 35 to 102 ms
constexpr float feedback = 0.7F;                                     // which loses 60 dB in 1.3 s
constexpr float treble_kept = 0.45F;
constexpr float loudness = 0.5F;
constexpr int ring_samples = 2 * sample_rate;

} // namespace

Stereo TunnelEcho::step(float input) {
    if (input != 0) {
        ringing_ = ring_samples;
    }
    if (ringing_ == 0) {
        return {};
    }
    --ringing_;
    for (std::size_t line = 0; line < line_count; ++line) {
        dulled_[line] += (lines_[line][(now_ - delays[line]) % line_samples] - dulled_[line]) * treble_kept;
    }
    // A Hadamard matrix, which spreads each line over all four and keeps their energy.
    const auto [a, b, c, d] = dulled_;
    const std::array spread{a + b + c + d, a - b + c - d, a + b - c - d, a - b - c + d};
    for (std::size_t line = 0; line < line_count; ++line) {
        lines_[line][now_ % line_samples] = input + spread[line] / 2 * feedback;
    }
    ++now_;
    return Stereo{a + d, b + c} * loudness;
}

} // namespace sundrift::audio
