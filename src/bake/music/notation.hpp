#pragma once

#include "sundrift/core/toml_value.hpp"

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

// The text in which lines of music are written; docs/music.md describes it. Faults throw `FileError`.
namespace sundrift::bake::music {

inline constexpr int steps_per_beat = 4;
inline constexpr int steps_per_bar = 16;
inline constexpr int octave = 12; ///< semitones

/// MIDI numbers: 60 is C4, middle C.
using Pitches = std::vector<int>;

/// What a bass plays under a chord.
struct Footing {
    int root = 0; ///< or the note after the slash, in a chord such as D/F#
    int fifth = 0;
};

struct Note {
    int step = 0;   ///< in sixteenths
    int length = 1; ///< in sixteenths
    Pitches pitches;
    double force = 0.8; ///< 0..1
    bool scooped = false;
    bool tremolo = false;           ///< struck afresh on each of its sixteenths
    int slide = 0;                  ///< semitones from its pitch to the one that it slides from
    bool falls = false;             ///< drops away at its end
    std::optional<Footing> footing; ///< of a named chord
};

/// What the words of a line can refer to.
struct Vocabulary {
    std::map<std::string, Pitches, std::less<>> chords;
    std::map<std::string, std::string, std::less<>> phrases;
    std::span<const Note> harmony; ///< the chords that a grid strikes
    Pitches drums;                 ///< what it strikes instead, if there are any
};

/// From names with spaces between, such as "Bb3 D4 F#4".
Pitches read_pitches(const TomlValue& value);

/// A line of whole bars, repeated to fill `bars`.
std::vector<Note> read_line(const TomlValue& value, int bars, const Vocabulary& vocabulary);

/// Throws `FileError` with a sentence whose subject is the value's key.
[[noreturn]] void refuse(const TomlValue& value, std::string_view predicate);

/// What sounds at a step; null in a rest.
const Note* note_at(std::span<const Note> notes, int step);

} // namespace sundrift::bake::music
