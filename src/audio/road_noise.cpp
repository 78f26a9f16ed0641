#include "road_noise.hpp"

#include "sundrift/core/ramps.hpp"

namespace sundrift::audio {
namespace {

constexpr float wind_loudness = 0.13F;
constexpr float squeal_loudness = 0.05F;
constexpr float kerb_loudness = 0.19F;
constexpr float dirt_loudness = 0.48F;
constexpr float scrape_loudness = 0.6F;

constexpr std::array rail_hz{1130.0F, 1870.0F, 3210.0F}; // out of tune with each other, as steel is

/// Whatever the wheels touch is silent at a standstill.
float rolling(float speed) {
    return ramp(0.0F, 0.15F, speed) * lerp(0.6F, 1.0F, speed);
}

} // namespace

Stereo RoadNoise::step(const CarSound& car) {
    const Stereo around{wind(left_, car.speed) + dirt(left_, car.dirt, car.speed),
                        wind(right_, car.speed) + dirt(right_, car.dirt, car.speed)};
    const float beneath = squeal(car.skid) + kerb(car.kerb, car.speed) + scrape(car.scrape, car.speed);
    return around + Stereo::centred(beneath);
}

float RoadNoise::wind(Ear& ear, float speed) {
    const float gust = 1 + 0.25F * ear.gusts.step(1.3F);
    const float rush = ear.wind.low(ear.noise.step(), lerp(250.0F, 1100.0F, speed) * gust, 0.6F);
    return rush * speed * speed * gust * wind_loudness;
}

float RoadNoise::dirt(Ear& ear, float amount, float speed) {
    constexpr float pebble_decay = 1 - sample_seconds / 0.004F;
    const float pebbles_per_second = lerp(30.0F, 170.0F, speed);
    const bool struck = std::abs(ear.noise.step()) < pebbles_per_second * sample_seconds;
    ear.pebble = struck ? std::abs(ear.noise.step()) : ear.pebble * pebble_decay + 1e-6F;

    const float noise = ear.noise.step();
    const float rumble = ear.soil.low(noise, 190, 1.1F) * 1.8F;
    const float crunch = ear.gravel.band(noise * ear.pebble, 1900, 0.9F) * 0.7F;
    return (rumble + crunch) * amount * rolling(speed) * dirt_loudness;
}

float RoadNoise::squeal(float skid) {
    // Tyres hiss first, and sing only near the limit.
    const float hz = lerp(780.0F, 1020.0F, skid) * (1 + 0.035F * slip_.step(17));
    const float front = front_tyres_.sine(hz);
    const float rear = rear_tyres_.sine(hz * 1.29F);
    const float overtone = front * front - 0.5F;
    const float song = (front + 0.5F * rear + 0.6F * overtone) * (1 + 0.45F * chatter_.step(70));
    const float hiss = scrub_.band(noise_.step(), hz * 1.5F, 2.5F) * 3;
    return (song * smooth_ramp(0.25F, 1.0F, skid) + hiss * skid) * squeal_loudness;
}

float RoadNoise::kerb(float amount, float speed) {
    const float swell = 0.5F + 0.5F * ribs_.sine(lerp(9.0F, 36.0F, speed));
    const float squared = swell * swell;
    const float knock = squared * squared * squared * squared;
    const float thud = wheel_arch_.band(knock, 105, 1.6F) * 2.2F;
    const float slap = slap_.band(noise_.step() * knock, 620, 1) * 2.4F;
    return (thud + slap) * amount * rolling(speed) * kerb_loudness;
}

float RoadNoise::scrape(float amount, float speed) {
    const float judder = judder_.step(45);
    const float grinding = noise_.step() * (0.7F + 0.3F * judder);
    const float pitch = lerp(0.8F, 1.05F, speed) * (1 + 0.02F * judder);
    float ringing = 0;
    for (std::size_t i = 0; i < rail_.size(); ++i) {
        ringing += rail_[i].band(grinding, rail_hz[i] * pitch, 14);
    }
    return ringing * amount * rolling(speed) * scrape_loudness;
}

} // namespace sundrift::audio
