#include "sundrift/roadworks/generator.hpp"

#include "sundrift/track/track_writer.hpp"

namespace sundrift::roadworks {

track::TrackFile generate_circuit(const CircuitWish& wish, std::span<const track::Theme> themes) {
    track::TrackFile track;
    track.name = "Circuit " + std::to_string(wish.seed);
    track.theme = wish.theme != nullptr ? wish.theme : &themes[wish.seed % themes.size()];
    track.points = {{{0, 0, 0}}, {{400, 6, 0}}, {{600, 12, 300}}, {{300, 4, 600}}, {{-200, 0, 400}}};
    return track::parse_track(track::track_text(track), "circuit-" + std::to_string(wish.seed), themes);
}

} // namespace sundrift::roadworks
