#include "plan_painter.hpp"

#include <algorithm>
#include <cmath>

namespace sundrift::game::editing {
namespace {

using editor::Tool;
using render::Point;
namespace palette = render::palette;

constexpr float handle_radius = 7;
constexpr float crowded_radius = 3;
constexpr float landmark_size = 46;
constexpr std::size_t most_flaw_labels = 3;

void draw_dashes(const render::Canvas& canvas, Point from, Point to, Colour colour) {
    constexpr float pitch = 11;
    constexpr float most = 150;
    const float count = std::min(most, std::ceil(glm::distance(from, to) / pitch));
    const Point stride = (to - from) / count;
    for (int dash = 0; dash < static_cast<int>(count); ++dash) {
        const Point at = from + stride * static_cast<float>(dash);
        canvas.line(at, at + stride * 0.55F, 2, colour);
    }
}

/// Words on a tag above a place, kept within the map.
void label(const render::Canvas& canvas, const PlanView& view, const std::string& words, Point at,
           Colour colour) {
    constexpr float above = 44;
    const float half_width = canvas.text_width(words, 11.5F) / 2 + 18;
    const render::Box& box = view.box();
    if (render::holds(box, at)) {
        canvas.tag(words,
                   {std::clamp(at.x, box.low.x + half_width, box.high.x - half_width),
                    at.y - above > box.low.y + above ? at.y - above : at.y + above / 2},
                   render::Align::centre, colour);
    }
}

bool within_a_label(Point one, Point other) {
    constexpr Point room{260, 24};
    return std::abs(one.x - other.x) < room.x && std::abs(one.y - other.y) < room.y;
}

void draw_flaws(const render::Canvas& canvas, const Workbench& bench) {
    std::vector<Point> labelled;
    for (const editor::Flaw& flaw : bench.flaws()) {
        const Point at = bench.view.on_canvas(bench.sketch().on_map({flaw.worst_at}));
        canvas.glow(at, 46, palette::alarm);
        canvas.ring(at, 22, palette::alarm);
        const bool has_room =
            std::ranges::none_of(labelled, [at](Point other) { return within_a_label(at, other); });
        if (has_room && labelled.size() < most_flaw_labels && render::holds(bench.view.box(), at)) {
            labelled.push_back(at);
            label(canvas, bench.view,
                  flaw.kind == editor::Flaw::Kind::too_tight
                      ? canvas.say("editor.too_tight", static_cast<int>(flaw.worst))
                      : canvas.say("editor.too_steep", static_cast<int>(std::ceil(100 * flaw.worst))),
                  at, palette::alarm);
        }
    }
}

bool is_labelled_near(const Workbench& bench, const Vec3& place) {
    return std::ranges::any_of(bench.flaws(), [&](const editor::Flaw& flaw) {
        return within_a_label(bench.view.on_canvas(bench.sketch().on_map({flaw.worst_at})),
                              bench.view.on_canvas(place));
    });
}

void draw_handles(const render::Canvas& canvas, const Workbench& bench, bool pointing) {
    const std::vector<Vec3> handles = bench.pencil.handles();
    const std::size_t none = handles.size();
    const std::size_t target = pointing ? bench.pencil.target().value_or(none) : none;
    const std::size_t selected = bench.pencil.selected().value_or(none);
    const double apart =
        bench.sketch().road.length * bench.view.scale() / static_cast<double>(handles.size() + 1);
    const float usual = bench.sketch().traced()
                            ? std::clamp(static_cast<float>(apart / 4), crowded_radius, handle_radius)
                            : handle_radius;
    const Colour accent = bench.track().theme->accent;
    for (std::size_t index = 0; index < handles.size(); ++index) {
        const Point at = bench.view.on_canvas(handles[index]);
        const float at_rest = index == selected ? handle_radius : usual;
        const float radius = index == target ? handle_radius + 3 : at_rest;
        if (index == target) {
            canvas.glow(at, 34, accent);
        }
        canvas.disc(at, radius + 2, palette::navy);
        canvas.disc(at, radius, bench.pencil.tool() == Tool::checkpoints ? palette::pale_gold : white);
        canvas.disc(at, radius * 0.6F, index == selected ? palette::gold : accent);
    }
    if (target != none && bench.pencil.tool() == Tool::road && !bench.pencil.holding() &&
        !is_labelled_near(bench, handles[target])) {
        label(canvas, bench.view, canvas.say("editor.height_of", std::lround(handles[target].y)),
              bench.view.on_canvas(handles[target]), palette::navy);
    }
}

/// Dashes to the points between which a new one would go.
void draw_new_point(const render::Canvas& canvas, const Workbench& bench, Point cursor) {
    const std::vector<Vec3>& points = bench.sketch().keyframes;
    const std::size_t index = bench.pencil.new_keyframe();
    const Colour colour = white.with_alpha(0.6F);
    if (!points.empty() && !bench.pencil.distance()) {
        draw_dashes(canvas, bench.view.on_canvas(points[index - 1]), cursor, colour);
        if (editor::is_circuit(bench.track()) && points.size() > 1) {
            draw_dashes(canvas, bench.view.on_canvas(points[index % points.size()]), cursor, colour);
        }
    }
    canvas.ring(cursor, handle_radius + 2, white);
}

void draw_intent(const render::Canvas& canvas, const Workbench& bench, Point cursor) {
    const editor::Pencil& pencil = bench.pencil;
    const std::optional<double> distance = pencil.distance();
    if (pencil.tool() == Tool::districts && distance) {
        for (const MapStep& step : steps_along(bench, 8, editor::stroke_at(bench.sketch(), *distance))) {
            canvas.glow(step.at, step.half_width + 26, palette::gold.faded(0.16F));
        }
    }
    if (pencil.holding() || pencil.target()) {
        return;
    }
    if (pencil.tool() == Tool::road) {
        draw_new_point(canvas, bench, cursor);
    } else if (pencil.tool() == Tool::checkpoints && distance) {
        canvas.ring(bench.view.on_canvas(bench.sketch().on_map({*distance})), handle_radius + 4,
                    palette::gold);
    } else if (pencil.tool() == Tool::landmarks) {
        draw_prop(canvas, *bench.track().theme, pencil.prop(), cursor, Point{landmark_size}, 0.7F);
    }
}

void draw_car(const render::Canvas& canvas, const Workbench& bench) {
    const track::RoadPoint point = bench.ride().road()->road().at(bench.ride().distance());
    const Point at = bench.view.on_canvas(point.centre);
    const Point ahead{std::sin(point.heading), -std::cos(point.heading)};
    const Point across{-ahead.y, ahead.x};
    const render::Corner eye{at, palette::pale_gold.with_alpha(0.75F)};
    const Colour clear = palette::pale_gold.with_alpha(0);
    canvas.polygon({{{at + ahead * 58.0F - across * 30.0F, clear},
                     {at + ahead * 58.0F + across * 30.0F, clear},
                     eye,
                     eye}});
    canvas.line(at - ahead * 7.0F, at + ahead * 7.0F, 9, palette::navy);
    canvas.line(at - ahead * 5.5F, at + ahead * 5.5F, 6, palette::gold);
}

void draw_scale(const render::Canvas& canvas, const PlanView& view) {
    const double metres = view.grid_metres();
    const Point from{view.box().low.x + 18, view.box().high.y - 22};
    canvas.line(from, from + Point{metres * view.scale(), 0}, 3, palette::ice);
    canvas.text(metres < 1000 ? canvas.say("editor.metres", std::lround(metres))
                              : canvas.say("tracks.km", std::lround(metres / 1000)),
                from - Point{0, 7}, {.size = 10});
}

} // namespace

void draw_marks(const render::Canvas& canvas, const Workbench& bench, std::optional<Point> cursor) {
    const editor::Sketch& sketch = bench.sketch();
    for (std::size_t index = 1; !sketch.traced() && index < sketch.keyframes.size(); ++index) {
        canvas.line(bench.view.on_canvas(sketch.keyframes[index - 1]),
                    bench.view.on_canvas(sketch.keyframes[index]), 4, palette::ice);
    }
    if (bench.pencil.tool() == Tool::landmarks) {
        const std::vector<Vec3> places = bench.pencil.handles();
        for (std::size_t index = 0; index < places.size(); ++index) {
            draw_prop(canvas, *bench.track().theme, bench.track().landmarks[index].stand.prop,
                      bench.view.on_canvas(places[index]), Point{landmark_size});
        }
    }
    if (bench.up_to_date()) {
        draw_car(canvas, bench);
    }
    if (cursor) {
        draw_intent(canvas, bench, *cursor);
    }
    draw_flaws(canvas, bench);
    draw_handles(canvas, bench, cursor.has_value());
    draw_scale(canvas, bench.view);
}

} // namespace sundrift::game::editing
