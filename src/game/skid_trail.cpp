#include "sundrift/game/skid_trail.hpp"

#include <cmath>

namespace sundrift::game {
namespace {

constexpr std::size_t most_marks = 400;
constexpr double mark_length = 1.5; // m
constexpr float least_smoke = 0.2F;
constexpr Vec3 rear_tyre{0.85, 0, -1.3}; // on the right, from the car's centre

} // namespace

void SkidTrail::follow(const track::Course& course, const track::Route& route, std::size_t car,
                       const render::CarPose& pose) {
    if (pose.spray.smoke < least_smoke) {
        tyres_[car] = {};
        return;
    }
    for (const track::Side side : track::both_sides) {
        const Vec3 from_centre = Frame{Vec3{0.0}, pose.yaw}.to_outer(rear_tyre * Vec3{sign_of(side), 1, 1});
        track::Position tyre = course.advance(pose.position, from_centre.z, route);
        tyre.offset += from_centre.x;
        std::optional<track::Position>& last = tyres_[car][side];
        if (last && last->road == tyre.road && last->leg == tyre.leg) {
            if (std::hypot(tyre.distance - last->distance, tyre.offset - last->offset) < mark_length) {
                continue;
            }
            render::SkidMark& mark =
                marks_.size() < most_marks ? marks_.emplace_back() : marks_[oldest_++ % most_marks];
            mark = {*last, tyre, pose.spray.smoke};
        }
        last = tyre;
    }
}

} // namespace sundrift::game
