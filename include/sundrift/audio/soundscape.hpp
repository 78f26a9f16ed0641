#pragma once

#include "sundrift/audio/volumes.hpp"

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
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
    bump,   ///< a knock that costs only speed
    rail,   ///< the same against a barrier
    crash,  ///< one that spins the car
    tumble, ///< one that rolls it
    landing,
    pass_by, ///< the air of another car, as it goes past
    near_miss,
    boost_ready,
    boost,
    pickup,
    rocket_fired,
    rocket_hit,
    quarry_hurt,
    rewind, ///< raise it once, as time begins to run backwards
    menu_move,
    menu_select,
    menu_back,
};

struct CueEvent {
    Cue cue = Cue::menu_move;
    float strength = 1; ///< 0..1
    float pan = 0;      ///< -1 (left) to 1
};

inline constexpr std::size_t max_listeners = 4;
inline constexpr std::size_t max_passing_cars = 8;

/// What a listener's own car is doing, as far as the ear can tell. Values are in 0..1 unless they say so.
struct CarSound {
    std::string_view body; ///< its name in `cars.toml`, which chooses the engine
    float volume = 0;      ///< of all the rest; 0 is silence
    float pan = 0;         ///< -1 (left) to 1: where its view is on a split screen
    int gear = 1;
    float revs = 0; ///< from idle to the red line, and up to 1.2 beyond it
    float load = 0; ///< how hard the engine pulls
    float boost = 0;
    float speed = 0; ///< share of top speed, up to 1.3
    float slipstream = 0;
    float skid = 0; ///< how hard the tyres work; their grip ends at a half
    float drift = 0;
    float kerb = 0;
    float dirt = 0;
    float scrape = 0; ///< against a guard rail
    float edge = 0;   ///< -1 (left) to 1: the side that the kerb, dirt or rail is on
    float wet = 0;    ///< the road
    float tunnel = 0;
};

/// A rival or a car of the traffic, as the nearest listener hears it. Both drive along the road.
struct PassingCar {
    std::uint32_t id = 0; ///< the same from frame to frame
    std::string_view body;
    float volume = 0;
    float pan = 0; ///< the listener's
    float revs = 0;
    float load = 0;
    float right = 0; ///< of the listener, m
    float ahead = 0;
    float speed = 0; ///< m/s
    float listener_speed = 0;
    float tunnel = 0;
};

/// Each is in 0..1.
struct WeatherSound {
    float rain = 0;
    float gale = 0;
};

enum class Music : std::uint8_t { playing, quiet, paused };

/// The music that suits a screen.
enum class Occasion : std::uint8_t { title, driving, goal, game_over, podium };

/// What a song does at the end of its file.
enum class Finish : std::uint8_t {
    loop,
    stop,
    fade, ///< for one that was written to loop, and so has no ending of its own
};

/// One playing of a file of music. When another interrupts it, it carries on from there if it is asked for
/// next.
struct Song {
    std::filesystem::path file; ///< empty for silence
    Finish finish = Finish::loop;
    std::uint32_t turn = 0; ///< tells a new playing of the same file from the last

    bool operator==(const Song&) const = default;
};

/// The device's news that a song is no longer playing.
struct SongEnd {
    Song song;
    std::string fault; ///< why it cannot be played, with the file's name; empty if it played to its end
};

/// What the game wants heard in one frame.
struct Soundscape {
    std::vector<CarSound> cars;      ///< one for each listener
    std::vector<PassingCar> passing; ///< the nearest first
    WeatherSound weather;
    Music music = Music::playing;
    Occasion occasion = Occasion::title;
    bool hushed = false; ///< nothing at all is heard, while the window is not in front
    Volumes volumes;
    Song song;                  ///< the radio's choice for the occasion
    std::vector<CueEvent> cues; ///< those that begin in this frame
};

/// Another car is not heard from further than this, m.
inline constexpr float earshot = 110;

} // namespace sundrift::audio
