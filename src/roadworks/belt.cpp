#include "belt.hpp"

#include "sundrift/core/ramps.hpp"
#include "sundrift/core/trig.hpp"
#include "sundrift/core/units.hpp"

#include <algorithm>
#include <cmath>

namespace sundrift::roadworks {
namespace {

constexpr double least_straight = 25; // m, in which to steer from one bend into the next
constexpr double least_turn = from_degrees(12);
constexpr double most_turn = from_degrees(215);

std::optional<Run> tangent(const Pulley& from, const Pulley& to) {
    const Vec3 between = to.centre - from.centre;
    const double across = to.radius - from.radius;
    const double squared = glm::dot(between, between) - across * across;
    if (squared < least_straight * least_straight) {
        return std::nullopt;
    }
    const double straight = std::sqrt(squared);
    const double heading = heading_of(between) - trig::atan2(across, straight);
    return Run{
        .start = {from.centre - right_of(heading) * from.radius, heading}, .straight = straight, .next = to};
}

Vec3 place_on(const Run& run, double distance) {
    if (distance <= run.straight) {
        return run.start.origin + forward_of(run.start.heading) * distance;
    }
    const double heading = run.start.heading + (distance - run.straight) / run.next.radius;
    return run.next.centre - right_of(heading) * run.next.radius;
}

} // namespace

Path Belt::path(double step, double start) const {
    const auto count = static_cast<int>(std::round(length / step));
    Path result{.closed = true};
    std::size_t run = 0;
    double passed = 0;
    for (int index = 0; index < count; ++index) {
        const double distance = start + length * index / count;
        while (distance > passed + runs[run].length()) {
            passed += runs[run].length();
            run = (run + 1) % runs.size();
        }
        result.points.push_back(place_on(runs[run], distance - passed));
    }
    return result;
}

bool Belt::keeps_clear(double clearance) const {
    constexpr std::size_t steps_in_clearance = 3;
    constexpr std::size_t neighbours = 2 * steps_in_clearance;
    const double step = clearance / steps_in_clearance;
    const std::vector<Vec3> points = path(step).points;
    for (std::size_t first = 0; first < points.size(); ++first) {
        const std::size_t end = std::min(points.size(), points.size() + first - neighbours);
        for (std::size_t second = first + neighbours; second < end;) {
            const double room = map_distance(points[first], points[second]) - clearance;
            if (room < 0) {
                return false;
            }
            second += 1 + static_cast<std::size_t>(room / step); // those between cannot be too near
        }
    }
    return true;
}

std::optional<Belt> belt_round(std::vector<Pulley> pulleys) {
    Belt belt;
    for (std::size_t index = 0; index < pulleys.size(); ++index) {
        const std::optional<Run> run = tangent(pulleys[index], pulleys[(index + 1) % pulleys.size()]);
        if (!run) {
            return std::nullopt;
        }
        belt.runs.push_back(*run);
    }
    double net_turn = 0;
    for (std::size_t index = 0; index < pulleys.size(); ++index) {
        Run& run = belt.runs[index];
        const double way = sign_of(run.next.radius);
        const double change = belt.runs[(index + 1) % pulleys.size()].start.heading - run.start.heading;
        const double angle = pi + trig::wrap(way * change - pi);
        if (angle < least_turn || angle > most_turn) {
            return std::nullopt;
        }
        run.turn = way * angle;
        net_turn += run.turn;
        belt.turning += angle;
        belt.length += run.length();
    }
    belt.pulleys = std::move(pulleys);
    return std::abs(net_turn - 2 * pi) < pi ? std::optional(std::move(belt)) : std::nullopt;
}

} // namespace sundrift::roadworks
