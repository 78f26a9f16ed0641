#include "advice.hpp"

#include "brush_tray.hpp"
#include "deeds.hpp"
#include "prompts.hpp"
#include "sundrift/core/ramps.hpp"

namespace sundrift::game::editing {
namespace {

using editor::Tool;

std::string_view next_step(const Workbench& bench) {

    const track::TrackFile& track = bench.track();
    if (!bench.session.document().can_be_written()) {
        return track.points.empty() ? "editor.advice.first_point" : "editor.advice.more_points";
    }
    switch (bench.pencil.tool()) {
    case Tool::road:
        if (!editor::is_circuit(track)) {
            return "editor.advice.open_road";
        }
        return bench.still_drawing() ? "editor.advice.keep_going" : "editor.advice.road";
    case Tool::checkpoints:
        return track.checkpoints.empty() ? "editor.advice.automatic" : "editor.advice.checkpoints";
    case Tool::districts:
        return "editor.advice.districts";
    case Tool::landmarks:
        break;
    }
    return "editor.advice.landmarks";
}

/// Empty if nothing is wrong.
std::vector<std::string> troubles(const Phrasebook& words, const Workbench& bench) {
    const editor::Session& session = bench.session;
    const std::vector<editor::Flaw> flaws = bench.flaws();
    std::vector<std::string> list;
    if (!session.disk_error().empty()) {
        list = {session.disk_error(), words("editor.last_good_road")};
    } else if (!flaws.empty() && flaws.front().kind == editor::Flaw::Kind::too_tight) {
        list = {words("editor.advice.too_tight", track::least_radius)};
    } else if (!flaws.empty()) {
        list = {words("editor.advice.too_steep", std::lround(100 * track::steepest_gradient))};
    } else if (!session.fault().empty() && bench.sketch().flaws.empty()) {
        list = {session.fault()};
    }
    if (session.at_risk()) {
        list.push_back(words("editor.at_risk"));
    }
    return list;
}

/// What is said while nothing is wrong.
std::vector<std::string> guidance(const Phrasebook& words, const Workbench& bench, const std::string& help) {
    if (!help.empty()) {
        return {help};
    }
    return bench.report.empty() ? std::vector{words(next_step(bench))} : bench.report;
}

std::vector<render::Prompt> legend_of(const Shared& shared, Tool tool, Hand hand) {
    const Phrasebook& words = shared.words;
    const auto either = [&shared](Deed one, Deed other) {
        return shortcut_for(shared, one) + " / " + shortcut_for(shared, other);
    };
    const bool mouse = hand == Hand::mouse;
    const bool paints = tool == Tool::districts;
    const std::string press = mouse ? words("keys.mouse_left") : control_name(shared, MenuControl::confirm);
    std::vector<render::Prompt> legend;
    if (!mouse) {
        legend.push_back(
            {words(hand == Hand::pad ? "keys.stick" : "editor.key.arrows"), words("editor.does.point")});
    }
    legend.push_back({press, words(paints ? "editor.does.paint" : "editor.does.add")});
    if (!paints) {
        legend.push_back({mouse ? words("keys.mouse_right") : shortcut_for(shared, Deed::erase),
                          words("editor.does.erase")});
    }
    if (tool != Tool::checkpoints) {
        legend.push_back(
            {hand == Hand::pad ? control_name(shared, MenuControl::up_down) : either(Deed::less, Deed::more),
             words(has_brushes(tool) ? "menu.choose" : "editor.does.lift")});
    }
    if (mouse) {
        legend.push_back({words("editor.key.right_drag"), words("editor.does.slide")});
    }
    const std::string zoom = hand == Hand::keys
                                 ? either(Deed::zoom_out, Deed::zoom_in)
                                 : words(mouse ? "editor.key.wheel" : "editor.key.right_stick");
    legend.push_back({zoom, words("editor.does.zoom")});
    legend.push_back({shortcut_for(shared, Deed::fit), words("editor.does.fit")});
    legend.push_back({shortcut_for(shared, Deed::settings), words("editor.does.settings")});
    return legend;
}

} // namespace

void draw_advice(const render::Canvas& canvas, const Workbench& bench, const std::string& help) {
    const render::Box& box = bench.view.box();
    const std::vector<std::string> wrong = troubles(canvas.words(), bench);
    const std::vector<std::string> sentences = wrong.empty() ? guidance(canvas.words(), bench, help) : wrong;
    draw_message(canvas, sentences, {middle_of(box).x, box.low.y + 10}, box.high.x - box.low.x - 60,
                 wrong.empty() ? Tone::plain : Tone::bad);
}

void draw_legend(const render::Canvas& canvas, const Shared& shared, Tool tool, Hand hand,
                 const render::Box& box) {
    constexpr float size = 11;
    constexpr float pitch = 21;
    constexpr float gutter = 7;
    const float split = lerp(box.low.x, box.high.x, 0.44F);
    const std::vector<render::Prompt> legend = legend_of(shared, tool, hand);
    canvas.rectangle(box, render::palette::navy, render::palette::navy);
    float baseline = middle_of(box).y - pitch * static_cast<float>(legend.size() - 1) / 2 + size / 2;
    for (const render::Prompt& line : legend) {
        canvas.text(
            line.control, {split - gutter, baseline},
            {size, render::inks::gold, render::Align::right, false, 1, split - box.low.x - 2 * gutter});
        canvas.text(
            line.action, {split + gutter, baseline},
            {size, render::inks::ice, render::Align::left, false, 1, box.high.x - split - 2 * gutter});
        baseline += pitch;
    }
}

} // namespace sundrift::game::editing
