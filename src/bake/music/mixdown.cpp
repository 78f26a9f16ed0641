#include "mixdown.hpp"

#include "effects.hpp"
#include "loudness.hpp"
#include "performance.hpp"
#include "sundrift/core/ramps.hpp"

namespace sundrift::bake::music {
namespace {

constexpr int echo_steps = 3;         // a dotted eighth
constexpr double filter_memory = 0.5; // s
constexpr double longest_tail = 6;    // s, of a note and its echoes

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

Loop loop_of(const Score& score) {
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
    return mix;
}

/// A piece that ends is a loop with a rest so long that nothing comes round again, cut short and faded.
Loop piece_of(const Score& score) {
    Score rested = score;
    rested.ring.reset();
    const double bar_seconds = steps_per_bar * score.step_seconds();
    rested.steps += steps_per_bar * static_cast<int>(std::ceil((*score.ring + longest_tail) / bar_seconds));
    Loop mix = loop_of(rested);
    mix.resize(score.samples());
    const std::size_t fade = samples_in(*score.ring);
    for (std::size_t left = 0; left < fade; ++left) {
        Stereo& sample = mix[mix.size() - 1 - left];
        sample = sample * smooth_ramp(0.0, static_cast<double>(fade), static_cast<double>(left));
    }
    return mix;
}

} // namespace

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

Loop mix_down(const Score& score) {
    Loop mix = score.ring ? piece_of(score) : loop_of(score);
    set_loudness(mix, song_lufs);
    limit(mix, song_ceiling);
    return mix;
}

} // namespace sundrift::bake::music
