#include "sundrift/game/race_view.hpp"

#include "car_pose.hpp"
#include "sundrift/core/ramps.hpp"

#include <algorithm>
#include <utility>

namespace sundrift::game {

static_assert(render::car_range < sim::traffic_horizon, "traffic must not be seen to appear");

RaceView::RaceView(const RaceFeed& race, const render::Art& art, const render::ViewOptions& options,
                   std::size_t entrant, render::Viewpoint viewpoint)
    : race_(race), art_(art), options_(options), entrant_(entrant), viewpoint_(viewpoint),
      camera_(race.setup.course, race.state.entrants[entrant].car.position, viewpoint),
      camera_before_(camera_.pose()), before_(race.state), now_(race.state),
      skid_trail_(now_.entrants.size()) {}

void RaceView::tick(const replay::Ghost* ghost) {
    const track::Course& course = race_.setup.course;
    std::swap(before_, now_);
    now_ = race_.state;
    const bool haunted = ghost != nullptr && ghost->lasts_to(now_.tick);
    ghost_before_ = std::exchange(ghost_now_, haunted ? std::optional(ghost->car()) : std::nullopt);
    for (std::size_t index = 0; index < now_.entrants.size(); ++index) {
        skid_trail_.follow(course, now_.entrants[index].car.route, index,
                           now_.tick > before_.tick ? pose_of_entrant(index, 1) : render::CarPose{});
    }
    rocket_trails_.follow(race_);

    const sim::Car& car = now_.entrants[entrant_].car;
    const render::Subject subject{
        car.position,      car.speed.value / race_.setup.entries[entrant_].handling.top_speed,
        car.contact.shock, car.boost.thrust.value,
        car.flight.height, car.yaw.value + car.suspension.slip.value};
    // A spin seen from the bumper would show nothing but a blur.
    const bool steps_back = viewpoint_ == render::Viewpoint::bumper && (car.crash.under_way() || slide_);
    camera_before_ = camera_.pose();
    camera_.step(course, car.route, subject, steps_back ? render::Viewpoint::chase : viewpoint_, options_);
}

void RaceView::slide_to_a_halt(double turn) {
    slide_ = {turn, now_.time()};
}

render::CarPose RaceView::pose_of_entrant(std::size_t index, double share) const {
    constexpr double slide_seconds = 2.6;
    render::CarPose pose =
        pose_between(race_.setup.course, before_.entrants[index].car, now_.entrants[index].car, share);
    pose.mood = mood_of(now_.entrants[index]);
    pose.marker = marker_of(index);
    if (race_.setup.mode == sim::Mode::pursuit && index != sim::hunter) {
        pose.damage = static_cast<float>(now_.pursuit.damage);
    }
    if (index == entrant_ && slide_) {
        const double t = ramp(0.0, slide_seconds, lerp(before_.time(), now_.time(), share) - slide_->began);
        pose.yaw += slide_->turn * smooth_ramp(0.0, 1.0, t);
        pose.spray.smoke = static_cast<float>(ramp(1.0, 0.8, t));
    }
    return pose;
}

render::Marker RaceView::marker_of(std::size_t index) const {
    if (index == entrant_) {
        return render::Marker::none;
    }
    if (race_.setup.mode == sim::Mode::pursuit) {
        return index == sim::hunter ? render::Marker::none : render::Marker::quarry;
    }
    if (race_.setup.entries[index].player && index < sim::max_players) {
        return static_cast<render::Marker>(static_cast<std::size_t>(render::Marker::player_1) + index);
    }
    return leader_marked_ && now_.entrants[index].standing.place == 1 ? render::Marker::leader
                                                                      : render::Marker::none;
}

render::Scene RaceView::scene(double share) {
    const sim::RaceSetup& setup = race_.setup;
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
    if (ghost_now_) {
        add(pose_between(setup.course, ghost_before_.value_or(*ghost_now_), *ghost_now_, share), *ghost_now_);
        poses_.back().ghost = true;
    }
    const track::Route& route = now_.entrants[entrant_].car.route;
    const render::CameraPose camera =
        render::between(setup.course, route, camera_before_, camera_.pose(), share);
    constexpr track::Spread out_of_the_car{4, 6}; // m behind its centre
    poses_[entrant_].presence =
        static_cast<float>(ramp(out_of_the_car.low, out_of_the_car.high, camera.distance));
    render::Scene scene{.course = &setup.course,
                        .route = route,
                        .camera = camera,
                        .cars = poses_,
                        .time = lerp(before_.time(), now_.time(), share),
                        .skid_marks = skid_trail_.marks(),
                        .options = options_};
    rocket_trails_.show(race_, share, scene);
    return scene;
}

void RaceView::paint(const render::Scene& scene, const PixelRect& view, render::DrawList& list) {
    painter_.paint(scene, art_, view, list);
}

} // namespace sundrift::game
