#include "sundrift/input/cockpit.hpp"

#include "sundrift/core/ramps.hpp"

#include <algorithm>
#include <cmath>

namespace sundrift::input {
namespace {

constexpr double pedal_dead_zone = 0.08; // of its travel

} // namespace

Lean stronger(const Lean& first, const Lean& second) {
    const auto further = [](Tilt one, Tilt other) {
        return std::abs(other.angle) > std::abs(one.angle) ? other : one;
    };
    return {further(first.raw, second.raw), further(first.steady, second.steady)};
}

void Cockpit::configure(Scheme scheme) {
    scheme_ = std::move(scheme);
    std::erase_if(grips_, [this](const Grip& grip) {
        return std::ranges::count(scheme_.bindings[grip.control], grip.source) == 0 ||
               (grip.control == Control::boost && !boosts(grip.source));
    });
}

bool Cockpit::boosts(const Source& source) const {
    return !scheme_.manual_throttle || !scheme_.bindings.is_throttle(source);
}

std::vector<Control> Cockpit::feed(const Signal& signal, double dead_zone) {
    std::vector<Control> pressed;
    for (const Control control : all_controls) {
        for (const Source& source : scheme_.bindings[control]) {
            const std::optional<double> travel = travel_of(source, signal);
            if (travel && (control != Control::boost || boosts(source)) &&
                move({signal.pad, source, control, *travel, dead_zone})) {
                pressed.push_back(control);
            }
        }
    }
    return pressed;
}

bool Cockpit::move(const Grip& moved) {
    auto grip = std::ranges::find_if(grips_, [&moved](const Grip& each) {
        return each.control == moved.control && each.pad == moved.pad && each.source == moved.source;
    });
    if (grip == grips_.end()) {
        grip = grips_.insert(grip, moved);
    }
    const bool was_pressed = grip->pressed && !grip->released;
    const bool pressed = moved.travel > (was_pressed ? release_travel : press_travel);
    if (!pressed && grip->pressed && !grip->counted && !is_axis(moved.source)) {
        grip->released = true;
        return false;
    }
    *grip = {moved.pad,
             moved.source,
             moved.control,
             moved.travel,
             moved.dead_zone,
             pressed,
             was_pressed && grip->counted};
    if (moved.travel == 0) {
        grips_.erase(grip);
    }
    return pressed && !was_pressed;
}

Lean Cockpit::asked_by_grips() {
    KeyDirection key = KeyDirection::none; // of two, the later wins
    Lean by_axis;
    for (const Grip& grip : grips_) {
        const double sign = grip.control == Control::left ? -1 : 1;
        if (steers(grip.control) && is_axis(grip.source)) {
            by_axis = stronger(by_axis, {tilt_from_stick(sign * grip.travel, 0),
                                         tilt_from_stick(sign * grip.travel, grip.dead_zone)});
        } else if (steers(grip.control)) {
            key = sign < 0 ? KeyDirection::left : KeyDirection::right;
        }
    }
    return stronger(by_axis, {{static_cast<double>(key) * Tilt::full_lock}, key_tilt_.step(key)});
}

double Cockpit::pedal(Control control) const {
    double furthest = 0;
    for (const Grip& grip : grips_) {
        furthest = std::max(furthest, grip.control == control ? ramp(pedal_dead_zone, 1.0, grip.travel) : 0);
    }
    return furthest;
}

bool Cockpit::held(Control control) const {
    return std::ranges::any_of(
        grips_, [control](const Grip& grip) { return grip.control == control && grip.pressed; });
}

bool Cockpit::newly_pressed(Control control) const {
    return std::ranges::any_of(grips_, [control](const Grip& grip) {
        return grip.control == control && grip.pressed && !grip.counted;
    });
}

CarInput Cockpit::step(Lean other) {
    const Lean asked = stronger(asked_by_grips(), other);
    raw_ = asked.raw;
    CarInput input =
        CarInput::from(steering_.step(asked.steady, scheme_.feel).steering(),
                       scheme_.manual_throttle ? 1 - pedal(Control::throttle) : 0, pedal(Control::brake));
    input.boost = held(Control::boost);
    input.shift = newly_pressed(Control::shift);
    input.fire = newly_pressed(Control::fire);
    rewinding_ = held(Control::rewind);

    std::erase_if(grips_, [](const Grip& grip) { return grip.released; });
    for (Grip& grip : grips_) {
        grip.counted = grip.pressed;
    }
    return input;
}

void Cockpit::spend_new_presses() {
    std::erase_if(grips_, [](const Grip& grip) {
        return !grip.counted && !steers(grip.control) && !is_axis(grip.source);
    });
}

void Cockpit::let_go_of(PadId pad) {
    std::erase_if(grips_, [pad](const Grip& grip) { return grip.pad == pad; });
}

void Cockpit::let_go() {
    grips_.clear();
    key_tilt_ = {};
    steering_ = {};
    raw_ = {};
    rewinding_ = false;
}

} // namespace sundrift::input
