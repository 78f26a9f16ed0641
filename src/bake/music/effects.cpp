#include "effects.hpp"

#include "filter.hpp"
#include "loudness.hpp"
#include "sundrift/core/ramps.hpp"

#include <array>
#include <span>

namespace sundrift::bake::music {
namespace {

// How loud the sound is that reaches the valve, at no drive and at full drive.
constexpr double clean_lufs = -12;
constexpr double driven_lufs = 6;
constexpr double speaker_hz = 4800;
constexpr double speaker_q = 1.1;
constexpr double speaker_memory = 0.05; // s

// In beats.
constexpr double pump_fall = 0.02;
constexpr double pump_recovered = 0.6;

constexpr double chorus_hz = 0.6;
constexpr double chorus_delay = 0.014;  // s
constexpr double chorus_depth = 0.0016; // s; about ten cents

constexpr double echo_feedback = 0.42;
constexpr int audible_echoes = 12;
constexpr double echo_low_hz = 300;
constexpr double echo_high_hz = 3800;
constexpr float echo_send = 0.7F; // of each side; the two together keep their power

constexpr double spring_seconds = 1.9; // to fall by 60 dB
constexpr double spring_low_hz = 240;
constexpr double spring_high_hz = 4400;
constexpr int spring_coils = 28;
constexpr double coil_smear = -0.62; // below 0, so that the highs arrive last
// In samples.
constexpr std::size_t coil_length = 5;
constexpr std::size_t left_spring_length = 1637;
constexpr std::size_t right_spring_length = 2053;

constexpr double reverb_seconds = 1.7;     // to fall by 60 dB
constexpr double reverb_pre_delay = 0.022; // s
constexpr double reverb_low_hz = 260;
constexpr double diffuser_smear = 0.62;
constexpr float reverb_brightness = 0.72F; // 1 loses no highs on a reflection
// In samples; primes, so that no two paths ring together.
constexpr std::array diffuser_lengths{149, 211, 379, 557};
constexpr std::array path_lengths{1009, 1151, 1291, 1429, 1583, 1741, 1901, 2069,
                                  2243, 2423, 2609, 2801, 3001, 3209, 3433, 3659};

template <class Sample>
class Delay {
public:
    explicit Delay(std::size_t samples) : ring_(samples) {}

    Sample arriving() const { return ring_[place_]; }
    void send(Sample sample) {
        ring_[place_] = sample;
        place_ = place_ + 1 == ring_.size() ? 0 : place_ + 1;
    }

private:
    std::vector<Sample> ring_;
    std::size_t place_ = 0;
};

/// All-pass filters, which smear a click: long ones into a burst, and many short ones into a chirp.
Stereo diffuse(Stereo sample, std::span<Delay<Stereo>> diffusers, double smear) {
    for (Delay<Stereo>& diffuser : diffusers) {
        const Stereo sent = sample + diffuser.arriving() * smear;
        sample = diffuser.arriving() - sent * smear;
        diffuser.send(sent);
    }
    return sample;
}

/// Clips softly. It gives the mean of tanh over the step since the last sample, which aliases far less than
/// tanh of the sample itself.
class Valve {
public:
    float operator()(double input) {
        constexpr double least_step = 1e-5;
        const double area = std::abs(input) + std::log1p(std::exp(-2 * std::abs(input)));
        const double step = input - last_input_;
        const double output = std::abs(step) > least_step ? (area - last_area_) / step : std::tanh(input);
        last_input_ = input;
        last_area_ = area;
        return static_cast<float>(output);
    }

private:
    double last_input_ = 0;
    double last_area_ = std::log(2.0); ///< the integral of tanh: log(2 cosh)
};

/// Two springs that feed each other. Sound is smeared further on each trip along one.
class SpringTank {
public:
    Stereo operator()(const Stereo& input) {
        const Stereo heard = dull_(diffuse({left_.arriving(), right_.arriving()}, coils_, coil_smear));
        const Stereo stirred = Stereo{heard.left + heard.right, heard.left - heard.right} * feedback_;
        const Stereo sent = thin_(input) + stirred;
        left_.send(sent.left);
        right_.send(sent.right);
        return heard;
    }

private:
    Delay<float> left_{left_spring_length};
    Delay<float> right_{right_spring_length};
    std::vector<Delay<Stereo>> coils_{spring_coils, Delay<Stereo>(coil_length)};
    Filter thin_{Pass::high, spring_low_hz};
    Filter dull_{Pass::low, spring_high_hz};
    double feedback_ =
        std::sqrt(0.5) * from_decibels(-60.0 * right_spring_length / (spring_seconds * sample_rate));
};

/// A feedback delay network: sound goes round paths of different lengths, and is stirred among them each
/// time.
class Hall {
public:
    Hall() {
        for (const int length : diffuser_lengths) {
            diffusers_.emplace_back(length);
        }
        for (const int length : path_lengths) {
            const double gain = from_decibels(-60 * length / (reverb_seconds * sample_rate));
            paths_.push_back({Delay<float>(length), static_cast<float>(gain)});
        }
    }

    Stereo operator()(const Stereo& input) {
        const Stereo diffused = diffuse(low_cut_(pre_delay_.arriving()), diffusers_, diffuser_smear);
        pre_delay_.send(input);

        Waves waves{};
        for (std::size_t i = 0; i < waves.size(); ++i) {
            Path& path = paths_[i];
            path.dulled = lerp(path.dulled, path.delay.arriving(), reverb_brightness);
            waves[i] = path.dulled * path.gain;
        }
        stir(waves);
        for (std::size_t i = 0; i < waves.size(); ++i) {
            paths_[i].delay.send(waves[i] + (i % 2 == 0 ? diffused.left : diffused.right));
        }
        return {waves[5], waves[10]}; // any two stirred waves are unrelated mixtures of all the paths
    }

private:
    using Waves = std::array<float, path_lengths.size()>;

    struct Path {
        Delay<float> delay;
        float gain = 0;
        float dulled = 0;
    };

    /// The Hadamard transform, which keeps the energy.
    static void stir(Waves& waves) {
        const float scale = std::sqrt(0.5F);
        for (std::size_t stride = 1; stride < waves.size(); stride *= 2) {
            for (std::size_t i = 0; i < waves.size(); ++i) {
                if ((i & stride) == 0) {
                    const float sum = waves[i] + waves[i + stride];
                    waves[i + stride] = (waves[i] - waves[i + stride]) * scale;
                    waves[i] = sum * scale;
                }
            }
        }
    }

    Delay<Stereo> pre_delay_{samples_in(reverb_pre_delay)};
    Filter low_cut_{Pass::high, reverb_low_hz};
    std::vector<Delay<Stereo>> diffusers_;
    std::vector<Path> paths_;
};

Stereo read_between(const Loop& loop, double place) {
    const auto index = static_cast<std::size_t>(place);
    return lerp(loop[index % loop.size()], loop[(index + 1) % loop.size()], place - std::floor(place));
}

} // namespace

void overdrive(Loop& loop, double drive) {
    set_loudness(loop, lerp(clean_lufs, driven_lufs, drive));
    Filter speaker(Pass::low, speaker_hz, speaker_q);
    Valve left;
    Valve right;
    pass_through(loop, speaker_memory, [&](const Stereo& input) {
        return speaker({left(input.left), right(input.right)});
    });
}

void pump(Loop& loop, int beats, double depth) {
    const double beats_per_sample = beats / static_cast<double>(loop.size());
    for (std::size_t i = 0; i < loop.size(); ++i) {
        const double now = static_cast<double>(i) * beats_per_sample;
        const double since_beat = now - std::floor(now);
        const double ducked =
            smooth_ramp(0.0, pump_fall, since_beat) - smooth_ramp(pump_fall, pump_recovered, since_beat);
        loop[i] = loop[i] * (1 - depth * ducked);
    }
}

Loop chorus_of(const Loop& dry) {
    const auto length = static_cast<double>(dry.size());
    const double sweeps = std::ceil(chorus_hz * length / sample_rate); // a whole number, to meet at the seam
    Loop wet(dry.size());
    for (std::size_t i = 0; i < dry.size(); ++i) {
        const auto now = static_cast<double>(i);
        const double centre = now + length - chorus_delay * sample_rate;
        const double sway = chorus_depth * sample_rate * std::sin(full_turn * sweeps * now / length);
        wet[i] = {read_between(dry, centre + sway).left, read_between(dry, centre - sway).right};
    }
    return wet;
}

Loop echo_of(Loop dry, double delay_seconds) {
    Delay<Stereo> delay(samples_in(delay_seconds));
    Filter dull(Pass::low, echo_high_hz);
    Filter thin(Pass::high, echo_low_hz);
    pass_through(dry, delay_seconds * audible_echoes, [&](const Stereo& input) {
        const Stereo heard = thin(dull(delay.arriving()));
        const Stereo crossed = Stereo{heard.right, heard.left} * echo_feedback;
        delay.send(crossed + Stereo{(input.left + input.right) * echo_send, 0});
        return heard;
    });
    return dry;
}

Loop spring_of(Loop dry) {
    pass_through(dry, 2 * spring_seconds, SpringTank());
    return dry;
}

Loop reverb_of(Loop dry) {
    pass_through(dry, 2 * reverb_seconds, Hall());
    return dry;
}

} // namespace sundrift::bake::music
