#pragma once

#include "passing_cars.hpp"
#include "sundrift/audio/soundscape.hpp"

#include <array>
#include <span>

namespace sundrift::audio {

/// A soundscape as the sound thread takes it: of a fixed size, with every value in range and every engine
/// looked up.
struct Orders {
    struct Seat {
        CarSound car;
        const EngineTone* engine = nullptr; ///< null for an empty seat
    };

    std::array<Seat, max_listeners> seats;
    std::array<Passer, max_passing_cars> passers;
    std::size_t passer_count = 0;
    WeatherSound weather;
    // Gains.
    float master = 0;
    float music = 0;
    float engines = 0;
    float effects = 0;
};

/// `tones` has one for each of the book's engines.
Orders orders_for(const Soundscape& soundscape, const EngineBook& book, std::span<const EngineTone> tones);

/// The same cue with its values in range.
CueEvent checked(const CueEvent& event);

} // namespace sundrift::audio
