#include "cleaning.hpp"

#include "sundrift/core/ramps.hpp"
#include "sundrift/core/trig.hpp"
#include "sundrift/core/units.hpp"

#include <algorithm>
#include <cmath>

namespace sundrift::roadworks {
namespace {

constexpr double next_to_nothing = 1e-9; // that can still be divided by

double median_of(std::vector<double> values) {
    if (values.empty()) {
        return 0;
    }
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

double usual_step(const Path& path) {
    constexpr std::size_t most_samples = 10'000;
    std::vector<double> steps;
    for (std::size_t index = 0; index < path.edge_count(); index += 1 + path.size() / most_samples) {
        steps.push_back(glm::length(path.edge(index)));
    }
    return median_of(std::move(steps));
}

/// A follower is dragged behind the points on a leash, and so stands still while they only mill about. Each
/// time it has moved a leash's length, the points since the last time become one, at their mean.
Path on_a_leash(const Path& path, double leash) {
    Path result;
    Vec2 follower = on_map(path.points.front());
    Vec2 mark = follower;
    Vec3 sum{0.0};
    double count = 0;
    for (const Vec3& point : path.points) {
        const double distance = glm::distance(follower, on_map(point));
        if (distance > leash) {
            follower = lerp(on_map(point), follower, leash / distance);
        }
        if (glm::distance(follower, mark) > leash) {
            result.points.push_back(sum / count);
            mark = follower;
            sum = Vec3{0.0};
            count = 0;
        }
        sum += point;
        ++count;
    }
    result.points.push_back(sum / count);
    return result;
}

/// Cuts out each small loop or shuffle, as of a car that parks, which easing would blow up into a full
/// circle.
Path unknotted(const Path& path, double grain) {
    constexpr std::size_t most_points = 200;
    constexpr double least_detour = 2; // times the direct way
    const double knot_size = 4 * grain;
    const double knot_mouth = 1.25 * grain;
    Path result;
    for (std::size_t index = 0; index < path.size(); ++index) {
        const Vec3& here = path.points[index];
        result.points.push_back(here);
        const std::size_t end = std::min(path.size(), index + most_points);
        double walked = 0;
        for (std::size_t next = index + 1; next < end; ++next) {
            const double away = map_distance(here, path.points[next]);
            walked += glm::length(path.edge(next - 1));
            if (away > knot_size) {
                break;
            }
            if (away < knot_mouth && walked > least_detour * away) {
                index = next;
            }
        }
    }
    return result;
}

/// Replaces each corner with a parabola that passes within `tolerance` of it.
Path rounded(const Path& path, double tolerance) {
    constexpr int pieces = 6;
    Path result{.closed = path.closed};
    std::ptrdiff_t start = 0; // a circuit still starts beside its first corner
    for (std::ptrdiff_t index = 0; index < std::ssize(path.points); ++index) {
        const Vec3 corner = path.at(index);
        const double before = glm::length(path.edge(index - 1));
        const double after = glm::length(path.edge(index));
        const bool is_end = !path.closed && (index == 0 || index + 1 == std::ssize(path.points));
        if (is_end || std::min(before, after) < tolerance) {
            result.points.push_back(corner);
            continue;
        }
        const double sharpness = std::max(trig::sin(std::abs(path.turn_at(index)) / 2), next_to_nothing);
        const double reach = std::min({before / 2, after / 2, 2 * tolerance / sharpness});
        const Vec3 entry = lerp(corner, path.at(index - 1), reach / before);
        const Vec3 exit = lerp(corner, path.at(index + 1), reach / after);
        for (int piece = 0; piece <= pieces; ++piece) {
            const double t = static_cast<double>(piece) / pieces;
            result.points.push_back(lerp(lerp(entry, corner, t), lerp(corner, exit, t), t));
        }
        start = index == 0 ? pieces / 2 : start;
    }
    std::rotate(result.points.begin(), result.points.begin() + start, result.points.end());
    return result;
}

/// For how many points the way back from `tip` keeps within `width` of the way to it, up to `most`.
std::ptrdiff_t retraced_from(const Path& path, std::ptrdiff_t tip, double width, std::ptrdiff_t most) {
    std::ptrdiff_t reach = 0;
    while (reach < most && map_distance(path.at(tip - reach - 1), path.at(tip + reach + 1)) < width) {
        ++reach;
    }
    return reach;
}

} // namespace

std::size_t drop_strays(Path& path, double grain) {
    constexpr std::size_t fewest_points = 20; // with fewer, a long leap may be what was drawn
    constexpr std::size_t longest_run = 5;
    constexpr double leap_in_steps = 5;
    constexpr double wild_leap_in_steps = 200; // for several strays in a row, or one at an end
    std::vector<Vec3>& points = path.points;
    const std::size_t count = points.size();
    if (count < fewest_points) {
        return 0;
    }
    const double step = std::max(usual_step(path), grain);
    const double wild_leap = wild_leap_in_steps * step;
    std::size_t kept = 1;
    for (std::size_t index = 1; index < count; ++index) {
        const Vec3 last = points[kept - 1];
        const double leap = map_distance(last, points[index]);
        const std::size_t end = std::min(count, index + 1 + (leap > wild_leap ? longest_run : 1));
        for (std::size_t back = index + 1; back < end; ++back) {
            if (leap > leap_in_steps * std::max(step, map_distance(last, points[back]) / 2)) {
                index = back;
                break;
            }
        }
        points[kept++] = points[index];
    }
    points.resize(kept);
    // A receiver's first fix may be where it was last switched off.
    if (kept > 2 && map_distance(points[0], points[1]) > std::max(wild_leap, path.length() / 2)) {
        points.erase(points.begin());
    }
    return count - points.size();
}

Path settled(const Path& path, double grain) {
    // Jitter that is wider than the leash still adds to the length, which a longer leash then cuts sharply.
    constexpr double telling_loss = 0.85;
    constexpr double longest_leash = 4; // grains
    double leash = grain;
    Path result = on_a_leash(path, leash);
    while (leash < longest_leash * grain) {
        Path calmer = on_a_leash(path, 2 * leash);
        if (calmer.length() >= telling_loss * result.length()) {
            break;
        }
        result = std::move(calmer);
        leash *= 2;
    }
    return unknotted(result, leash);
}

double jitter_of(const Path& path) {
    // A bend puts neighbouring points to the same side of their chords, and jitter to opposite sides: the
    // product of the two offsets then has a median of about this many variances.
    constexpr double median_product = -0.5;
    std::vector<double> products;
    double last_offset = 0;
    for (std::ptrdiff_t index = 1; index + 1 < std::ssize(path.points); ++index) {
        const Vec2 chord = path.edge(index - 1) + path.edge(index);
        const Vec2 edge = path.edge(index);
        const double offset =
            (chord.x * edge.y - chord.y * edge.x) / std::max(glm::length(chord), next_to_nothing);
        products.push_back(offset * last_offset);
        last_offset = offset;
    }
    constexpr double most = 10; // m; more than this is a zigzag that was drawn
    const double jitter = std::sqrt(std::max(0.0, median_of(std::move(products)) / median_product));
    return jitter < most ? jitter : 0;
}

Path smoothed(const Path& path, double jitter, double grain) {
    constexpr double spread_per_jitter = 8;
    constexpr double widest_spread = 4; // grains
    const Path even = resampled(rounded(path, grain / 2), grain / 2);
    const double spread = std::min(spread_per_jitter * jitter, widest_spread * grain);
    // Blurring shrinks a bend. Adding back what a second blur takes restores it, but not the jitter.
    Path once = blurred(even, spread);
    const Path twice = blurred(once, spread);
    for (std::size_t index = 0; index < once.size(); ++index) {
        once.points[index] += once.points[index] - twice.points[index];
    }
    return once;
}

Path without_dead_ends(const Path& path, double grain) {
    constexpr double shortest_way = 2; // grains, as are the next two
    constexpr double longest_way = 50;
    constexpr double way_in = 4;
    constexpr double parts_of_path = 10; // no dead end is longer than one of these
    const double step = path.step();
    const auto points_in = [step](double length) { return static_cast<std::ptrdiff_t>(length / step); };
    const std::ptrdiff_t shortest = points_in(shortest_way * grain);
    const std::ptrdiff_t longest = points_in(std::min(longest_way * grain, path.length() / parts_of_path));
    const std::ptrdiff_t approach = points_in(way_in * grain);
    const std::ptrdiff_t count = std::ssize(path.points);
    std::vector<bool> cut(path.size());
    for (std::ptrdiff_t tip = 0; tip < count; ++tip) {
        const std::ptrdiff_t reach = retraced_from(path, tip, grain, longest);
        if (reach < shortest || reach == longest) {
            continue;
        }
        // At the foot of a dead end the road carries on. At that of a narrow hairpin it goes back.
        constexpr double sharpest_join = from_degrees(130);
        const Vec2 arriving = on_map(path.at(tip - reach) - path.at(tip - reach - approach));
        const Vec2 leaving = on_map(path.at(tip + reach + approach) - path.at(tip + reach));
        const bool within = path.closed || (tip >= reach && tip + reach < count);
        if (within && std::abs(turn_between(arriving, leaving)) < sharpest_join) {
            for (std::ptrdiff_t index = tip - reach + 1; index < tip + reach; ++index) {
                cut[(index + count) % count] = true;
            }
        }
    }
    Path through{.closed = path.closed};
    for (std::size_t index = 0; index < path.size(); ++index) {
        if (!cut[index]) {
            through.points.push_back(path.points[index]);
        }
    }
    return through.size() > path.size() / 2 ? through : path;
}

} // namespace sundrift::roadworks
