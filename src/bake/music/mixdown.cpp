#include "mixdown.hpp"

#include "effects.hpp"
#include "loudness.hpp"
#include "performance.hpp"

namespace sundrift::bake::music {
namespace {

constexpr int echo_steps = 3;         // a dotted eighth
constexpr double filter_memory = 0.5; // s

void add(Loop& bus, const Loop& sound, double gain = 1) {
    for (std::size_t i = 0; i < bus.size(); ++i) {
        bus[i] += sound[i] * gain;
    }
}

/// A part at its place and level in the mix.
Loop stem_of(const Part& part, const Score& score, const Wavetables& tables) {
    Loop stem = perform(part, score, tables);
    pass_through(stem, filter_memory, Filter(Pass::high, part.low_cut));
    if (part.chorus > 0) {
        add(stem, chorus_of(stem), part.chorus);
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
    Loop to_reverb(mix.size());
    for (const Part& part : score.parts) {
        const Loop stem = stem_of(part, score, tables);
        add(mix, stem);
        add(to_echo, stem, part.echo);
        add(to_reverb, stem, part.reverb);
    }
    add(mix, echo_of(to_echo, echo_steps * score.step_seconds()));

    // The hall gives back as much as it is sent, so a part's `reverb` means what it says.
    Loop reverb = reverb_of(to_reverb);
    if (const std::optional<double> sent = loudness_of(to_reverb)) {
        set_loudness(reverb, *sent);
    }
    add(mix, reverb);

    set_loudness(mix, song_lufs);
    limit(mix, song_ceiling);
    return mix;
}

} // namespace sundrift::bake::music
