#pragma once

#include "shared.hpp"

#include <functional>
#include <memory>
#include <optional>

namespace sundrift::game {

/// Where and when a frame is drawn.
struct FrameTarget {
    PixelRect view;
    double share = 0; ///< of the way from the last tick but one to the last
    render::DrawList& list;
    render::TextLog* log = nullptr;
};

/// The screen to change to: nothing to stay, and a null screen to quit.
using Transition = std::optional<std::unique_ptr<Screen>>;

/// As `NextScreen`, for the number of players who have taken a seat.
using AfterJoining = std::function<std::unique_ptr<Screen>(std::size_t players)>;

/// What is seen behind a menu.
enum class Backdrop : std::uint8_t { demonstration, paused_race };

/// How a race comes into view.
enum class Entrance : std::uint8_t { plain, behind_a_curtain };

/// What a screen makes of a file that is dropped on the window.
enum class DropAnswer : std::uint8_t { welcome, mid_race, open_already, work_at_risk };

class Screen {
public:
    explicit Screen(Shared& shared) : shared_(shared) {}
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    virtual Transition act(input::Action action, input::Seat seat) = 0;
    /// Whether it takes an event for itself, which then raises no action.
    virtual bool intercept(const input::Event& /*event*/) { return false; }
    /// Whether it takes a typed character, whose key then does nothing else.
    virtual bool type(char /*character*/) { return false; }
    virtual Transition tick(const input::SeatInputs& inputs) = 0;
    virtual void draw(const FrameTarget& target) = 0;
    /// Sets the cars and the music, if there is more to hear than the title theme.
    virtual void listen(audio::Soundscape& /*sound*/) const {}
    /// Whether a person is driving a race, which then runs at the speed that they have set.
    virtual bool driving() const { return false; }
    virtual DropAnswer answer_drop(const std::filesystem::path& /*file*/) { return DropAnswer::welcome; }
    /// A screen that asks what to do before the window closes; null if nothing would be lost.
    virtual std::unique_ptr<Screen> ask_before_closing() { return nullptr; }

protected:
    Shared& shared() const { return shared_; }
    StagedRace& staged() const { return *shared_.staged; }
    StagedRace& demo() const { return shared_.demo.race(); }
    Settings& settings() const { return shared_.profile.settings; }

    const Phrasebook& words() const { return shared_.words; }
    /// As `Phrasebook::operator()`.
    template <class... Arguments>
    std::string say(std::string_view key, const Arguments&... arguments) const {
        return shared_.words(key, arguments...);
    }

    /// The whole frame, for menus.
    render::Canvas canvas_for(const FrameTarget& target) const;
    /// Any part of the frame, for a HUD of the size that the player has set. At the usual size the view is at
    /// least `layout` units. Drawing is confined to the view until the next canvas is made.
    render::Canvas hud_canvas(const FrameTarget& target, const PixelRect& view,
                              render::Point layout = render::usual_layout) const;

    void play_cue(audio::Cue cue) const { shared_.cues.push_back({cue}); }
    /// Begins the latest race again, unless its high score has yet to be signed.
    std::unique_ptr<Screen> race_again() const;
    /// Goes back to where the latest race was chosen.
    std::unique_ptr<Screen> choose_again() const;

    /// What is in the quarter of the screen that three players leave free.
    enum class Quarter : std::uint8_t { blank, running_order };

    /// Paints each player's view of a race, with the overlay if that is on. Gives the race time of the frame.
    double draw_world(StagedRace& staged_race, const FrameTarget& target,
                      Quarter spare = Quarter::blank) const;
    PixelRect view_of(const StagedRace& staged_race, std::size_t seat, const FrameTarget& target) const;

private:
    Shared& shared_;
};

std::unique_ptr<Screen> title_screen(Shared& shared);
/// The choice of a track for a request, which is for a race or a trial.
std::unique_ptr<Screen> track_screen(Shared& shared, const RaceRequest& request);
/// A generated circuit, to be raced as the request says.
std::unique_ptr<Screen> random_screen(Shared& shared, const RaceRequest& request, NextScreen back);
/// The choice of what to edit.
std::unique_ptr<Screen> workshop_screen(Shared& shared,
                                        const std::optional<std::filesystem::path>& last = {});
/// The choice of a surveyed road to import, from a folder or any that it leads to.
std::unique_ptr<Screen> import_screen(Shared& shared, const std::filesystem::path& folder, NextScreen back);
std::unique_ptr<Screen> cups_screen(Shared& shared, const Cup* last = nullptr);
/// The points so far in a cup that has been begun.
std::unique_ptr<Screen> standings_screen(Shared& shared, const Cup& cup);
std::unique_ptr<Screen> podium_screen(Shared& shared, const Cup& cup);
std::unique_ptr<Screen> cases_screen(Shared& shared, const Case* last = nullptr);
/// The choice between a race and a tour, for so many players.
std::unique_ptr<Screen> split_screen(Shared& shared, std::size_t players);
/// The screen on which a request was, or could have been, chosen.
std::unique_ptr<Screen> choice_screen(Shared& shared, const RaceRequest& request);
/// Each player's choice of car, paint and gears, and then the music and the terms of the race. With no
/// `back`, it goes back to the `choice_screen`.
std::unique_ptr<Screen> garage_screen(Shared& shared, const RaceRequest& request, NextScreen back = {});
std::unique_ptr<Screen> records_screen(Shared& shared, std::size_t selected = 0);
std::unique_ptr<Screen> scores_screen(Shared& shared);
std::unique_ptr<Screen> bests_screen(Shared& shared);
/// The replays that have been saved.
std::unique_ptr<Screen> shelf_screen(Shared& shared, std::size_t selected = 0);
/// Waits while a replay is run again to prove it, and then shows it. `file` is empty if it has not been
/// saved.
std::unique_ptr<Screen> verifying_screen(Shared& shared, replay::Replay recorded,
                                         const std::optional<std::filesystem::path>& file, NextScreen back,
                                         Backdrop backdrop = Backdrop::demonstration);
/// `saved` tells whether it has a file already.
std::unique_ptr<Screen> replay_screen(Shared& shared, std::shared_ptr<const replay::Screening> screening,
                                      bool saved, NextScreen back);
std::unique_ptr<Screen> options_screen(Shared& shared, NextScreen back,
                                       Backdrop backdrop = Backdrop::demonstration);
/// Steering, pedals and rumble, over a car to try them on.
std::unique_ptr<Screen> controls_screen(Shared& shared, NextScreen back, Backdrop backdrop);
/// One scheme's keys, buttons and axes.
std::unique_ptr<Screen> bindings_screen(Shared& shared, input::SchemeId scheme, NextScreen back,
                                        Backdrop backdrop);
/// Where two to four people each take a seat with their own controls.
std::unique_ptr<Screen> join_screen(Shared& shared, AfterJoining next, NextScreen back);
/// Begins a new race behind a curtain, which stands while its pictures are loaded. Leaving the race leads
/// back to `chosen_on`, if that is not empty.
std::unique_ptr<Screen> start_race(Shared& shared, const RaceRequest& request, NextScreen chosen_on = {});
/// Begins a new race at once.
std::unique_ptr<Screen> race_screen(Shared& shared, const RaceRequest& request);
// These carry on with the race that has been begun.
std::unique_ptr<Screen> race_screen(Shared& shared, Entrance entrance = Entrance::plain);
std::unique_ptr<Screen> pause_screen(Shared& shared, std::size_t selected = 0);
std::unique_ptr<Screen> ending_screen(Shared& shared, const Ending& ending);
std::unique_ptr<Screen> results_screen(Shared& shared);

} // namespace sundrift::game
