#pragma once

#include "band.hpp"
#include "notation.hpp"

#include <optional>
#include <string>
#include <vector>

namespace sundrift::bake::music {

/// One player: an instrument, its place in the mix, and its notes through the whole song.
struct Part {
    std::string name;
    Instrument instrument;
    int shift = 0;    ///< semitones from the written pitch
    double level = 0; ///< LU from the song's loudness, while the part plays
    double pan = 0;
    double low_cut = 25; ///< Hz
    double drive = 0;    ///< how hard it is played through an amplifier, 0..1; at 0 there is none
    double pump = 0;     ///< how far it ducks on each beat, 0..1
    double chorus = 0;   ///< this and the next three are gains beside the dry sound, 0..1
    double echo = 0;
    double spring = 0;
    double reverb = 0;
    std::vector<Note> notes;
};

struct Score {
    std::string title;
    double tempo = 120; ///< beats a minute
    double swing = 0;   ///< how late every second sixteenth is, in sixteenths
    int steps = 0;
    std::optional<double> ring; ///< s for which it dies away after its last bar; empty if it loops
    std::vector<Part> parts;

    double step_seconds() const { return 60 / tempo / steps_per_beat; }
    std::size_t samples() const {
        return static_cast<std::size_t>(
            std::llround((steps * step_seconds() + ring.value_or(0)) * sample_rate));
    }
};

/// Throws `FileError`, also for a note that is not in the key, not in the chord, and not passing between.
Score read_score(const TomlValue& root, const Band& band);

} // namespace sundrift::bake::music
