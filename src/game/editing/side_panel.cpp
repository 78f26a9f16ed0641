#include "side_panel.hpp"

#include "plan_painter.hpp"
#include "sundrift/render/hud.hpp"
#include "track_card.hpp"

#include <cmath>

namespace sundrift::game::editing {
namespace {

using editor::Run;
using input::Key;
using render::Point;

constexpr float figures_height = 62;
constexpr float menu_scale = 0.72F;
constexpr std::size_t longest_name = 28;
constexpr Dial widths{{8, 30}, 1};
constexpr Dial lanes{{2, 6}, 1};
constexpr Dial laps{{1, track::max_laps}, 1};
constexpr Dial easings{{0, track::max_easing}, 10};

/// The lettering has only capitals, but the file reads better with a capital to each word.
char character_of(const input::KeyChanged& key, std::string_view before) {
    const bool begins_a_word = before.empty() || before.back() == ' ';
    if (key.typed >= 'A' && key.typed <= 'Z') {
        return begins_a_word || key.shift ? key.typed : static_cast<char>(key.typed - 'A' + 'a');
    }
    if (key.typed != 0 || begins_a_word) {
        return key.typed;
    }
    if (key.key == Key::space) {
        return ' ';
    }
    return key.key == Key::minus ? '-' : '\0';
}

} // namespace

SidePanel::SidePanel(Shared& shared, Workbench& bench)
    : shared_(shared), bench_(bench), menu_(shared, [this] { return rows(); }) {}

void SidePanel::type(const input::KeyChanged& key) {
    std::string& name = *typed_;
    if (key.key == Key::enter || key.key == Key::keypad_enter || key.key == Key::tab) {
        stop_typing();
    } else if (key.key == Key::escape) {
        typed_.reset();
    } else if (key.typed == '\b') {
        name.resize(name.empty() ? 0 : name.size() - 1);
    } else if (const char character = character_of(key, name); character != 0 && name.size() < longest_name) {
        name += character;
    }
}

void SidePanel::stop_typing() {
    if (typed_ && !typed_->empty()) {
        track::TrackFile renamed = bench_.track();
        renamed.name = typed_->substr(0, typed_->find_last_not_of(' ') + 1);
        bench_.apply(std::move(renamed), Run::none);
    }
    typed_.reset();
}

std::string SidePanel::help() const {
    return typing() ? shared_.words("editor.typing") : menu_.selected_row().help;
}

MenuRow SidePanel::name_row() {
    MenuRow row = action_row(shared_.words, "editor.name", [this] {
        typed_.emplace();
        return std::nullopt;
    });
    row.note = typed_ ? *typed_ + "_" : render::shortened(shared_.art.font, bench_.track().name, 12, 250);
    return row;
}

void SidePanel::add_circuit_rows(MenuRows& list) {
    const Phrasebook& words = shared_.words;
    const track::TrackFile& track = bench_.track();
    list.push_back(value_row(words, "editor.laps", std::to_string(track.laps), [this, &track](int steps) {
        track::TrackFile changed = track;
        changed.laps = static_cast<int>(laps.turned(track.laps, steps));
        bench_.apply(std::move(changed), Run::laps);
    }));
    list.push_back(value_row(
        words, "editor.easing",
        track.easing > 0 ? words("editor.metres", std::lround(track.easing)) : words("menu.off"),
        [this, &track](int steps) {
            bench_.apply(editor::set_easing(track, easings.turned(track.easing, steps)), Run::easing);
        }));
}

MenuRows SidePanel::rows() {
    const Phrasebook& words = shared_.words;
    const track::TrackFile& track = bench_.track();
    // Each turn starts from where the first did, so passing through a value loses nothing by it.
    const auto before = [this](Run run) { return bench_.document().before(run); };
    MenuRows list{name_row(),
                  value_row(words, "editor.theme", landscape_name(words, *track.theme),
                            [this, &track, before](int steps) {
                                const std::span<const track::Theme> themes =
                                    shared_.content.catalogue.themes();
                                const auto now = static_cast<std::size_t>(track.theme - themes.data());
                                bench_.apply(editor::set_theme(before(Run::theme),
                                                               themes[stepped(now, steps, themes.size())]),
                                             Run::theme);
                            }),
                  value_row(words, "editor.width", words("editor.metres", std::lround(track.layout.width)),
                            [this, &track, before](int steps) {
                                bench_.apply(editor::set_width(before(Run::width),
                                                               widths.turned(track.layout.width, steps)),
                                             Run::width);
                            }),
                  value_row(words, "editor.lanes", std::to_string(track.layout.lanes),
                            [this, &track, before](int steps) {
                                const auto count = static_cast<int>(lanes.turned(track.layout.lanes, steps));
                                bench_.apply(editor::set_lanes(before(Run::lanes), count), Run::lanes);
                            })};
    if (editor::is_circuit(track)) {
        add_circuit_rows(list);
    }
    list.push_back(action_row(words, "editor.save_as_new", [this] {
        bench_.save_as_new();
        return std::nullopt;
    }));
    return list;
}

void SidePanel::draw_figures(const render::Canvas& canvas, const render::Box& box) const {
    constexpr double as_good_as_straight = 9999; // m of radius
    const track::Road& road = bench_.sketch().road;
    const bool traced = bench_.sketch().traced();
    const double radius = traced ? road.min_radius() : as_good_as_straight;
    const std::array<std::pair<std::string_view, std::string>, 3> figures{
        {{"editor.length",
          traced ? canvas.say("tracks.km", canvas.words().decimal(road.length / 1000, 1)) : "-"},
         {"editor.radius",
          radius < as_good_as_straight ? canvas.say("editor.metres", static_cast<int>(radius)) : "-"},
         {"editor.time", bench_.up_to_date() ? render::clock_text(bench_.ride().seconds()) : "-"}}};
    const float pitch = (box.high.x - box.low.x - 12) / figures.size();
    Point pen{box.low.x + 6 + pitch / 2, box.low.y + 22};
    for (const auto& [phrase, figure] : figures) {
        const bool fault = phrase == "editor.radius" && radius < track::least_radius;
        canvas.text(canvas.say(phrase), pen,
                    {9, render::inks::ice, render::Align::centre, false, 1, pitch - 6});
        canvas.text(figure, pen + Point{0, 25},
                    {17, fault ? render::inks::alarm : render::inks::gold, render::Align::centre, true, 1,
                     pitch - 12});
        pen.x += pitch;
    }
}

float SidePanel::draw(const render::Canvas& canvas, const FrameTarget& target, const render::Box& box,
                      bool in_use) {
    const Colour accent = bench_.track().theme->accent;
    const Colour ground = mix(render::palette::navy, render::palette::ice, 0.24F);
    canvas.rectangle({box.low - Point{0, 1}, box.high + Point{1}},
                     mix(ground, backdrop_of(*bench_.track().theme), 0.4F), ground);
    draw_figures(canvas, box);

    const render::Canvas small(
        shared_.art, rounded(canvas.to_pixels(box)), target.list,
        {.words = &shared_.words, .least_layout = {side_width / menu_scale, 1}, .log = target.log});
    const float below =
        menu_.draw(small, figures_height / menu_scale, in_use ? accent : render::palette::panel,
                   {0, side_width / menu_scale / 2 - 22});
    return box.low.y + below * menu_scale;
}

} // namespace sundrift::game::editing
