#include "easing.hpp"

#include <algorithm>
#include <cmath>

namespace sundrift::roadworks {
namespace {

constexpr double steps_per_radius = 3;
constexpr int sweeps_per_round = 16; // after which the tight corners are sought again
constexpr int most_rounds = 250;
constexpr double shortest_edge = 0.6; // steps
constexpr double longest_edge = 1.5;
constexpr double tolerance = 1.03; // times the curvature that is asked for
constexpr double bend_ends = 0.5;  // below this share of it
constexpr double bump_length = 70; // m; the spread of the blur on heights

Vec2 to_the_right(const Vec2& way) {
    return {way.y, -way.x};
}

/// Positive to the right.
double curvature_at(const Path& path, std::ptrdiff_t index) {
    const double span = (glm::length(path.edge(index - 1)) + glm::length(path.edge(index))) / 2;
    return span > 0 ? path.turn_at(index) / span : 0;
}

/// Bends a corner back to `radius` by the least movement of its three points, as a stiff rod would spring:
/// the corner moves in and its neighbours out. Moving the corner alone would pull a hairpin up its own legs.
void relax_corner(Path& path, std::ptrdiff_t index, double radius) {
    const Vec2 in = path.edge(index - 1);
    const Vec2 out = path.edge(index);
    const double in_length = glm::length(in);
    const double out_length = glm::length(out);
    const double limit = (in_length + out_length) / (2 * radius);
    if (glm::dot(in, out) >= (1 - limit * limit / 2) * in_length * out_length) { // nearly its cosine
        return;
    }
    const double turn = turn_between(in, out);
    // How fast the turn grows as each point moves.
    const Vec2 before = to_the_right(in) / (in_length * in_length);
    const Vec2 after = to_the_right(out) / (out_length * out_length);
    const Vec2 corner = -(before + after);
    constexpr double largest_correction = 0.3; // radians; beyond it those rates no longer hold
    constexpr double overshoot = 1.95; // just under 2, at which a hairpin settles several times sooner
    const double excess =
        std::copysign(std::min(overshoot * (std::abs(turn) - limit), largest_correction), turn);
    const double push =
        -excess / (glm::dot(before, before) + glm::dot(corner, corner) + glm::dot(after, after));
    const auto move = [&](std::ptrdiff_t which, const Vec2& rate) {
        const std::ptrdiff_t count = std::ssize(path.points);
        path.points[(which + count) % count] += Vec3{rate.x, 0, rate.y} * push;
    };
    move(index - 1, before);
    move(index, corner);
    move(index + 1, after);
}

/// The corners that are too tight, and those beside them, to which their bends will spread.
std::vector<std::ptrdiff_t> corners_to_relax(const Path& path, double radius) {
    constexpr std::ptrdiff_t reach = 6;
    const std::ptrdiff_t count = std::ssize(path.points);
    std::vector<bool> wanted(path.size());
    for (std::ptrdiff_t index = 0; index < count; ++index) {
        if (std::abs(curvature_at(path, index)) * radius <= tolerance) {
            continue;
        }
        for (std::ptrdiff_t near = index - reach; near <= index + reach; ++near) {
            if (path.closed || (near > 0 && near < count - 1)) {
                wanted[(near + reach * count) % count] = true;
            }
        }
    }
    std::vector<std::ptrdiff_t> corners;
    for (std::ptrdiff_t index = 0; index < count; ++index) {
        if (wanted[index]) {
            corners.push_back(index);
        }
    }
    return corners;
}

/// Halves each edge that is over `longest`, at the middle of its arc, so that no corner is cut.
Path split(const Path& path, double longest) {
    Path fine{.closed = path.closed};
    for (std::ptrdiff_t index = 0; index < std::ssize(path.points); ++index) {
        fine.points.push_back(path.at(index));
        const double length = glm::length(path.edge(index));
        if (static_cast<std::size_t>(index) < path.edge_count() && length > longest) {
            const double turn = length * (curvature_at(path, index) + curvature_at(path, index + 1)) / 2;
            const Vec2 bulge = to_the_right(path.edge(index)) * (-turn / 8);
            fine.points.push_back((path.at(index) + path.at(index + 1)) / 2.0 + Vec3{bulge.x, 0, bulge.y});
        }
    }
    return fine;
}

/// Drops each point, other than an end, that is within `shortest` of the one before it.
Path thinned(const Path& path, double shortest) {
    Path thin{{path.points.front()}, path.closed};
    for (std::size_t index = 1; index < path.size(); ++index) {
        const Vec3& point = path.points[index];
        if (index + 1 == path.size() || map_distance(thin.points.back(), point) > shortest) {
            thin.points.push_back(point);
        }
    }
    return thin;
}

int count_tight_bends(const Path& path, double radius) {
    int bends = 0;
    int way = 0;
    for (std::size_t index = 0; index < path.size(); ++index) {
        const double tightness = curvature_at(path, index) * radius;
        const int this_way = tightness > 0 ? 1 : -1;
        if (std::abs(tightness) > tolerance && way != this_way) {
            ++bends;
            way = this_way;
        } else if (std::abs(tightness) < bend_ends) {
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
    const int bends = count_tight_bends(rod, radius);
    for (int round = 0; round < most_rounds; ++round) {
        // Mended only where it has bunched or stretched, so that a bend that is done is left alone.
        rod = split(thinned(rod, shortest_edge * step), longest_edge * step);
        std::vector<std::ptrdiff_t> corners = corners_to_relax(rod, radius);
        if (corners.empty()) {
            break;
        }
        for (int sweep = 0; sweep < sweeps_per_round; ++sweep) {
            for (const std::ptrdiff_t corner : corners) {
                relax_corner(rod, corner, radius);
            }
            std::ranges::reverse(corners); // there and back, so that no bend creeps along the road
        }
    }
    return {resampled(split(split(rod, 0), 0), step / 3), bends};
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
