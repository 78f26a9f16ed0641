#include "sundrift/input/menu_controls.hpp"

#include "sundrift/core/units.hpp"

#include <algorithm>

namespace sundrift::input {
namespace {

constexpr int ticks_before_repeating = ticks_per_second * 2 / 5;
constexpr int ticks_between_repeats = ticks_per_second / 9;

/// What the first buttons of a raw joystick do. Its hat, if it has one, is a d-pad.
constexpr std::array raw_button_actions{Action::confirm, Action::back, Action::up, Action::down};

bool is_direction(Action action) {
    return action == Action::up || action == Action::down || action == Action::left ||
           action == Action::right;
}

using Meanings = std::vector<std::pair<Source, Action>>;

const Meanings& fixed_meanings() {
    static const Meanings meanings{
        {Key::up, Action::up},
        {Key::w, Action::up},
        {PadButton::up, Action::up},
        {HalfAxis{PadAxis::stick_y, -1}, Action::up},
        {Key::down, Action::down},
        {Key::s, Action::down},
        {PadButton::down, Action::down},
        {HalfAxis{PadAxis::stick_y, 1}, Action::down},
        {Key::left, Action::left},
        {Key::a, Action::left},
        {PadButton::left, Action::left},
        {HalfAxis{PadAxis::stick_x, -1}, Action::left},
        {Key::right, Action::right},
        {Key::d, Action::right},
        {PadButton::right, Action::right},
        {HalfAxis{PadAxis::stick_x, 1}, Action::right},
        {Key::enter, Action::confirm},
        {Key::keypad_enter, Action::confirm},
        {Key::space, Action::confirm},
        {PadButton::a, Action::confirm},
        {PadButton::b, Action::back},
        {MouseButton::right, Action::back},
        {MouseButton::left, Action::click},
        {Key::escape, Action::escape},
        {Key::f3, Action::toggle_overlay},
        {Key::f11, Action::toggle_fullscreen},
    };
    return meanings;
}

Meanings raw_meanings(const Source& source, const Bindings& bindings) {
    Meanings meanings;
    if (const auto* button = std::get_if<RawButton>(&source)) {
        if (button->index < std::ssize(raw_button_actions)) {
            meanings.emplace_back(source, raw_button_actions[static_cast<std::size_t>(button->index)]);
        }
        return meanings;
    }
    for (const Control control : {Control::left, Control::right}) {
        for (const Source& bound : bindings[control]) {
            meanings.emplace_back(bound, control == Control::left ? Action::left : Action::right);
        }
    }
    return meanings;
}

} // namespace

std::optional<Action> MenuControls::feed(const Signal& signal, const Bindings& bindings, Seat seat) {
    const bool raw = device_of(signal.source) == Device::raw;
    const Meanings its_own = raw ? raw_meanings(signal.source, bindings) : Meanings{};
    std::optional<Action> raised;
    for (const auto& [source, action] : raw ? its_own : fixed_meanings()) {
        const std::optional<double> travel = travel_of(source, signal);
        if (travel && move({signal.pad, source}, *travel)) {
            raised = action;
            // A wheel does not spring back, and so does not repeat.
            const bool repeats = is_direction(action) && !std::holds_alternative<RawAxis>(source);
            repeat_ =
                repeats ? std::optional(Repeat{{signal.pad, source}, {action, seat}, ticks_before_repeating})
                        : std::nullopt;
        }
    }
    return raised;
}

bool MenuControls::move(const Push& push, double travel) {
    if (travel < release_travel) {
        std::erase(flicks_, push);
        if (repeat_ && repeat_->push == push) {
            repeat_.reset();
        }
    }
    if (travel < press_travel || std::ranges::count(flicks_, push) > 0) {
        return false;
    }
    if (is_axis(push.source)) {
        flicks_.push_back(push);
    }
    return true;
}

std::optional<Command> MenuControls::step() {
    if (!repeat_ || --repeat_->ticks_left > 0) {
        return std::nullopt;
    }
    repeat_->ticks_left = ticks_between_repeats;
    return repeat_->command;
}

void MenuControls::let_go_of(PadId pad) {
    std::erase_if(flicks_, [pad](const Push& push) { return push.pad == pad; });
    repeat_.reset();
}

void MenuControls::let_go() {
    flicks_.clear();
    repeat_.reset();
}

int raw_button_for(Action action) {
    return static_cast<int>(std::ranges::find(raw_button_actions, action) - raw_button_actions.begin());
}

bool is_reserved(const Source& source) {
    return source == Source{Key::escape} || source == Source{Key::f3} || source == Source{Key::f11};
}

} // namespace sundrift::input
