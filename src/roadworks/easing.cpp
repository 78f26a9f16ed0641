#include "easing.hpp"

#include "sundrift/core/trig.hpp"

#include <algorithm>
#include <cmath>

namespace sundrift::roadworks {
namespace {

constexpr double steps_per_radius = 4;
constexpr int sweeps_per_round = 12; // after which the points are spaced evenly again
constexpr int most_rounds = 400;
constexpr double tolerance = 1.03;
constexpr double bump_length = 70; // m; the spread of the blur on heights

Vec2 to_the_right(const Vec2& way) {
    return {way.y, -way.x};
}

/// Bends a corner back to `limit` by the least movement of its three points, as a stiff rod would spring: the
/// corner moves in and its neighbours out. Moving the corner alone would pull a hairpin up its own legs.
/// Gives the turn that there was.
double relax_corner(Path& path, std::ptrdiff_t index, double limit, double limit_cosine) {
    const Vec2 in = path.edge(index - 1);
    const Vec2 out = path.edge(index);
    const double in_squared = glm::dot(in, in);
    const double out_squared = glm::dot(out, out);
    const double lengths = std::sqrt(in_squared * out_squared);
    if (glm::dot(in, out) >= limit_cosine * lengths) {
        return 0;
    }
    const double turn = turn_between(in, out);
    // How fast the turn grows as each point moves.
    const Vec2 before = to_the_right(in) / in_squared;
    const Vec2 after = to_the_right(out) / out_squared;
    const Vec2 corner = -(before + after);
    constexpr double largest_correction = 0.3; // radians; beyond it those rates no longer hold
    const double excess = std::copysign(std::min(std::abs(turn) - limit, largest_correction), turn);
    const double push =
        -excess / (glm::dot(before, before) + glm::dot(corner, corner) + glm::dot(after, after));
    const auto move = [&](std::ptrdiff_t which, const Vec2& rate) {
        const std::ptrdiff_t count = std::ssize(path.points);
        path.points[(which + count) % count] += Vec3{rate.x, 0, rate.y} * push;
    };
    move(index - 1, before);
    move(index, corner);
    move(index + 1, after);
    return std::abs(turn);
}

/// There and back, so that no bend creeps along the road. Gives the sharpest turn that it met, over the
/// limit.
double sweep(Path& path, double limit) {
    const double limit_cosine = trig::cos(limit);
    const std::ptrdiff_t first = path.closed ? 0 : 1;
    const std::ptrdiff_t last = std::ssize(path.points) - 1 - first;
    double sharpest = 0;
    for (std::ptrdiff_t index = first; index <= last; ++index) {
        sharpest = std::max(sharpest, relax_corner(path, index, limit, limit_cosine));
    }
    for (std::ptrdiff_t index = last; index >= first; --index) {
        relax_corner(path, index, limit, limit_cosine);
    }
    return sharpest / limit;
}

/// Adds a point to each edge, on the cubic through its neighbours, so that spacing afresh cuts no corners.
Path refined(const Path& path) {
    Path fine{.closed = path.closed};
    for (std::ptrdiff_t index = 0; index < std::ssize(path.points); ++index) {
        fine.points.push_back(path.at(index));
        if (static_cast<std::size_t>(index) < path.edge_count()) {
            fine.points.push_back(
                (9.0 * (path.at(index) + path.at(index + 1)) - path.at(index - 1) - path.at(index + 2)) /
                16.0);
        }
    }
    return fine;
}

bool is_evenly_spaced(const Path& path) {
    constexpr double allowed = 0.1;
    const double step = path.step();
    for (std::size_t index = 0; index < path.edge_count(); ++index) {
        if (std::abs(glm::length(path.edge(index)) - step) > allowed * step) {
            return false;
        }
    }
    return true;
}

int count_tight_bends(const Path& path, double limit) {
    int bends = 0;
    int way = 0;
    for (std::size_t index = 0; index < path.size(); ++index) {
        const double turn = path.turn_at(index);
        const int this_way = turn > 0 ? 1 : -1;
        if (std::abs(turn) > tolerance * limit && way != this_way) {
            ++bends;
            way = this_way;
        } else if (std::abs(turn) < limit / 2) {
            way = 0;
        }
    }
    return bends;
}

void blur_heights(Path& path) {
    const Path soft = blurred(path, bump_length);
    for (std::size_t index = 0; index < path.size(); ++index) {
        path.points[index].y = soft.points[index].y;
    }
}

} // namespace

double tightness_of(const Path& path, double radius) {
    const Path even = resampled(path, radius / steps_per_radius);
    const double step = even.step();
    double lacking = 0;
    for (std::size_t index = 0; index < even.size(); ++index) {
        lacking += std::max(0.0, std::abs(even.turn_at(index)) * radius - step);
    }
    return lacking / even.length();
}

EasedPath with_bends_eased(const Path& path, double radius) {
    const double step = radius / steps_per_radius;
    Path rod = resampled(path, step);
    const int bends = count_tight_bends(rod, rod.step() / radius);
    for (int round = 0; round < most_rounds; ++round) {
        if (!is_evenly_spaced(rod)) {
            rod = resampled(refined(refined(rod)), step);
        }
        const double limit = rod.step() / radius;
        if (sweep(rod, limit) < tolerance) {
            break;
        }
        for (int more = 1; more < sweeps_per_round; ++more) {
            sweep(rod, limit);
        }
    }
    return {resampled(refined(refined(rod)), step / 2), bends};
}

double tame_slopes(Path& path, double steepest) {
    blur_heights(path);
    const double step = path.step();
    std::vector<double> rises;
    double was = 0;
    double up = 0;
    double down = 0;
    for (std::ptrdiff_t index = 0; index < static_cast<std::ptrdiff_t>(path.edge_count()); ++index) {
        const double rise = path.at(index + 1).y - path.at(index).y;
        was = std::max(was, std::abs(rise) / step);
        rises.push_back(std::clamp(rise, -steepest * step, steepest * step));
        (rise > 0 ? up : down) += std::abs(rises.back());
    }
    path.points.front().y = 0;
    for (std::size_t index = 1; index < path.size(); ++index) {
        // A circuit must come down as far as it went up.
        const double rise = rises[index - 1];
        const double share = path.closed && rise != 0 ? std::min(up, down) / (rise > 0 ? up : down) : 1;
        path.points[index].y = path.points[index - 1].y + rise * share;
    }
    blur_heights(path);
    return was;
}

} // namespace sundrift::roadworks
