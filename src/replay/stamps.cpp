#include "sundrift/core/hash.hpp"
#include "sundrift/replay/replay.hpp"

#include <algorithm>

namespace sundrift::replay {

CourseStamp stamp_of(const track::Course& course) {
    Hasher way;
    Hasher rest;
    for (const track::Road& road : course.roads()) {
        way.add(road.closed, road.length);
        rest.add(road.seconds, road.extension);
        for (std::size_t joint = 0; joint < road.joints.size(); ++joint) {
            const track::RoadPoint& point = road.joints[joint].point;
            const double distance = road.distance_of(joint);
            way.add(point.centre.x, point.centre.y, point.centre.z, point.half_width, point.island);
            rest.add(road.joints[joint].lanes, road.theme_at(distance).surface,
                     road.reach(distance, track::Side::left), road.reach(distance, track::Side::right));
        }
        for (const track::Checkpoint& checkpoint : road.checkpoints) {
            way.add(checkpoint.kind, checkpoint.distance);
            rest.add(checkpoint.seconds);
        }
        for (const track::Obstacle& obstacle : road.obstacles) {
            rest.add(obstacle.distance, obstacle.offset, obstacle.radius);
        }
    }
    rest.add(way.value());
    return {way.value(), rest.value()};
}

std::uint64_t cars_stamp_of(const sim::RaceSetup& setup) {
    Hasher cars;
    const auto add_body = [&](sim::BodyId body) {
        const sim::Footprint& footprint = setup.garage->body(body).footprint;
        cars.add(body, footprint.length, footprint.width);
    };
    for (const sim::Entry& entry : setup.entries) {
        const sim::Handling& car = entry.handling;
        cars.add(car.top_speed, car.launch_seconds, car.flat_out_radius, car.agility, car.drift_grip,
                 car.drift_speed, car.offroad_speed, car.boost_gain, car.boost_seconds, car.all_weather);
        add_body(entry.livery.body);
    }
    if (setup.rules().traffic) {
        std::ranges::for_each(setup.garage->traffic_bodies, add_body);
        for (const Colour paint : setup.garage->traffic_paints) {
            cars.add(paint.r, paint.g, paint.b); // the poses hold them
        }
    }
    return cars.value();
}

} // namespace sundrift::replay
