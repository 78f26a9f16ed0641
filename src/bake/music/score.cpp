#include "score.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace sundrift::bake::music {
namespace {

constexpr int octave = 12;
constexpr std::array<std::string_view, octave> key_names{"C",  "Db", "D",  "Eb", "E",  "F",
                                                         "F#", "G",  "Ab", "A",  "Bb", "B"};
constexpr std::array major_scale{0, 2, 4, 5, 7, 9, 11};
constexpr int longest_passing_note = 2; // sixteenths
constexpr double longest_song = 600;    // s

Part read_part(const TomlValue& table, const Band& band) {
    table.allow_keys({"instrument", "shift", "level", "pan", "low_cut", "drive", "pump", "chorus", "echo",
                      "spring", "reverb"});
    const TomlValue* named = table.find("instrument");
    const std::string& instrument = named != nullptr ? named->text() : table.key();
    if (!band.contains(instrument)) {
        table.fail(fmt::format("is for \"{}\", which is not in the band", instrument));
    }
    Part part{.name = table.key(), .instrument = band.at(instrument)};
    part.shift = table.integer_or("shift", part.shift, {-24, 24});
    part.level = table.at("level").number({-40, 0});
    part.pan = table.number_or("pan", part.pan, {-1, 1});
    part.low_cut = table.number_or("low_cut", part.low_cut, {20, 10000});
    part.drive = table.number_or("drive", part.drive, {0, 1});
    part.pump = table.number_or("pump", part.pump, {0, 1});
    part.chorus = table.number_or("chorus", part.chorus, {0, 1});
    part.echo = table.number_or("echo", part.echo, {0, 1});
    part.spring = table.number_or("spring", part.spring, {0, 1});
    part.reverb = table.number_or("reverb", part.reverb, {0, 1});
    return part;
}

Vocabulary read_vocabulary(const TomlValue& root) {
    Vocabulary vocabulary;
    for (const TomlValue& chord : root.at("chords").members()) {
        vocabulary.chords[chord.key()] = read_pitches(chord);
    }
    if (const TomlValue* phrases = root.find("phrases")) {
        for (const TomlValue& phrase : phrases->members()) {
            vocabulary.phrases[phrase.key()] = phrase.text();
        }
    }
    return vocabulary;
}

bool belongs(int pitch, int key, const Note* chord) {
    const auto matches = [pitch](int other) { return (pitch - other) % octave == 0; };
    return std::ranges::any_of(major_scale, [&](int degree) { return matches(key + degree); }) ||
           (chord != nullptr && std::ranges::any_of(chord->pitches, matches));
}

bool leads_by_a_semitone(int pitch, const Note& note, std::span<const Note> line) {
    const Note* next = note_at(line, note.step + note.length);
    return note.length <= longest_passing_note && next != nullptr &&
           std::ranges::any_of(next->pitches, [pitch](int other) { return std::abs(other - pitch) == 1; });
}

/// A slip of one character in a score is a wrong note, and easier to find here than by listening.
void check_for_wrong_notes(const TomlValue& source, std::span<const Note> line, int key,
                           std::span<const Note> harmony) {
    for (const Note& note : line) {
        for (const int pitch : note.pitches) {
            if (!belongs(pitch, key, note_at(harmony, note.step)) &&
                !leads_by_a_semitone(pitch, note, line)) {
                source.fail(fmt::format("has {} in bar {}, which is in neither the key nor the chord",
                                        key_names[pitch % octave], note.step / steps_per_bar + 1));
            }
        }
    }
}

void append_section(Score& score, const TomlValue& section, Vocabulary vocabulary) {
    const int bars = section.at("bars").integer({1, 64});
    const auto key = static_cast<int>(section.at("key").choice(key_names));
    const std::vector<Note> harmony = read_line(section.at("chords"), bars, vocabulary);
    vocabulary.harmony = harmony;
    vocabulary.phrases["chords"] = section.at("chords").text();

    for (const TomlValue& line : section.members()) {
        if (line.key() == "bars" || line.key() == "key" || line.key() == "chords") {
            continue;
        }
        const auto part = std::ranges::find(score.parts, line.key(), &Part::name);
        if (part == score.parts.end()) {
            line.fail("is not one of the parts");
        }
        vocabulary.drums = part->instrument.drums;
        std::vector<Note> notes = read_line(line, bars, vocabulary);
        if (vocabulary.drums.empty()) {
            check_for_wrong_notes(line, notes, key, harmony);
        }
        for (Note& note : notes) {
            note.step += score.steps;
            part->notes.push_back(std::move(note));
        }
    }
    score.steps += bars * steps_per_bar;
}

} // namespace

Score read_score(const TomlValue& root, const Band& band) {
    root.require_format(1);
    root.allow_keys({"format", "tempo", "swing", "form", "parts", "chords", "phrases", "sections"});
    Score score{.tempo = root.at("tempo").number({40, 240}), .swing = root.number_or("swing", 0, {0, 0.5})};
    for (const TomlValue& part : root.at("parts").members()) {
        score.parts.push_back(read_part(part, band));
    }
    const Vocabulary vocabulary = read_vocabulary(root);
    for (const TomlValue& name : root.at("form").list()) {
        append_section(score, root.at("sections").at(name.text()), vocabulary);
        if (score.samples() > samples_in(longest_song)) {
            root.at("form").fail(fmt::format("lasts over {} seconds", longest_song));
        }
    }
    if (score.steps == 0) {
        root.at("form").fail("names no section");
    }
    return score;
}

} // namespace sundrift::bake::music
