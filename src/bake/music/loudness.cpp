#include "loudness.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace sundrift::bake::music {
namespace {

constexpr std::size_t hop_samples = samples_in(0.1);
constexpr std::size_t hops_per_block = 4;
constexpr double silence_lufs = -70;
constexpr double pause_below_mean = 10; // LU

constexpr std::size_t oversampling = 4;
constexpr std::size_t interpolation_taps = 16;

constexpr std::size_t look_ahead = samples_in(0.002);
constexpr double limiter_release = 0.07; // s, a time constant

struct Biquad {
    std::array<double, 3> forward;
    std::array<double, 2> back;
    double first = 0;
    double second = 0;

    double step(double input) {
        constexpr double above_denormals = 1e-18;
        const double output = forward[0] * input + first + above_denormals;
        first = forward[1] * input - back[0] * output + second;
        second = forward[2] * input - back[1] * output;
        return output;
    }
};

/// The standard's model of the ear: a shelf for the head, then a high-pass filter.
struct KWeighting {
    static_assert(sample_rate == 48000, "the coefficients are for this rate");
    Biquad head{{1.53512485958697, -2.69169618940638, 1.19839281085285},
                {-1.69065929318241, 0.73248077421585}};
    Biquad low_cut{{1, -2, 1}, {-1.99004745483398, 0.99007225036621}};

    double power(float sample) {
        const double weighted = low_cut.step(head.step(sample));
        return weighted * weighted;
    }
};

double lufs_of(double power) {
    return -0.691 + 10 * std::log10(power);
}

std::vector<double> block_powers(const Loop& loop) {
    KWeighting left;
    KWeighting right;
    std::vector<double> hops(loop.size() / hop_samples);
    for (std::size_t i = 0; i < hops.size() * hop_samples; ++i) {
        hops[i / hop_samples] += left.power(loop[i].left) + right.power(loop[i].right);
    }
    std::vector<double> blocks(hops.size());
    for (std::size_t i = 0; i < blocks.size() * hops_per_block; ++i) {
        const std::size_t block = i / hops_per_block;
        blocks[block] += hops[(block + i % hops_per_block) % hops.size()] / (hop_samples * hops_per_block);
    }
    return blocks;
}

double mean_of(const std::vector<double>& values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

/// The weights that find the wave at `fraction` of the way past the middle tap: a sinc under a Hann window.
std::array<float, interpolation_taps> interpolator(double fraction) {
    constexpr double half = interpolation_taps / 2.0;
    std::array<float, interpolation_taps> weights{};
    for (std::size_t tap = 0; tap < weights.size(); ++tap) {
        const double angle = pi * (static_cast<double>(tap) - (half - 1) - fraction);
        weights[tap] = static_cast<float>(std::sin(angle) / angle * (1 + std::cos(angle / half)) / 2);
    }
    return weights;
}

float height_of(const Stereo& sample) {
    return std::max(std::abs(sample.left), std::abs(sample.right));
}

/// The peak from each sample up to the next.
std::vector<float> true_peaks(const Loop& loop) {
    Loop padded(loop.size() + interpolation_taps);
    for (std::size_t i = 0; i < padded.size(); ++i) {
        padded[i] = loop[(i + loop.size() - (interpolation_taps / 2 - 1)) % loop.size()];
    }
    std::vector<float> peaks(loop.size());
    std::ranges::transform(loop, peaks.begin(), height_of);
    for (std::size_t phase = 1; phase < oversampling; ++phase) {
        const auto weights = interpolator(static_cast<double>(phase) / oversampling);
        for (std::size_t i = 0; i < loop.size(); ++i) {
            Stereo between;
            for (std::size_t tap = 0; tap < weights.size(); ++tap) {
                between += {padded[i + tap].left * weights[tap], padded[i + tap].right * weights[tap]};
            }
            peaks[i] = std::max(peaks[i], height_of(between));
        }
    }
    return peaks;
}

} // namespace

std::optional<double> loudness_of(const Loop& loop) {
    std::vector<double> blocks = block_powers(loop);
    const auto drop_below = [&blocks](double lufs) {
        std::erase_if(blocks, [lufs](double power) { return lufs_of(power) <= lufs; });
    };
    drop_below(silence_lufs);
    if (blocks.empty()) {
        return std::nullopt;
    }
    drop_below(lufs_of(mean_of(blocks)) - pause_below_mean);
    return lufs_of(mean_of(blocks));
}

double true_peak_of(const Loop& loop) {
    return 20 * std::log10(std::ranges::max(true_peaks(loop)));
}

void set_loudness(Loop& loop, double lufs) {
    const double gain = from_decibels(lufs - loudness_of(loop).value_or(lufs));
    for (Stereo& sample : loop) {
        sample = sample * gain;
    }
}

void limit(Loop& loop, double ceiling) {
    const std::size_t length = loop.size();
    const double highest = from_decibels(ceiling);
    const std::vector<float> peaks = true_peaks(loop);

    // How much of the gain is taken away: a ramp up to each peak, then a slow recovery.
    std::vector<double> dips(length);
    for (std::size_t i = 0; i < length; ++i) {
        for (std::size_t ahead = 0; peaks[i] > highest && ahead < look_ahead; ++ahead) {
            const double share = (1 + std::cos(pi * static_cast<double>(ahead) / look_ahead)) / 2;
            double& dip = dips[(i + length - ahead) % length];
            dip = std::max(dip, share * (1 - highest / peaks[i]));
        }
    }
    const double recovery = std::exp(-1 / (limiter_release * sample_rate));
    for (std::size_t i = 0; i < 2 * length; ++i) { // twice round, to carry a dip over the seam
        dips[(i + 1) % length] = std::max(dips[(i + 1) % length], dips[i % length] * recovery - 1e-9);
    }
    for (std::size_t i = 0; i < length; ++i) {
        loop[i] = loop[i] * (1 - dips[i]);
    }
}

} // namespace sundrift::bake::music
