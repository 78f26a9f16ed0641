#include "score.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace sundrift::bake::music {
namespace {

constexpr std::array<std::string_view, octave> key_names{"C",  "Db", "D",  "Eb", "E",  "F",
                                                         "F#", "G",  "Ab", "A",  "Bb", "B"};
constexpr std::array major_scale{0, 2, 4, 5, 7, 9, 11};
constexpr int longest_passing_note = 2; // sixteenths
constexpr double longest_song = 600;    // s
constexpr std::array<std::string_view, 6> section_settings{"like",   "bars",  "key",
                                                           "chords", "force", "transpose"};
constexpr Limits force_limits{0.2, 1.2};
constexpr Limits transposition_limits{-6, 6}; // semitones

Part read_part(const TomlValue& table, const Band& band) {
    table.allow_keys({"instrument", "shift", "level", "pan", "low_cut", "drive", "pump", "chorus", "echo",
                      "spring", "reverb"});
    const TomlValue* named = table.find("instrument");
    const std::string& instrument = named != nullptr ? named->text() : table.key();
    if (!band.contains(instrument)) {
        refuse(table, fmt::format("is for \"{}\", which is not in the band", instrument));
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
           (chord != nullptr && std::ranges::any_of(chord->pitches, matches)) ||
           (chord != nullptr && chord->footing && matches(chord->footing->root));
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
                refuse(source, fmt::format("has {} in bar {}, which is in neither the key nor the chord",
                                           key_names[pitch % octave], note.step / steps_per_bar + 1));
            }
        }
    }
}

/// A section's own entries, and those that it takes from the sections that it is `like`.
class Section {
public:
    Section(const TomlValue& sections, const TomlValue& name) : table_(&named(sections, name)) {
        const TomlValue* table = table_;
        for (std::size_t depth = 0; table != nullptr; ++depth) {
            if (depth > sections.members().size()) {
                refuse(*table_, "is like itself");
            }
            for (const TomlValue& entry : table->members()) {
                entries_.emplace(entry.key(), &entry);
            }
            const TomlValue* like = table->find("like");
            table = like != nullptr ? &named(sections, *like) : nullptr;
        }
    }

    const TomlValue* find(const std::string& key) const {
        return entries_.contains(key) ? entries_.at(key) : nullptr;
    }
    const TomlValue& at(const std::string& key) const {
        return entries_.contains(key) ? *entries_.at(key) : table_->at(key);
    }

    std::vector<const TomlValue*> lines() const {
        std::vector<const TomlValue*> found;
        for (const auto& [key, entry] : entries_) {
            if (std::ranges::find(section_settings, key) == section_settings.end()) {
                found.push_back(entry);
            }
        }
        return found;
    }

private:
    static const TomlValue& named(const TomlValue& sections, const TomlValue& name) {
        const TomlValue* table = sections.find(name.text());
        if (table == nullptr) {
            name.fail(fmt::format("there is no section \"{}\"", name.text()));
        }
        return *table;
    }

    const TomlValue* table_;
    std::map<std::string, const TomlValue*> entries_;
};

/// How hard the band plays at the start of a section, and at its end.
std::pair<double, double> read_force(const TomlValue* force) {
    if (force == nullptr) {
        return {1, 1};
    }
    if (force->is_list()) {
        return {force->list(2)[0].number(force_limits), force->list(2)[1].number(force_limits)};
    }
    return {force->number(force_limits), force->number(force_limits)};
}

void append_section(Score& score, const Section& section, Vocabulary vocabulary, int transposition) {
    const int bars = section.at("bars").integer({1, 64});
    const int steps = bars * steps_per_bar;
    const auto key = static_cast<int>(section.at("key").choice(key_names));
    const auto [first_force, last_force] = read_force(section.find("force"));
    if (const TomlValue* transpose = section.find("transpose")) {
        transposition += transpose->integer(transposition_limits);
    }
    const std::vector<Note> harmony = read_line(section.at("chords"), bars, vocabulary);
    vocabulary.harmony = harmony;
    vocabulary.phrases["chords"] = section.at("chords").text();

    for (const TomlValue* line : section.lines()) {
        const auto part = std::ranges::find(score.parts, line->key(), &Part::name);
        if (part == score.parts.end()) {
            refuse(*line, "is not one of the parts");
        }
        vocabulary.drums = part->instrument.drums;
        std::vector<Note> notes = read_line(*line, bars, vocabulary);
        if (vocabulary.drums.empty()) {
            check_for_wrong_notes(*line, notes, key, harmony);
        }
        for (Note& note : notes) {
            for (int& pitch : note.pitches) {
                pitch += vocabulary.drums.empty() ? transposition : 0;
            }
            note.force *= first_force + (last_force - first_force) * note.step / steps;
            note.step += score.steps;
            part->notes.push_back(std::move(note));
        }
    }
    score.steps += steps;
}

} // namespace

Score read_score(const TomlValue& root, const Band& band) {
    root.require_format(1);
    root.allow_keys({"format", "title", "tempo", "swing", "transpose", "ring", "form", "parts", "chords",
                     "phrases", "sections"});
    Score score{.tempo = root.at("tempo").number({40, 240}), .swing = root.number_or("swing", 0, {0, 0.5})};
    if (const TomlValue* title = root.find("title")) {
        score.title = title->text();
    }
    if (const TomlValue* ring = root.find("ring")) {
        score.ring = ring->number({0.1, 10});
    }
    for (const TomlValue& part : root.at("parts").members()) {
        score.parts.push_back(read_part(part, band));
    }
    const Vocabulary vocabulary = read_vocabulary(root);
    const int transposition = root.integer_or("transpose", 0, transposition_limits);
    for (const TomlValue& name : root.at("form").list()) {
        append_section(score, Section(root.at("sections"), name), vocabulary, transposition);
        if (score.samples() > samples_in(longest_song)) {
            refuse(root.at("form"), fmt::format("lasts over {} seconds", longest_song));
        }
    }
    if (score.steps == 0) {
        refuse(root.at("form"), "names no section");
    }
    return score;
}

} // namespace sundrift::bake::music
