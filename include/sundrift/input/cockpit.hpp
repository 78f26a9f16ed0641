#pragma once

#include "sundrift/input/schemes.hpp"

#include <vector>

namespace sundrift::input {

/// A tilt as a device gives it, and once it has been steadied.
struct Lean {
    Tilt raw;
    Tilt steady;
};

/// One seat's controls: what is held and how far, and the car's input that comes of it.
class Cockpit {
public:
    /// It lets go of whatever is no longer bound.
    void configure(Scheme scheme);
    const Scheme& scheme() const { return scheme_; }

    /// Gives the controls that it has newly pressed. The dead zone is that of the signal's device.
    std::vector<Control> feed(const Signal& signal, double dead_zone);
    /// Advances one tick. A press that came and went since the last counts for this one. `other` is from what
    /// has no binding: a pad's sensors, or the mouse.
    CarInput step(Lean other);

    /// Keeps a press that has just worked a menu from also braking or boosting.
    void spend_new_presses();
    void let_go_of(PadId pad);
    void let_go();

    /// Whether a source works the boost, and has not been taken over by a manual throttle.
    bool boosts(const Source& source) const;
    // Of the last tick.
    Lean lean() const { return {raw_, steering_.tilt()}; }
    bool rewinding() const { return rewinding_; }

private:
    struct Grip {
        std::optional<PadId> pad;
        Source source;
        Control control{};
        double travel = 0;
        double dead_zone = 0;
        bool pressed = false;  ///< taking it as a button
        bool counted = false;  ///< a tick has seen the press
        bool released = false; ///< before any tick saw it
    };

    /// Tells whether it is newly pressed.
    bool move(const Grip& moved);
    Lean asked_by_grips();
    double pedal(Control control) const;
    bool held(Control control) const;
    bool newly_pressed(Control control) const;

    Scheme scheme_;
    std::vector<Grip> grips_; ///< oldest first
    KeyTilt key_tilt_;
    Steering steering_;
    Tilt raw_;
    bool rewinding_ = false;
};

/// Whichever tilts further.
Lean stronger(const Lean& first, const Lean& second);

} // namespace sundrift::input
