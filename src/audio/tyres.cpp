#include "tyres.hpp"

#include "sundrift/core/ramps.hpp"

namespace sundrift::audio {
namespace {

// Values of `CarSound::skid`.
constexpr float full_scrub = 0.2F;
constexpr float song_begins = 0.08F;
constexpr float grip_ends = 0.5F;
constexpr float full_slide = 0.85F;

constexpr float first_hz = 720;
constexpr float limit_hz = 1180;
constexpr float sliding_hz = 960;
constexpr float drifting_hz = 830;
constexpr float rear_ratio = 1.29F; // out of tune with the front
constexpr float judder_hz = 21;
constexpr float slip_hz = 17;              // at which the note wanders
constexpr float chatter_hz = 70;           // and its loudness
constexpr Sweep slip_depth{0.015F, 0.04F}; // by the slide
constexpr Sweep rear_share{0.2F, 0.7F};    // likewise
constexpr Sweep scrub_ratio{1.5F, 2.4F};   // to the note, by the wet
constexpr float scrub_q = 2.5F;

constexpr float scrub_loudness = 0.17F;
constexpr float song_loudness = 0.045F;
constexpr float wet_song = 0.55F; // of the dry one

} // namespace

float Tyres::step(const CarSound& car) {
    if (car.skid <= 0) {
        return 0;
    }
    const float sliding = ramp(grip_ends, full_slide, car.skid);
    const float gripping_hz = lerp(first_hz, limit_hz, ramp(0.0F, grip_ends, car.skid));
    const float note = lerp(lerp(gripping_hz, sliding_hz, sliding), drifting_hz, car.drift);
    const float hz = note * (1 + slip_depth(sliding) * slip_.step(slip_hz));

    const float front = front_.sine(hz);
    const float overtone = front * front - 0.5F;
    const float rear = rear_.sine(hz * rear_ratio) * rear_share(sliding);
    const float judder = 0.7F * sliding * (1 - car.drift) * judder_.sine(judder_hz);
    const float song =
        (front + 0.6F * overtone + rear) * (1 + judder) * (1 + 0.4F * chatter_.step(chatter_hz));
    const float singing = smooth_ramp(song_begins, grip_ends, car.skid) * lerp(1.0F, wet_song, car.wet);

    const float scrub = scrub_.band(noise_.step(), hz * scrub_ratio(car.wet), scrub_q);
    return song * singing * song_loudness + scrub * ramp(0.0F, full_scrub, car.skid) * scrub_loudness;
}

} // namespace sundrift::audio
