#include "race_outputs.hpp"

#include "sundrift/core/files.hpp"
#include "sundrift/replay/replay_file.hpp"

#include <fmt/format.h>

namespace sundrift::app {
namespace {

/// A CSV field, quoted if it needs to be.
std::string csv_field(const std::string& text) {
    if (text.find_first_of(",\"\r\n") == std::string::npos) {
        return text;
    }
    std::string quoted = "\"";
    for (const char letter : text) {
        quoted.append(letter == '"' ? 2 : 1, letter);
    }
    return quoted + '"';
}

/// A traced place, in the terms of a track.
struct TrackPlace {
    const track::Road* road = nullptr;
    double distance = 0;
    double offset = 0;
    Vec3 world{0.0};
};

/// The grid, the way out of a fork and the road past a goal count as the nearest stage carried on.
TrackPlace on_track(const track::Course& course, const track::Route& route, const track::Position& position) {
    const track::Road& road = course.road(position.road);
    if (position.leg >= 0 && !road.id.empty()) {
        return {&road, position.distance, position.offset, course.world(position)};
    }
    const track::Position end =
        position.leg < 0 ? track::Position{} : course.advance(position, -position.distance - 1, route);
    const track::Gap gap = course.gap(end, position).value();
    return {&course.road(end.road), end.distance + gap.ahead, end.offset + gap.right,
            course.world_seen_from(end, position)};
}

std::string trace_of(const game::Race& race) {
    std::string csv = "time_s,road,distance_m,offset_m,x_m,y_m,z_m,speed_kmh,steer\n";
    for (const game::TracePoint& point : race.trace()) {
        const auto [road, distance, offset, world] =
            on_track(race.setup().course, race.own().car.route, point.position);
        csv += fmt::format("{:.4f},{},{:.3f},{:.3f},{:.3f},{:.3f},{:.3f},{:.2f},{:.3f}\n", point.time,
                           csv_field(road->id), distance, offset, world.x, world.y, world.z,
                           to_kmh(point.speed), point.steering);
    }
    return csv;
}

} // namespace

void write_outputs(const RaceFlags& flags, const game::Race& race) {
    if (flags.trace) {
        write_file(*flags.trace, trace_of(race));
    }
    if (flags.record) {
        write_file(*flags.record, replay::to_bytes(race.replay()));
    }
}

} // namespace sundrift::app
