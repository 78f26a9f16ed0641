#include "sundrift/audio/synthesiser.hpp"
#include "sundrift/core/random.hpp"
#include "sundrift/core/units.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <new>
#include <thread>
#include <utility>

namespace {

int& allocations_on_this_thread() {
    thread_local int count = 0;
    return count;
}

} // namespace

void* operator new(std::size_t bytes) {
    ++allocations_on_this_thread();
    if (void* memory = std::malloc(std::max<std::size_t>(bytes, 1))) {
        return memory;
    }
    throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*bytes*/) noexcept {
    std::free(memory);
}

namespace sundrift::audio {
namespace {

using Samples = std::vector<float>; // left and right in turn

constexpr int cue_count = static_cast<int>(Cue::menu_back) + 1;
constexpr CarSound flat_out{.volume = 1, .revs = 1, .load = 1, .speed = 1};

/// The mix over "music" that is a constant level.
Samples listen(Synthesiser& synthesiser, const Soundscape& soundscape, double seconds, float music = 0) {
    Samples samples(2 * static_cast<std::size_t>(seconds * sample_rate), music);
    synthesiser.follow(soundscape);
    synthesiser.mix(samples);
    return samples;
}

Samples steady(const CarSound& car) {
    Synthesiser synthesiser;
    listen(synthesiser, {.car = car}, 0.7);
    return listen(synthesiser, {.car = car}, 0.3);
}

float peak(const Samples& samples) {
    return std::abs(std::ranges::max(samples, {}, [](float sample) { return std::abs(sample); }));
}

double rms(const Samples& samples, std::size_t channel = 0) {
    double sum = 0;
    for (std::size_t i = channel; i < samples.size(); i += 2) {
        sum += samples[i] * samples[i];
    }
    return std::sqrt(2 * sum / static_cast<double>(samples.size()));
}

/// The change from sample to sample, which stresses high frequencies and clicks.
Samples slope(const Samples& samples) {
    Samples changes(samples.size() - 2);
    for (std::size_t i = 0; i < changes.size(); ++i) {
        changes[i] = samples[i + 2] - samples[i];
    }
    return changes;
}

/// The amplitude of one frequency in the left channel (Goertzel's method, under a Hann window).
double level_at(const Samples& samples, double hz) {
    const double coefficient = 2 * std::cos(2 * pi * hz / sample_rate);
    const auto count = static_cast<double>(samples.size());
    double last = 0;
    double before = 0;
    for (std::size_t i = 0; i < samples.size(); i += 2) {
        const double window = 1 - std::cos(2 * pi * static_cast<double>(i) / count);
        before = std::exchange(last, samples[i] * window + coefficient * last - before);
    }
    return 4 * std::sqrt(last * last + before * before - coefficient * last * before) / count;
}

double loudest_hz(const Samples& samples) {
    std::pair<double, double> loudest;
    for (int hz = 40; hz < 420; hz += 2) {
        loudest = std::max(loudest, {level_at(samples, hz), hz});
    }
    return loudest.second;
}

} // namespace

TEST_CASE("the engine's note is six cylinders firing, from 1100 to 7200 rpm") {
    const float revs = GENERATE(0.25F, 0.5F, 0.75F, 1.0F);
    const double rpm = 1100 + 6100 * revs;
    CHECK(loudest_hz(steady({.volume = 1, .revs = revs, .load = 0.5})) == Approx(rpm / 20).margin(3));
}

TEST_CASE("the engine's note glides to new revs") {
    Synthesiser synthesiser;
    listen(synthesiser, {.car = {.volume = 1, .revs = 0.3F}}, 0.6);
    const double on_the_way = loudest_hz(listen(synthesiser, {.car = {.volume = 1, .revs = 1}}, 0.06));
    CHECK(on_the_way > 170);
    CHECK(on_the_way < 300);
}

TEST_CASE("a pulling engine is louder and brighter than a coasting one") {
    const Samples coasting = steady({.volume = 1, .revs = 0.7F});
    const Samples pulling = steady({.volume = 1, .revs = 0.7F, .load = 1});
    CHECK(rms(pulling) > 1.4 * rms(coasting));
    CHECK(rms(slope(pulling)) / rms(pulling) > 1.5 * rms(slope(coasting)) / rms(coasting));
}

TEST_CASE("at the red line the engine has nothing near half the sample rate to alias") {
    const Samples engine = steady({.volume = 1, .revs = 1, .load = 1});
    for (int hz = 18000; hz < sample_rate / 2; hz += 250) {
        CHECK(level_at(engine, hz) < 1e-3 * level_at(engine, 360));
    }
}

TEST_CASE("wind, tyres, kerbs, dirt and rails can each be heard beside the engine") {
    const CarSound cruising{.volume = 1, .revs = 0.7F, .load = 0.7F, .speed = 0.5};
    CarSound changed = cruising;
    changed.*
        GENERATE(&CarSound::speed, &CarSound::skid, &CarSound::kerb, &CarSound::dirt, &CarSound::scrape) = 1;
    const Samples before = steady(cruising);
    Samples added = steady(changed);
    std::ranges::transform(added, before, added.begin(), std::minus{});
    CHECK(rms(added) > 0.2 * rms(before));
    CHECK(rms(added) < 1.5 * rms(before));
}

TEST_CASE("a car at volume 0 is true silence, whatever it was doing") {
    Synthesiser synthesiser;
    CarSound car{1, 1, 1, 1, 1, 1, 1, 1};
    REQUIRE(peak(listen(synthesiser, {.car = car}, 0.3)) > 0.1);
    car.volume = 0;
    listen(synthesiser, {.car = car}, 0.5);
    CHECK(peak(listen(synthesiser, {.car = car}, 0.1)) == 0);
}

TEST_CASE("every cue sounds, and starts and ends without a click") {
    const auto cue = static_cast<Cue>(GENERATE(range(0, cue_count)));
    CAPTURE(cue);
    Synthesiser synthesiser;
    Samples sound = listen(synthesiser, {.cues = {{cue}}}, 3);
    CHECK(peak(sound) > 0.1);
    CHECK(peak(sound) < 0.9);
    CHECK(peak({sound.begin(), sound.begin() + 10}) < 0.005);
    REQUIRE(sound.back() == 0);
    while (sound.back() == 0) {
        sound.pop_back();
    }
    CHECK(peak({sound.end() - 100, sound.end()}) < 0.001);
}

TEST_CASE("a cue follows its strength and its side") {
    const auto bump = [](float strength, float pan) {
        Synthesiser synthesiser;
        return listen(synthesiser, {.cues = {{Cue::bump, strength, pan}}}, 0.2);
    };
    CHECK(rms(bump(0.25, 0)) == Approx(rms(bump(0.5, 0)) / 2));
    const Samples on_the_left = bump(0.5, -0.8F);
    CHECK(rms(on_the_left, 0) > 2 * rms(on_the_left, 1));
}

TEST_CASE("a rev sweep with twenty crashes over loud music does not clip") {
    const int crashes_at_once = GENERATE(1, 20);
    Synthesiser synthesiser;
    Soundscape soundscape{.car = {1, 0, 1, 1, 1, 1, 1, 1}};
    float loudest = 0;
    for (int frame = 0; frame < 60; ++frame) {
        soundscape.car.revs = static_cast<float>(frame) / 60;
        soundscape.cues.assign(frame % 3 == 0 ? crashes_at_once : 0, {Cue::crash, 1, -1});
        loudest = std::max(loudest, peak(listen(synthesiser, soundscape, 1.0 / 60, 0.89F)));
    }
    CHECK(loudest > 0.7);
    CHECK(loudest < 0.96);
}

TEST_CASE("a pile-up leaves a voice for the checkpoint") {
    Synthesiser synthesiser;
    Soundscape soundscape{.cues = std::vector<CueEvent>(40, {Cue::crash})};
    soundscape.cues.push_back({Cue::checkpoint});
    listen(synthesiser, soundscape, 0.9);
    CHECK(level_at(listen(synthesiser, {}, 0.2), 1760) > 0.002);
}

TEST_CASE("a cue that gives way to its own repeat fades instead of clicking") {
    Synthesiser alone;
    const float steepest_of_one = peak(slope(listen(alone, {.cues = {{Cue::countdown, 0.3F}}}, 0.3)));
    Synthesiser synthesiser;
    Samples repeated;
    for (int repeat = 0; repeat < 30; ++repeat) {
        const Samples part = listen(synthesiser, {.cues = {{Cue::countdown, 0.3F}}}, 0.0237);
        repeated.insert(repeated.end(), part.begin(), part.end());
    }
    CHECK(peak(slope(repeated)) < 4 * steepest_of_one);
}

TEST_CASE("the music fades between playing, quiet and paused") {
    Synthesiser synthesiser;
    const Samples playing = listen(synthesiser, {.music = Music::playing}, 1, 0.5);
    const Samples quiet = listen(synthesiser, {.music = Music::quiet}, 1, 0.5);
    CHECK_FALSE(synthesiser.music_faded_out());
    const Samples paused = listen(synthesiser, {.music = Music::paused}, 1, 0.5);
    CHECK(synthesiser.music_faded_out());

    CHECK(quiet.back() > 0.05);
    CHECK(quiet.back() < playing.back() / 2);
    CHECK(paused.back() == 0);
    CHECK(quiet.front() == Approx(playing.back()).margin(0.001));
    CHECK(std::max({peak(slope(playing)), peak(slope(quiet)), peak(slope(paused))}) < 0.001);
}

TEST_CASE("wild values leave the mix finite and within range") {
    Random random(GENERATE(1U, 2U, 3U));
    const auto wild = [&random] {
        const auto number = static_cast<float>(random.between(-1, 2));
        const float oddity = random.chance(0.5) ? std::numeric_limits<float>::infinity() : std::nanf("");
        return random.chance(0.1) ? oddity : number;
    };
    Synthesiser synthesiser;
    for (int frame = 0; frame < 60; ++frame) {
        const Soundscape soundscape{.car = {wild(), wild(), wild(), wild(), wild(), wild(), wild(), wild()},
                                    .cues = {{static_cast<Cue>(random.below(cue_count)), wild(), wild()}}};
        const Samples mix = listen(synthesiser, soundscape, 0.01);
        CHECK(std::ranges::all_of(mix, [](float sample) { return std::abs(sample) < 1; }));
    }
}

TEST_CASE("the sound thread allocates nothing while the game thread feeds it") {
    Synthesiser synthesiser;
    const Soundscape soundscape{.car = flat_out, .cues = {{Cue::crash}, {Cue::goal}}};
    synthesiser.follow(soundscape);
    Samples buffer(512);
    int allocations = -1;
    std::thread sound_thread([&] {
        for (int block = 0; block < 100; ++block) {
            std::ranges::fill(buffer, 0.0F);
            synthesiser.mix(buffer);
        }
        allocations = allocations_on_this_thread();
    });
    for (int frame = 0; frame < 5000; ++frame) {
        synthesiser.follow(soundscape);
    }
    sound_thread.join();
    CHECK(allocations == 0);
    CHECK(peak(buffer) > 0.05);
}

} // namespace sundrift::audio
