#include "checkpoints.hpp"

#include "sundrift/track/road_rules.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace sundrift::track {
namespace {

constexpr double least_point_spacing = 300; // m between those taken from a circuit's points
constexpr double open_road_spacing = 1500;  // m

// The default clock allows a steady driver this much.
constexpr double par_speed = 66;      // m/s on a straight
constexpr double par_cornering = 15;  // m/s^2 in a bend
constexpr double start_allowance = 6; // s

std::vector<CheckpointEntry> default_entries(const Road& road, std::span<const double> starts, bool spaced) {
    std::vector<CheckpointEntry> entries;
    if (road.closed) {
        double last = 0;
        for (const double distance : starts) {
            if (distance - last >= least_point_spacing && road.length - distance >= least_point_spacing) {
                entries.push_back({distance});
                last = distance;
            }
        }
    } else if (spaced) {
        const int parts = static_cast<int>(std::round(road.length / open_road_spacing));
        for (int part = 1; part < parts; ++part) {
            entries.push_back({road.length * part / parts});
        }
    }
    return entries;
}

void check_entries(const Road& road, const TrackFile& track) {
    double last = 0;
    for (const CheckpointEntry& entry : track.checkpoints) {
        if (entry.distance < last + least_gate_spacing || entry.distance > road.length - least_gate_spacing) {
            track.fail(entry.line, fmt::format("a checkpoint must lie at least {} m after the gate before it "
                                               "(at {:.0f} m) and as far before the road's end (at {:.0f} m)",
                                               least_gate_spacing, last, road.length));
        }
        last = entry.distance;
    }
}

double par_seconds(const Road& road, double from, double to) {
    double seconds = 0;
    for (std::size_t segment = road.segment_at(from); segment <= road.segment_at(to); ++segment) {
        const double curvature = std::abs(road.joints[segment].point.curvature);
        seconds += road.segment_length() * std::max(1 / par_speed, std::sqrt(curvature / par_cornering));
    }
    return std::ceil(seconds);
}

} // namespace

void set_checkpoints(Road& road, const TrackFile& track, std::span<const double> starts,
                     const Ending& ending) {
    check_entries(road, track);
    const std::vector<CheckpointEntry> entries =
        track.checkpoints.empty()
            ? default_entries(road, starts, ending.gate == GateKind::goal && !track.extension)
            : track.checkpoints;
    const auto distance_of = [&](std::size_t gate) {
        return gate < entries.size() ? entries[gate].distance : road.length;
    };
    const auto par_to = [&](std::size_t gate) {
        const double run_on = gate == entries.size() ? std::ceil(ending.run_on / par_speed) : 0;
        return par_seconds(road, gate == 0 ? 0 : distance_of(gate - 1), distance_of(gate)) + run_on;
    };
    const auto add = [&road](GateKind kind, double distance, double seconds) {
        const RoadPoint point = road.at(distance);
        road.checkpoints.push_back({kind, distance, point.centre, point.half_width + kerb_width, seconds});
    };

    for (std::size_t gate = 0; gate < entries.size(); ++gate) {

        add(GateKind::checkpoint, distance_of(gate), entries[gate].seconds.value_or(par_to(gate + 1)));
    }
    const double first_par = par_to(0);
    add(road.closed ? GateKind::lap_line : ending.gate, road.length, road.closed ? first_par : 0);
    road.extension = track.extension.value_or(first_par);
    road.seconds = track.seconds.value_or(first_par + start_allowance);
}

} // namespace sundrift::track
