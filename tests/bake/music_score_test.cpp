#include "music/music_recipe.hpp"
#include "music/score.hpp"
#include "sundrift/core/files.hpp"
#include "sundrift/core/random.hpp"
#include "support/catch.hpp"
#include "support/folders.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace sundrift::bake::music {
namespace {

constexpr std::string_view small_band = R"(format = 1
[organ]
layer = [{ wave = "sine", loudness = { sustain = 1, release = 0.01 } }]
[toms]
drums = "E3 A2"
layer = [{ wave = "sine", loudness = { decay = 0.05 } }]
)";

/// Two bars in C major, played twice, with one line for one part on line 11.
Score score_with(std::string_view line, std::string_view part = "organ") {
    const std::string text = fmt::format(R"(format = 1
tempo = 120
form = ["a", "a"]
parts = {{ {0} = {{ level = -6 }} }}
chords = {{ C = "C4 E4 G4", E7 = "D4 E4 G#4" }}
phrases = {{ half = "C4:8", bar = "$half $half", loop = "$loop $loop" }}
[sections.a]
bars = 2
key = "C"
chords = "C:16 | E7:16"
{0} = "{1}")",
                                         part, line);
    return read_score(TomlValue::parse(text, "song.toml"),
                      read_band(TomlValue::parse(small_band, "band.toml")));
}

/// A song in C of the sections `a`, which is one note, and `b`, which is given on line 7.
Score score_with_section(std::string_view entries) {
    const std::string text = fmt::format(R"(format = 1
tempo = 120
form = ["a", "b"]
parts = {{ organ.level = -6, toms.level = -6 }}
chords = {{ "Bb/D" = "Bb3 F4", Db = "F4 Ab4" }}
sections.a = {{ bars = 1, key = "C", chords = "Bb/D:16", organ = "C4:16", toms = "x... .:12" }}
sections.b = {{ {} }})",
                                         entries);
    return read_score(TomlValue::parse(text, "song.toml"),
                      read_band(TomlValue::parse(small_band, "band.toml")));
}

/// The notes that a part plays in that song's section `b`.
std::vector<Note> second_section_of(std::string_view entries, std::string_view part = "organ") {
    const Score score = score_with_section(entries);
    const std::vector<Note>& notes = std::ranges::find(score.parts, part, &Part::name)->notes;
    return {notes.begin() + 1, notes.end()};
}

/// The notes as "step+length=pitches".
std::string notes_of(std::string_view line, std::string_view part = "organ") {
    const Score score = score_with(line, part);
    std::string text;
    for (const Note& note : score.parts.front().notes) {
        if (note.step < score.steps / 2) {
            text += fmt::format("{}+{}={} ", note.step, note.length, fmt::join(note.pitches, ","));
        }
    }
    return text;
}

} // namespace

TEST_CASE("a line of music gives notes, chords, rests and ties") {
    CHECK(notes_of("A4:3 .:5 C4+E5:8 | -:4 G#2:2 E7:10") == "0+3=69 8+12=60,76 20+2=44 22+10=62,64,68 ");
    CHECK(notes_of("$bar | $half .:8") == "0+8=60 8+8=60 16+8=60 ");
    CHECK(notes_of("$chords") == "0+16=60,64,67 16+16=62,64,68 ");
}

TEST_CASE("a repeated grid strikes the chord of each bar, or the drums") {
    CHECK(notes_of("x-.. 3... .:8") == "0+2=60,64,67 4+1=67 16+2=62,64,68 20+1=68 ");
    CHECK(notes_of("x.2. .:12 | .:16", "toms") == "0+1=52 2+1=45 ");
}

TEST_CASE("marks set a note's force, scoop and tremolo") {
    const std::vector<Note> notes = score_with("/C4:4! ~C4:4 C4:4? Xxo.").parts.front().notes;
    CHECK(notes[0].scooped);
    CHECK_FALSE(notes[1].scooped);
    CHECK(notes[1].tremolo);
    CHECK_FALSE(notes[0].tremolo);
    CHECK(notes[0].force > notes[1].force);
    CHECK(notes[1].force > notes[2].force);
    for (std::size_t i = 0; i < 3; ++i) {
        CHECK(notes[i + 3].force == notes[i].force);
    }
}

TEST_CASE("a slide comes from the note before, a fifth away at most") {
    const std::vector<Note> notes = score_with("C4:4 >E4:4 >E6:4 >D6:4!v").parts.front().notes;
    CHECK(notes[1].slide == -4);
    CHECK(notes[2].slide == -7);
    CHECK(notes[3].slide == 2);
    CHECK(notes[3].falls);
    CHECK_FALSE(notes[2].falls);
    CHECK(score_with("C4:16 | -:16v").parts.front().notes.front().falls);
}

TEST_CASE("a phrase can come several times") {
    CHECK(notes_of("$bar*2") == notes_of("$bar | $bar"));
}

TEST_CASE("a bass finds its root, fifth and octave from the chord's name") {
    CHECK(notes_of("rfU- .:12") == "0+1=36 1+1=43 2+2=48 16+1=40 17+1=47 18+2=52 ");
    CHECK(notes_of("P .:15 | .:16") == "0+1=36,43,48 ");
    const std::vector<Note> slashed = second_section_of(R"(like = "a", organ = "rf .:14")");
    CHECK(slashed[0].pitches == Pitches{38});
    CHECK(slashed[1].pitches == Pitches{41});
    CHECK(second_section_of(R"(like = "a", chords = "Db:16", organ = "r .:15")")[0].pitches == Pitches{37});
}

TEST_CASE("a section is like another but for what it says") {
    CHECK(second_section_of(R"(like = "a")")[0].pitches == Pitches{60});
    CHECK(second_section_of(R"(like = "a", bars = 3)").size() == 3);
    CHECK(second_section_of(R"(like = "a", organ = "D4:16")")[0].pitches == Pitches{62});
    CHECK_THROWS_WITH(score_with_section(R"(like = "b")"), test::contains("song.toml:7: 'b' is like itself"));
    CHECK_THROWS_WITH(score_with_section(R"(like = "c")"), test::contains("7: there is no section \"c\""));
}

TEST_CASE("transposing moves the notes and leaves the drums") {
    CHECK(second_section_of(R"(like = "a", transpose = 2)")[0].pitches == Pitches{62});
    CHECK(second_section_of(R"(like = "a", transpose = 2)", "toms")[0].pitches == Pitches{52});
}

TEST_CASE("a section's force swells from its start to its end") {
    const std::vector<Note> notes =
        second_section_of(R"(like = "a", force = [0.5, 1], organ = "C4:8! C4:8!")");
    CHECK(notes[0].force == Approx(0.5));
    CHECK(notes[1].force == Approx(0.75));
}

TEST_CASE("the form lays sections end to end") {
    const Score score = score_with("C4:16 | .:16");
    CHECK(score.samples() == samples_in(8));
    CHECK(score.parts.front().notes.back().step == 32);
}

TEST_CASE("a note outside the key must be in the chord, or lead on by a semitone") {
    CHECK_NOTHROW(score_with("C4:16 | G#4:16"));
    CHECK_NOTHROW(score_with("F#4:2 G4:14"));
    CHECK_THROWS_WITH(score_with("G#4:16"), test::contains("has Ab in bar 1"));
    CHECK_THROWS_WITH(score_with("F#4:2 A4:14"), test::contains("neither the key nor the chord"));
    CHECK_THROWS_WITH(score_with("F#4:8 G4:8"), test::contains("neither the key nor the chord"));
}

TEST_CASE("no shipped score has a wrong note, and each song has a title and lasts two to three minutes") {
    const std::filesystem::path folder = test::assets_folder() / "music";
    const Band band = read_band(TomlValue::read(folder / "band.toml"));
    for (const std::filesystem::path& file : files_in(folder / "scores", ".toml")) {
        INFO(file);
        const Score score = read_score(TomlValue::read(file), band);
        CHECK_FALSE(score.title.empty());
        CHECK(std::ranges::none_of(score.parts, [](const Part& part) { return part.notes.empty(); }));
        if (!is_piece(file.stem().string())) {
            CHECK(score.samples() >= samples_in(120));
            CHECK(score.samples() <= samples_in(180));
        }
    }
}

TEST_CASE("a faulty line of music is refused with its place and cause") {
    const auto [line, cause] = GENERATE(table<std::string, std::string>({
        {"C4:16 | C4:15", "15 sixteenths in bar 2"},
        {"", "0 sixteenths in bar 1"},
        {"$bar | $bar | $bar", "does not fit into 2 bars"},
        {"H4:16", "no note or chord"},
        {"C4:0", "must be 1 to 16"},
        {".:8 -:8", "holds no note"},
        {"4... .:12", "strikes nothing"},
        {">C4:16", "slides from no note"},
        {"$bar*0", "1 to 64 times"},
        {"$tune", "no phrase"},
        {"$loop", "contain itself"},
    }));
    CHECK_THROWS_WITH(score_with(line), test::contains("song.toml:11: 'organ'") && test::contains(cause));
}

TEST_CASE("a part needs an instrument, and a sustained sound a release") {
    CHECK_THROWS_WITH(score_with("$bar", "tuba"), test::contains("not in the band"));
    CHECK_THROWS_WITH(read_band(TomlValue::parse(
                          "format = 1\ndrone.layer = [{ wave = 'saw', loudness.sustain = 1 }]", "b.toml")),
                      test::contains("needs a release"));
}

TEST_CASE("a mistyped line of music is either refused or stays within the song") {
    constexpr std::string_view marks = "ACG#b0479:+/!?.-xo|$ >v*rU";
    Random random(1);
    int refused = 0;
    for (int trial = 0; trial < 300; ++trial) {
        std::string line = "/A4:3! .:5 C4+E5:8 | -:4 x-o2 $half";
        const std::size_t place = random.below(line.size());
        line[place] = marks[random.below(marks.size())];
        try {
            const Score score = score_with(line);
            const Note& last = score.parts.front().notes.back();
            CHECK(last.step + last.length <= score.steps);
        } catch (const FileError&) {
            ++refused;
        }
    }
    CHECK(refused > 150);
}

} // namespace sundrift::bake::music
