#pragma once

#include "filter.hpp"
#include "notation.hpp"

#include <map>
#include <string>
#include <vector>

namespace sundrift::bake::music {

/// Rises in `attack` seconds, sinks towards `sustain`, and dies away once the note is let go. `decay` and
/// `release` are time constants. Without a release, letting go changes nothing, as on a drum.
struct Envelope {
    double attack = 0.002;
    double decay = 1;
    double sustain = 0;
    double release = 0;

    double at(double seconds, double held) const;
    /// Until it is too faint to hear.
    double length(double held) const;
};

enum class Wave : std::uint8_t {
    sine, ///< which may be frequency-modulated
    saw,
    pulse,
    string, ///< plucked
    metal,  ///< a cloud of unrelated partials above the pitch
    noise,
};

/// One of the sounds that add up to an instrument.
struct Layer {
    Wave wave = Wave::sine;
    double level = 1;
    double ratio = 1;  ///< of its pitch to the note's
    double delay = 0;  ///< s
    int unison = 1;    ///< copies, spread from left to right
    double detune = 0; ///< cents, of the outermost copies
    Envelope loudness;
    Envelope tone; ///< drives `fm_depth` and `sweep`, as does the force of the note

    double fm_ratio = 1;
    double fm_depth = 0; ///< radians

    Pass pass = Pass::all;
    double cutoff = 1000; ///< Hz, for middle C
    double q = Filter::flat_q;
    double follow = 0; ///< octaves of cutoff for each octave of pitch
    double sweep = 0;  ///< octaves of cutoff at full tone

    double bend = 0;         ///< semitones off pitch at the start
    double bend_time = 0.02; ///< s, a time constant
};

struct Instrument {
    std::vector<Layer> layers;
    Pitches drums;      ///< empty for an instrument that plays notes
    double strum = 0;   ///< s between the notes of a chord
    double vibrato = 0; ///< cents, reached as a note is held
};

using Band = std::map<std::string, Instrument>;

/// Throws `FileError`.
Band read_band(const TomlValue& root);

} // namespace sundrift::bake::music
