#include "laps.hpp"

#include <algorithm>

namespace sundrift::roadworks {
namespace {

// In grains.
constexpr double same_road = 2.5;
constexpr std::size_t shortest_lap = 30;

bool passes_again(const Path& path, std::size_t first, std::size_t again, double grain) {
    constexpr std::size_t way_length = 3; // points
    constexpr double same_way = 0.7;      // the cosine of about 45 degrees
    const auto way_at = [&](std::size_t index) {
        return on_map(path.at(index + way_length) - path.at(index));
    };
    return map_distance(path.points[first], path.points[again]) < same_road * grain &&
           glm::dot(way_at(first), way_at(again)) >
               same_way * glm::length(way_at(first)) * glm::length(way_at(again));
}

/// For how many points the path from `again` keeps to the path from `first`.
std::size_t points_repeated(const Path& path, std::size_t first, std::size_t again, double grain) {
    constexpr std::size_t look_ahead = 8;
    std::size_t index = again;
    for (std::size_t old = first; index < path.size() && index < 2 * again - first; ++index) {
        const auto distance = [&](const Vec3& point) { return map_distance(point, path.points[index]); };
        const auto from = path.points.begin() + static_cast<std::ptrdiff_t>(old);
        const auto nearest =
            std::ranges::min_element(from, from + std::min(look_ahead, index - old), {}, distance);
        if (distance(*nearest) > 2 * same_road * grain) {
            break;
        }
        old = static_cast<std::size_t>(nearest - path.points.begin());
    }
    return index - again;
}

} // namespace

std::optional<Path> repeated_lap(const Path& path, double grain) {
    constexpr std::size_t places_tried = 24;
    const Path even = resampled(path, grain);
    for (std::size_t place = 0; place < places_tried; ++place) {
        const std::size_t first = even.size() * place / (2 * places_tried);
        for (std::size_t again = first + shortest_lap; again < even.size(); ++again) {
            if (!passes_again(even, first, again, grain)) {
                continue;
            }
            const std::size_t lap = again - first;
            const std::size_t repeated = points_repeated(even, first, again, grain);
            const bool runs_to_the_end =
                first == 0 && again + repeated == even.size() && repeated > 2 * same_road;
            // A drive that goes once and a half round a block is not a circuit of that block.
            if (runs_to_the_end || (2 * repeated > lap && (repeated == lap || 3 * lap > even.size()) &&
                                    places_tried * lap > even.size() * place)) {
                const auto start = even.points.begin() + static_cast<std::ptrdiff_t>(first);
                return Path{{start, start + static_cast<std::ptrdiff_t>(lap)}};
            }
        }
    }
    return std::nullopt;
}

bool ends_near_its_start(const Path& path, double grain) {
    constexpr double small_gap = 7;      // grains
    constexpr double small_share = 0.03; // of the length
    constexpr double largest_gap = 40;   // grains
    constexpr double largest_share = 0.4;
    const double length = path.length();
    double longest_step = 0;
    for (std::size_t index = 0; index < path.edge_count(); ++index) {
        longest_step = std::max(longest_step, glm::length(path.edge(index)));
    }
    const double gap = map_distance(path.points.front(), path.points.back());
    const double allowed = std::max({small_gap * grain, std::min(small_share * length, largest_gap * grain),
                                     2 * path.step(), std::min(longest_step, 3 * small_share * length)});
    return gap <= std::min(allowed, largest_share * length);
}

Path closed_up(Path path, double grain) {
    while (path.size() > 3) {
        const Vec2 join = on_map(path.points.front() - path.points.back());
        const double gap = glm::length(join);
        const bool doubles_back =
            glm::dot(join, path.edge(0)) < 0 && glm::dot(join, path.edge(path.size() - 2)) < 0;
        if (gap > grain && (gap > 2 * same_road * grain || !doubles_back)) {
            break;
        }
        path.points.pop_back();
    }
    path.closed = true;
    return path;
}

} // namespace sundrift::roadworks
