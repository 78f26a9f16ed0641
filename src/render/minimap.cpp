#include "sundrift/render/minimap.hpp"

#include "map_panel.hpp"
#include "sundrift/core/guidance.hpp"
#include "sundrift/core/units.hpp"
#include "sundrift/render/projection.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace sundrift::render {
namespace {

constexpr int outline_steps = 72;
constexpr int plan_steps = 240;

} // namespace

Minimap::Minimap(const track::Road& road) : road_(&road) {
    for (int step = 0; step <= outline_steps; ++step) {
        outline_.push_back(road.at(road.length * step / outline_steps).centre);
    }
    // A circuit has north at the top. An open road is turned to run from left to right.
    const Frame map{{}, road.closed ? 0 : heading_of(outline_.back() - outline_.front()) - pi / 2};
    Vec3 low = map.to_local(outline_.front());
    Vec3 high = low;
    for (const Vec3& point : outline_) {
        low = glm::min(low, map.to_local(point));
        high = glm::max(high, map.to_local(point));
    }
    middle_ = map.to_outer((low + high) / 2.0);
    map_up_ = forward_of(map.heading);
    metres_across_ = std::max(high.x - low.x, (high.z - low.z) * map_area.width / map_area.height);
}

Point Minimap::on_panel(Point origin, const Vec3& position) const {
    const Camera overhead{middle_ + Vec3{0, 1, 0}, middle_, map_up_};
    const Projection projection{CameraSpace(overhead), Lens::orthographic(metres_across_), map_area};
    return origin + Point{projection.project(position).screen};
}

void Minimap::draw_plan(const Canvas& canvas, const Box& box, Colour accent) const {
    const Point size = box.high - box.low;
    const float scale = std::min(size.x / map_area.width, size.y / map_area.height);
    const auto place = [&](double distance) {
        return (box.low + box.high) / 2.0F +
               (on_panel({}, road_->at(distance).centre) - on_panel({}, middle_)) * scale;
    };
    const double step = road_->length / plan_steps;
    for (const auto& [width, colour] : {std::pair{10.0F, accent}, std::pair{4.0F, white}}) {
        for (int index = 0; index < plan_steps; ++index) {
            canvas.line(place(index * step), place((index + 1) * step), width, colour);
            canvas.disc(place(index * step), width / 2, colour);
        }
    }
    const Point start = place(0);
    const Point ahead = glm::normalize(place(step) - start);
    const Point across{-ahead.y, ahead.x};
    const Corner tip{start + ahead * 14.0F, palette::gold};
    canvas.polygon({{{start + across * 11.0F - ahead * 6.0F, palette::gold},
                     {start - across * 11.0F - ahead * 6.0F, palette::gold},
                     tip,
                     tip}});
}

void Minimap::draw(const Canvas& canvas, std::span<const MapMarker> cars, const MapMarker& own,
                   const Vec3& goal, Colour accent) const {
    const Point origin =
        draw_map_panel(canvas, canvas.say(road_->closed ? "hud.circuit" : "hud.road"), accent);
    for (std::size_t step = 0; step + 1 < outline_.size(); ++step) {
        const Point from = on_panel(origin, outline_[step]);
        canvas.line(from, on_panel(origin, outline_[step + 1]), 3, palette::ice);
        canvas.disc(from, 1.5F, palette::ice);
    }
    for (const track::Checkpoint& checkpoint : road_->checkpoints) {
        const bool plain = checkpoint.kind == track::GateKind::checkpoint;
        canvas.disc(on_panel(origin, checkpoint.position), plain ? 3.2F : 4.6F,
                    plain ? palette::gold : white);
    }
    for (const MapMarker& marker : cars) {
        draw_marker(canvas, on_panel(origin, marker.position), 2.6F, marker.colour);
    }

    const Point at = on_panel(origin, own.position);
    const double turn = direct_turn({own.position, heading_of(map_up_)}, goal);
    const Point ahead{std::sin(turn), -std::cos(turn)};
    const Point across{-ahead.y, ahead.x};
    const Corner tip{at + ahead * 13.0F, white};
    canvas.glow(at, 20, accent);
    canvas.polygon({{{at + across * 6.0F, white}, {at - across * 6.0F, white}, tip, tip}});
    draw_marker(canvas, at, 4.8F, own.colour);
}

} // namespace sundrift::render
