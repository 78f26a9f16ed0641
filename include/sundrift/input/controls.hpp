#pragma once

#include "sundrift/core/car_input.hpp"
#include "sundrift/core/tilt.hpp"
#include "sundrift/input/actions.hpp"
#include "sundrift/input/events.hpp"
#include "sundrift/input/motion_tilt.hpp"

#include <glm/vec2.hpp>

#include <cstdint>
#include <map>
#include <optional>
#include <variant>
#include <vector>

namespace sundrift::input {

enum class Device : std::uint8_t { keyboard, pad };

/// Turns the events of the keyboard and every pad into one car's input and a list of actions.
class Controls {
public:
    /// Give it every event, on every screen: that is how a control held through a pause still counts.
    void handle(const Event& event);

    /// Advances one tick. A press that came and went since the last tick counts for this one.
    SeatInputs step();

    /// One player has every device. Several have the two halves of the keyboard, and then a pad each.
    void seat_players(std::size_t players) { players_ = players; }
    std::size_t players() const { return players_; }

    /// Keeps a press that has just worked a menu from also braking or boosting.
    void spend_new_presses();

    /// The steering of the last tick.
    Tilt tilt(Seat seat) const { return tilts_[seat]; }
    /// Whether the control was held in the last tick.
    bool rewinding(Seat seat) const;
    /// Where the mouse is, in shares of the window from its top left.
    glm::dvec2 pointer() const { return pointer_; }

    /// The actions since the last call, in order.
    std::vector<Command> take_commands();

    /// What the player last used, for prompts.
    Device last_device() const { return pad_in_use_ ? Device::pad : Device::keyboard; }

    /// Whether any pad steers by its motion sensor. A pad's Back button switches that on and off.
    bool motion_steering(Seat seat) const;

private:
    enum class Drive : std::uint8_t { left, right, brake, boost, shift, fire, rewind };

    struct PadSwitch {
        PadId pad{};
        PadButton button{};

        bool operator==(const PadSwitch&) const = default;
    };
    using Switch = std::variant<Key, PadSwitch>;

    struct Press {
        Switch source;
        Drive drive{};
        bool counted = false;  ///< a tick has seen it
        bool released = false; ///< before any tick saw it
    };

    /// One axis of a stick, which moves a menu once each time it is pushed out from the middle.
    struct StickAxis {
        double position = 0;
        int flicked = 0; ///< -1, 0 or 1
    };

    struct Pad {
        StickAxis x;
        StickAxis y;
        double trigger = 0;
        MotionTilt motion;
    };

    void on(const KeyChanged& event);
    void on(const PadAdded& event);
    void on(const PadRemoved& event);
    void on(const PadButtonChanged& event);
    void on(const PadAxisMoved& event);
    void on(const PadAccelerated& event);
    void on(const PointerMoved& event);
    void on(const MouseButtonChanged& event);
    void on(const WheelTurned& event);
    void on(const FocusLost& event);
    void on(const QuitRequested& event);

    static std::optional<Drive> drive_of(Key key);
    static std::optional<Drive> drive_of(PadButton button);
    void press(const Switch& source, std::optional<Drive> drive);
    void release(const Switch& source);
    void move_stick(StickAxis& axis, double position, Action negative, Action positive);
    void interrupt();
    Seat seat_of(const Switch& source) const;
    CarInput step(Seat seat);

    std::vector<Press> presses_; ///< oldest first
    std::map<PadId, Pad> pads_;
    std::optional<PadId> pad_in_use_;
    std::vector<Command> commands_;
    std::array<KeyTilt, most_players> key_tilts_;
    std::array<Tilt, most_players> tilts_;
    std::size_t players_ = 1;
    glm::dvec2 pointer_{0.0};
};

} // namespace sundrift::input
