#include "prompts.hpp"

namespace sundrift::game {
namespace {

using Prompts = std::initializer_list<render::Prompt>;

void draw_for_device(const render::Canvas& canvas, const Shared& shared, Prompts keyboard, Prompts pad,
                     float row) {
    const Prompts prompts = shared.controls.last_device() == input::Device::pad ? pad : keyboard;
    render::draw_prompts(canvas, {prompts.begin(), prompts.size()}, row);
}

} // namespace

ControlNames control_names(const Shared& shared) {
    if (shared.controls.last_device() == input::Device::pad) {
        return {"A", "B", "STICK", "X", "TAP X IN A BEND", "A", "RB"};
    }
    return {"ENTER", "ESC", "LEFT / RIGHT", "DOWN", "TAP DOWN IN A BEND", "UP", "SHIFT"};
}

void draw_menu_prompts(const render::Canvas& canvas, Prompts prompts) {
    render::draw_prompts(canvas, {prompts.begin(), prompts.size()}, canvas.height() - prompts_above_bottom);
}

void draw_driving_prompts(const render::Canvas& canvas, const Shared& shared, float row, float opacity) {
    const ControlNames names = control_names(shared);
    const std::array<render::Prompt, 5> prompts{{{names.steer, "STEER"},
                                                 {names.brake, "BRAKE"},
                                                 {names.tap_brake, "DRIFT"},
                                                 {names.boost, "BOOST"},
                                                 {names.shift, "GEAR"}}};
    const bool manual = shared.staged->race.request().gears == sim::Gears::manual;
    render::draw_prompts(canvas, std::span(prompts).first(prompts.size() - (manual ? 0 : 1)), row, opacity);
}

void draw_further_prompts(const render::Canvas& canvas, const Shared& shared, float row) {
    // Letter keys are bound by their place, so they are named as the player's own keyboard has them.
    const LetterLabels& letters = shared.letters;
    const std::string cluster = letters.w + " " + letters.a + " " + letters.s + " " + letters.d;

    draw_for_device(canvas, shared, {{cluster, "AS THE ARROWS"}, {letters.c, "VIEW"}, {letters.r, "RESTART"}},
                    {{"LEFT TRIGGER", "BRAKE"}, {"Y", "VIEW"}, {"BACK", "STEER BY MOTION"}}, row);
}

} // namespace sundrift::game
