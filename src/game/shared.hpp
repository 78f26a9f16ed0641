#pragma once

#include "demonstration.hpp"
#include "haptics.hpp"
#include "medals.hpp"
#include "notice.hpp"
#include "replay_shelf.hpp"
#include "sundrift/game/game.hpp"
#include "sundrift/input/controls.hpp"
#include "sundrift/roadworks/generator.hpp"

#include <functional>
#include <map>
#include <memory>
#include <optional>

namespace sundrift::game {

/// Makes a screen to go on to, or back to. It outlives the screen that made it, so it must not capture that.
using NextScreen = std::function<std::unique_ptr<Screen>()>;

/// A part of the last frame, in pixels, where a click stands for an action.
struct Hotspot {
    render::Box box;
    input::Action action{};
};

/// What outlasts any one screen.
struct Shared {
    const Content& content;
    const render::Art& art;
    Profile& profile;
    Presentation presentation;
    Radio radio{content, profile.settings.radio};
    Locale locale;
    input::Controls controls;
    std::vector<audio::CueEvent> cues; ///< raised since the sound was last taken
    Demonstration demo{content, art, profile.settings.view};
    ReplayShelf replays{content, profile.folder, profile.warn};
    MedalTable medals{content};
    std::map<const track::TrackFile*, RuleStamp> stamps; ///< of the game's tracks, once they are worked out
    std::unique_ptr<StagedRace> staged;                  ///< the latest race that the player began
    Phrasebook words;          ///< in the player's language, which may change between frames
    std::size_t title_row = 0; ///< that was last chosen
    Haptics haptics;
    std::vector<Hotspot> hotspots;
    NextScreen chosen_on;         ///< where the latest race was chosen; empty if `choice_screen` knows
    RaceChoices choices_at_start; ///< of the latest race
    PixelSize frame_size;         ///< of the last frame
    Notice notice;
    std::optional<roadworks::CircuitWish> wish; ///< for the latest random circuit
    std::map<std::string, int> laps;            ///< that were set for single races, by the tracks' ids
    std::filesystem::path surveys;              ///< the folder that was last looked in for a road to import

    /// Where the mouse is, in the last frame's pixels.
    render::Point pointer() const;
};

} // namespace sundrift::game
