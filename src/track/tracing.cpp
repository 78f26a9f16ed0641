#include "tracing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace sundrift::track {

namespace {

// Stripes alternate by segment and far segments are drawn in groups, so both must come out even at the end.
constexpr std::size_t segment_multiple = 4;

int last_line(const TrackFile& track) {
    return track.closed() ? track.points.back().line : track.sections.back().line;
}

} // namespace

void check_not_too_long(const TrackFile& track, double length, int line) {
    if (length > max_road_length) {
        track.fail(line, fmt::format("the road is over the limit of {} km", max_road_length / 1000));
    }
}

std::vector<Joint> joints_for(const TrackFile& track, double length) {
    if (length < min_road_length) {
        track.fail(last_line(track), fmt::format("the road is {:.0f} m long; it must be at least {} m",
                                                 std::floor(length), min_road_length));
    }
    const auto groups =
        static_cast<std::size_t>(std::round(length / (nominal_segment_length * segment_multiple)));
    return std::vector<Joint>(groups * segment_multiple + 1);
}

std::size_t part_at(const std::vector<double>& starts, double distance) {
    return static_cast<std::size_t>(std::ranges::upper_bound(starts, distance) - starts.begin()) - 1;
}

} // namespace sundrift::track
