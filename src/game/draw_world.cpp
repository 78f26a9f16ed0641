#include "race_boards.hpp"
#include "race_overlay.hpp"
#include "screen.hpp"
#include "split_layout.hpp"

namespace sundrift::game {
namespace {

constexpr std::size_t quarters = 4;

/// Fills the quarter that three players leave free.
void draw_running_order(const render::Canvas& canvas, const StagedRace& staged, bool with_words) {
    constexpr std::size_t most_rows = 12;
    const RaceFeed race = staged.race.feed();
    canvas.rectangle({{0, 0}, {canvas.width(), canvas.height()}}, render::palette::navy,
                     mix(render::palette::navy, staged.accent(), 0.45F));
    std::vector<render::TableRow> rows;
    for (const std::size_t entrant :
         with_words ? notable_entrants(race, most_rows) : std::vector<std::size_t>{}) {
        rows.push_back({canvas.words().ordinal(race.state.entrants[entrant].standing.place),
                        name_of(canvas.words(), race.setup, entrant), "",
                        race.setup.entries[entrant].player});
    }
    render::draw_table(canvas, rows,
                       canvas.centre().y - render::table_row_pitch * static_cast<float>(rows.size()) / 2,
                       staged.accent(), {0, 200});
}

void draw_dividers(const render::Canvas& canvas, const PixelRect& frame, const PixelRect& first) {
    constexpr float width = 4;
    const render::Point meeting =
        canvas.from_pixels(render::Point(first.x + first.width, first.y + first.height));
    if (first.width < frame.width) {
        canvas.line({meeting.x, 0}, {meeting.x, canvas.height()}, width, render::palette::navy);
    }
    if (first.height < frame.height) {
        canvas.line({0, meeting.y}, {canvas.width(), meeting.y}, width, render::palette::navy);
    }
}

} // namespace

PixelRect Screen::view_of(const StagedRace& staged_race, std::size_t seat, const FrameTarget& target) const {
    return share_of(target.view, seat, staged_race.lookouts.size(), settings().race.split);
}

double Screen::draw_world(StagedRace& staged_race, const FrameTarget& target, Quarter spare) const {
    const std::size_t players = staged_race.lookouts.size();
    double time = 0;
    for (std::size_t seat = 0; seat < players; ++seat) {
        RaceView& view = staged_race.lookouts[seat].view;
        const PixelRect part = view_of(staged_race, seat, target);
        const render::Scene scene = view.scene(target.share);
        time = scene.time;
        if (part.width > 0 && part.height > 0) {
            view.paint(scene, part, target.list);
        }
        if (shared_.presentation.overlay) {
            draw_overlay(canvas_for({part, target.share, target.list, target.log}), staged_race.race,
                         view.projector());
        }
    }
    if (players == quarters - 1) {
        draw_running_order(hud_canvas(target, view_of(staged_race, players, target),
                                      render::layout_of(render::HudStyle::compact)),
                           staged_race, spare == Quarter::running_order);
    }
    if (players > 1) {
        draw_dividers(canvas_for(target), target.view, view_of(staged_race, 0, target));
    }
    return time;
}

} // namespace sundrift::game
