#include "sundrift/editor/sketch.hpp"

#include "sundrift/track/centre_line.hpp"
#include "sundrift/track/road_rules.hpp"

#include <algorithm>
#include <cmath>

namespace sundrift::editor {
namespace {

/// Flaws of one kind that are closer than this are marked as one.
constexpr double flaw_gap = 40; // m

void find_flaws(const track::Road& road, Flaw::Kind kind, std::vector<Flaw>& flaws) {
    const bool bends = kind == Flaw::Kind::too_tight;
    const double limit = bends ? 1 / track::least_radius : track::steepest_gradient;
    double greatest = 0;
    for (std::size_t joint = 0; joint < road.joints.size(); ++joint) {
        const track::RoadPoint& point = road.joints[joint].point;
        const double amount = std::abs(bends ? point.curvature : point.gradient);
        const double distance = road.distance_of(joint);
        if (amount <= limit) {
            continue;
        }
        if (greatest == 0 || distance - flaws.back().to > flaw_gap) {
            flaws.push_back({.kind = kind, .from = distance});
            greatest = 0;
        }
        flaws.back().to = distance;
        if (amount > greatest) {
            greatest = amount;
            flaws.back().worst_at = distance;
            flaws.back().worst = bends ? 1 / amount : amount;
        }
    }
}

/// Where the sections end, for an open road that is too short or too long to trace as a whole.
std::vector<Vec3> ends_of(std::span<const track::Section> sections) {
    double to_trace = 2 * track::max_road_length; // beyond that, sections are taken to be straight
    Frame frame;
    std::vector<Vec3> ends{frame.origin};
    for (const track::Section& section : sections) {
        to_trace -= section.length + track::min_road_length;
        const Vec3 chord = to_trace >= 0 ? chord_of(section) : Vec3{0, section.rise, section.length};
        frame = {frame.to_outer(chord), frame.heading + section.turn};
        ends.push_back(frame.origin);
    }
    return ends;
}

track::Road road_along(track::CentreLine line, const track::TrackFile& track) {
    track::Road road;
    road.closed = track.closed();
    road.length = line.length;
    road.joints = std::move(line.joints);
    for (track::Joint& joint : road.joints) {
        joint.point.half_width = track.layout.width / 2;
    }
    return road;
}

} // namespace

Vec3 chord_of(const track::Section& section) {
    // A straight after it makes a road that is long enough to trace.
    const double length = std::min(section.length, track::max_road_length - track::min_road_length);
    track::TrackFile alone;
    alone.sections = {{length, section.turn, section.rise}, {track::min_road_length}};
    return road_along(track::sketch_centre_line(alone), alone).at(length).centre;
}

Sketch::Sketch(const track::TrackFile& track) {
    for (const track::CircuitPoint& point : track.points) {
        keyframes.push_back(point.position);
    }
    if (is_circuit(track) && track.points.size() < track::least_points) {
        return;
    }
    try {
        track::CentreLine line = track::sketch_centre_line(track);
        distances = line.starts;
        road = road_along(std::move(line), track);
    } catch (const FileError&) {
        keyframes = is_circuit(track) ? keyframes : ends_of(track.sections);
        return;
    }
    if (!road.closed) {
        distances.push_back(road.length);
        for (const double distance : distances) {
            keyframes.push_back(road.at(distance).centre);
        }
    }
    find_flaws(road, Flaw::Kind::too_tight, flaws);
    find_flaws(road, Flaw::Kind::too_steep, flaws);
}

Roadside Sketch::nearest(const Vec3& place) const {
    const auto joint = std::ranges::min_element(road.joints, {}, [&place](const track::Joint& each) {
        return map_distance(each.point.centre, place);
    });
    const Vec3 local = Frame{joint->point.centre, joint->point.heading}.to_local(place);
    const double distance = road.distance_of(static_cast<std::size_t>(joint - road.joints.begin())) + local.z;
    // Beyond an open road's end, all of the way from that end counts as offset.
    return {std::clamp(distance, 0.0, road.length),
            std::copysign(map_distance(joint->point.centre, place), local.x)};
}

Vec3 Sketch::on_map(const Roadside& place) const {
    const track::RoadPoint point = road.at(std::clamp(place.distance, 0.0, road.length));
    return point.centre + right_of(point.heading) * place.offset;
}

std::size_t Sketch::keyframe_before(double distance) const {
    const auto after =
        std::upper_bound(distances.begin() + 1, distances.end() - (road.closed ? 0 : 1), distance);
    return static_cast<std::size_t>(after - distances.begin()) - 1;
}

} // namespace sundrift::editor
