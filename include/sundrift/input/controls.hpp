#pragma once

#include "sundrift/input/cockpit.hpp"
#include "sundrift/input/menu_controls.hpp"
#include "sundrift/input/motion_tilt.hpp"
#include "sundrift/input/seating.hpp"

#include <glm/vec2.hpp>

#include <map>
#include <optional>
#include <set>
#include <vector>

namespace sundrift::input {

/// Turns the events of every device into each seat's input and a list of commands.
class Controls {
public:
    Controls() { furnish(); }

    /// It does nothing unless they have changed.
    void configure(const ControlSettings& settings);
    /// Out of a race, a control that works menus does nothing else, and directions repeat.
    void set_driving(bool driving) { driving_ = driving; }

    /// Give it every event, on every screen: that is how a control held through a pause still counts.
    void handle(const Event& event);
    /// Advances one tick, which lasts this long: more than usual in a game that has been slowed.
    SeatInputs step(double seconds = tick_seconds);
    /// Those since the last call, in order.
    std::vector<Command> take_commands();
    /// Keeps a press that has just worked a menu from also braking, boosting or repeating.
    void spend_new_presses();

    /// As `Seating::seat_usually`.
    void seat_players(std::size_t players);
    void seat(const std::vector<Place>& places);
    /// For a while, every device drives seat 0 with this scheme. Nobody loses their seat by it.
    void try_out(std::optional<SchemeId> scheme);
    const Seating& seating() const { return seating_; }
    std::size_t players() const { return seating_.players(); }
    SchemeId scheme_of(Seat seat) const { return trial_.value_or(seating_.scheme(seat)); }
    const Cockpit& cockpit(Seat seat) const { return stations_[seat].cockpit; }

    // Of the last tick.
    Tilt tilt(Seat seat) const { return cockpit(seat).lean().steady; }
    bool rewinding(Seat seat) const { return cockpit(seat).rewinding(); }
    bool motion_steering(Seat seat) const;

    /// Takes the way that the seat's pad is held as straight ahead. Tells whether it has sensors.
    bool recentre(Seat seat);
    /// Whether the seat's pad has motion sensors.
    bool has_motion(Seat seat) const { return sensing_pad(seat).has_value(); }
    /// The pad that a seat is driven with; empty for the keyboard.
    std::optional<PadId> pad_in_use(Seat seat) const { return stations_[seat].in_use; }
    /// The pad that anyone last used, if that was later than the keyboard.
    std::optional<PadId> last_pad() const { return last_pad_; }
    /// Whose own controls were last used.
    Seat last_seat() const { return last_seat_ < players() ? last_seat_ : 0; }
    /// A raw joystick counts as a pad here.
    Device last_device() const { return last_pad_ ? Device::pad : Device::keyboard; }
    /// Where the mouse is, in shares of the window from its top left.
    glm::dvec2 pointer() const { return pointer_; }

    /// Empty unless the event is news of a button or an axis. A key's repeats are not, nor is the 0 that a
    /// raw axis may report before it is touched, wherever it rests.
    std::optional<Signal> signal_of(const Event& event) const;

private:
    struct Station {
        Cockpit cockpit;
        std::optional<PadId> in_use;
        /// What the car is being driven with, once that is known. A key counts only when it steers, since a
        /// player with a pad or a wheel may well reach for the keyboard.
        std::optional<Device> hands_on;
    };

    /// Gives each seat its scheme.
    void furnish();
    /// A seat's scheme, fitted to the wheels and joysticks that it has.
    Scheme fitted_scheme(Seat seat) const;
    void reseated();
    std::size_t seats_driven() const { return trial_ ? 1 : players(); }
    std::optional<Seat> seat_of(const Signal& signal) const;
    std::optional<Seat> seat_of(PadId pad) const;
    std::optional<PadId> sensing_pad(Seat seat) const;
    Lean unbound_lean(Seat seat) const;

    void route(const Signal& signal);
    void note_use(const Signal& signal, std::optional<Seat> seat);
    void note_hands(const Signal& signal, Seat seat);
    void raise(Control control, Seat seat);
    void unplug(PadId pad);
    void lose_focus();

    ControlSettings settings_;
    Seating seating_;
    std::optional<SchemeId> trial_;
    std::array<Station, most_players> stations_;
    MenuControls menus_;
    std::map<PadId, MotionTilt> motions_;
    std::set<std::string> guessed_; ///< raw models that have shown, by a button, that they are not pedals
    std::set<std::pair<PadId, int>> touched_axes_;
    std::optional<PadId> last_pad_;
    Seat last_seat_ = 0;
    glm::dvec2 pointer_{0.5};
    bool driving_ = false;
    std::vector<Command> commands_;
};

} // namespace sundrift::input
