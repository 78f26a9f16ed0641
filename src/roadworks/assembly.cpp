#include "assembly.hpp"

#include "sundrift/core/ramps.hpp"
#include "sundrift/core/trig.hpp"
#include "sundrift/core/units.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace sundrift::roadworks {
namespace {

constexpr double closing_gap = 1;     // m between the ends of a loop
constexpr double joining_gap = 30;    // m between the ends of parts that meet
constexpr double resuming_gap = 3000; // m that a recording may miss, as in a tunnel

/// From the Earth's centre to a longitude (x) and latitude (z) on the WGS 84 ellipsoid.
Vec3 from_centre(const Vec3& place) {
    constexpr double equator_radius = 6'378'137;
    constexpr double eccentricity_squared = 0.00669437999014;
    const double sine = trig::sin(from_degrees(place.z));
    const double radius = equator_radius / std::sqrt(1 - eccentricity_squared * sine * sine);
    return forward_of(from_degrees(place.x)) * (radius * trig::cos(from_degrees(place.z))) +
           Vec3{0, radius * (1 - eccentricity_squared) * sine, 0};
}

/// Drops each point on to the plane that touches the Earth at `origin`. That is true to 0.02% within 100 km,
/// and minds neither the poles nor the date line.
void flatten(std::vector<Part>& parts, Vec3 origin) {
    const Vec3 centre = from_centre(origin);
    const Vec3 east = right_of(from_degrees(origin.x));
    const Vec3 north = Vec3{0, trig::cos(from_degrees(origin.z)), 0} -
                       forward_of(from_degrees(origin.x)) * trig::sin(from_degrees(origin.z));
    for (Part& part : parts) {
        for (Vec3& point : part.points) {
            const Vec3 offset = from_centre(point) - centre;
            point = {glm::dot(offset, east), point.y, glm::dot(offset, north)};
        }
    }
}

/// A receiver that has no fix says that it is at latitude 0, longitude 0.
void drop_missing_fixes(std::vector<Vec3>& points) {
    constexpr double nearby = 2; // degrees; within this, the road may truly be there
    if (std::ranges::any_of(points, [](const Vec3& point) { return glm::length(on_map(point)) > nearby; })) {
        std::erase_if(points, [](const Vec3& point) { return point.x == 0 && point.z == 0; });
    }
}

void fill_heights(std::vector<Vec3>& points) {
    std::size_t first = 0; // of the unknown ones since the last that was known
    for (std::size_t index = 0; index < points.size(); ++index) {
        if (std::isnan(points[index].y)) {
            continue;
        }
        const double before = points[first > 0 ? first - 1 : index].y;
        for (std::size_t gap = first; gap < index; ++gap) {
            const double share =
                static_cast<double>(gap + 1 - first) / static_cast<double>(index + 1 - first);
            points[gap].y = lerp(before, points[index].y, share);
        }
        first = index + 1;
    }
    for (std::size_t gap = first; gap < points.size(); ++gap) {
        points[gap].y = first > 0 ? points[first - 1].y : 0;
    }
}

double length_of(const Part& part) {
    double length = 0;
    for (std::size_t index = 1; index < part.points.size(); ++index) {
        length += map_distance(part.points[index - 1], part.points[index]);
    }
    return length;
}

bool is_a_loop(const Part& part) {
    return part.ring ||
           (part.points.size() > 2 && map_distance(part.points.front(), part.points.back()) < closing_gap);
}

void append(Part& road, Part& part) {
    const bool shares_an_end = on_map(road.points.back()) == on_map(part.points.front());
    road.points.insert(road.points.end(), part.points.begin() + (shares_an_end ? 1 : 0), part.points.end());
    part.points = std::vector<Vec3>();
}

std::vector<Part> joined_in_order(std::vector<Part> parts) {
    std::vector<Part> joined;
    for (Part& part : parts) {
        const double allowed = part.resumes ? resuming_gap : joining_gap;
        if (!joined.empty() && (part.resumes || !is_a_loop(joined.back())) && !part.ring &&
            map_distance(joined.back().points.back(), part.points.front()) < allowed) {
            append(joined.back(), part);
        } else {
            joined.push_back(std::move(part));
        }
    }
    return joined;
}

/// Adds the part that lies nearest the road's end, either way round, for as long as one meets it.
void extend(Part& road, std::vector<Part>& spare) {
    const auto gap_to = [&road](const Part& part) {
        return std::min(map_distance(road.points.back(), part.points.front()),
                        map_distance(road.points.back(), part.points.back()));
    };
    while (!spare.empty() && !is_a_loop(road)) {
        const auto next = std::ranges::min_element(spare, {}, gap_to);
        const double gap = gap_to(*next);
        if (gap > joining_gap) {
            return;
        }
        if (map_distance(road.points.back(), next->points.front()) > gap) {
            std::ranges::reverse(next->points);
        }
        append(road, *next);
        spare.erase(next);
    }
}

} // namespace

Assembly assemble(std::vector<Part> parts, bool in_degrees) {
    if (in_degrees) {
        std::ranges::for_each(parts, drop_missing_fixes, &Part::points);
    }
    std::erase_if(parts, [](const Part& part) { return part.points.empty(); });
    if (parts.empty()) {
        return {};
    }
    if (in_degrees) {
        const Part& fullest =
            *std::ranges::max_element(parts, {}, [](const Part& part) { return part.points.size(); });
        // A round place, so that how a road is cut into parts does not turn its map.
        constexpr double grid = 0.1; // degrees
        flatten(parts, glm::round(fullest.points[fullest.points.size() / 2] / grid) * grid);
    }
    parts = joined_in_order(std::move(parts));
    std::vector<double> lengths(parts.size());
    std::ranges::transform(parts, lengths.begin(), length_of);
    const auto longest = parts.begin() + (std::ranges::max_element(lengths) - lengths.begin());
    Part road = std::move(*longest);
    parts.erase(longest);
    for (int end = 0; end < 2; ++end) {
        extend(road, parts);
        std::ranges::reverse(road.points);
    }
    fill_heights(road.points);
    return {std::move(road), parts.size()};
}

} // namespace sundrift::roadworks
