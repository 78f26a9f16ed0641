#pragma once

#include "engine.hpp"
#include "engine_fittings.hpp"
#include "road_noise.hpp"
#include "tyres.hpp"

#include <array>

namespace sundrift::audio {

/// A value of `CarSound`, its limits, and the time constant in seconds that joins its steps from frame to
/// frame.
struct Dial {
    float CarSound::*value;
    double tau;
    float low = 0;
    float high = 1;
};

inline constexpr std::array car_dials{
    Dial{&CarSound::volume, 0.03},    Dial{&CarSound::pan, 0.03, -1}, Dial{&CarSound::revs, 0.04, 0, 1.2F},
    Dial{&CarSound::load, 0.03},      Dial{&CarSound::boost, 0.05},   Dial{&CarSound::speed, 0.08, 0, 1.3F},
    Dial{&CarSound::slipstream, 0.1}, Dial{&CarSound::skid, 0.04},    Dial{&CarSound::drift, 0.05},
    Dial{&CarSound::kerb, 0.025},     Dial{&CarSound::dirt, 0.04},    Dial{&CarSound::scrape, 0.02},
    Dial{&CarSound::edge, 0.05, -1},  Dial{&CarSound::wet, 0.3},      Dial{&CarSound::tunnel, 0.08},
};

/// All the sound of one listener's own car.
class CarVoice {
public:
    /// Voices with different seats are a little out of tune, so that two equal cars do not cancel each other.
    explicit CarVoice(std::size_t seat);

    /// Call once a control step. With no engine, the car fades out as it was.
    void follow(CarSound target, const EngineTone* engine);
    Stereo step();

    bool audible() const { return car_.volume > 0; }
    float tunnel() const { return car_.tunnel; }

private:
    float load_through_gear_change(const CarSound& target);

    std::array<FirstOrderFilter, car_dials.size()> filters_;
    CarSound car_;
    Stereo gain_;
    float pitch_;
    float change_left_ = 0; ///< s
    bool changing_up_ = false;

    const EngineTone* tone_ = nullptr;
    Engine engine_;
    EngineFittings fittings_;
    Tyres tyres_;
    RoadNoise road_;
};

} // namespace sundrift::audio
