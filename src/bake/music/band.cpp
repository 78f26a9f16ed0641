#include "band.hpp"

#include "sundrift/core/ramps.hpp"

#include <array>

namespace sundrift::bake::music {
namespace {

constexpr double time_constants_to_silence = 8; // -70 dB

constexpr std::array<std::string_view, 6> wave_names{"sine", "saw", "pulse", "string", "metal", "noise"};
constexpr std::array<std::string_view, 4> pass_names{"all", "low", "band", "high"};

constexpr Limits time_limits{0.0005, 10};
constexpr Limits ratio_limits{0.1, 32};

Envelope read_envelope(const TomlValue& table) {
    table.allow_keys({"attack", "decay", "sustain", "release"});
    Envelope envelope;
    envelope.attack = table.number_or("attack", envelope.attack, time_limits);
    envelope.decay = table.number_or("decay", envelope.decay, time_limits);
    envelope.sustain = table.number_or("sustain", envelope.sustain, {0, 1});
    envelope.release = table.number_or("release", envelope.release, time_limits);
    return envelope;
}

void read_filter(const TomlValue& table, Layer& layer) {
    table.allow_keys({"pass", "hz", "q", "follow", "sweep"});
    layer.pass = static_cast<Pass>(table.at("pass").choice(pass_names));
    layer.cutoff = table.at("hz").number({20, 20000});
    layer.q = table.number_or("q", layer.q, {0.3, 20});
    layer.follow = table.number_or("follow", layer.follow, {0, 1});
    layer.sweep = table.number_or("sweep", layer.sweep, {-6, 6});
}

Layer read_layer(const TomlValue& table) {
    table.allow_keys(
        {"wave", "level", "ratio", "delay", "unison", "detune", "loudness", "tone", "fm", "filter", "bend"});
    Layer layer;
    layer.wave = static_cast<Wave>(table.at("wave").choice(wave_names));
    layer.level = table.number_or("level", layer.level, {0.001, 10});
    layer.ratio = table.number_or("ratio", layer.ratio, ratio_limits);
    layer.delay = table.number_or("delay", layer.delay, {0, 1});
    layer.unison = table.integer_or("unison", layer.unison, {1, 8});
    layer.detune = table.number_or("detune", layer.detune, {0, 100});
    layer.loudness = read_envelope(table.at("loudness"));
    if (layer.loudness.sustain > 0 && layer.loudness.release == 0) {
        refuse(table.at("loudness"), "sustains, so it needs a release");
    }
    if (const TomlValue* tone = table.find("tone")) {
        layer.tone = read_envelope(*tone);
    }
    if (const TomlValue* fm = table.find("fm")) {
        fm->allow_keys({"ratio", "depth"});
        layer.fm_ratio = fm->at("ratio").number(ratio_limits);
        layer.fm_depth = fm->at("depth").number({0, 10});
    }
    if (const TomlValue* filter = table.find("filter")) {
        read_filter(*filter, layer);
    }
    if (const TomlValue* bend = table.find("bend")) {
        bend->allow_keys({"semitones", "time"});
        layer.bend = bend->at("semitones").number({-36, 36});
        layer.bend_time = bend->at("time").number(time_limits);
    }
    return layer;
}

Instrument read_instrument(const TomlValue& table) {
    table.allow_keys({"layer", "drums", "strum", "vibrato"});
    Instrument instrument{.strum = table.number_or("strum", 0, {0, 0.1}),
                          .vibrato = table.number_or("vibrato", 0, {0, 100})};
    if (const TomlValue* drums = table.find("drums")) {
        instrument.drums = read_pitches(*drums);
    }
    for (const TomlValue& layer : table.at("layer").list()) {
        instrument.layers.push_back(read_layer(layer));
    }
    return instrument;
}

} // namespace

double Envelope::at(double seconds, double held) const {
    const double sunk = lerp(sustain, 1.0, std::exp(-std::max(0.0, seconds - attack) / decay));
    const double let_go = release > 0 && seconds > held ? std::exp((held - seconds) / release) : 1;
    return smooth_ramp(0.0, attack, seconds) * sunk * let_go;
}

double Envelope::length(double held) const {
    const double by_decay = attack + decay * time_constants_to_silence;
    const double by_release = held + release * time_constants_to_silence;
    if (sustain > 0) {
        return by_release;
    }
    return release > 0 ? std::min(by_decay, by_release) : by_decay;
}

Band read_band(const TomlValue& root) {
    root.require_format(1);
    Band band;
    for (const TomlValue& member : root.members()) {
        if (member.key() != "format") {
            band[member.key()] = read_instrument(member);
        }
    }
    return band;
}

} // namespace sundrift::bake::music
