#include "plan_view.hpp"

#include "layout.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace sundrift::game::editing {
namespace {

constexpr track::Spread scales{0.002, 6};
constexpr double least_road_scale = 0.95; // layout units for each metre across a road
constexpr double least_grid_pitch = 40;
constexpr render::Point fit_margin{70, 80};

} // namespace

render::Projection PlanView::projection() const {
    const render::Camera overhead{middle_ + Vec3{0, 1, 0}, middle_, {0, 0, 1}};
    const PixelRect view = rounded(box_);
    return {render::CameraSpace(overhead), render::Lens::orthographic(view.width / scale_), view};
}

double PlanView::emphasis() const {
    return std::max(1.0, least_road_scale / scale_);
}

double PlanView::grid_metres() const {
    const double least = least_grid_pitch / scale_;
    const double power = std::pow(10, std::ceil(std::log10(least)));
    for (const double pitch : {power / 5, power / 2}) {
        if (pitch >= least) {
            return pitch;
        }
    }
    return power;
}

Vec3 PlanView::in_world(render::Point point) const {
    const Vec2 from_middle = Vec2{point - on_canvas(middle_)} / scale_;
    return middle_ + Vec3{from_middle.x, 0, -from_middle.y};
}

void PlanView::set_box(const render::Box& box) {
    box_ = box;
    projection_ = projection();
}

void PlanView::slide(render::Point by) {
    middle_ -= Vec3{by.x, 0, -by.y} / scale_;
    projection_ = projection();
}

void PlanView::zoom(double factor, render::Point point) {
    const Vec3 fixed = in_world(point);
    scale_ = std::clamp(scale_ * factor, scales.low, scales.high);
    projection_ = projection();
    slide(point - on_canvas(fixed));
}

void PlanView::fit(const editor::Sketch& sketch) {
    Vec3 low = sketch.keyframes.empty() ? Vec3{0.0} : sketch.keyframes.front();
    Vec3 high = low;
    const auto take_in = [&](const Vec3& place) {
        low = glm::min(low, place);
        high = glm::max(high, place);
    };
    std::ranges::for_each(sketch.keyframes, take_in);
    for (const track::Joint& joint : sketch.road.joints) {
        take_in(joint.point.centre);
    }
    const Vec2 room{box_.high - box_.low - 2.0F * fit_margin};
    const Vec2 fitting = room / glm::max(Vec2{high.x - low.x, high.z - low.z}, Vec2{1.0});
    // An open road is left room to grow.
    const double closest = sketch.road.closed ? scales.high : first_scale / (sketch.traced() ? 2 : 1);
    middle_ = {(low.x + high.x) / 2, 0, (low.z + high.z) / 2};
    scale_ = std::clamp(std::min(fitting.x, fitting.y), scales.low, closest);
    projection_ = projection();
}

} // namespace sundrift::game::editing
