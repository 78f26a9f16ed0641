#include "sundrift/input/controls.hpp"

#include "sundrift/core/ramps.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace sundrift::input {
namespace {

// Shares of an axis's travel.
constexpr double stick_dead_zone = 0.12;
constexpr double trigger_dead_zone = 0.08;
constexpr double deliberate_travel = 0.3; // less than this may be a worn pad lying on the table
constexpr double flick_travel = 0.6;

std::optional<Action> action_of(const KeyChanged& event) {
    switch (event.key) {
    case Key::up:
    case Key::w:
        return Action::up;
    case Key::down:
    case Key::s:
        return Action::down;
    case Key::left:
    case Key::a:
        return Action::left;
    case Key::right:
    case Key::d:
        return Action::right;
    case Key::enter:
    case Key::keypad_enter:
        return event.alt ? Action::toggle_fullscreen : Action::confirm;
    case Key::space:
        return Action::confirm;
    case Key::escape:
        return Action::escape;
    case Key::p:
        return Action::pause;
    case Key::r:
        return Action::restart;
    case Key::c:
        return Action::change_view;
    case Key::m:
        return Action::next_song;
    case Key::f3:
        return Action::toggle_overlay;
    case Key::f11:
        return Action::toggle_fullscreen;
    default:
        return std::nullopt;
    }
}

std::optional<Action> action_of(PadButton button) {
    switch (button) {
    case PadButton::up:
        return Action::up;
    case PadButton::down:
        return Action::down;
    case PadButton::left:
        return Action::left;
    case PadButton::right:
        return Action::right;
    case PadButton::a:
        return Action::confirm;
    case PadButton::b:
        return Action::back;
    case PadButton::y:
        return Action::change_view;
    case PadButton::right_stick:
        return Action::restart;
    case PadButton::start:
        return Action::pause;
    default:
        return std::nullopt;
    }
}

Tilt stronger(Tilt first, Tilt second) {
    return std::abs(second.angle) > std::abs(first.angle) ? second : first;
}

} // namespace

void Controls::handle(const Event& event) {
    std::visit([this](const auto& happened) { on(happened); }, event);
}

Seat Controls::seat_of(const Switch& source) const {
    if (players_ == 1) {
        return 0;
    }
    if (const auto* key = std::get_if<Key>(&source)) {
        return (*key >= Key::right && *key <= Key::up) || *key == Key::right_shift ? 1 : 0;
    }
    const auto order =
        static_cast<Seat>(std::distance(pads_.begin(), pads_.find(std::get<PadSwitch>(source).pad)));
    return (order + 2) % players_;
}

SeatInputs Controls::step() {
    SeatInputs inputs{};
    for (Seat seat = 0; seat < players_; ++seat) {
        inputs[seat] = step(seat);
    }
    std::erase_if(presses_, [](const Press& pressed) { return pressed.released; });
    return inputs;
}

CarInput Controls::step(Seat seat) {
    KeyDirection held = KeyDirection::none;
    double braking = 0;
    CarInput buttons;
    for (Press& pressed : presses_) {
        if (seat_of(pressed.source) != seat) {
            continue;
        }
        if (pressed.drive == Drive::left || pressed.drive == Drive::right) {
            held = pressed.drive == Drive::left ? KeyDirection::left : KeyDirection::right;
        }
        braking = pressed.drive == Drive::brake ? 1 : braking;
        buttons.boost = buttons.boost || pressed.drive == Drive::boost;
        buttons.shift = buttons.shift || (pressed.drive == Drive::shift && !pressed.counted);
        buttons.fire = buttons.fire || (pressed.drive == Drive::fire && !pressed.counted);
        pressed.counted = true;
    }
    Tilt& tilt = tilts_[seat] = key_tilts_[seat].step(held);
    for (auto& [id, pad] : pads_) {
        if (seat_of(PadSwitch{id}) == seat) {
            tilt = stronger(tilt, tilt_from_stick(pad.x.position, stick_dead_zone));
            tilt = stronger(tilt, pad.motion.step());
            braking = std::max(braking, ramp(trigger_dead_zone, 1.0, pad.trigger));
        }
    }
    const CarInput driven = CarInput::from(tilt.steering(), 0, braking);
    buttons.steer = driven.steer;
    buttons.brake = driven.brake;
    return buttons;
}

bool Controls::rewinding(Seat seat) const {
    return std::ranges::any_of(presses_, [&](const Press& pressed) {
        return pressed.drive == Drive::rewind && seat_of(pressed.source) == seat;
    });
}

void Controls::spend_new_presses() {
    std::erase_if(presses_, [](const Press& pressed) {
        return !pressed.counted && pressed.drive != Drive::left && pressed.drive != Drive::right;
    });
}

std::vector<Command> Controls::take_commands() {
    return std::exchange(commands_, {});
}

bool Controls::motion_steering(Seat seat) const {
    return std::ranges::any_of(pads_, [&](const auto& entry) {
        return entry.second.motion.on() && seat_of(PadSwitch{entry.first}) == seat;
    });
}

void Controls::on(const KeyChanged& event) {
    if (event.repeat) {
        return;
    }
    if (!event.down) {
        release(event.key);
        return;
    }
    press(event.key, drive_of(event.key));
    if (const std::optional<Action> action = action_of(event)) {
        commands_.push_back({*action, seat_of(event.key)});
        pad_in_use_.reset();
    }
}

void Controls::on(const PadAdded& event) {
    pads_.try_emplace(event.pad);
}

void Controls::on(const PadRemoved& event) {
    pads_.erase(event.pad);
    std::erase_if(presses_, [&event](const Press& pressed) {
        const auto* source = std::get_if<PadSwitch>(&pressed.source);
        return source != nullptr && source->pad == event.pad;
    });
    if (pad_in_use_ == event.pad) {
        pad_in_use_.reset();
        interrupt();
    }
}

void Controls::on(const PadButtonChanged& event) {
    const PadSwitch source{event.pad, event.button};
    if (!event.down) {
        release(source);
        return;
    }
    pad_in_use_ = event.pad;
    press(source, drive_of(event.button));
    if (const std::optional<Action> action = action_of(event.button)) {
        commands_.push_back({*action, seat_of(source)});
    }
    if (event.button == PadButton::back) {
        pads_[event.pad].motion.toggle();
    }
}

void Controls::on(const PadAxisMoved& event) {
    Pad& pad = pads_[event.pad];
    switch (event.axis) {
    case PadAxis::stick_x:
        move_stick(pad.x, event.value, Action::left, Action::right);
        break;
    case PadAxis::stick_y:
        move_stick(pad.y, event.value, Action::up, Action::down);
        break;
    case PadAxis::left_trigger:
        pad.trigger = event.value;
        break;
    }
    if (std::abs(event.value) > deliberate_travel) {
        pad_in_use_ = event.pad;
    }
}

void Controls::on(const PadAccelerated& event) {
    pads_[event.pad].motion.sense(event.acceleration);
}

void Controls::on(const PointerMoved& event) {
    pointer_ = {event.x, event.y};
    commands_.push_back({Action::point});
}

void Controls::on(const MouseButtonChanged& event) {
    if (event.down && event.button != MouseButton::middle) {
        commands_.push_back({event.button == MouseButton::left ? Action::click : Action::back});
    }
}

void Controls::on(const WheelTurned& event) {
    commands_.push_back({event.notches > 0 ? Action::scroll_up : Action::scroll_down});
}

void Controls::on(const FocusLost& /*event*/) {
    interrupt();
}

void Controls::on(const QuitRequested& /*event*/) {
    commands_.push_back({Action::quit});
}

std::optional<Controls::Drive> Controls::drive_of(Key key) {
    switch (key) {
    case Key::left:
    case Key::a:
        return Drive::left;
    case Key::right:
    case Key::d:
        return Drive::right;
    case Key::down:
    case Key::s:
    case Key::space:
        return Drive::brake;
    case Key::up:
    case Key::w:
        return Drive::boost;
    case Key::x:
        return Drive::fire;
    case Key::z:
        return Drive::rewind;
    case Key::left_shift:
    case Key::right_shift:
        return Drive::shift;
    default:
        return std::nullopt;
    }
}

std::optional<Controls::Drive> Controls::drive_of(PadButton button) {
    switch (button) {
    case PadButton::left:
        return Drive::left;
    case PadButton::right:
        return Drive::right;
    case PadButton::b:
    case PadButton::x:
        return Drive::brake;
    case PadButton::a:
        return Drive::boost;
    case PadButton::left_shoulder:
    case PadButton::right_shoulder:
        return Drive::shift;
    default:
        return std::nullopt;
    }
}

void Controls::press(const Switch& source, std::optional<Drive> drive) {
    std::erase_if(presses_, [&source](const Press& pressed) { return pressed.source == source; });
    if (drive) {
        presses_.push_back({source, *drive});
    }
}

void Controls::release(const Switch& source) {
    for (Press& pressed : presses_) {
        pressed.released = pressed.released || pressed.source == source;
    }
    std::erase_if(presses_, [](const Press& pressed) { return pressed.released && pressed.counted; });
}

void Controls::move_stick(StickAxis& axis, double position, Action negative, Action positive) {
    axis.position = position;
    if (position * axis.flicked < deliberate_travel) {
        axis.flicked = 0;
    }
    if (axis.flicked == 0 && std::abs(position) > flick_travel) {
        axis.flicked = position < 0 ? -1 : 1;
        commands_.push_back({position < 0 ? negative : positive});
    }
}

void Controls::interrupt() {
    presses_.clear();
    for (auto& [id, pad] : pads_) {
        pad = {.motion = pad.motion};
    }
    key_tilts_ = {};
    tilts_ = {};
    commands_.push_back({Action::interrupted});
}

} // namespace sundrift::input
