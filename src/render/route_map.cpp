#include "sundrift/render/route_map.hpp"

#include "map_panel.hpp"
#include "sundrift/core/ramps.hpp"

#include <fmt/format.h>

namespace sundrift::render {
namespace {

constexpr float stage_share = 0.6F; // of a column; the rest is the fork

} // namespace

void draw_route_map(const Canvas& canvas, const TourProgress& progress, Colour car, Colour accent) {
    const Point origin =
        draw_map_panel(canvas, canvas.say("hud.route"), accent) + Point{map_area.x, map_area.y};
    const auto stages = static_cast<float>(progress.stages);
    const Point cell{map_area.width / (stages - 1 + stage_share),
                     map_area.height / std::max(stages - 0.6F, 2.0F)};
    // A stage is a level line. Its row is the number of right turns that lead to it.
    const auto place = [&](int stage, int row, float share) {
        const auto column = static_cast<float>(stage);
        return origin + Point{(column + share * stage_share) * cell.x,
                              map_area.height / 2.0F + (static_cast<float>(row) - column / 2) * cell.y};
    };
    for (int stage = 0; stage < progress.stages; ++stage) {
        for (int row = 0; row <= stage; ++row) {
            canvas.line(place(stage, row, 0), place(stage, row, 1), 2.4F, palette::ice.faded(0.75F));
            if (stage + 1 == progress.stages) {
                canvas.disc(place(stage, row, 1), 3.2F, white);
                continue;
            }
            canvas.line(place(stage, row, 1), place(stage + 1, row, 0), 1.4F, white.faded(0.4F));
            canvas.line(place(stage, row, 1), place(stage + 1, row + 1, 0), 1.4F, white.faded(0.4F));
        }
    }

    int stage = 0;
    int row = 0;
    Point pen = place(0, 0, 0);
    const auto trail_to = [&](Point next) {
        canvas.disc(pen, 2, palette::gold);
        canvas.line(pen, next, 4, palette::gold);
        pen = next;
    };
    for (const track::Side side : progress.forks_taken) {
        trail_to(place(stage, row, 1));
        row += side == track::Side::right ? 1 : 0;
        ++stage;
        // Before its stage begins, the car is part of the way along the fork.
        const float along = stage == std::ssize(progress.forks_taken) ? ramp(-1.0F, 0.0F, progress.share) : 1;
        trail_to(lerp(pen, place(stage, row, 0), along));
    }
    if (progress.share > 0) {
        trail_to(place(stage, row, progress.share));
    }
    canvas.glow(pen, 20, accent);
    draw_marker(canvas, pen, 4.8F, car);
}

void draw_fork_choice(const Canvas& canvas, const track::Sided<std::string_view>& names, track::Side heading,
                      float opacity) {
    constexpr Point from_middle{126,
                                26}; // each plate's centre: across from the middle, and up from the bottom
    constexpr Point half_size{104, 15};
    constexpr float text_size = 13;
    constexpr float chosen_zoom = 1.15F; // so that it does not differ by colour alone
    for (const track::Side side : track::both_sides) {
        const bool chosen = side == heading;
        const float zoom = chosen ? chosen_zoom : 1;
        const Point centre{canvas.centre().x + static_cast<float>(sign_of(side)) * from_middle.x,
                           canvas.height() - from_middle.y};
        canvas.plate({centre - half_size * zoom, centre + half_size * zoom},
                     (chosen ? way_colours[side] : palette::panel).faded(opacity));
        canvas.text(side == track::Side::left ? fmt::format("<  {}", names[side])
                                              : fmt::format("{}  >", names[side]),
                    centre + Point{0, text_size * zoom / 2},
                    {.size = text_size * zoom,
                     .align = Align::centre,
                     .outlined = chosen,
                     .opacity = opacity,
                     .max_width = 1.8F * half_size.x * zoom});
    }
}

} // namespace sundrift::render
