#include "prompts.hpp"

#include "source_names.hpp"

namespace sundrift::game {
namespace {

using input::Control;

constexpr std::size_t prompts_in_a_narrow_row = 2;
constexpr float prompt_row_pitch = 35;

/// That of the pad or wheel; empty for the keyboard.
std::optional<input::PadFamily> family_of(const Shared& shared, std::optional<input::PadId> pad) {
    if (!pad) {
        return std::nullopt;
    }
    const input::PadInfo* info = shared.controls.seating().info(*pad);
    return info != nullptr ? info->family : input::PadFamily::xbox;
}

/// The first that works the control, of the seat's device or else of the keyboard. Null if there is none.
const input::Source* source_for(const Shared& shared, Control control, input::Seat seat) {
    const input::Cockpit& cockpit = shared.controls.cockpit(seat);
    const std::optional<input::PadFamily> family = family_of(shared, shared.controls.pad_in_use(seat));
    for (const input::Device device :
         {family ? device_of(*family) : input::Device::keyboard, input::Device::keyboard}) {
        for (const input::Source& source : cockpit.scheme().bindings[control]) {
            if (device_of(source) == device && (control != Control::boost || cockpit.boosts(source))) {
                return &source;
            }
        }
    }
    return nullptr;
}

std::string menu_button(const Shared& shared, input::Action action, input::Key key, input::PadButton button) {
    const std::optional<input::PadFamily> family = family_of(shared, shared.controls.last_pad());
    if (family == input::PadFamily::raw) {
        return source_name(shared, input::RawButton{{}, input::raw_button_for(action)});
    }
    return family ? source_name(shared, button, *family) : source_name(shared, key);
}

sim::Gears gears_of(const RaceRequest& request, input::Seat seat) {
    return request.cars[std::min(seat, request.cars.size() - 1)].gears;
}

render::Prompt prompt(const Shared& shared, Control control, std::string_view action, input::Seat seat) {
    return {control_name(shared, control, seat), shared.words(action)};
}

} // namespace

std::string control_name(const Shared& shared, MenuControl control) {
    const Phrasebook& words = shared.words;
    switch (control) {
    case MenuControl::up_down:
        return words("keys.up") + " / " + words("keys.down");
    case MenuControl::left_right:
        return words("keys.left") + " / " + words("keys.right");
    case MenuControl::confirm:
        return menu_button(shared, input::Action::confirm, input::Key::enter, input::PadButton::a);
    case MenuControl::back:
        return menu_button(shared, input::Action::back, input::Key::escape, input::PadButton::b);
    case MenuControl::typing:
        return words("keys.typing");
    case MenuControl::fullscreen:
        break;
    }
    return "F11";
}

std::string control_name(const Shared& shared, Control control, input::Seat seat) {
    const input::Source* source = source_for(shared, control, seat);
    const std::optional<input::PadFamily> family = family_of(shared, shared.controls.pad_in_use(seat));
    return source != nullptr ? source_name(shared, *source, family.value_or(input::PadFamily::xbox))
                             : shared.words("keys.none");
}

std::string steering_name(const Shared& shared, input::Seat seat) {
    const input::Source* left = source_for(shared, Control::left, seat);
    if (shared.controls.motion_steering(seat)) {
        return shared.words("keys.motion");
    }
    if (left != nullptr && std::holds_alternative<input::RawAxis>(*left)) {
        return shared.words("keys.wheel");
    }
    if (left != nullptr && *left == input::Source{input::HalfAxis{input::PadAxis::stick_x, -1}}) {
        return shared.words("keys.stick");
    }
    if (shared.controls.cockpit(seat).scheme().mouse) {
        return shared.words("keys.mouse");
    }
    return control_name(shared, Control::left, seat) + " / " + control_name(shared, Control::right, seat);
}

void draw_menu_prompts(const render::Canvas& canvas, Shared& shared, const std::vector<MenuPrompt>& prompts) {
    std::vector<render::Prompt> worded;
    worded.reserve(prompts.size());
    for (const MenuPrompt& each : prompts) {
        worded.push_back({control_name(shared, each.control), shared.words(each.action)});
    }
    const std::vector<render::Box> boxes =
        render::draw_prompts(canvas, worded, canvas.height() - prompts_above_bottom);
    for (std::size_t index = 0; index < prompts.size(); ++index) {
        if (prompts[index].control == MenuControl::confirm) {
            shared.hotspots.push_back({boxes[index], input::Action::confirm});
        } else if (prompts[index].control == MenuControl::back) {
            shared.hotspots.push_back({boxes[index], input::Action::back});
        }
    }
}

void draw_chooser(const render::Canvas& canvas, Shared& shared, std::string_view words, float row) {
    const render::Box box =
        render::draw_caption(canvas, fmt::format("<  {}  >", words), row, render::inks::gold);
    const float middle = (box.low.x + box.high.x) / 2;
    shared.hotspots.push_back({{box.low, {middle, box.high.y}}, input::Action::left});
    shared.hotspots.push_back({{{middle, box.low.y}, box.high}, input::Action::right});
}

void draw_driving_prompts(const render::Canvas& canvas, const Shared& shared, float row, float opacity,
                          input::Seat seat) {
    const Phrasebook& words = shared.words;
    std::vector<render::Prompt> prompts{{steering_name(shared, seat), words("keys.does.steer")},
                                        prompt(shared, Control::brake, "keys.does.brake_and_drift", seat),
                                        prompt(shared, Control::boost, "keys.does.boost", seat)};
    if (shared.controls.cockpit(seat).scheme().manual_throttle) {
        prompts.push_back(prompt(shared, Control::throttle, "keys.does.throttle", seat));
    }
    if (shared.staged && gears_of(shared.staged->race.request(), seat) == sim::Gears::manual) {
        prompts.push_back(prompt(shared, Control::shift, "keys.does.shift", seat));
    }
    if (shared.staged && shared.staged->race.request().mode == sim::Mode::pursuit) {
        prompts.push_back(prompt(shared, Control::fire, "keys.does.fire", seat));
    }
    const std::size_t first_row =
        canvas.width() < render::usual_layout.x ? prompts_in_a_narrow_row : prompts.size();
    render::draw_prompts(canvas, std::span(prompts).first(first_row), row, opacity);
    if (first_row < prompts.size()) {
        render::draw_prompts(canvas, std::span(prompts).subspan(first_row), row + prompt_row_pitch, opacity);
    }
}

void draw_further_prompts(const render::Canvas& canvas, const Shared& shared, float row, input::Seat seat) {
    std::vector prompts{prompt(shared, Control::view, "keys.does.view", seat),
                        prompt(shared, Control::restart, "keys.does.restart", seat),
                        prompt(shared, Control::next_song, "keys.does.next_song", seat)};
    if (shared.profile.settings.assists.rewind && shared.controls.players() == 1) {
        prompts.insert(prompts.begin(), prompt(shared, Control::rewind, "keys.does.rewind", seat));
    }
    if (shared.controls.has_motion(seat)) {
        prompts.push_back(prompt(shared, Control::motion, "keys.does.motion", seat));
    }
    std::erase_if(
        prompts, [&shared](const render::Prompt& each) { return each.control == shared.words("keys.none"); });
    render::draw_prompts(canvas, prompts, row);
}

} // namespace sundrift::game
