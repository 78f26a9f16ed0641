#include "road_noise.hpp"

#include "sundrift/core/ramps.hpp"

namespace sundrift::audio {
namespace {

constexpr float wind_loudness = 0.13F;
constexpr float spray_loudness = 0.035F;
constexpr float kerb_loudness = 0.19F;
constexpr float dirt_loudness = 0.48F;
constexpr float scrape_loudness = 0.6F;
constexpr float edge_pan = 0.7F;

// By the car's speed.
constexpr Sweep wind_hz{250, 1100};
constexpr Sweep spray_hz{2200, 4200};
constexpr Sweep pebbles_per_second{30, 170};
constexpr Sweep ribs_per_second{9, 36};
constexpr Sweep rail_pitch{0.8F, 1.05F};

// By the slipstream.
constexpr Sweep gust_depth{0.25F, 0.7F};
constexpr Sweep buffets_per_second{1.3F, 14};
constexpr Sweep wind_pitch{1, 0.3F};

constexpr float wind_q = 0.6F;
constexpr float spray_q = 0.8F;
constexpr float pebble_seconds = 0.004F;
constexpr Resonance soil{190, 1.1F};
constexpr Resonance gravel{1900, 0.9F};
constexpr Resonance wheel_arch{105, 1.6F};
constexpr Resonance tread{620, 1};
constexpr float scrape_judder_hz = 45;
constexpr float rail_q = 14;
constexpr std::array rail_hz{1130.0F, 1870.0F, 3210.0F}; // out of tune with each other, as steel is

/// Whatever the wheels touch is silent at a standstill.
float rolling(float speed) {
    return ramp(0.0F, 0.15F, speed) * lerp(0.6F, 1.0F, speed);
}

} // namespace

RoadNoise::RoadNoise(std::uint64_t seed)
    : left_(seed), right_(seed + 3), noise_(seed + 6), judder_(seed + 7) {}

Stereo RoadNoise::step(const CarSound& car) {
    const Stereo around{air(left_, car), air(right_, car)};
    if (car.dirt <= 0 && car.kerb <= 0 && car.scrape <= 0) {
        return around;
    }
    const Stereo beneath =
        Stereo{dirt(left_, car), dirt(right_, car)} + Stereo::centred(kerb(car) + scrape(car));
    return around + beneath * panned(edge_pan * car.edge) * rolling(car.speed);
}

/// In another car's wake the wind drops to a low buffeting.
float RoadNoise::air(Ear& ear, const CarSound& car) {
    const float gust = 1 + gust_depth(car.slipstream) * ear.gusts.step(buffets_per_second(car.slipstream));
    const float hz = wind_hz(car.speed) * wind_pitch(car.slipstream) * gust;
    const float noise = ear.noise.step();
    const float wind = ear.wind.low(noise, hz, wind_q) * car.speed * car.speed * gust * wind_loudness;
    const float spray = car.wet > 0 ? ear.spray.band(noise, spray_hz(car.speed), spray_q) : 0;
    return wind + spray * car.wet * car.speed * spray_loudness;
}

float RoadNoise::dirt(Ear& ear, const CarSound& car) {
    const float pebble = ear.pebbles.step(pebbles_per_second(car.speed), pebble_seconds);
    const float noise = ear.noise.step();
    const float rumble = ear.soil.low(noise, soil) * 1.8F;
    const float crunch = ear.gravel.band(noise * pebble, gravel) * 0.7F;
    return (rumble + crunch) * car.dirt * dirt_loudness;
}

float RoadNoise::kerb(const CarSound& car) {
    const float swell = 0.5F + 0.5F * ribs_.sine(ribs_per_second(car.speed));
    const float squared = swell * swell;
    const float knock = squared * squared * squared * squared;
    const float thud = wheel_arch_.band(knock, wheel_arch) * 2.2F;
    const float slap = slap_.band(noise_.step() * knock, tread) * 2.4F;
    return (thud + slap) * car.kerb * kerb_loudness;
}

float RoadNoise::scrape(const CarSound& car) {
    const float judder = judder_.step(scrape_judder_hz);
    const float grinding = noise_.step() * (0.7F + 0.3F * judder);
    const float pitch = rail_pitch(car.speed) * (1 + 0.02F * judder);
    float ringing = 0;
    for (std::size_t i = 0; i < rail_.size(); ++i) {
        ringing += rail_[i].band(grinding, rail_hz[i] * pitch, rail_q);
    }
    return ringing * car.scrape * scrape_loudness;
}

} // namespace sundrift::audio
