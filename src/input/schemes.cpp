#include "sundrift/input/schemes.hpp"

#include <algorithm>

namespace sundrift::input {
namespace {

constexpr double stick_dead_zone = 0.12;
constexpr double wheel_dead_zone = 0.02;

using Rows = std::vector<std::pair<Control, std::vector<Source>>>;

// The first source of each device is the one that prompts show.

Rows solo_keys() {
    return {{Control::left, {Key::left, Key::a}},
            {Control::right, {Key::right, Key::d}},
            {Control::brake, {Key::down, Key::s, Key::space, MouseButton::right}},
            {Control::boost, {Key::up, Key::w, Key::v, Key::e, MouseButton::left}},
            {Control::throttle, {Key::up, Key::w, MouseButton::left}},
            {Control::shift, {Key::left_shift, Key::right_shift}},
            {Control::fire, {Key::x, MouseButton::middle}},
            {Control::rewind, {Key::z}},
            {Control::view, {Key::c}},
            {Control::pause, {Key::p}},
            {Control::restart, {Key::r}},
            {Control::next_song, {Key::m}}};
}

/// One player's part of a shared keyboard.
struct KeySet {
    Key left;
    Key right;
    Key brake;
    Key forward; ///< the boost, or a manual throttle
    Key boost;
    Key shift;
    Key fire;
    Key rewind;
    Key view;
};

// clang-format off
constexpr std::array<KeySet, most_players> key_sets{{
    {.left = Key::a, .right = Key::d, .brake = Key::s, .forward = Key::w, .boost = Key::e,
     .shift = Key::left_shift, .fire = Key::q, .rewind = Key::z, .view = Key::c},
    {.left = Key::left, .right = Key::right, .brake = Key::down, .forward = Key::up, .boost = Key::right_ctrl,
     .shift = Key::right_shift, .fire = Key::slash, .rewind = Key::comma, .view = Key::period},
    {.left = Key::j, .right = Key::l, .brake = Key::k, .forward = Key::i, .boost = Key::o,
     .shift = Key::h, .fire = Key::u, .rewind = Key::y, .view = Key::n},
    {.left = Key::keypad_4, .right = Key::keypad_6, .brake = Key::keypad_5, .forward = Key::keypad_8,
     .boost = Key::keypad_9, .shift = Key::keypad_0, .fire = Key::keypad_7, .rewind = Key::keypad_1,
     .view = Key::keypad_3},
}};
// clang-format on

Rows shared_keys(const KeySet& keys) {
    return {{Control::left, {keys.left}},        {Control::right, {keys.right}},
            {Control::brake, {keys.brake}},      {Control::boost, {keys.forward, keys.boost}},
            {Control::throttle, {keys.forward}}, {Control::shift, {keys.shift}},
            {Control::fire, {keys.fire}},        {Control::rewind, {keys.rewind}},
            {Control::view, {keys.view}}};
}

Rows usual_pad() {
    return {{Control::left, {HalfAxis{PadAxis::stick_x, -1}, PadButton::left}},
            {Control::right, {HalfAxis{PadAxis::stick_x, 1}, PadButton::right}},
            {Control::brake, {PadButton::x, HalfAxis{PadAxis::left_trigger}}},
            {Control::boost, {PadButton::a}},
            {Control::throttle, {HalfAxis{PadAxis::right_trigger}}},
            {Control::shift, {PadButton::right_shoulder}},
            {Control::fire, {PadButton::b}},
            {Control::rewind, {PadButton::left_shoulder}},
            {Control::view, {PadButton::y}},
            {Control::pause, {PadButton::start}},
            {Control::restart, {PadButton::right_stick}},
            {Control::next_song, {HalfAxis{PadAxis::right_stick_x, 1}}},
            {Control::motion, {PadButton::back}},
            {Control::recentre, {PadButton::left_stick}}};
}

void add(Bindings& bindings, const Rows& rows) {
    for (const auto& [control, sources] : rows) {
        std::ranges::copy(sources, std::back_inserter(bindings[control]));
    }
}

const std::array<Scheme, scheme_count>& usual_schemes() {
    static const auto schemes = [] {
        std::array<Scheme, scheme_count> made;
        add(made[1].bindings, {{Control::pause, {Key::p}}, {Control::next_song, {Key::m}}});
        for (SchemeId id = 0; id < scheme_count; ++id) {
            add(made[id].bindings, id == solo_scheme ? solo_keys() : shared_keys(key_sets[id - 1]));
            add(made[id].bindings, usual_pad());
        }
        return made;
    }();
    return schemes;
}

bool is_raw(const Source& source) {
    return device_of(source) == Device::raw;
}

} // namespace

std::optional<Control> Bindings::control_of(const Source& source) const {
    for (const Control control : all_controls) {
        if (std::ranges::any_of((*this)[control],
                                [&](const Source& each) { return overlap(each, source); })) {
            return control;
        }
    }
    return std::nullopt;
}

bool Bindings::uses(std::string_view raw_model) const {
    return std::ranges::any_of(sources, [&](const std::vector<Source>& bound) {
        return std::ranges::any_of(bound, [&](const Source& each) {
            return device_of(each) == Device::raw && model_of(each) == raw_model;
        });
    });
}

bool Bindings::is_throttle(const Source& source) const {
    return std::ranges::any_of((*this)[Control::throttle],
                               [&](const Source& each) { return overlap(each, source); });
}

bool Bindings::works(Control control, Device device) const {
    return std::ranges::any_of((*this)[control], [&](const Source& each) {
        return device_of(each) == device && (control != Control::boost || !is_throttle(each));
    });
}

Scheme usual_scheme(SchemeId id) {
    return usual_schemes()[id];
}

ControlSettings::ControlSettings() : schemes(usual_schemes()) {}

double ControlSettings::dead_zone(const PadInfo& pad) const {
    if (const auto found = dead_zones.find(pad.model); found != dead_zones.end()) {
        return found->second;
    }
    return pad.family == PadFamily::raw ? wheel_dead_zone : stick_dead_zone;
}

Bindings bindings_for(const ControlSettings& settings, SchemeId id) {
    const Bindings& own = settings.schemes[id].bindings;
    Bindings bindings = own;
    if (!own.works(Control::left, Device::raw)) {
        for (const Control control : all_controls) {
            std::ranges::copy_if(
                settings.schemes[solo_scheme].bindings[control], std::back_inserter(bindings[control]),
                [&own](const Source& source) { return is_raw(source) && !own.control_of(source); });
        }
    }
    return bindings;
}

Bindings guessed_bindings(const Bindings& chosen, const std::string& raw_model) {
    // Of the axis. It may be a worn stick or a wheel of several turns.
    constexpr double slack = 0.05;
    constexpr double lock = 0.6;
    constexpr int start_button = 9; // on most plain USB pads
    const Source left = RawAxis{raw_model, 0, -slack, -lock};
    const Source right = RawAxis{raw_model, 0, slack, lock};
    const bool axis_is_taken = chosen.control_of(left) || chosen.control_of(right);
    Bindings guessed;
    for (const auto& [control, source] : {std::pair{Control::left, left},
                                          {Control::right, right},
                                          {Control::boost, RawButton{raw_model, 0}},
                                          {Control::brake, RawButton{raw_model, 1}},
                                          {Control::pause, RawButton{raw_model, start_button}}}) {
        const bool seen_to = chosen.uses(raw_model) && chosen.works(control, Device::raw);
        if (!seen_to && !chosen.control_of(source) && !(steers(control) && axis_is_taken)) {
            guessed[control].push_back(source);
        }
    }
    return guessed;
}

} // namespace sundrift::input
