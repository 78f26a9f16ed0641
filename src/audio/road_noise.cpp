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
    const float gust =
        1 + lerp(0.25F, 0.7F, car.slipstream) * ear.gusts.step(lerp(1.3F, 14.0F, car.slipstream));
    const float hz = lerp(250.0F, 1100.0F, car.speed) * lerp(1.0F, 0.3F, car.slipstream) * gust;
    const float noise = ear.noise.step();
    const float wind = ear.wind.low(noise, hz, 0.6F) * car.speed * car.speed * gust * wind_loudness;
    const float spray = car.wet > 0 ? ear.spray.band(noise, lerp(2200.0F, 4200.0F, car.speed), 0.8F) : 0;
    return wind + spray * car.wet * car.speed * spray_loudness;
}

float RoadNoise::dirt(Ear& ear, const CarSound& car) {
    const float pebble = ear.pebbles.step(lerp(30.0F, 170.0F, car.speed), 0.004F);
    const float noise = ear.noise.step();
    const float rumble = ear.soil.low(noise, 190, 1.1F) * 1.8F;
    const float crunch = ear.gravel.band(noise * pebble, 1900, 0.9F) * 0.7F;
    return (rumble + crunch) * car.dirt * dirt_loudness;
}

float RoadNoise::kerb(const CarSound& car) {
    const float swell = 0.5F + 0.5F * ribs_.sine(lerp(9.0F, 36.0F, car.speed));
    const float squared = swell * swell;
    const float knock = squared * squared * squared * squared;
    const float thud = wheel_arch_.band(knock, 105, 1.6F) * 2.2F;
    const float slap = slap_.band(noise_.step() * knock, 620, 1) * 2.4F;
    return (thud + slap) * car.kerb * kerb_loudness;
}

float RoadNoise::scrape(const CarSound& car) {
    const float judder = judder_.step(45);
    const float grinding = noise_.step() * (0.7F + 0.3F * judder);
    const float pitch = lerp(0.8F, 1.05F, car.speed) * (1 + 0.02F * judder);
    float ringing = 0;
    for (std::size_t i = 0; i < rail_.size(); ++i) {
        ringing += rail_[i].band(grinding, rail_hz[i] * pitch, 14);
    }
    return ringing * car.scrape * scrape_loudness;
}

} // namespace sundrift::audio
