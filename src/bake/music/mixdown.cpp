#include "mixdown.hpp"

#include "effects.hpp"
#include "loudness.hpp"
#include "performance.hpp"

namespace sundrift::bake::music {
namespace {

constexpr int steps_per_beat = 4;
constexpr int echo_steps = 3;         // a dotted eighth
constexpr double filter_memory = 0.5; // s

void add(Loop& bus, const Loop& sound, double gain = 1) {
    for (std::size_t i = 0; i < bus.size(); ++i) {
        bus[i] += sound[i] * gain;
    }
}

/// Gives back as much as the effect is sent, so a part's `reverb` and `spring` mean what they say.
void add_reverberation(Loop& mix, const Loop& bus, Loop (*effect)(Loop)) {
    if (const std::optional<double> sent = loudness_of(bus)) {
        Loop wet = effect(bus);
        set_loudness(wet, *sent);
        add(mix, wet);
    }
}

/// A part at its place and level in the mix.
Loop stem_of(const Part& part, const Score& score, const Wavetables& tables) {
    Loop stem = perform(part, score, tables);
    if (part.drive > 0) {
        overdrive(stem, part.drive);
    }
    pass_through(stem, filter_memory, Filter(Pass::high, part.low_cut));
    if (part.chorus > 0) {
        add(stem, chorus_of(stem), part.chorus);
    }
    if (part.pump > 0) {
        pump(stem, score.steps / steps_per_beat, part.pump);
    }
    const Stereo place = panned(part.pan);
    for (Stereo& sample : stem) {
        sample = {sample.left * place.left, sample.right * place.right};
    }
    set_loudness(stem, song_lufs + part.level);
    return stem;
}

} // namespace

Loop mix_down(const Score& score) {
    const Wavetables tables;
    Loop mix(score.samples());
    Loop to_echo(mix.size());
    Loop to_spring(mix.size());
    Loop to_reverb(mix.size());
    for (const Part& part : score.parts) {
        const Loop stem = stem_of(part, score, tables);
        add(mix, stem);
        add(to_echo, stem, part.echo);
        add(to_spring, stem, part.spring);
        add(to_reverb, stem, part.reverb);
    }
    add(mix, echo_of(to_echo, echo_steps * score.step_seconds()));
    add_reverberation(mix, to_spring, spring_of);
    add_reverberation(mix, to_reverb, reverb_of);

    set_loudness(mix, song_lufs);
    limit(mix, song_ceiling);
    return mix;
}

} // namespace sundrift::bake::music
