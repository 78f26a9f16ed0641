#include "deeds.hpp"

#include "prompts.hpp"
#include "source_names.hpp"

#include <algorithm>

namespace sundrift::game::editing {
namespace {

using input::Key;
using input::PadButton;

struct Letter {
    char letter = 0;
    bool ctrl = false;
    Deed deed{};
};

constexpr std::array<Letter, 7> letters{{{'Z', true, Deed::undo},
                                         {'Y', true, Deed::redo},
                                         {'S', true, Deed::save},
                                         {'T', false, Deed::drive},
                                         {'Q', false, Deed::less},
                                         {'E', false, Deed::more},
                                         {'F', false, Deed::fit}}};

struct Place {
    Key key{};
    Deed deed{};
    std::string_view label; ///< where the key's own name would mislead
};

constexpr std::array<Place, 13> places{{{Key::digit_1, Deed::road_tool, "1"},
                                        {Key::digit_2, Deed::checkpoint_tool, "2"},
                                        {Key::digit_3, Deed::district_tool, "3"},
                                        {Key::digit_4, Deed::landmark_tool, "4"},
                                        {Key::forward_delete, Deed::erase},
                                        {Key::backspace, Deed::erase},
                                        {Key::page_down, Deed::less},
                                        {Key::page_up, Deed::more},
                                        {Key::equals, Deed::zoom_in},
                                        {Key::keypad_plus, Deed::zoom_in},
                                        {Key::minus, Deed::zoom_out},
                                        {Key::keypad_minus, Deed::zoom_out},
                                        {Key::tab, Deed::settings}}};

using Button = std::pair<PadButton, Deed>;

constexpr std::array<Button, 12> buttons{{{PadButton::left_shoulder, Deed::previous_tool},
                                          {PadButton::right_shoulder, Deed::next_tool},
                                          {PadButton::left, Deed::undo},
                                          {PadButton::right, Deed::redo},
                                          {PadButton::down, Deed::less},
                                          {PadButton::up, Deed::more},
                                          {PadButton::x, Deed::erase},
                                          {PadButton::y, Deed::settings},
                                          {PadButton::back, Deed::save},
                                          {PadButton::start, Deed::drive},
                                          {PadButton::left_stick, Deed::fit},
                                          {PadButton::right_stick, Deed::fit}}};

std::string pad_shortcut(const Shared& shared, input::PadId pad, Deed deed) {
    Deed meant = deed; // a pad has no button for any one tool
    if (deed == Deed::road_tool) {
        meant = Deed::previous_tool;
    } else if (deed == Deed::landmark_tool) {
        meant = Deed::next_tool;
    }
    const auto button = std::ranges::find(buttons, meant, &Button::second);
    const input::PadInfo* info = shared.controls.seating().info(pad);
    return button != buttons.end()
               ? source_name(shared, button->first, info != nullptr ? info->family : input::PadFamily::xbox)
               : "";
}

} // namespace

std::optional<Deed> deed_of(const input::KeyChanged& key) {
    for (const Letter& each : letters) {
        if (each.letter == key.typed && each.ctrl == key.ctrl) {
            return each.deed == Deed::undo && key.shift ? Deed::redo : each.deed;
        }
    }
    const auto place = std::ranges::find(places, key.key, &Place::key);
    return place != places.end() && !key.alt ? std::optional(place->deed) : std::nullopt;
}

std::optional<Deed> deed_of(PadButton button) {
    const auto found = std::ranges::find(buttons, button, &Button::first);
    return found != buttons.end() ? std::optional(found->second) : std::nullopt;
}

std::string shortcut_for(const Shared& shared, Deed deed) {
    if (deed == Deed::leave) {
        return control_name(shared, MenuControl::back);
    }
    if (const std::optional<input::PadId> pad = shared.controls.last_pad()) {
        return pad_shortcut(shared, *pad, deed);
    }
    if (const auto found = std::ranges::find(letters, deed, &Letter::deed); found != letters.end()) {
        return (found->ctrl ? shared.words("keys.left_ctrl") + "+" : "") + found->letter;
    }
    const auto place = std::ranges::find(places, deed, &Place::deed);
    if (place == places.end()) {
        return "";
    }
    return place->label.empty() ? source_name(shared, place->key) : std::string(place->label);
}

} // namespace sundrift::game::editing
