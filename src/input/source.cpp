#include "sundrift/input/source.hpp"

#include "sundrift/core/ramps.hpp"

#include <fmt/format.h>

#include <array>
#include <vector>

namespace sundrift::input {
namespace {

constexpr int scancodes = 512;

// Runs of USB scancodes.
constexpr int first_letter = 4;
constexpr std::string_view letters_and_digits = "abcdefghijklmnopqrstuvwxyz1234567890";
constexpr int first_named = 40;
// clang-format off
constexpr std::array<std::string_view, 61> named_keys{
    "enter", "escape", "backspace", "tab", "space", "minus", "equals", "left_bracket", "right_bracket",
    "backslash", "hash", "semicolon", "apostrophe", "grave", "comma", "period", "slash", "caps_lock",
    "f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10", "f11", "f12",
    "print", "scroll_lock", "pause", "insert", "home", "page_up", "delete", "end", "page_down",
    "right", "left", "down", "up", "num_lock", "num_divide", "num_times", "num_minus", "num_plus", "num_enter",
    "num_1", "num_2", "num_3", "num_4", "num_5", "num_6", "num_7", "num_8", "num_9", "num_0", "num_period",
    "less_than"};
// clang-format on
constexpr int first_modifier = 224;
constexpr std::array<std::string_view, 8> modifiers{"left_ctrl",  "left_shift",  "left_alt",  "left_logo",
                                                    "right_ctrl", "right_shift", "right_alt", "right_logo"};

constexpr std::array<std::string_view, 3> mouse_buttons{"left", "right", "middle"};
constexpr std::array<std::string_view, 14> pad_buttons{
    "a",           "b",         "x",    "y",     "back",          "start",
    "up",          "down",      "left", "right", "left_shoulder", "right_shoulder",
    "right_stick", "left_stick"};
constexpr std::array<std::string_view, 6> pad_axes{"stick_x",       "stick_y",       "left_trigger",
                                                   "right_trigger", "right_stick_x", "right_stick_y"};

bool is_trigger(PadAxis axis) {
    return axis == PadAxis::left_trigger || axis == PadAxis::right_trigger;
}

std::string key_name(Key key) {
    const auto place_in = [code = static_cast<int>(key)](int first) {
        return static_cast<std::size_t>(code - first);
    };
    if (place_in(first_letter) < letters_and_digits.size()) {
        return {letters_and_digits[place_in(first_letter)]};
    }
    if (place_in(first_named) < named_keys.size()) {
        return std::string(named_keys[place_in(first_named)]);
    }
    if (place_in(first_modifier) < modifiers.size()) {
        return std::string(modifiers[place_in(first_modifier)]);
    }
    return fmt::format("key_{}", place_in(0));
}

std::vector<Source> named_sources() {
    std::vector<Source> sources;
    for (std::size_t index = 0; index < pad_axes.size(); ++index) {
        sources.emplace_back(HalfAxis{static_cast<PadAxis>(index), 1});
        sources.emplace_back(HalfAxis{static_cast<PadAxis>(index), -1});
    }
    for (std::size_t index = 0; index < pad_buttons.size(); ++index) {
        sources.emplace_back(static_cast<PadButton>(index));
    }
    for (std::size_t index = 0; index < mouse_buttons.size(); ++index) {
        sources.emplace_back(static_cast<MouseButton>(index));
    }
    for (int code = first_letter; code < scancodes; ++code) {
        sources.emplace_back(static_cast<Key>(code));
    }
    return sources;
}

bool same_axis(const RawAxis& one, const RawAxis& other) {
    return one.index == other.index && one.model == other.model;
}

} // namespace

Device device_of(const Source& source) {
    if (std::holds_alternative<Key>(source) || std::holds_alternative<MouseButton>(source)) {
        return Device::keyboard;
    }
    return std::holds_alternative<PadButton>(source) || std::holds_alternative<HalfAxis>(source)
               ? Device::pad
               : Device::raw;
}

bool is_axis(const Source& source) {
    return std::holds_alternative<HalfAxis>(source) || std::holds_alternative<RawAxis>(source);
}

std::string_view model_of(const Source& source) {
    if (const auto* axis = std::get_if<RawAxis>(&source)) {
        return axis->model;
    }
    const auto* button = std::get_if<RawButton>(&source);
    return button != nullptr ? button->model : std::string_view{};
}

bool overlap(const Source& one, const Source& other) {
    const auto* first = std::get_if<RawAxis>(&one);
    const auto* second = std::get_if<RawAxis>(&other);
    if (first == nullptr || second == nullptr) {
        return one == other;
    }
    return same_axis(*first, *second) && (first->full > first->rest) == (second->full > second->rest);
}

std::optional<double> travel_of(const Source& source, const Signal& signal) {
    if (source.index() != signal.source.index()) {
        return std::nullopt;
    }
    if (const auto* half = std::get_if<HalfAxis>(&source)) {
        return half->axis == std::get<HalfAxis>(signal.source).axis
                   ? std::optional(ramp(0.0, 1.0, signal.value * half->sign))
                   : std::nullopt;
    }
    if (const auto* raw = std::get_if<RawAxis>(&source)) {
        return same_axis(*raw, std::get<RawAxis>(signal.source))
                   ? std::optional(ramp(raw->rest, raw->full, signal.value))
                   : std::nullopt;
    }
    return source == signal.source ? std::optional(signal.value) : std::nullopt;
}

std::string name_of(const Source& source) {
    if (const auto* key = std::get_if<Key>(&source)) {
        return key_name(*key);
    }
    if (const auto* button = std::get_if<MouseButton>(&source)) {
        return fmt::format("mouse {}", mouse_buttons[static_cast<std::size_t>(*button)]);
    }
    if (const auto* button = std::get_if<PadButton>(&source)) {
        return fmt::format("pad {}", pad_buttons[static_cast<std::size_t>(*button)]);
    }
    if (const auto* half = std::get_if<HalfAxis>(&source)) {
        const std::string_view sign = half->sign < 0 ? "-" : "+";
        return fmt::format("pad {}{}", pad_axes[static_cast<std::size_t>(half->axis)],
                           is_trigger(half->axis) ? "" : sign);
    }
    return {};
}

std::optional<Source> source_named(std::string_view name) {
    static const std::vector<Source> sources = named_sources();
    for (const Source& source : sources) {
        if (name_of(source) == name) {
            return source;
        }
    }
    return std::nullopt;
}

} // namespace sundrift::input
