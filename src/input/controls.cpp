#include "sundrift/input/controls.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace sundrift::input {
namespace {

constexpr double deliberate_travel = 0.3; // less than this may be a worn pad lying on the table
constexpr double mouse_reach = 0.3;       // of the window's width, from the middle to full lock
constexpr double mouse_dead_zone = 0.03;
constexpr double untouched_reading = 0.005; // the middle of an axis of eight bits is not quite 0

bool asks_for_fullscreen(const KeyChanged& event) {
    return event.down && !event.repeat && event.alt &&
           (event.key == Key::enter || event.key == Key::keypad_enter);
}

std::optional<Action> action_of(Control control) {
    switch (control) {
    case Control::view:
        return Action::change_view;
    case Control::pause:
        return Action::pause;
    case Control::restart:
        return Action::restart;
    case Control::next_song:
        return Action::next_song;
    case Control::motion:
        return Action::toggle_motion;
    case Control::recentre:
        return Action::recentre;
    default:
        return std::nullopt;
    }
}

} // namespace

void Controls::configure(const ControlSettings& settings) {
    if (settings != settings_) {
        settings_ = settings;
        furnish();
    }
}

void Controls::furnish() {
    seating_.share_out_pedals(settings_);
    for (Seat seat = 0; seat < most_players; ++seat) {
        stations_[seat].cockpit.configure(fitted_scheme(seat));
    }
}

Scheme Controls::fitted_scheme(Seat seat) const {
    std::set<std::string, std::less<>> models;
    for (const auto& [pad, info] : seating_.pads()) {
        if (info.family == PadFamily::raw && seat_of(pad) == seat) {
            models.insert(info.model);
        }
    }
    Bindings chosen = bindings_for(settings_, scheme_of(seat));
    for (std::vector<Source>& sources : chosen.sources) {
        std::erase_if(sources, [&models](const Source& source) {
            return device_of(source) == Device::raw && !models.contains(model_of(source));
        });
    }
    Scheme scheme = settings_.schemes[scheme_of(seat)];
    scheme.bindings = chosen;
    for (const std::string& model : models) {
        const Bindings guessed = guessed_.contains(model) ? guessed_bindings(chosen, model) : Bindings{};
        for (const Control control : all_controls) {
            std::ranges::copy(guessed[control], std::back_inserter(scheme.bindings[control]));
        }
    }
    // Nobody sets up an accelerator pedal in order not to use it.
    const bool has_pedal = std::ranges::any_of(chosen[Control::throttle], [](const Source& source) {
        return std::holds_alternative<RawAxis>(source);
    });
    scheme.manual_throttle |= has_pedal && stations_[seat].hands_on.value_or(Device::raw) == Device::raw;
    return scheme;
}

void Controls::seat_players(std::size_t players) {
    seating_.seat_usually(players);
    reseated();
}

void Controls::seat(const std::vector<Place>& places) {
    seating_.seat(places);
    reseated();
}

void Controls::try_out(std::optional<SchemeId> scheme) {
    if (std::exchange(trial_, scheme) != scheme) {
        reseated();
    }
}

void Controls::reseated() {
    for (Seat seat = 0; seat < most_players; ++seat) {
        stations_[seat].cockpit.let_go();
        stations_[seat].hands_on.reset();
        stations_[seat].in_use = seats_driven() == 1 && seat == 0 ? last_pad_ : seating_.pad(seat);
    }
    furnish();
}

std::optional<Signal> Controls::signal_of(const Event& event) const {
    const auto pressed = [](bool down) { return down ? 1.0 : 0.0; };
    const auto model = [this](PadId pad) {
        return seating_.info(pad) != nullptr ? seating_.info(pad)->model : "";
    };
    if (const auto* key = std::get_if<KeyChanged>(&event); key != nullptr && !key->repeat) {
        return Signal{std::nullopt, key->key, pressed(key->down)};
    }
    if (const auto* mouse = std::get_if<MouseButtonChanged>(&event)) {
        return Signal{std::nullopt, mouse->button, pressed(mouse->down)};
    }
    if (const auto* button = std::get_if<PadButtonChanged>(&event)) {
        return Signal{button->pad, button->button, pressed(button->down)};
    }
    if (const auto* axis = std::get_if<PadAxisMoved>(&event)) {
        return Signal{axis->pad, HalfAxis{axis->axis}, axis->value};
    }
    if (const auto* button = std::get_if<RawButtonChanged>(&event)) {
        return Signal{button->pad, RawButton{model(button->pad), button->button}, pressed(button->down)};
    }
    if (const auto* axis = std::get_if<RawAxisMoved>(&event);
        axis != nullptr &&
        (std::abs(axis->value) > untouched_reading || touched_axes_.contains({axis->pad, axis->axis}))) {
        return Signal{axis->pad, RawAxis{model(axis->pad), axis->axis}, axis->value};
    }
    return std::nullopt;
}

void Controls::handle(const Event& event) {
    if (const auto* key = std::get_if<KeyChanged>(&event); key != nullptr && asks_for_fullscreen(*key)) {
        commands_.push_back({Action::toggle_fullscreen});
    } else if (const std::optional<Signal> signal = signal_of(event)) {
        route(*signal);
    } else if (const auto* accelerated = std::get_if<PadAccelerated>(&event)) {
        motions_[accelerated->pad].sense_acceleration(accelerated->acceleration);
    } else if (const auto* turned = std::get_if<PadTurned>(&event)) {
        motions_[turned->pad].sense_turning(turned->rate);
    } else if (const auto* moved = std::get_if<PointerMoved>(&event)) {
        pointer_ = {moved->x, moved->y};
        commands_.push_back({Action::point});
    } else if (const auto* wheel = std::get_if<WheelTurned>(&event)) {
        commands_.push_back({wheel->notches > 0 ? Action::scroll_up : Action::scroll_down});
    } else if (const auto* added = std::get_if<PadAdded>(&event)) {
        seating_.connect(added->pad, added->info, settings_);
        furnish();
    } else if (const auto* removed = std::get_if<PadRemoved>(&event)) {
        unplug(removed->pad);
    } else if (std::holds_alternative<FocusLost>(event)) {
        lose_focus();
    } else if (std::holds_alternative<QuitRequested>(event)) {
        commands_.push_back({Action::quit});
    }
}

std::optional<Seat> Controls::seat_of(PadId pad) const {
    return trial_ ? 0 : seating_.seat_of(pad);
}

std::optional<Seat> Controls::seat_of(const Signal& signal) const {
    if (signal.pad) {
        return seat_of(*signal.pad);
    }
    for (Seat seat = 0; seat < seats_driven(); ++seat) {
        if (seats_driven() == 1 || cockpit(seat).scheme().bindings.control_of(signal.source)) {
            return seat;
        }
    }
    return std::nullopt;
}

void Controls::route(const Signal& signal) {
    if (const auto* axis = std::get_if<RawAxis>(&signal.source); axis != nullptr && signal.pad) {
        touched_axes_.emplace(*signal.pad, axis->index);
    }
    if (const auto* button = std::get_if<RawButton>(&signal.source);
        button != nullptr && guessed_.insert(button->model).second) {
        furnish();
    }
    if (signal.pad && signal.value > 0 && !is_axis(signal.source) && !seat_of(signal)) {
        seating_.stand_in(*signal.pad);
        furnish();
    }
    const std::optional<Seat> seat = seat_of(signal);
    note_use(signal, seat);
    const std::optional<Action> in_menus =
        menus_.feed(signal, cockpit(seat.value_or(0)).scheme().bindings, seat.value_or(0));
    if (in_menus) {
        commands_.push_back({*in_menus, seat.value_or(0)});
    }
    if (!seat) {
        return;
    }
    const PadInfo* info = signal.pad ? seating_.info(*signal.pad) : nullptr;
    for (const Control control :
         stations_[*seat].cockpit.feed(signal, settings_.dead_zone(info != nullptr ? *info : PadInfo{}))) {
        if (driving_ || !in_menus) {
            raise(control, *seat);
        }
    }
}

void Controls::note_use(const Signal& signal, std::optional<Seat> seat) {
    // Where a raw axis rests is known only from its binding.
    double travel = std::holds_alternative<RawAxis>(signal.source) ? 0 : std::abs(signal.value);
    for (const std::vector<Source>& sources : cockpit(seat.value_or(0)).scheme().bindings.sources) {
        for (const Source& source : sources) {
            travel = std::max(travel, travel_of(source, signal).value_or(0));
        }
    }
    if (travel > deliberate_travel) {
        last_pad_ = signal.pad;
        if (seat) {
            stations_[*seat].in_use = signal.pad;
            last_seat_ = trial_ ? last_seat_ : *seat;
            note_hands(signal, *seat);
        }
    }
}

void Controls::note_hands(const Signal& signal, Seat seat) {
    const PadInfo* info = signal.pad ? seating_.info(*signal.pad) : nullptr;
    const Device device = info != nullptr ? device_of(info->family) : device_of(signal.source);
    const std::optional<Control> control = cockpit(seat).scheme().bindings.control_of(signal.source);
    const bool counts = device != Device::keyboard || (driving_ && control && steers(*control));
    if (counts && std::exchange(stations_[seat].hands_on, device) != device) {
        furnish();
    }
}

bool Controls::motion_steering(Seat seat) const {
    return cockpit(seat).scheme().motion && has_motion(seat) && stations_[seat].hands_on != Device::keyboard;
}

bool Controls::recentre(Seat seat) {
    const std::optional<PadId> pad = sensing_pad(seat);
    if (pad) {
        motions_[*pad].recentre();
    }
    return pad.has_value();
}

void Controls::raise(Control control, Seat seat) {
    if ((control == Control::motion || control == Control::recentre) && !recentre(seat)) {
        return;
    }
    if (const std::optional<Action> action = action_of(control)) {
        commands_.push_back({*action, seat});
    }
}

std::optional<PadId> Controls::sensing_pad(Seat seat) const {
    for (const auto& [pad, motion] : motions_) {
        if (motion.sensing() && seat_of(pad) == seat && pad_in_use(seat).value_or(pad) == pad) {
            return pad;
        }
    }
    return std::nullopt;
}

Lean Controls::unbound_lean(Seat seat) const {
    const Scheme& scheme = cockpit(seat).scheme();
    Lean lean;
    if (scheme.mouse) {
        const double position = (pointer_.x - 0.5) / mouse_reach;
        lean = {tilt_from_stick(position, 0), tilt_from_stick(position, mouse_dead_zone)};
    }
    if (const std::optional<PadId> pad = motion_steering(seat) ? sensing_pad(seat) : std::nullopt) {
        const MotionTilt& motion = motions_.at(*pad);
        const double gain =
            (scheme.motion_inverted ? -1 : 1) * Tilt::full_lock / from_degrees(scheme.motion_range);
        const auto scaled = [gain](Tilt roll) {
            return Tilt{std::clamp(roll.angle * gain, -Tilt::full_lock, Tilt::full_lock)};
        };
        lean = stronger(lean, {scaled(motion.raw_roll()), scaled(motion.roll())});
    }
    return lean;
}

SeatInputs Controls::step(double seconds) {
    for (auto& [pad, motion] : motions_) {
        motion.step(seconds);
    }
    if (driving_) {
        menus_.stop_repeating();
    } else if (const std::optional<Command> repeat = menus_.step()) {
        commands_.push_back(*repeat);
    }
    SeatInputs inputs{};
    for (Seat seat = 0; seat < seats_driven(); ++seat) {
        inputs[seat] = stations_[seat].cockpit.step(unbound_lean(seat));
    }
    return inputs;
}

std::vector<Command> Controls::take_commands() {
    return std::exchange(commands_, {});
}

void Controls::spend_new_presses() {
    menus_.stop_repeating();
    for (Station& station : stations_) {
        station.cockpit.spend_new_presses();
    }
}

void Controls::unplug(PadId pad) {
    const auto is_raw = [this](std::optional<PadId> id) {
        return id && seating_.info(*id) != nullptr && seating_.info(*id)->family == PadFamily::raw;
    };
    if (const std::optional<Seat> seat = seat_of(pad)) {
        // A wheel and its pedals are in use together, whichever moved last.
        const std::optional<PadId> in_use = pad_in_use(*seat);
        const bool steered_by_it = motion_steering(*seat) && sensing_pad(*seat) == pad;
        if (in_use == pad || steered_by_it || (is_raw(pad) && is_raw(in_use))) {
            stations_[*seat].cockpit.let_go();
            stations_[*seat].in_use.reset();
            commands_.push_back({Action::interrupted, *seat});
        }
        stations_[*seat].cockpit.let_go_of(pad);
    }
    last_pad_ = last_pad_ == pad ? std::nullopt : last_pad_;
    menus_.let_go_of(pad);
    motions_.erase(pad);
    std::erase_if(touched_axes_, [pad](const auto& axis) { return axis.first == pad; });
    seating_.disconnect(pad);
    furnish();
}

void Controls::lose_focus() {
    for (Station& station : stations_) {
        station.cockpit.let_go();
    }
    menus_.let_go();
    commands_.push_back({Action::interrupted});
}

} // namespace sundrift::input
