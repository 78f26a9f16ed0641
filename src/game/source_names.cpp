#include "source_names.hpp"

#include <algorithm>

namespace sundrift::game {
namespace {

constexpr std::array<std::string_view, 4> family_names{"xbox", "playstation", "nintendo", "raw"};

std::string key_name(const Shared& shared, input::Key key) {
    constexpr std::string_view keypad = "num_";
    std::string name = input::name_of(key);
    if (std::string label = shared.locale.key_label ? shared.locale.key_label(key) : "";
        !label.empty() && shared.art.font.has(label)) {
        return label;
    }
    if (shared.words.has("keys." + name)) {
        return shared.words("keys." + name);
    }
    if (name.starts_with(keypad)) {
        return shared.words("keys.keypad", name.substr(keypad.size()));
    }
    std::ranges::replace(name, '_', ' ');
    name[0] = name[0] >= 'a' && name[0] <= 'z' ? static_cast<char>(name[0] - 'a' + 'A') : name[0];
    return name;
}

/// From such as "pad stick_x-" to the end of a phrase's key, "stick_x_minus".
std::string phrase_of(const input::Source& source) {
    std::string name = input::name_of(source);
    name.erase(0, name.find(' ') + 1);
    const bool has_sign = name.ends_with('-') || name.ends_with('+');
    return has_sign ? name.substr(0, name.size() - 1) + (name.ends_with('-') ? "_minus" : "_plus") : name;
}

} // namespace

std::string source_name(const Shared& shared, const input::Source& source, input::PadFamily family) {
    const Phrasebook& words = shared.words;
    if (const auto* key = std::get_if<input::Key>(&source)) {
        return key_name(shared, *key);
    }
    if (const auto* button = std::get_if<input::RawButton>(&source)) {
        return words("keys.raw_button", button->index + 1);
    }
    if (const auto* axis = std::get_if<input::RawAxis>(&source)) {
        return words("keys.raw_axis", axis->index + 1, axis->full > axis->rest ? '+' : '-');
    }
    if (std::holds_alternative<input::MouseButton>(source)) {
        return words("keys.mouse_" + phrase_of(source));
    }
    const std::string its_own =
        fmt::format("pads.{}.{}", family_names[static_cast<std::size_t>(family)], phrase_of(source));
    return words(words.has(its_own) ? its_own : "pads." + phrase_of(source));
}

std::string key_for(const Shared& shared, input::SchemeId scheme, input::Control control) {
    for (const input::Source& source : shared.profile.settings.controls.schemes[scheme].bindings[control]) {
        if (const auto* key = std::get_if<input::Key>(&source)) {
            return key_name(shared, *key);
        }
    }
    return shared.words("keys.none");
}

std::string scheme_name(const Shared& shared, input::SchemeId scheme) {
    if (scheme == input::solo_scheme) {
        return shared.words("controls.solo");
    }
    const input::Seating& seating = shared.controls.seating();
    for (input::Seat seat = 0; seat < seating.players(); ++seat) {
        if (seating.scheme(seat) == scheme) {
            return shared.words("controls.numbered", seat + 1);
        }
    }
    return key_for(shared, scheme, input::Control::left) + " / " +
           key_for(shared, scheme, input::Control::right);
}

} // namespace sundrift::game
