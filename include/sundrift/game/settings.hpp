#pragma once

#include "sundrift/audio/volumes.hpp"
#include "sundrift/game/assists.hpp"
#include "sundrift/input/schemes.hpp"
#include "sundrift/render/display_options.hpp"
#include "sundrift/render/speed_unit.hpp"
#include "sundrift/render/view_options.hpp"
#include "sundrift/sim/race_setup.hpp"

#include <string>

namespace sundrift::game {

/// How two players share the screen. Three and four take its quarters.
enum class Split : std::uint8_t { stacked, side_by_side };

/// What was last chosen before a race.
struct RaceChoices {
    std::string car;   ///< an id; empty for the first
    std::string paint; ///< a name; empty for the car's own
    sim::Gears gears = sim::Gears::automatic;
    sim::Difficulty difficulty = sim::Difficulty::normal;
    int rivals = 11; ///< 0..19
    bool catch_up = true;
    Split split = Split::stacked;
    std::string track; ///< the id of the last that was picked from the list

    bool operator==(const RaceChoices&) const = default;
};

/// The hints that have been given. Each is given once.
struct Lessons {
    bool steering = false;
    bool drift = false;
    bool boost = false;

    bool operator==(const Lessons&) const = default;
};

/// All that a player can set.
struct Settings {
    std::string language; ///< such as "es"; empty for the system's
    render::SpeedUnit speed_unit = render::SpeedUnit::kmh;
    double hud_size = 1; ///< 0.7..1.3
    render::DisplayOptions display;
    render::ViewOptions view;
    audio::Volumes volumes;
    std::string radio = "shuffle"; ///< or "off", or a song's id
    Assists assists;
    RaceChoices race;
    Lessons taught;
    input::ControlSettings controls;

    bool operator==(const Settings&) const = default;
};

} // namespace sundrift::game
