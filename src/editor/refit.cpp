#include "refit.hpp"

#include "sundrift/core/ramps.hpp"
#include "sundrift/track/road_rules.hpp"

#include <algorithm>
#include <cmath>

namespace sundrift::editor {

namespace {

/// A keyframe's distance along the road, before an edit and after it.
struct Anchor {
    double was = 0;
    double is = 0;
};

std::vector<Anchor> anchors_between(const Sketch& before, const Sketch& after, Renumbering change) {
    std::vector<Anchor> anchors;
    for (std::size_t old = 0; old < before.distances.size(); ++old) {
        if (change.added >= 0 || old != change.index) {
            const std::size_t now = old < change.index ? old : old + static_cast<std::size_t>(change.added);
            anchors.push_back({before.distances[old], after.distances[now]});
        }
    }
    if (before.road.closed) {
        anchors.push_back({anchors.front().was + before.road.length, after.road.length});
    }
    return anchors;
}

/// Where a distance has gone. It is past the road's end if its part of the road has been cut off.
double carried(double distance, std::span<const Anchor> anchors) {
    // When a circuit loses its first point, what lay before the second goes to the end of the lap.
    const double along =
        distance + (distance < anchors.front().was ? anchors.back().was - anchors.front().was : 0);
    const auto next = std::ranges::upper_bound(anchors, along, {}, &Anchor::was);
    if (next == anchors.end()) {
        return track::max_road_length;
    }
    const Anchor& last = *(next - 1);
    const double moved = lerp(last.is, next->is, ramp(last.was, next->was, along));
    return std::abs(moved - distance) < 0.5 ? distance : std::round(moved);
}

/// Moves things to where their road has gone, and drops those for which there is no room.
template <class Thing, class Distance>
void carry(std::vector<Thing>& things, Distance distance_of, std::span<const Anchor> anchors,
           track::Spread room, double spacing) {
    for (Thing& thing : things) {
        distance_of(thing) = carried(distance_of(thing), anchors);
    }
    std::ranges::stable_sort(things, {}, [&](Thing thing) { return distance_of(thing); });
    std::vector<Thing> kept;
    for (Thing& thing : things) {
        if (distance_of(thing) >= room.low && distance_of(thing) < room.high) {
            room.low = distance_of(thing) + spacing;
            kept.push_back(thing);
        }
    }
    things = std::move(kept);
}

} // namespace

Edited refitted(track::TrackFile track, const Sketch& before, Renumbering change) {
    constexpr double apart = 0.01; // m
    constexpr double between_gates = track::least_gate_spacing;
    if (!before.traced()) {
        return track;
    }
    const Sketch after(track);
    if (!after.traced()) {
        return Refusal::beyond_limits;
    }
    const std::vector<Anchor> anchors = anchors_between(before, after, change);
    const double length = after.road.length;
    const auto distance = [](auto& thing) -> double& { return thing.distance; };
    carry(track.checkpoints, distance, anchors, {between_gates, length - between_gates}, between_gates);
    carry(track.stretches, distance, anchors, {0, length}, apart);
    carry(track.landmarks, distance, anchors, {0, length}, 0);
    carry(
        track.driving_line, [](track::LineEntry& entry) -> double& { return entry.keyframe.distance; },
        anchors, {0, length}, apart);
    return track;
}

} // namespace sundrift::editor
