#include "path.hpp"

#include "sundrift/core/ramps.hpp"
#include "sundrift/core/trig.hpp"

#include <algorithm>
#include <cmath>

namespace sundrift::roadworks {

double turn_between(const Vec2& from, const Vec2& to) {
    return trig::atan2(from.y * to.x - from.x * to.y, glm::dot(from, to));
}

Vec3 Path::at(std::ptrdiff_t index) const {
    const std::ptrdiff_t count = std::ssize(points);
    if (index >= 0 && index < count) {
        return points[index];
    }
    if (closed) {
        return points[(index % count + count) % count];
    }
    const std::ptrdiff_t end = index < 0 ? 0 : count - 1;
    return 2.0 * points[end] - points[std::clamp<std::ptrdiff_t>(2 * end - index, 0, count - 1)];
}

double Path::length() const {
    double sum = 0;
    for (std::size_t index = 0; !points.empty() && index < edge_count(); ++index) {
        sum += glm::length(edge(index));
    }
    return sum;
}

Path resampled(const Path& path, double step) {
    constexpr double fewest_edges = 4;
    const double length = path.length();
    const double edges = std::max(fewest_edges, std::round(length / step));
    Path even{{path.points.front()}, path.closed};
    std::size_t edge = 0;
    double start = 0;
    double end = glm::length(path.edge(0));
    for (std::size_t index = 1; index < static_cast<std::size_t>(edges); ++index) {
        const double distance = length * static_cast<double>(index) / edges;
        while (end < distance && edge + 1 < path.edge_count()) {
            start = end;
            end += glm::length(path.edge(++edge));
        }
        even.points.push_back(
            lerp(path.at(edge), path.at(edge + 1), end > start ? ramp(start, end, distance) : 0.0));
    }
    if (!path.closed) {
        even.points.push_back(path.points.back());
    }
    return even;
}

Path blurred(Path path, double spread) {
    // A pass that gives each neighbour a weight of w adds 2w square steps to the variance.
    constexpr double most_weight = 0.25;
    const double steps = spread / path.step();
    const auto passes = static_cast<int>(std::ceil(steps * steps / (2 * most_weight)));
    Path before = path;
    for (int pass = 0; pass < passes; ++pass) {
        const double weight = steps * steps / (2 * passes);
        std::swap(before, path);
        for (std::ptrdiff_t index = 0; index < std::ssize(path.points); ++index) {
            const Vec3& here = before.points[index];
            path.points[index] = here + weight * (before.at(index - 1) + before.at(index + 1) - 2.0 * here);
        }
    }
    return path;
}

} // namespace sundrift::roadworks
