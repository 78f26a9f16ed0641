#include "listening.hpp"
#include "sundrift/core/random.hpp"
#include "support/catch.hpp"

#include <limits>

namespace sundrift::audio {
namespace {

constexpr CarSound at_its_loudest{"muscle", 1, 0, 1, 1, 1, 1, 1, 0, 1, 0, 1, 1, 1, 1, 1, 1};

} // namespace

TEST_CASE("every cue sounds, and starts and ends without a click") {
    const auto cue = static_cast<Cue>(GENERATE(range(0, cue_count)));
    CAPTURE(cue);
    Listener listener;
    Samples sound = listener.hear({.cues = {{cue}}}, 3);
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
        Listener listener;
        return listener.hear({.cues = {{Cue::bump, strength, pan}}}, 0.2);
    };
    CHECK(rms(bump(0.25, 0)) == Approx(rms(bump(0.5, 0)) / 2));
    const Samples on_the_left = bump(0.5, -0.8F);
    CHECK(rms(on_the_left, 0) > 2 * rms(on_the_left, 1));
}

TEST_CASE("the worse the accident, the longer and louder it is") {
    const auto level = [](Cue cue) { return rms(Listener().hear({.cues = {{cue}}}, 2)); };
    CHECK(level(Cue::crash) > 1.4 * level(Cue::bump));
    CHECK(level(Cue::tumble) > 1.2 * level(Cue::crash));
}

TEST_CASE("a rev sweep with twenty crashes over loud music does not clip") {
    const int crashes_at_once = GENERATE(1, 20);
    Listener listener;
    Soundscape soundscape{.cars = std::vector(GENERATE(std::size_t{1}, max_listeners), at_its_loudest),
                          .weather = {1, 1}};
    for (std::uint32_t id = 0; id < 19; ++id) {
        soundscape.passing.push_back({.id = id, .volume = 1, .revs = 1, .load = 1, .right = -3, .speed = 80});
    }
    float loudest = 0;
    for (int frame = 0; frame < 60; ++frame) {
        soundscape.cars.front().revs = static_cast<float>(frame) / 60;
        soundscape.cues.assign(frame % 3 == 0 ? crashes_at_once : 0,
                               {frame % 2 == 0 ? Cue::crash : Cue::tumble, 1, -1});
        loudest = std::max(loudest, peak(listener.hear(soundscape, 1.0 / 60, 0.89F)));
    }
    CHECK(loudest > 0.7);
    CHECK(loudest < 0.96);
}

TEST_CASE("a rev sweep in steps of a frame keeps its phase") {
    const auto at = [](float revs) { return CarSound{.volume = 1, .revs = revs}; };
    Listener listener;
    Samples sweep;
    for (int frame = 0; frame < 60; ++frame) {
        const Samples part = listener.hear({.cars = {at(static_cast<float>(frame % 20) / 19)}}, 0.0167);
        sweep.insert(sweep.end(), part.begin(), part.end());
    }
    CHECK(peak(slope(slope(sweep))) < 1.5 * peak(slope(slope(steady(at(1))))));
}

TEST_CASE("a pile-up leaves a voice for the checkpoint") {
    Listener listener;
    Soundscape soundscape{.cues = std::vector<CueEvent>(40, {Cue::crash})};
    soundscape.cues.push_back({Cue::checkpoint});
    listener.hear(soundscape, 0.9);
    CHECK(level_at(listener.hear({}, 0.2), 1760) > 0.002);
}

TEST_CASE("a cue that gives way to its own repeat fades instead of clicking") {
    Listener alone;
    const float steepest_of_one = peak(slope(alone.hear({.cues = {{Cue::countdown, 0.3F}}}, 0.3)));
    Listener listener;
    Samples repeated;
    for (int repeat = 0; repeat < 30; ++repeat) {
        const Samples part = listener.hear({.cues = {{Cue::countdown, 0.3F}}}, 0.0237);
        repeated.insert(repeated.end(), part.begin(), part.end());
    }
    CHECK(peak(slope(repeated)) < 4 * steepest_of_one);
}

TEST_CASE("the music fades between playing, quiet and paused") {
    Listener listener;
    const Samples playing = listener.hear({.music = Music::playing}, 1, 0.15F);
    const Samples quiet = listener.hear({.music = Music::quiet}, 1, 0.15F);
    const Samples paused = listener.hear({.music = Music::paused}, 1, 0.15F);
    CHECK(quiet.back() > 0.02);
    CHECK(quiet.back() < playing.back() / 2);
    CHECK(paused.back() == 0);
    CHECK(quiet.front() == Approx(playing.back()).margin(0.001));
    CHECK(std::max({peak(slope(playing)), peak(slope(quiet)), peak(slope(paused))}) < 0.001);
}

TEST_CASE("the music's gate shuts in a fade, and tells when it has") {
    Listener listener;
    listener.hear({}, 0.3, 0.15F);
    listener.synthesiser.open_music_gate(0);
    CHECK(listener.hear({}, 0.05, 0.15F).back() > 0.05);
    CHECK_FALSE(listener.synthesiser.music_faded_out());
    CHECK(listener.hear({}, 0.2, 0.15F).back() == 0);
    CHECK(listener.synthesiser.music_faded_out());
}

TEST_CASE("music that is mastered loud is turned down, and the game's own is not") {
    CHECK(steady(Soundscape{}, 0.18F).back() == Approx(0.18 * 0.8).epsilon(0.001));
    CHECK(steady(Soundscape{}, 0.7F).back() < 0.19);
}

TEST_CASE("the music ducks under an important cue, and comes back") {
    const auto music_under = [](Cue cue, double effects_volume, double seconds) {
        const auto mix = [&](float music) {
            Listener listener;
            Soundscape soundscape{.volumes = {.effects = effects_volume}};
            listener.hear(soundscape, 0.4, music);
            soundscape.cues = {{cue}};
            return listener.hear(soundscape, seconds, music).back();
        };
        return (mix(0.1F) - mix(0)) / 0.08;
    };
    CHECK(music_under(Cue::checkpoint, 1, 0.2) < 0.5);
    CHECK(music_under(Cue::checkpoint, 1, 2.5) > 0.98);
    CHECK(music_under(Cue::menu_move, 1, 0.05) > 0.98);
    CHECK(music_under(Cue::checkpoint, 0, 0.2) > 0.98);
}

TEST_CASE("each volume turns down its own sounds and no others") {
    const auto heard = [](const Volumes& volumes) {
        Listener listener;
        listener.hear({.volumes = volumes}, 0.4);
        const Soundscape road{
            .cars = {at_its_loudest}, .passing = {{.volume = 1}}, .weather = {1, 1}, .volumes = volumes};
        return std::array{peak(listener.hear({.volumes = volumes}, 0.05, 0.1F)),
                          peak(listener.hear({.volumes = volumes, .cues = {{Cue::menu_move}}}, 0.15)),
                          peak(listener.hear(road, 0.1))};
    };
    const auto [music, effects, road] = heard({});
    REQUIRE(std::min({music, effects, road}) > 0.05);
    CHECK(heard({.music = 0}) == std::array{0.0F, effects, road});
    CHECK(heard({.effects = 0}) == std::array{music, 0.0F, road});
    CHECK(heard({.engines = 0}) == std::array{music, effects, 0.0F});
    CHECK(heard({.master = 0}) == std::array{0.0F, 0.0F, 0.0F});
    CHECK(heard({.master = 0.5})[2] == Approx(road / 4).epsilon(0.001));
}

TEST_CASE("hushed, nothing at all is heard") {
    Listener listener;
    Soundscape soundscape{.cars = {at_its_loudest}, .cues = {{Cue::goal}}};
    REQUIRE(peak(listener.hear(soundscape, 0.2, 0.1F)) > 0.1);
    soundscape.hushed = true;
    listener.hear(soundscape, 0.35, 0.1F);
    CHECK(peak(listener.hear(soundscape, 0.1, 0.1F)) == 0);
}

TEST_CASE("wild values leave the mix finite and within range") {
    Random random(GENERATE(1U, 2U, 3U));
    const auto wild = [&random] {
        const auto number =
            static_cast<float>(random.chance(0.1) ? random.between(-400, 400) : random.between(-1, 2));
        const float oddity = random.chance(0.5) ? std::numeric_limits<float>::infinity() : std::nanf("");
        return random.chance(0.1) ? oddity : number;
    };
    const auto body = [&random] { return std::array{"rally", "tourer", "no such body"}[random.below(3)]; };
    Listener listener;
    for (int frame = 0; frame < 100; ++frame) {
        Soundscape soundscape{.weather = {wild(), wild()},
                              .volumes = {wild(), wild(), wild(), wild()},
                              .cues = {{static_cast<Cue>(random.below(cue_count)), wild(), wild()}}};
        for (std::size_t count = random.below(7); count > 0; --count) {
            soundscape.cars.push_back({body(), wild(), wild(), frame / 9, wild(), wild(), wild(), wild(),
                                       wild(), wild(), wild(), wild(), wild(), wild(), wild(), wild(),
                                       wild()});
        }
        for (std::size_t count = random.below(20); count > 0; --count) {
            soundscape.passing.push_back({static_cast<std::uint32_t>(random.below(9)), body(), wild(), wild(),
                                          wild(), wild(), wild(), wild(), wild(), wild(), wild()});
        }
        listener.synthesiser.open_music_gate(wild());
        const Samples mix = listener.hear(soundscape, 0.01, 0.5);
        CHECK(std::ranges::all_of(mix, [](float sample) { return std::abs(sample) < 1; }));
    }
}

} // namespace sundrift::audio
