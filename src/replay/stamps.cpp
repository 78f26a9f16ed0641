#include "sundrift/core/hash.hpp"
#include "sundrift/replay/replay.hpp"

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

std::uint64_t stamp_of(const sim::Garage& garage) {
    Hasher cars;
    for (const sim::CarModel& model : garage.models) {
        const sim::Handling& car = model.handling;
        cars.add(model.id, car.top_speed, car.launch_seconds, car.flat_out_radius, car.agility,
                 car.drift_grip, car.drift_speed, car.offroad_speed, car.boost_gain, car.boost_seconds,
                 car.all_weather);
    }
    for (const sim::Body& body : garage.bodies) {
        cars.add(body.name, body.footprint.length, body.footprint.width);
    }
    return cars.value();
}

} // namespace sundrift::replay
