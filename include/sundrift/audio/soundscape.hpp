#pragma once

#include "sundrift/audio/volumes.hpp"

#include <cstdint>
#include <vector>

namespace sundrift::audio {

enum class Cue : std::uint8_t {
    countdown,
    go,
    checkpoint,
    lap,
    low_time,
    goal,
    time_up,
    bump,  ///< car against car
    crash, ///< car against scenery
    landing,
    pass_by, ///< another car whooshes past
    near_miss,
    boost_ready,
    boost,
    menu_move,
    menu_select,
    menu_back,
};

struct CueEvent {
    Cue cue = Cue::menu_move;
    float strength = 1; ///< 0..1
    float pan = 0;      ///< -1 (left) to 1
};

/// What a car is doing, as far as the ear can tell. Every value is in 0..1.
struct CarSound {
    float volume = 0; ///< of all the rest; 0 is silence
    float revs = 0;   ///< from idle to the red line
    float load = 0;   ///< how hard the engine pulls
    float speed = 0;  ///< share of top speed
    float skid = 0;   ///< how near the tyres are to letting go
    float kerb = 0;
    float dirt = 0;
    float scrape = 0; ///< against a guard rail
};

enum class Music : std::uint8_t { playing, quiet, paused };

/// The music that suits a screen.
enum class Occasion : std::uint8_t { title, driving, goal, game_over, podium };

/// What the game wants heard in one frame.
struct Soundscape {
    CarSound car;
    Music music = Music::playing;
    Occasion occasion = Occasion::title;
    bool hushed = false; ///< nothing at all is heard, while the window is not in front
    Volumes volumes;
    std::size_t song = 0;       ///< among the assets' songs, in order of name
    std::vector<CueEvent> cues; ///< those that begin in this frame
};

} // namespace sundrift::audio
