#include "plan_painter.hpp"

#include "sundrift/core/ramps.hpp"

#include <algorithm>
#include <cmath>

namespace sundrift::game::editing {
namespace {

using render::Point;

constexpr float road_spacing = 5;
constexpr float out_of_sight = 90; // beyond the map's edge
constexpr Colour asphalt = rgb(0x34334f);
constexpr Colour flat_out = rgb(0x58f0a8);

MapStep step_at(const Workbench& bench, double distance) {
    const track::RoadPoint point = bench.sketch().road.at(distance);
    const Vec3 right = right_of(point.heading);
    const double half_width =
        bench.up_to_date() ? bench.ride().road()->road().at(distance).half_width : point.half_width;
    return {distance,
            bench.view.on_canvas(point.centre),
            {right.x, -right.z},
            static_cast<float>(half_width * bench.view.scale() * bench.view.emphasis())};
}

/// Green where grip is enough, gold where a bend calls for a drift, and red where the car must slow.
void draw_driving_line(const render::Canvas& canvas, const Workbench& bench, std::span<const MapStep> steps) {
    const Ride& ride = bench.ride();
    const double scale = bench.view.scale() * bench.view.emphasis();
    Point last{0.0F};
    for (const MapStep& step : steps) {
        const Keyframe frame = ride.line().at(step.distance);
        const Point at = step.at + step.right * static_cast<float>(frame.offset * scale);
        const auto pace = static_cast<float>(frame.speed / ride.handling().top_speed);
        const auto strain = static_cast<float>(std::abs(bench.sketch().road.at(step.distance).curvature) *
                                               ride.handling().flat_out_radius);
        const Colour at_speed = mix(flat_out, render::palette::gold, ramp(0.8F, 1.2F, strain));
        if (step.follows) {
            canvas.line(last, at, 2.2F, mix(at_speed, render::palette::alarm, ramp(0.98F, 0.85F, pace)));
        }
        last = at;
    }
}

void draw_chequers(const render::Canvas& canvas, const MapStep& step) {
    constexpr int across = 6;
    const float side = 2 * (step.half_width + 7) / across;
    const Point ahead{step.right.y, -step.right.x};
    canvas.line(step.at - ahead * (side + 1.5F), step.at + ahead * (side + 1.5F), side * across + 3,
                render::palette::navy);
    for (int square = 0; square < across; ++square) {
        const Point at = step.at + step.right * (static_cast<float>(square) - (across - 1) / 2.0F) * side;
        canvas.line(at, at + ahead * (square % 2 == 0 ? side : -side), side, white);
    }
}

void draw_gates(const render::Canvas& canvas, const Workbench& bench) {
    const track::Road& road = bench.sketch().road;
    if (bench.up_to_date()) {
        for (const track::Checkpoint& gate : bench.ride().road()->road().checkpoints) {
            const MapStep step = step_at(bench, std::min(gate.distance, road.length));
            const Point reach = step.right * (step.half_width + 6);
            canvas.line(step.at - reach * 1.1F, step.at + reach * 1.1F, 6, render::palette::navy);
            canvas.line(step.at - reach, step.at + reach, 3, render::palette::gold);
        }
    }
    draw_chequers(canvas, step_at(bench, road.length));
    const MapStep start = step_at(bench, 0);
    draw_chequers(canvas, start);

    constexpr float arrow_ahead = 26;
    const MapStep arrow = step_at(bench, std::min(arrow_ahead / bench.view.scale(), road.length));
    const Point tip = arrow.at + Point{arrow.right.y, -arrow.right.x} * 10.0F;
    canvas.polygon({{{arrow.at - arrow.right * 6.0F, white},
                     {arrow.at + arrow.right * 6.0F, white},
                     {tip, white},
                     {tip, white}}});
}

} // namespace

std::vector<MapStep> steps_along(const Workbench& bench, float spacing, track::Spread part) {
    const track::Road& road = bench.sketch().road;
    std::vector<MapStep> steps;
    if (!bench.sketch().traced()) {
        return steps;
    }
    const float margin = out_of_sight * std::max(1.0F, static_cast<float>(bench.view.scale()));
    const render::Box sight = grown(bench.view.box(), Point{margin});
    const double stride = std::max(spacing / bench.view.scale(), road.segment_length());
    const double end = std::min(part.high, road.length);
    const auto count = static_cast<int>(std::ceil((end - part.low) / stride));
    bool in_sight = false;
    for (int index = 0; index <= count; ++index) {
        const double distance = std::min(part.low + index * stride, end);
        const bool follows = in_sight;
        in_sight =
            render::holds(sight, bench.view.on_canvas(road.joints[road.segment_at(distance)].point.centre));
        if (in_sight) {
            steps.push_back(step_at(bench, distance));
            steps.back().follows = follows;
        }
    }
    return steps;
}

void trace(const render::Canvas& canvas, std::span<const MapStep> steps, float width, Colour colour) {
    Point last{0.0F};
    for (const MapStep& step : steps) {
        canvas.disc(step.at, step.half_width + width / 2, colour);
        if (step.follows) {
            canvas.line(last, step.at, 2 * step.half_width + width, colour);
        }
        last = step.at;
    }
}

void draw_road(const render::Canvas& canvas, const Workbench& bench) {
    if (!bench.sketch().traced()) {
        return;
    }
    const std::vector<MapStep> steps = steps_along(bench, road_spacing);
    trace(canvas, steps, 7, render::palette::navy);
    trace(canvas, steps, 3.5F, white);
    trace(canvas, steps, 0, asphalt);
    for (const editor::Flaw& flaw : bench.flaws()) {
        trace(canvas, steps_along(bench, road_spacing, {flaw.from, flaw.to}), 5, render::palette::alarm);
    }
    if (bench.up_to_date()) {
        draw_driving_line(canvas, bench, steps);
    }
    draw_gates(canvas, bench);
}

} // namespace sundrift::game::editing
