#include "sundrift/core/spline.hpp"

#include "sundrift/core/ramps.hpp"

#include <cmath>

namespace sundrift {

Vec3 catmull_rom(const Vec3& before, const Vec3& from, const Vec3& to, const Vec3& after, double t) {
    // Knots lie the square root of each chord apart, with `from` at zero.
    const double knot_before = -std::sqrt(glm::distance(before, from));
    const double knot_to = std::sqrt(glm::distance(from, to));
    const double knot_after = knot_to + std::sqrt(glm::distance(to, after));
    const double knot = t * knot_to;
    const auto along = [knot](const Vec3& start, double start_knot, const Vec3& end, double end_knot) {
        return lerp(start, end, (knot - start_knot) / (end_knot - start_knot));
    };

    // A pyramid of Lerps: three lines, two parabolas, one cubic.
    const Vec3 entry = along(before, knot_before, from, 0);
    const Vec3 chord = along(from, 0, to, knot_to);
    const Vec3 exit = along(to, knot_to, after, knot_after);
    const Vec3 first = along(entry, knot_before, chord, knot_to);
    const Vec3 second = along(chord, 0, exit, knot_after);
    return along(first, 0, second, knot_to);
}

} // namespace sundrift
