#include "music/effects.hpp"
#include "music/loudness.hpp"
#include "music/mixdown.hpp"
#include "music/music_recipe.hpp"
#include "music/ogg.hpp"
#include "music/performance.hpp"
#include "recipes.hpp"
#include "sundrift/core/files.hpp"
#include "support/catch.hpp"
#include "support/folders.hpp"

#include <sndfile.h>

#include <algorithm>
#include <complex>

namespace sundrift::bake::music {
namespace fs = std::filesystem;
namespace {

Loop tone(double hz, double decibels, double seconds, double phase = 0) {
    Loop loop(samples_in(seconds));
    for (std::size_t i = 0; i < loop.size(); ++i) {
        const double angle = full_turn * hz * static_cast<double>(i) / sample_rate + phase;
        loop[i] = Stereo{1, 1} * (from_decibels(decibels) * std::sin(angle));
    }
    return loop;
}

/// The amplitude of one frequency over the first quarter second.
double level_at(const Loop& loop, double hz) {
    constexpr std::size_t count = samples_in(0.25);
    std::complex<double> sum;
    for (std::size_t i = 0; i < count; ++i) {
        const auto now = static_cast<double>(i);
        const double window = 1 - std::cos(full_turn * now / count);
        sum += std::polar(window, full_turn * hz * now / sample_rate) * static_cast<double>(loop[i].left);
    }
    return 2 * std::abs(sum) / count;
}

/// The greatest sample in the fiftieth of a second from `seconds` on.
double peak_near(const Loop& loop, double seconds) {
    float peak = 0;
    for (std::size_t i = samples_in(seconds); i < samples_in(seconds + 0.02); ++i) {
        peak = std::max(peak, std::abs(loop[i].left));
    }
    return peak;
}

/// A bar of two seconds with one note, half a bar long, of a bare wave.
Loop bare_note(Wave wave, int pitch, int step = 0) {
    const Layer layer{.wave = wave, .loudness = {.sustain = 1, .release = 0.01}};
    const Part part{.instrument = {{layer}}, .notes = {{.step = step, .length = 8, .pitches = {pitch}}}};
    return perform(part, {.steps = steps_per_bar}, Wavetables());
}

double step_between(const Stereo& from, const Stereo& to) {
    return std::max(std::abs(to.left - from.left), std::abs(to.right - from.right));
}

/// Whether the step over the seam is no greater than its neighbours, with a little to spare. Few of those
/// after it count, since the first beat would soon hide a click.
bool is_seamless(const Loop& loop) {
    double greatest = 0;
    for (std::size_t i = loop.size() - samples_in(0.01); i < loop.size(); ++i) {
        greatest = std::max(greatest, step_between(loop[i - 1], loop[i]));
    }
    for (std::size_t i = 0; i < samples_in(0.001); ++i) {
        greatest = std::max(greatest, step_between(loop[i], loop[i + 1]));
    }
    return step_between(loop.back(), loop.front()) < 1.5 * greatest;
}

Loop decode(const fs::path& file) {
    SF_INFO info{};
    const std::unique_ptr<SNDFILE, decltype(&sf_close)> sound(sf_open(file.c_str(), SFM_READ, &info),
                                                              sf_close);
    REQUIRE(sound != nullptr);
    REQUIRE(info.channels == 2);
    REQUIRE(info.samplerate == sample_rate);
    Loop loop(info.frames);
    REQUIRE(sf_readf_float(sound.get(), &loop.front().left, info.frames) == info.frames);
    return loop;
}

std::string title_of(const fs::path& file) {
    SF_INFO info{};
    const std::unique_ptr<SNDFILE, decltype(&sf_close)> sound(sf_open(file.c_str(), SFM_READ, &info),
                                                              sf_close);
    REQUIRE(sound != nullptr);
    const char* title = sf_get_string(sound.get(), SF_STR_TITLE);
    return title != nullptr ? title : "";
}

void check_finished(const Loop& song, bool ends = false) {
    CHECK(loudness_of(song).value() == Approx(song_lufs).margin(1));
    CHECK(true_peak_of(song) < -1);
    CHECK((ends ? step_between(song.back(), {}) < 1e-3 : is_seamless(song)));
}

} // namespace

TEST_CASE("every pitched wave is in tune") {
    const Wave wave = GENERATE(Wave::sine, Wave::saw, Wave::pulse, Wave::string);
    const Loop a5 = bare_note(wave, 81);
    const double three_cents = 1.0017;
    CHECK(level_at(a5, 880) > 0.1);
    CHECK(level_at(a5, 880) > level_at(a5, 880 * three_cents));
    CHECK(level_at(a5, 880) > level_at(a5, 880 / three_cents));
}

TEST_CASE("a high saw or pulse does not alias") {
    const Loop a6 = bare_note(GENERATE(Wave::saw, Wave::pulse), 93);
    CHECK(level_at(a6, 1760 * 7) > 0.02);
    for (int harmonic = 14; harmonic < 28; ++harmonic) {
        CHECK(level_at(a6, sample_rate - 1760.0 * harmonic) < 1e-4);
    }
}

TEST_CASE("deep modulation of a high note does not alias") {
    const Layer layer{
        .loudness = {.sustain = 1, .release = 0.01}, .tone = {.sustain = 1}, .fm_ratio = 3, .fm_depth = 8};
    const Part part{.instrument = {{layer}}, .notes = {{.length = 8, .pitches = {93}}}};
    const Loop a6 = perform(part, {.steps = steps_per_bar}, Wavetables());
    CHECK(level_at(a6, 1760 * 4) > 0.1);
    for (int harmonic = 16; harmonic < 28; ++harmonic) {
        CHECK(level_at(a6, sample_rate - 1760.0 * harmonic) < 1e-3);
    }
}

TEST_CASE("a note that passes the end of the loop, and its effects, carry on at the start") {
    const Loop dry = bare_note(Wave::sine, 57, 13);
    for (const Loop& loop : {dry, chorus_of(dry), echo_of(dry, 0.2), spring_of(dry), reverb_of(dry)}) {
        CHECK(level_at(loop, 220) > 0.02);
        CHECK(is_seamless(loop));
    }
}

TEST_CASE("a tremolo strikes its note on every sixteenth") {
    const Layer click{.wave = Wave::sine, .loudness = {.decay = 0.01}};
    const Part part{.instrument = {{click}}, .notes = {{.length = 3, .pitches = {81}, .tremolo = true}}};
    const Score score{.steps = steps_per_bar};
    const Loop loop = perform(part, score, Wavetables());
    for (int step = 0; step < 5; ++step) {
        CHECK((peak_near(loop, step * score.step_seconds()) > 0.2) == (step < 3));
    }
}

TEST_CASE("a slide starts off pitch and arrives, and a fall leaves") {
    const auto quarter_second_of = [](const Note& note, double from) {
        const Layer layer{.loudness = {.sustain = 1, .release = 0.5}};
        Loop loop = perform({.instrument = {{layer}}, .notes = {note}}, {.steps = 64}, Wavetables());
        loop.erase(loop.begin(), loop.begin() + static_cast<std::ptrdiff_t>(samples_in(from)));
        return loop;
    };
    const Note sliding{.length = 8, .pitches = {81}, .slide = -7};
    CHECK(level_at(quarter_second_of(sliding, 0), 800) > 10 * level_at(quarter_second_of(sliding, 0.3), 800));
    CHECK(level_at(quarter_second_of(sliding, 0.3), 880) > 0.5);
    const Note falling{.length = 8, .pitches = {81}, .falls = true};
    CHECK(level_at(quarter_second_of(falling, 0.1), 880) > 0.5);
    CHECK(level_at(quarter_second_of(falling, 1.12), 587.3) > 0.3);
}

TEST_CASE("a piece that ends dies away, and none of its end comes round to its start") {
    const Layer layer{.loudness = {.sustain = 1, .release = 0.2}};
    const Part part{
        .instrument = {{layer}}, .reverb = 0.5, .notes = {{.step = 8, .length = 8, .pitches = {69}}}};
    const Loop piece = mix_down({.tempo = 240, .steps = steps_per_bar, .ring = 0.5, .parts = {part}});
    CHECK(piece.size() == samples_in(1.5));
    CHECK(peak_near(piece, 0) < 1e-4);
    CHECK(peak_near(piece, 1.1) > 0.01);
    CHECK(peak_near(piece, 1.475) < 1e-3);
}

TEST_CASE("overdrive adds harmonics that do not alias") {
    Loop loop = tone(1760, -30, 1);
    overdrive(loop, 1);
    CHECK(level_at(loop, 1760 * 3) > 0.05);
    for (int harmonic = 15; harmonic < 28; harmonic += 2) {
        CHECK(level_at(loop, sample_rate - 1760.0 * harmonic) < 1e-4);
    }
}

TEST_CASE("pumping ducks on each beat and recovers before the next") {
    Loop loop = tone(1000, 0, 2);
    pump(loop, 2, 0.75);
    for (const double beat : {0.0, 1.0}) {
        CHECK(peak_near(loop, beat + 0.02) == Approx(0.25).margin(0.02));
        CHECK(peak_near(loop, beat + 0.7) == Approx(1).margin(0.02));
    }
}

TEST_CASE("a spring rings on and dies away") {
    Loop pluck = tone(800, 0, 0.05);
    pluck.resize(samples_in(4));
    const Loop wet = spring_of(pluck);
    CHECK(peak_near(wet, 0.4) > 0.02);
    CHECK(peak_near(wet, 3) < 1e-3);
}

TEST_CASE("loudness is that of the standard's test tone, and pauses do not count") {
    Loop loop = tone(1000, -23, 10);
    CHECK(loudness_of(loop).value() == Approx(-23).margin(0.05));
    loop.resize(2 * loop.size());
    CHECK(loudness_of(loop).value() == Approx(-23).margin(0.2));
    CHECK_FALSE(loudness_of(Loop(samples_in(1))).has_value());
}

TEST_CASE("a true peak is found between samples") {
    CHECK(true_peak_of(tone(sample_rate / 4.0, -6, 0.1, pi / 4)) == Approx(-6).margin(0.1));
}

TEST_CASE("the limiter holds a burst under the ceiling and leaves the rest alone") {
    const Loop quiet = tone(200, -12, 2);
    Loop loop = quiet;
    std::ranges::copy(tone(3000, 4, 0.01), loop.begin());
    limit(loop, -2);
    CHECK(true_peak_of(loop) == Approx(-2).margin(0.1));
    CHECK(step_between(loop[samples_in(1) + 60], quiet[samples_in(1) + 60]) < 1e-5);
}

TEST_CASE("baking turns a score into a finished loop, the same bytes each time") {
    const test::ScratchFolder assets;
    fs::create_directories(assets.path() / "music/scores");
    fs::copy_file(test::assets_folder() / "music/band.toml", assets.path() / "music/band.toml");
    assets.write("music/scores/jingle.toml", R"(format = 1
        tempo = 120
        form = ["a"]
        parts = { strings = { level = -3, reverb = 0.3 }, kick = { level = -9 }, flute = { level = -6 } }
        chords = { C = "C4 E4 G4" }
        sections.a = { bars = 1, key = "C", chords = "C:16", strings = "$chords", kick = ".:4 x... .:4 x..." })");
    const fs::path out = assets.path() / "elsewhere";
    const fs::path file = out / "music/jingle.ogg";
    bake_song("jingle", assets.path(), out);
    const Loop song = decode(file);
    CHECK(song.size() == samples_in(2));
    check_finished(song);

    const std::string first = read_file(file, 1);
    bake_song("jingle", assets.path(), out);
    CHECK((read_file(file, 1) == first));
}

TEST_CASE("a sound is encoded less finely to fit its size, or else refused") {
    const test::ScratchFolder folder;
    const fs::path file = folder.path() / "hiss.ogg";
    const Loop hiss = bare_note(Wave::noise, 60);
    write_ogg(file, hiss, "Hiss", song_bytes);
    const std::size_t finest = fs::file_size(file);

    write_ogg(file, hiss, "Hiss", finest - 1);
    CHECK(fs::file_size(file) < finest);
    CHECK(decode(file).size() == hiss.size());
    CHECK_THROWS_WITH(write_ogg(file, hiss, "Hiss", 100),
                      test::contains("hiss.ogg") && test::contains("too long"));
}

TEST_CASE("each score has a recipe of its own") {
    std::vector<std::string> wanted;
    for (const fs::path& file : files_in(test::assets_folder() / "music/scores", ".toml")) {
        wanted.push_back("music-" + file.stem().string());
    }
    std::vector<std::string> found;
    for (const Recipe& recipe : recipes()) {
        if (recipe.name.starts_with("music")) {
            found.push_back(recipe.name);
        }
    }
    CHECK(std::ranges::is_permutation(found, wanted));
}

TEST_CASE("each shipped song is as long as its score, at the right loudness, and loops or ends") {
    const fs::path folder = test::assets_folder() / "music";
    const Band band = read_band(TomlValue::read(folder / "band.toml"));
    const std::vector<fs::path> scores = files_in(folder / "scores", ".toml");
    REQUIRE_FALSE(scores.empty());
    for (const fs::path& file : scores) {
        INFO(file);
        const fs::path baked = test::assets_folder() / baked_file_of(file.stem().string());
        CHECK(fs::file_size(baked) <= song_bytes);
        const Loop song = decode(baked);
        const Score score = read_score(TomlValue::read(file), band);
        CHECK(song.size() == score.samples());
        CHECK(title_of(baked) == score.title);
        check_finished(song, score.ring.has_value());
    }
}

} // namespace sundrift::bake::music
