#include "height_profile.hpp"

#include "sundrift/core/ramps.hpp"

#include <algorithm>
#include <cmath>

namespace sundrift::game::editing {
namespace {

using render::Point;
namespace palette = render::palette;

constexpr double least_span = 40; // m from the bottom of the chart to its top
constexpr float column_width = 4;

/// Distance across and height up.
struct Chart {
    Chart(const render::Box& tray, const track::Road& road)
        : box{tray.low + Point{76, 30}, tray.high - Point{24, 16}}, length(road.length) {
        const auto height = [](const track::Joint& joint) { return joint.point.centre.y; };
        const auto [lowest, highest] = std::ranges::minmax_element(road.joints, {}, height);
        const double spare = std::max(0.0, least_span - (height(*highest) - height(*lowest)));
        heights = {height(*lowest) - spare / 4, height(*highest) + spare * 3 / 4};
    }

    Point at(double distance, double height) const {
        return {lerp<double>(box.low.x, box.high.x, distance / length),
                lerp<double>(box.high.y, box.low.y, ramp(heights.low, heights.high, height))};
    }

    double distance_at(Point point) const { return length * ramp(box.low.x, box.high.x, point.x); }

    render::Box box;
    double length;
    track::Spread heights;
};

void draw_land(const render::Canvas& canvas, const Chart& chart, const editor::Sketch& sketch,
               Colour accent) {
    const auto on_road = [&](double distance) {
        return chart.at(distance, sketch.road.at(distance).centre.y);
    };
    const int columns = static_cast<int>((chart.box.high.x - chart.box.low.x) / column_width);
    const float floor = chart.box.high.y + 10;
    const Colour top = mix(palette::navy, accent, 0.75F);
    for (int column = 0; column < columns; ++column) {
        const Point from = on_road(chart.length * column / columns);
        const Point to = on_road(chart.length * (column + 1) / columns);
        // Columns overlap, so that no seam shows between them.
        const float left = from.x - (column > 0 ? 1.5F : 0);
        canvas.polygon({{{{left, from.y}, top},
                         {to, top},
                         {{to.x, floor}, palette::navy},
                         {{left, floor}, palette::navy}}});
    }
    for (int column = 0; column < columns; ++column) {
        const double from = chart.length * column / columns;
        const double to = chart.length * (column + 1) / columns;
        const bool steep = std::ranges::any_of(sketch.flaws, [&](const editor::Flaw& flaw) {
            return flaw.kind == editor::Flaw::Kind::too_steep && flaw.from <= to && flaw.to >= from;
        });
        canvas.line(on_road(from), on_road(to), steep ? 6 : 2.5F, steep ? palette::alarm : white);
    }
}

} // namespace

std::optional<double> HeightProfile::distance_at(const render::Box& box, Point point) const {
    if (!bench_.sketch().traced()) {
        return std::nullopt;
    }
    return Chart(box, bench_.sketch().road).distance_at(point);
}

std::size_t HeightProfile::keyframe_near(double distance) const {
    const std::vector<double>& distances = bench_.sketch().distances;
    const auto nearest = std::ranges::min_element(
        distances, {}, [distance](double each) { return std::abs(each - distance); });
    return static_cast<std::size_t>(nearest - distances.begin());
}

void HeightProfile::press(const render::Box& box, Point point) {
    if (const std::optional<double> distance = distance_at(box, point)) {
        const Chart chart(box, bench_.sketch().road);
        const std::size_t keyframe = keyframe_near(*distance);
        bench_.pencil.release();
        grip_ = {keyframe, point.y, bench_.sketch().keyframes[keyframe].y,
                 (chart.heights.high - chart.heights.low) / (chart.box.high.y - chart.box.low.y)};
    }
}

void HeightProfile::drag(Point point) {
    if (grip_) {
        bench_.pencil.lift(grip_->keyframe,
                           grip_->height + (grip_->pressed_row - point.y) * grip_->metres_a_unit);
    }
}

void HeightProfile::release() {
    grip_.reset();
    bench_.document().end_run();
}

void HeightProfile::draw(const render::Canvas& canvas, const render::Box& box,
                         std::optional<Point> pointer) const {
    const editor::Sketch& sketch = bench_.sketch();
    const Colour accent = bench_.track().theme->accent;
    canvas.tag(canvas.say("editor.height"), box.low + Point{14, -10}, render::Align::left, accent);
    if (!sketch.traced()) {
        return;
    }
    const Chart chart(box, sketch.road);
    for (const double height : {chart.heights.low, chart.heights.high}) {
        const Point left = chart.at(0, height);
        canvas.line(left, chart.at(chart.length, height), 1, white.with_alpha(0.12F));
        canvas.text(canvas.say("editor.metres", std::lround(height)), left + Point{-14, 5},
                    {10, render::inks::ice, render::Align::right, false, 0.8F, 58});
    }
    draw_land(canvas, chart, sketch, accent);
    if (bench_.up_to_date()) {
        const float across = chart.at(bench_.ride().distance(), 0).x;
        canvas.line({across, chart.box.low.y - 8}, {across, box.high.y - 6}, 1.5F, palette::gold);
    }
    constexpr float least_radius = 1.5F;
    constexpr float full_radius = 5.5F;
    constexpr float target_radius = 8;
    const bool tool = bench_.pencil.tool() == editor::Tool::road;
    const std::size_t none = sketch.distances.size();
    const std::size_t selected = tool ? bench_.pencil.selected().value_or(none) : none;
    const std::size_t pointed_at = pointer ? keyframe_near(chart.distance_at(*pointer)) : none;
    const std::size_t target = grip_ ? std::min(grip_->keyframe, none) : pointed_at;
    const float apart = (chart.box.high.x - chart.box.low.x) / static_cast<float>(sketch.distances.size());
    for (std::size_t index = 0; index < sketch.distances.size(); ++index) {
        const Point at = chart.at(sketch.distances[index], sketch.keyframes[index].y);
        const float at_rest =
            index == selected ? full_radius : std::clamp(apart / 4, least_radius, full_radius);
        const float radius = index == target ? target_radius : at_rest;
        canvas.disc(at, radius + 1.5F, palette::navy);
        canvas.disc(at, radius, white);
        canvas.disc(at, radius * 0.6F, index == selected ? palette::gold : accent);
    }
    if (target != none) {
        const Point at = chart.at(sketch.distances[target], sketch.keyframes[target].y);
        canvas.text(canvas.say("editor.metres", std::lround(sketch.keyframes[target].y)), at - Point{0, 13},
                    {.size = 11, .ink = render::inks::gold, .align = render::Align::centre});
    }
}

} // namespace sundrift::game::editing
