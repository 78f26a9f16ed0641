#pragma once

#include "sundrift/input/actions.hpp"
#include "sundrift/input/schemes.hpp"

#include <vector>

namespace sundrift::input {

/// Works menus, by controls that no binding can take away. A direction that is held repeats.
class MenuControls {
public:
    /// The action that a signal raises, if any. Of a raw joystick's axes, only those that steer in `bindings`
    /// do.
    std::optional<Action> feed(const Signal& signal, const Bindings& bindings, Seat seat);
    /// Advances one tick, and gives the direction that is due again.
    std::optional<Command> step();

    void stop_repeating() { repeat_.reset(); }
    void let_go_of(PadId pad);
    void let_go();

private:
    /// A button that is down, or an axis that is pushed out from the middle.
    struct Push {
        std::optional<PadId> pad;
        Source source;

        bool operator==(const Push&) const = default;
    };

    struct Repeat {
        Push push;
        Command command;
        int ticks_left = 0;
    };

    /// Tells whether it is newly pushed.
    bool move(const Push& push, double travel);

    std::vector<Push> flicks_;
    std::optional<Repeat> repeat_;
};

/// The button of a raw joystick that confirms, goes back, or moves up or down.
int raw_button_for(Action action);

/// Whether a key has a use in a race too that no binding can change.
bool is_reserved(const Source& source);

} // namespace sundrift::input
