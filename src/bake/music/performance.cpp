#include "performance.hpp"

#include "sundrift/core/ramps.hpp"

#include <algorithm>

namespace sundrift::bake::music {
namespace {

constexpr std::size_t block_samples = 16; // envelopes, pitch and cutoff are worked out this often
constexpr double middle_c_hz = 261.63;
constexpr int cents_per_semitone = 100;
constexpr double unison_width = 0.8;   // the pan of the outermost copies
constexpr double force_exponent = 1.5; // from how hard a note is played to its amplitude

constexpr double timing_looseness = 0.003; // s
constexpr double touch_looseness = 0.07;
constexpr double breath = 0.018;        // s between the end of a note and the next step
constexpr double upstroke_force = 0.85; // beside a downstroke, in a tremolo

constexpr double scoop_semitones = -1.6;
constexpr double scoop_time = 0.04;  // s, a time constant
constexpr double slide_time = 0.022; // s, a time constant
constexpr double fall_semitones = -7;
constexpr double fall_lead = 0.14; // s before the note ends, or halfway through a short one
constexpr double fall_time = 0.26; // s
constexpr double vibrato_hz = 5.4;
constexpr double vibrato_from = 0.16; // s
constexpr double vibrato_full = 0.5;  // s

/// One pitch of one note, as it is played.
struct Stroke {
    double start = 0; ///< s
    double held = 0;  ///< s
    double hz = 0;
    double force = 0;
    double scoop = 0;   ///< semitones
    double slide = 0;   ///< semitones
    double fall = 0;    ///< semitones
    double vibrato = 0; ///< cents
};

/// One of a layer's unison copies.
struct Copy {
    Oscillator oscillator;
    double ratio;
    Stereo gain;
};

double hz_of(int pitch) {
    constexpr int a4 = 69;
    constexpr double a4_hz = 440;
    return a4_hz * std::exp2((pitch - a4) / double{octave});
}

std::vector<Copy> copies_of(const Layer& layer, double hz, const Wavetables& tables, Random& random) {
    std::vector<Copy> copies;
    for (int i = 0; i < layer.unison; ++i) {
        const double side = layer.unison == 1 ? 0 : 2.0 * i / (layer.unison - 1) - 1;
        const double ratio = std::exp2(side * layer.detune / (octave * cents_per_semitone));
        copies.push_back({Oscillator(layer, hz * ratio, tables, Random(random.bits())), ratio,
                          panned(unison_width * side) * (1 / std::sqrt(layer.unison))});
    }
    return copies;
}

double semitones_off(const Layer& layer, const Stroke& stroke, double seconds) {
    const double vibrato =
        smooth_ramp(vibrato_from, vibrato_full, seconds) * stroke.vibrato / cents_per_semitone;
    const double fallen =
        smooth_ramp(0.0, fall_time, seconds - std::max(stroke.held / 2, stroke.held - fall_lead));
    return stroke.fall * fallen + layer.bend * std::exp(-seconds / layer.bend_time) +
           stroke.scoop * std::exp(-seconds / scoop_time) + stroke.slide * std::exp(-seconds / slide_time) +
           vibrato * std::sin(full_turn * vibrato_hz * seconds);
}

void play_layer(Loop& loop, const Layer& layer, const Stroke& stroke, const Wavetables& tables,
                Random& random) {
    const double base_hz = stroke.hz * layer.ratio;
    const double base_cutoff = layer.cutoff * std::pow(stroke.hz / middle_c_hz, layer.follow);
    const double level = layer.level * std::pow(stroke.force, force_exponent);
    std::vector<Copy> copies = copies_of(layer, base_hz, tables, random);
    Filter filter(layer.pass, base_cutoff, layer.q);

    std::size_t place = samples_in(stroke.start + layer.delay) % loop.size();
    double gain = 0;
    const std::size_t length = samples_in(layer.loudness.length(stroke.held));
    for (std::size_t done = block_samples; done <= length; done += block_samples) {
        const double seconds = static_cast<double>(done) / sample_rate;
        const double tone = layer.tone.at(seconds, stroke.held) * stroke.force;
        const double hz = base_hz * std::exp2(semitones_off(layer, stroke, seconds) / octave);
        const double gain_step = (level * layer.loudness.at(seconds, stroke.held) - gain) / block_samples;
        filter.tune(base_cutoff * std::exp2(layer.sweep * tone));

        for (std::size_t i = 0; i < block_samples; ++i) {
            Stereo sample;
            for (Copy& copy : copies) {
                sample += copy.gain * copy.oscillator.step(hz * copy.ratio, layer.fm_depth * tone);
            }
            gain += gain_step;
            loop[place] += filter(sample) * gain;
            place = place + 1 == loop.size() ? 0 : place + 1;
        }
    }
}

/// The notes with each tremolo spelt out as sixteenths, picked down and up in turn.
std::vector<Note> picked(std::span<const Note> written) {
    std::vector<Note> notes;
    for (const Note& note : written) {
        if (!note.tremolo) {
            notes.push_back(note);
            continue;
        }
        for (int i = 0; i < note.length; ++i) {
            notes.push_back({.step = note.step + i,
                             .pitches = note.pitches,
                             .force = note.force * (i % 2 == 0 ? 1 : upstroke_force)});
        }
    }
    return notes;
}

} // namespace

Loop perform(const Part& part, const Score& score, const Wavetables& tables) {
    Loop loop(score.samples());
    const auto seconds_at = [&score](int step) {
        return (step + step % 2 * score.swing) * score.step_seconds();
    };
    for (const Note& note : picked(part.notes)) {
        Random random(note.step,
                      note.pitches.front()); // so that editing one note leaves the rest as they were
        Stroke stroke{.start = seconds_at(note.step) + random.between(0, 2 * timing_looseness),
                      .held = seconds_at(note.step + note.length) - seconds_at(note.step) - breath,
                      .scoop = note.scooped ? scoop_semitones : 0,
                      .slide = static_cast<double>(note.slide),
                      .fall = note.falls ? fall_semitones : 0,
                      .vibrato = part.instrument.vibrato};
        for (const int pitch : note.pitches) {
            stroke.hz = hz_of(pitch + part.shift);
            stroke.force = note.force * random.between(1 - touch_looseness, 1 + touch_looseness);
            for (const Layer& layer : part.instrument.layers) {
                play_layer(loop, layer, stroke, tables, random);
            }
            stroke.start += part.instrument.strum;
        }
    }
    return loop;
}

} // namespace sundrift::bake::music
