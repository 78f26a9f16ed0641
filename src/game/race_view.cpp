#include "sundrift/game/race_view.hpp"

#include "car_pose.hpp"
#include "sundrift/core/ramps.hpp"

#include <algorithm>
#include <utility>

namespace sundrift::game {

static_assert(render::car_range < sim::traffic_horizon, "traffic must not be seen to appear");

RaceView::RaceView(const Race& race, const render::Art& art, std::size_t entrant, render::Viewpoint viewpoint)
    : race_(race), art_(art), entrant_(entrant),
      camera_(race.setup().course, race.state().entrants[entrant].car.position, viewpoint),
      camera_before_(camera_.pose()), before_(race.state()), now_(race.state()),
      skid_trail_(now_.entrants.size()) {
    order_art();
}

void RaceView::order_art() {
    constexpr double out_of_sight = 60; // m behind the car
    const sim::RaceSetup& setup = race_.setup();
    const sim::Car& car = now_.entrants[entrant_].car;
    const track::RoadId behind = setup.course.advance(car.position, -out_of_sight, car.route).road;
    if (std::exchange(art_ordered_for_, behind) == behind) {
        return;
    }
    std::vector<std::string_view> bodies;
    bodies.reserve(setup.entries.size() + setup.garage->traffic_bodies.size());
    for (const sim::Entry& entry : setup.entries) {
        bodies.emplace_back(setup.garage->body(entry.livery.body).name);
    }
    if (setup.mode == sim::Mode::arcade) {
        for (const sim::BodyId body : setup.garage->traffic_bodies) {
            bodies.emplace_back(setup.garage->body(body).name);
        }
    }
    art_.keep_only(setup.course.themes_seen_from(behind), bodies);
}

void RaceView::tick(render::Viewpoint viewpoint) {
    const track::Course& course = race_.setup().course;
    std::swap(before_, now_);
    now_ = race_.state();
    for (std::size_t index = 0; index < now_.entrants.size(); ++index) {
        skid_trail_.follow(course, now_.entrants[index].car.route, index, pose_of_entrant(index, 1));
    }

    const sim::Car& car = now_.entrants[entrant_].car;
    const render::Subject subject{
        car.position,      car.speed.value / race_.setup().entries[entrant_].handling.top_speed,
        car.contact.shock, car.boost.thrust.value,
        car.flight.height, car.yaw.value + car.suspension.slip.value};
    // A spin seen from the bumper would show nothing but a blur.
    const bool steps_back = viewpoint == render::Viewpoint::bumper && (car.crash.under_way() || slide_);
    camera_before_ = camera_.pose();
    camera_.step(course, car.route, subject, steps_back ? render::Viewpoint::chase : viewpoint);
    order_art();
}

void RaceView::slide_to_a_halt(double turn) {
    slide_ = {turn, now_.time()};
}

render::CarPose RaceView::pose_of_entrant(std::size_t index, double share) const {
    constexpr double slide_seconds = 2.6;
    render::CarPose pose =
        pose_between(race_.setup().course, before_.entrants[index].car, now_.entrants[index].car, share);
    pose.mood = mood_of(now_.entrants[index]);
    if (index == entrant_ && slide_) {
        const double t = ramp(0.0, slide_seconds, lerp(before_.time(), now_.time(), share) - slide_->began);
        pose.yaw += slide_->turn * smooth_ramp(0.0, 1.0, t);
        pose.spray.smoke = static_cast<float>(ramp(1.0, 0.8, t));
    }
    return pose;
}

render::Scene RaceView::scene(double share) {
    const sim::RaceSetup& setup = race_.setup();
    poses_.clear();
    const auto add = [&](render::CarPose pose, const sim::Car& car) {
        pose.art = &art_.car(setup.garage->body(car.livery.body).name);
        poses_.push_back(pose);
    };
    for (std::size_t index = 0; index < now_.entrants.size(); ++index) {
        add(pose_of_entrant(index, share), now_.entrants[index].car);
    }
    for (const sim::TrafficCar& member : now_.traffic.cars) {
        const auto found = std::ranges::find(before_.traffic.cars, member.id, &sim::TrafficCar::id);
        const sim::Car& before = found != before_.traffic.cars.end() ? found->car : member.car;
        add(pose_between(setup.course, before, member.car, share), member.car);
    }
    const track::Route& route = now_.entrants[entrant_].car.route;
    const render::CameraPose camera =
        render::between(setup.course, route, camera_before_, camera_.pose(), share);
    constexpr track::Spread out_of_the_car{4, 6}; // m behind its centre
    poses_[entrant_].presence =
        static_cast<float>(ramp(out_of_the_car.low, out_of_the_car.high, camera.distance));
    return {&setup.course,      route, camera, poses_, lerp(before_.time(), now_.time(), share),
            skid_trail_.marks()};
}

void RaceView::paint(const render::Scene& scene, const PixelRect& view, render::DrawList& list) {
    painter_.paint(scene, art_, view, list);
}

} // namespace sundrift::game
