#include "sundrift/game/race_view.hpp"

#include "sundrift/core/ramps.hpp"

#include <algorithm>
#include <utility>

namespace sundrift::game {

static_assert(render::car_range < sim::traffic_horizon, "traffic must not be seen to appear");

RaceView::RaceView(const Race& race, const render::Art& art, std::size_t entrant)
    : race_(race), art_(art), entrant_(entrant),
      camera_(race.setup().course, race.state().entrants[entrant].car.position),
      camera_before_(camera_.pose()), before_(race.state()), now_(race.state()) {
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

void RaceView::tick() {
    std::swap(before_, now_);
    now_ = race_.state();
    const sim::Car& car = now_.entrants[entrant_].car;
    camera_before_ = camera_.pose();
    camera_.step(race_.setup().course, car.route, car.position,
                 car.speed.value / race_.setup().entries[entrant_].handling.top_speed, car.contact.shock);
    order_art();
}

render::CarPose RaceView::pose_between(const sim::Car& before, const sim::Car& now, double share) const {
    constexpr double full_spray_speed = 25; // m/s
    constexpr double smoking_skid = 0.35;
    constexpr double least_shock = 0.05;
    constexpr double full_shock = 0.4;
    const auto spring = [&](SecondOrderFilter sim::Suspension::*part) {
        return lerp((before.suspension.*part).value, (now.suspension.*part).value, share);
    };
    const auto sprayed = [&](double amount) {
        return static_cast<float>(amount * ramp(0.0, full_spray_speed, now.speed.value));
    };
    return {
        .art = &art_.car(race_.setup().garage->body(now.livery.body).name),
        .paint = now.livery.paint,
        .position = render::between(race_.setup().course, now.route, before.position, now.position, share),
        .yaw = lerp(before.yaw.value, now.yaw.value, share) + spring(&sim::Suspension::slip),
        .heave = spring(&sim::Suspension::heave),
        .roll = spring(&sim::Suspension::roll),
        .braking = static_cast<float>(now.input.braking()),
        .spray = {sprayed(now.contact.dirt), sprayed(ramp(smoking_skid, 1.0, now.contact.skid)),
                  sprayed(now.contact.scrape),
                  static_cast<float>(ramp(least_shock, full_shock, now.contact.shock))},
    };
}

render::Scene RaceView::scene(double share) {
    poses_.clear();
    for (std::size_t index = 0; index < now_.entrants.size(); ++index) {
        poses_.push_back(pose_between(before_.entrants[index].car, now_.entrants[index].car, share));
    }
    for (const sim::TrafficCar& member : now_.traffic.cars) {
        const auto before = std::ranges::find(before_.traffic.cars, member.id, &sim::TrafficCar::id);
        poses_.push_back(
            pose_between(before != before_.traffic.cars.end() ? before->car : member.car, member.car, share));
    }
    const track::Course& course = race_.setup().course;
    const track::Route& route = now_.entrants[entrant_].car.route;
    return {&course, route, render::between(course, route, camera_before_, camera_.pose(), share), poses_,
            lerp(before_.time(), now_.time(), share)};
}

void RaceView::paint(const render::Scene& scene, const PixelRect& view, render::DrawList& list) {
    painter_.paint(scene, art_, view, list);
}

} // namespace sundrift::game
