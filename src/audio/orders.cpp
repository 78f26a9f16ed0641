#include "orders.hpp"

#include "car_voice.hpp"

#include <algorithm>

namespace sundrift::audio {
namespace {

constexpr float playing_gain = 0.8F;
constexpr float quiet_gain = 0.32F;
constexpr float fastest = 130;        // m/s
constexpr float loudest_crowd = 1.1F; // all the passing cars together, beside the listener's own

/// A NaN would stay in the filters for good, so it is taken as 0.
float within(float low, float high, float value) {
    return std::isnan(value) ? 0 : std::clamp(value, low, high);
}

/// Squared, so that half way sounds about half as loud.
float gain_of(double volume) {
    const float share = within(0, 1, static_cast<float>(volume));
    return share * share;
}

CarSound checked(CarSound car) {
    car.body = {};
    for (const Dial& dial : car_dials) {
        car.*dial.value = within(dial.low, dial.high, car.*dial.value);
    }
    return car;
}

PassingCar checked(const PassingCar& car) {
    return {.id = car.id,
            .volume = within(0, 1, car.volume),
            .pan = within(-1, 1, car.pan),
            .revs = within(0, 1, car.revs),
            .load = within(0, 1, car.load),
            .right = within(-earshot, earshot, car.right),
            .ahead = within(-earshot, earshot, car.ahead),
            .speed = within(0, fastest, car.speed),
            .listener_speed = within(0, fastest, car.listener_speed),
            .tunnel = within(0, 1, car.tunnel)};
}

/// A full grid would otherwise drown the listener's own engine.
void restrain(std::span<Passer> passers) {
    float power = 0;
    for (const Passer& passer : passers) {
        power += passer.passage.gain * passer.passage.gain;
    }
    for (Passer& passer : passers) {
        passer.passage.gain *= loudest_crowd / std::max(loudest_crowd, std::sqrt(power));
    }
}

} // namespace

Orders orders_for(const Soundscape& soundscape, const EngineBook& book, std::span<const EngineTone> tones) {
    const Volumes& volumes = soundscape.volumes;
    const float music = soundscape.music == Music::playing ? playing_gain
                        : soundscape.music == Music::quiet ? quiet_gain
                                                           : 0;
    Orders orders{.passer_count = std::min(soundscape.passing.size(), max_passing_cars),
                  .weather = {within(0, 1, soundscape.weather.rain), within(0, 1, soundscape.weather.gale)},
                  .master = soundscape.hushed ? 0 : gain_of(volumes.master),
                  .music = music * gain_of(volumes.music),
                  .engines = gain_of(volumes.engines),
                  .effects = gain_of(volumes.effects)};
    for (std::size_t seat = 0; seat < std::min(soundscape.cars.size(), max_listeners); ++seat) {
        const CarSound& car = soundscape.cars[seat];
        orders.seats[seat] = {checked(car), &tones[book.index_for(car.body)]};
    }
    for (std::size_t index = 0; index < orders.passer_count; ++index) {
        const PassingCar car = checked(soundscape.passing[index]);
        orders.passers[index] = {car, passage_of(car),
                                 &tones[book.index_for(soundscape.passing[index].body)]};
    }
    restrain(std::span(orders.passers).first(orders.passer_count));
    return orders;
}

CueEvent checked(const CueEvent& event) {
    return {event.cue, within(0, 1, event.strength), within(-1, 1, event.pan)};
}

} // namespace sundrift::audio
