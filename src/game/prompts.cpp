#include "prompts.hpp"

namespace sundrift::game {
namespace {

using Prompts = std::initializer_list<render::Prompt>;

void draw_for_device(const render::Canvas& canvas, const Shared& shared, Prompts keyboard, Prompts pad,
                     float row, float opacity = 1) {
    const Prompts prompts = shared.controls.last_device() == input::Device::pad ? pad : keyboard;
    render::draw_prompts(canvas, {prompts.begin(), prompts.size()}, row, opacity);
}

} // namespace

void draw_menu_prompts(const render::Canvas& canvas, const Shared& shared) {
    draw_for_device(canvas, shared, {{"UP / DOWN", "CHOOSE"}, {"ENTER", "START"}, {"F11", "FULLSCREEN"}},
                    {{"UP / DOWN", "CHOOSE"}, {"A", "START"}}, canvas.height() - prompts_above_bottom);
}

void draw_driving_prompts(const render::Canvas& canvas, const Shared& shared, float row, float opacity) {
    draw_for_device(canvas, shared, {{"LEFT / RIGHT", "STEER"}, {"DOWN", "BRAKE"}},
                    {{"STICK", "STEER"}, {"LEFT TRIGGER", "BRAKE"}}, row, opacity);
}

void draw_further_prompts(const render::Canvas& canvas, const Shared& shared, float row) {
    // Letter keys are bound by their place, so they are named as the player's own keyboard has them.
    const LetterLabels& letters = shared.letters;
    const std::string steer = letters.a + " / " + letters.d;
    draw_for_device(canvas, shared, {{steer, "STEER"}, {letters.s, "BRAKE"}, {letters.r, "RESTART"}},
                    {{"BACK", "STEER BY MOTION"}}, row);
}

} // namespace sundrift::game
