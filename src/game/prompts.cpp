#include "prompts.hpp"

namespace sundrift::game {
namespace {

using input::Control;

bool on_a_pad(const Shared& shared) {
    return shared.controls.last_device() == input::Device::pad;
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
        return on_a_pad(shared) ? "A" : words("keys.enter");
    case MenuControl::back:
        return on_a_pad(shared) ? "B" : words("keys.escape");
    case MenuControl::typing:
        return words("keys.typing");
    case MenuControl::fullscreen:
        break;
    }
    return "F11";
}

std::string control_name(const Shared& shared, Control control, input::Seat /*seat*/) {
    const Phrasebook& words = shared.words;
    const bool pad = on_a_pad(shared);
    switch (control) {
    case Control::left:
        return words("keys.left");
    case Control::right:
        return words("keys.right");
    case Control::brake:
        return pad ? "X" : words("keys.down");
    case Control::boost:
        return pad ? "A" : words("keys.up");
    case Control::shift:
        return pad ? "RB" : words("keys.shift");
    case Control::fire:
        return pad ? "B" : "X";
    case Control::rewind:
        return pad ? "LB" : "Z";
    case Control::view:
        return pad ? "Y" : shared.letters.c;
    case Control::restart:
        return pad ? "RS" : shared.letters.r;
    default:
        return "-";
    }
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
    std::vector<render::Prompt> prompts{
        {control_name(shared, MenuControl::left_right), words("keys.does.steer")},
        prompt(shared, Control::brake, "keys.does.brake_and_drift", seat),
        prompt(shared, Control::boost, "keys.does.boost", seat)};
    if (shared.staged && shared.staged->race.request().cars.front().gears == sim::Gears::manual) {
        prompts.push_back(prompt(shared, Control::shift, "keys.does.shift", seat));
    }
    render::draw_prompts(canvas, prompts, row, opacity);
}

void draw_further_prompts(const render::Canvas& canvas, const Shared& shared, float row, input::Seat seat) {
    const std::array prompts{prompt(shared, Control::view, "keys.does.view", seat),
                             prompt(shared, Control::restart, "keys.does.restart", seat)};
    render::draw_prompts(canvas, prompts, row);
}

} // namespace sundrift::game
