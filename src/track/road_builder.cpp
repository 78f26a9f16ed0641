#include "road_builder.hpp"

#include "district_plan.hpp"
#include "road_signs.hpp"
#include "scenery.hpp"
#include "sundrift/core/ramps.hpp"
#include "sundrift/track/centre_line.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace sundrift::track {
namespace {

constexpr double taper_length = 120;                       // m over which a change of width is spread
constexpr double least_island_length = 2.5 * taper_length; // to open fully, and close again
constexpr double height_above_sea = 1.4;                   // m, of the road's lowest point

/// Where a width begins to be taken up.
struct LayoutStart {
    double distance = 0;
    Layout layout;
};

/// A circuit is back at its first width by the end of the lap, whatever its last stretches ask for.
std::vector<LayoutStart> plan_layouts(const TrackFile& track, const Road& road,
                                      std::span<const double> starts) {
    std::vector<LayoutStart> plan;
    plan.reserve(track.sections.size());
    for (std::size_t index = 0; index < track.sections.size(); ++index) {
        plan.push_back({starts[index], track.sections[index].layout});
    }
    if (!track.closed()) {
        return plan;
    }
    if (track.stretches.empty() || track.stretches.front().distance > 0) {
        plan.push_back({0, track.layout});
    }
    const double last_taper = road.length - taper_length - road.segment_length();
    for (const CircuitStretch& stretch : track.stretches) {
        if (stretch.distance < last_taper) {
            plan.push_back({stretch.distance, stretch.layout});
        }
    }
    plan.push_back({last_taper, plan.front().layout});
    return plan;
}

void lay_widths(Road& road, std::span<const LayoutStart> plan) {
    const Layout first = plan.front().layout;
    Layout layout = first;
    Layout before = first;
    double changed_at = -taper_length;
    std::size_t next = 0;
    double width = first.width;
    for (std::size_t joint = 0; joint < road.joints.size(); ++joint) {
        const double distance = road.distance_of(joint);
        for (; next < plan.size() && plan[next].distance <= distance; ++next) {
            const Layout& wanted = plan[next].layout;
            if (wanted != layout) {
                before = {width, layout.lanes};
                layout = wanted;
                changed_at = plan[next].distance;
            }
        }
        const double share = smooth_ramp(changed_at, changed_at + taper_length, distance);
        width = lerp(before.width, layout.width, share);
        road.joints[joint].point.half_width = width / 2;
        road.joints[joint].lanes = share < 1 ? std::min(before.lanes, layout.lanes) : layout.lanes;
    }
}

/// An island opens from a point once the road has had room to widen, and closes before its sections end.
void lay_islands(Road& road, const TrackFile& track, std::span<const double> starts) {
    for (std::size_t first = 0, last = 0; first < track.sections.size(); first = ++last) {
        const double island = track.sections[first].island;
        while (last + 1 < track.sections.size() && track.sections[last + 1].island == island) {
            ++last;
        }
        const double from = starts[first] + taper_length / 2;
        const double to = starts[last] + track.sections[last].length;
        if (const double length = std::round(to - starts[first]);
            island > 0 && length < least_island_length) {
            track.fail(
                track.sections[first].line,
                fmt::format("this island is {:.0f} m long; it needs at least {:.0f} m of sections in a row "
                            "with the same 'island'",
                            length, least_island_length));
        }
        for (std::size_t joint = road.segment_at(from); island > 0 && joint <= road.segment_at(to); ++joint) {
            const double distance = road.distance_of(joint);
            road.joints[joint].point.island =
                island / 2 * smooth_ramp(0.0, taper_length, std::min(distance - from, to - distance));
        }
    }
}

void check_on_road(const Road& road, const TrackFile& track, double distance, int line) {
    if (distance >= road.length) {
        track.fail(line,
                   fmt::format("{} m is not before the road's end, at {:.0f} m", distance, road.length));
    }
}

void take_driving_line(Road& road, const TrackFile& track) {
    for (const auto& [keyframe, line] : track.driving_line) {
        check_on_road(road, track, keyframe.distance, line);
        if (!road.driving_line.empty() && keyframe.distance <= road.driving_line.back().distance) {
            track.fail(line, "the keyframes of 'line' must be in order of distance");
        }
        if (std::abs(keyframe.offset) > road.at(keyframe.distance).half_width) {
            track.fail(line, fmt::format("an offset of {} m is off the road", keyframe.offset));
        }
        road.driving_line.push_back(keyframe);
    }
}

} // namespace

Road lay_road(const TrackFile& track, const Ending& ending) {
    CentreLine line = trace_centre_line(track);
    Road road;
    road.id = track.id;
    road.name = track.name;
    road.theme = track.theme;
    road.closed = track.closed();
    road.length = line.length;
    road.joints = std::move(line.joints);
    const auto height = [](const Joint& joint) { return joint.point.centre.y; };
    road.sea_level = height(std::ranges::min(road.joints, {}, height)) - height_above_sea;

    for (const CircuitStretch& stretch : track.stretches) {
        check_on_road(road, track, stretch.distance, stretch.line);
    }
    lay_widths(road, plan_layouts(track, road, line.starts));
    lay_islands(road, track, line.starts);
    lay_districts(road, track, line.starts, ending);
    set_checkpoints(road, track, line.starts, ending);
    take_driving_line(road, track);
    for (const Landmark& landmark : track.landmarks) {
        check_on_road(road, track, landmark.distance, landmark.line);
    }
    return road;
}

void furnish(Road& road, std::span<const Landmark> landmarks) {
    sign_bends(road);
    raise_gantries(road);
    plant_scenery(road, landmarks);
}

Road plain_road(const Road& neighbour, const Joint& end) {
    constexpr std::size_t segments = 512;
    Road road;
    road.theme = neighbour.theme;
    road.length = segments * nominal_segment_length;
    road.sea_level = neighbour.sea_level - end.point.centre.y;
    const District* district = &end.district.nearest();
    for (std::size_t joint = 0; joint <= segments; ++joint) {
        const Vec3 centre{0, 0, road.length * static_cast<double>(joint) / segments};
        road.joints.push_back({{.centre = centre, .half_width = end.point.half_width},
                               {0, 0, 1},
                               end.lanes,
                               {district, district}});
    }
    plant_scenery(road, {});
    return road;
}

} // namespace sundrift::track
