#pragma once

#include "sundrift/audio/soundscape.hpp"
#include "sundrift/game/profile.hpp"
#include "sundrift/game/race.hpp"
#include "sundrift/game/radio.hpp"
#include "sundrift/game/tick_clock.hpp"
#include "sundrift/input/actions.hpp"
#include "sundrift/input/rumble.hpp"
#include "sundrift/render/overlay.hpp"

#include <functional>
#include <memory>

namespace sundrift::game {

class Screen;
struct Shared;

/// How a race is shown.
struct Presentation {
    bool hud = true;
    bool overlay = false;
    render::Viewpoint viewpoint = render::Viewpoint::chase;
};

/// What the player's system says of them.
struct Locale {
    std::vector<std::string> languages; ///< such as "es", the most wanted first
    /// The character that a key types, if any. It may be left empty, for a US keyboard.
    std::function<std::string(input::Key)> key_label;
};

/// The whole game with no window: events and time go in, pictures and sound come out. It only passes them to
/// the screen that is showing.
class Game {
public:
    /// Opens at the title, or with a request on that race's start line. The content, art and profile must
    /// outlive it.
    Game(const Content& content, const render::Art& art, Profile& profile,
         const std::optional<RaceRequest>& request, Presentation presentation = {});
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;
    ~Game();

    void set_locale(Locale locale);
    /// Gives so many people their usual controls: the two halves of the keyboard, and pads.
    void seat_players(std::size_t players);
    /// Goes to the viewer, and ends when the player leaves that.
    void watch(std::shared_ptr<const replay::Screening> screening);
    /// Goes to the editor, with a track or a surveyed road. A file that is not there yet, or none, begins a
    /// new circuit. Throws `FileError`.
    void edit(const std::optional<std::filesystem::path>& file);
    void handle(const input::Event& event);
    /// Runs the ticks that fall due in a frame of this length.
    void advance(std::chrono::nanoseconds elapsed);
    /// Replaces `list` with the present moment, for an output of this size.
    void draw(PixelSize size, render::DrawList& list, render::TextLog* log = nullptr);
    /// What should be heard now, with the cues raised since the last call.
    audio::Soundscape take_sound();
    /// How each pad that drives a car should shake now. It lasts until the next call.
    std::span<const input::PadRumble> rumbles();
    /// Adds to the overlay's graph.
    void note_frame(render::FrameTime frame);

    bool running() const { return screen_ != nullptr; }
    Radio& radio();
    /// The latest race that the player began; null before the first.
    const Race* latest_race() const;

private:
    void act(input::Command command);
    /// Passes on what the controls have asked for.
    void obey();
    void follow_settings();
    void choose_language();

    std::unique_ptr<Shared> shared_;
    std::unique_ptr<Screen> screen_;
    TickClock clock_;
    std::vector<render::FrameTime> frames_;
    std::vector<input::PadRumble> rumbles_;
    std::optional<std::string> language_setting_; ///< for which the words were last chosen
    int ticks_since_saving_ = 0;
    bool in_front_ = true;
};

} // namespace sundrift::game
