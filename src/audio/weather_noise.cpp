#include "weather_noise.hpp"

namespace sundrift::audio {
namespace {

constexpr double weather_tau = 0.06; // s
constexpr float hiss_loudness = 0.035F;
constexpr float drop_loudness = 0.3F;
constexpr float drops_per_second = 110;
constexpr float drop_seconds = 0.002F;
constexpr float gale_loudness = 0.4F;
constexpr float gusts_per_second = 0.6F;

constexpr Resonance hiss{5600, 0.6F};
constexpr Resonance bonnet{2600, 2};
constexpr Sweep howl_hz{330, 820}; // by the gust
constexpr Sweep howl_level{0.3F, 1};
constexpr float howl_q = 5;

} // namespace

void WeatherNoise::follow(const WeatherSound& target) {
    weather_ = {glide(rain_, target.rain, weather_tau), glide(gale_, target.gale, weather_tau)};
}

float WeatherNoise::step(Ear& ear) const {
    float sum = 0;
    if (weather_.rain > 0) {
        const float noise = ear.noise.step();
        const float drop = ear.drops.step(drops_per_second * weather_.rain, drop_seconds);
        sum += weather_.rain * (ear.hiss.band(noise, hiss) * hiss_loudness +
                                ear.bonnet.band(noise * drop, bonnet) * drop_loudness);
    }
    if (weather_.gale > 0) {
        const float gust = 0.5F + 0.5F * ear.gusts.step(gusts_per_second);
        const float howl = ear.howl.band(ear.noise.step(), howl_hz(gust), howl_q);
        sum += weather_.gale * howl * howl_level(gust) * gale_loudness;
    }
    return sum;
}

} // namespace sundrift::audio
