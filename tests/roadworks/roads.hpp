#pragma once

#include "ai/driven_race.hpp"
#include "path.hpp"
#include "sundrift/core/units.hpp"
#include "sundrift/roadworks/importer.hpp"

#include <fmt/format.h>

#include <cmath>

// Made-up roads, and ways to judge the tracks that come of them.
namespace sundrift::test {

/// A straight, or a bend that turns `degrees` to the right.
struct Leg {
    double length = 0;
    double degrees = 0;
};

inline Leg bend(double degrees, double radius) {
    return {from_degrees(std::abs(degrees)) * radius, degrees};
}

/// Sets off northwards, and has a point about every `step` metres.
inline roadworks::Path road_of(const std::vector<Leg>& legs, bool closed, double step = 5) {
    roadworks::Path path{{Vec3{0.0}}, closed};
    double heading = 0;
    for (const Leg& leg : legs) {
        const auto pieces = static_cast<int>(std::ceil(leg.length));
        const double turn = from_degrees(leg.degrees) / pieces;
        for (int piece = 0; piece < pieces; ++piece, heading += turn) {
            path.points.push_back(path.points.back() +
                                  forward_of(heading + turn / 2) * (leg.length / pieces));
        }
    }
    return roadworks::resampled(path, step);
}

/// Clockwise, in the shape of an L, and 2.1 km round.
inline roadworks::Path boot(double step = 5) {
    const Leg right = bend(90, 40);
    return road_of(
        {{500}, right, {100}, right, {250}, bend(-90, 40), {150}, right, {170}, right, {330}, right}, true,
        step);
}

/// `row` is a format of x, y and the height.
inline std::string rows_of(const roadworks::Path& path,
                           const std::string& row = "{0:.2f},{1:.2f},{2:.2f}\n") {
    std::string text;
    for (const Vec3& point : path.points) {
        text += fmt::format(fmt::runtime(row), point.x, point.z, point.y);
    }
    return text;
}

inline roadworks::ImportedTrack imported(const std::string& text,
                                         const roadworks::ImportOptions& options = {}) {
    const ScratchFolder folder;
    return roadworks::import_road(folder.write("road.csv", text), options, catalogue().themes());
}

inline roadworks::Path plan_of(const track::TrackFile& track) {
    roadworks::Path plan{.closed = track.closed()};
    for (const track::Joint& joint : track::compile_road(track).joints) {
        plan.points.push_back(joint.point.centre);
    }
    plan.points.resize(plan.size() - (plan.closed ? 1 : 0));
    return plan;
}

/// In whole turns to the right.
inline long winding_of(const roadworks::Path& path) {
    double turn = 0;
    for (std::size_t index = 0; index < path.size(); ++index) {
        turn += path.turn_at(index);
    }
    return std::lround(turn / (2 * pi));
}

/// Whether four cars all get once round, or to the end, with none stalled after the start.
inline bool is_raceable(const track::TrackFile& track) {
    sim::RaceSetup setup = setup_on(track::compile_course(track), 4);
    setup.laps = 1;
    DrivenRace race(setup, ai::DriverKind::expert);
    race.race();
    return std::ranges::all_of(race.state.entrants, [](const auto& entrant) {
        return entrant.standing.status == sim::Status::finished &&
               entrant.standing.longest_stall_ticks < 2 * ticks_per_second;
    });
}

} // namespace sundrift::test
