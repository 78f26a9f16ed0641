#pragma once

#include "demonstration.hpp"
#include "sundrift/game/game.hpp"
#include "sundrift/input/controls.hpp"

#include <memory>
#include <optional>

namespace sundrift::game {

/// What outlasts any one screen.
struct Shared {
    const Content& content;
    const render::Art& art;
    Profile& profile;
    Presentation presentation;
    Radio radio{content, profile.settings.radio};
    LetterLabels letters;
    input::Controls controls;
    std::vector<audio::CueEvent> cues; ///< raised since the sound was last taken
    Demonstration demo{content, art};
    std::unique_ptr<StagedRace> staged; ///< the latest race that the player began
};

/// Where and when a frame is drawn.
struct FrameTarget {
    PixelRect view;
    double share = 0; ///< of the way from the last tick but one to the last
    render::DrawList& list;
};

class Screen;

/// The screen to change to: nothing to stay, and a null screen to quit.
using Transition = std::optional<std::unique_ptr<Screen>>;

class Screen {
public:
    explicit Screen(Shared& shared) : shared_(shared) {}
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    virtual Transition act(input::Action action) = 0;
    /// Whether it takes a typed character, whose key then does nothing else.
    virtual bool type(char /*character*/) { return false; }
    virtual Transition tick(CarInput input) = 0;
    virtual void draw(const FrameTarget& target) = 0;
    /// Sets the cars and the music, if there is more to hear than the title theme.
    virtual void listen(audio::Soundscape& /*sound*/) const {}

protected:
    Shared& shared() const { return shared_; }
    StagedRace& staged() const { return *shared_.staged; }
    StagedRace& demo() const { return shared_.demo.race(); }

    void play_cue(audio::Cue cue) const { shared_.cues.push_back({cue}); }
    /// Begins the latest race again, unless its high score has yet to be signed.
    std::unique_ptr<Screen> race_again() const;

    /// Paints a race's world, with the overlay if that is on. Gives the race time of the frame.
    double draw_world(StagedRace& staged_race, const FrameTarget& target) const;

private:
    Shared& shared_;
};

std::unique_ptr<Screen> title_screen(Shared& shared);
/// The choice of car, paint, gears, music and difficulty for a race.
std::unique_ptr<Screen> garage_screen(Shared& shared, const RaceRequest& request);
std::unique_ptr<Screen> scores_screen(Shared& shared);
/// Begins a new race.
std::unique_ptr<Screen> race_screen(Shared& shared, const RaceRequest& request);
// These carry on with the race that has been begun.
std::unique_ptr<Screen> race_screen(Shared& shared);
std::unique_ptr<Screen> pause_screen(Shared& shared);
std::unique_ptr<Screen> ending_screen(Shared& shared, const Ending& ending);
std::unique_ptr<Screen> results_screen(Shared& shared);

} // namespace sundrift::game
