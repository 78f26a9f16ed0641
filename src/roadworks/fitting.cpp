#include "fitting.hpp"

#include "sundrift/core/ramps.hpp"
#include "sundrift/core/units.hpp"
#include "sundrift/track/road_rules.hpp"
#include "sundrift/track/track_writer.hpp"

#include <algorithm>
#include <cmath>

namespace sundrift::roadworks {
namespace {

using track::to_tenths;

constexpr double fitting_step = 8; // m

// A circuit

constexpr double closest_points = 30;   // m
constexpr double furthest_points = 160; // m
constexpr double bend_per_point = 0.5;  // radians
constexpr double spacing_growth = 0.25; // m a metre; the spline wobbles where the spacing changes faster
constexpr double circuit_easing = 48;   // m

/// How far apart the points should be, at each place.
std::vector<double> spacings_along(const Path& path) {
    const double step = path.step();
    std::vector<double> spacings;
    for (std::size_t index = 0; index < path.size(); ++index) {
        const double curvature =
            std::max(std::abs(path.turn_at(index)) / step, bend_per_point / furthest_points);
        spacings.push_back(std::max(closest_points, bend_per_point / curvature));
    }
    for (int direction = 0; direction < 2; ++direction) {
        for (std::size_t index = 1; index < 2 * path.size(); ++index) {
            double& spacing = spacings[index % path.size()];
            spacing = std::min(spacing, spacings[(index - 1) % path.size()] + spacing_growth * step);
        }
        std::ranges::reverse(spacings);
    }
    return spacings;
}

std::vector<track::CircuitPoint> points_along(const Path& path) {
    const double step = path.step();
    std::vector<double> due{0}; // how many points each place is from the start
    for (const double spacing : spacings_along(path)) {
        due.push_back(due.back() + step / spacing);
    }
    const auto count = static_cast<int>(std::ceil(due.back()));
    std::vector<track::CircuitPoint> points;
    for (int point = 0; point < count; ++point) {
        const double place = due.back() * point / count;
        const std::ptrdiff_t index = std::ranges::upper_bound(due, place) - due.begin() - 1;
        const Vec3 at = lerp(path.at(index), path.at(index + 1), ramp(due[index], due[index + 1], place));
        points.push_back({{to_tenths(at.x), to_tenths(at.y), to_tenths(at.z)}});
    }
    return points;
}

/// Left to itself, a circuit with so many points would have a gate every few seconds.
std::vector<track::CheckpointEntry> checkpoints_round(double length) {
    constexpr double spacing = 1500; // m
    const int parts = std::max(2, static_cast<int>(std::round(length / spacing)));
    std::vector<track::CheckpointEntry> checkpoints;
    for (int part = 1; part < parts; ++part) {
        checkpoints.push_back({std::round(length * part / parts)});
    }
    return checkpoints;
}

// An open road

constexpr double heading_tolerance = from_degrees(3);
constexpr double height_tolerance = 1.5;    // m
constexpr std::size_t shortest_section = 6; // steps
constexpr std::size_t longest_section = 75;

/// Cuts a road into pieces, within each of which the heading and the height change at nearly even rates.
class SectionCutter {
public:
    explicit SectionCutter(const Path& path) : path_(path), step_(path.step()) {
        double heading = 0;
        for (std::size_t index = 0; index < path.size(); ++index) {
            const double turn = path.turn_at(index);
            headings_.push_back(heading + turn / 2);
            heading += turn;
        }
    }

    std::vector<track::Section> sections() const {
        std::vector<track::Section> sections;
        std::vector<std::size_t> ends{path_.size() - 1};
        for (std::size_t from = 0; !ends.empty();) {
            if (const std::optional<std::size_t> cut = best_cut(from, ends.back())) {
                ends.push_back(*cut);
            } else {
                sections.push_back(section(from, ends.back()));
                from = ends.back();
                ends.pop_back();
            }
        }
        return sections;
    }

private:
    std::optional<std::size_t> best_cut(std::size_t from, std::size_t to) const {
        std::optional<std::size_t> cut;
        double worst = 1; // in tolerances
        for (std::size_t index = from + shortest_section; index + shortest_section <= to; ++index) {
            const double share = static_cast<double>(index - from) / static_cast<double>(to - from);
            const double heading = headings_[index] - lerp(headings_[from], headings_[to], share);
            const double height = path_.at(index).y - lerp(path_.at(from).y, path_.at(to).y, share);
            const double error =
                std::max(std::abs(heading) / heading_tolerance, std::abs(height) / height_tolerance);
            if (error > worst) {
                worst = error;
                cut = index;
            }
        }
        return !cut && to - from > longest_section ? (from + to) / 2 : cut;
    }

    /// Rounding its ends, rather than its size, keeps the errors from adding up.
    track::Section section(std::size_t from, std::size_t to) const {
        const auto change = [&](const auto& value) {
            return to_tenths(to_tenths(value(to)) - to_tenths(value(from)));
        };
        return {.length = change([&](std::size_t at) { return std::round(step_ * static_cast<double>(at)); }),
                .turn = from_degrees(change([&](std::size_t at) { return to_degrees(headings_[at]); })),
                .rise = change([&](std::size_t at) { return path_.at(at).y; })};
    }

    const Path& path_;
    double step_;
    std::vector<double> headings_;
};

// Both

/// A twisty road needs room for a line through its bends.
track::Layout layout_for(const Path& path) {
    constexpr double twisty = from_degrees(150) / 1000; // a metre
    double turning = 0;
    for (std::size_t index = 0; index < path.size(); ++index) {
        turning += std::abs(path.turn_at(index));
    }
    return turning > twisty * path.length() ? track::Layout{20, 5} : track::Layout{16, 4};
}

int laps_for(double length) {
    constexpr double race_length = 13'000; // m, or about three minutes
    constexpr int most_laps = 5;
    constexpr double longest_race = 20'000;
    const int fewest_laps = 2 * length <= longest_race ? 2 : 1;
    return std::clamp(static_cast<int>(std::round(race_length / length)), fewest_laps, most_laps);
}

} // namespace

void fit_shape(track::TrackFile& track, const Path& path) {
    const Path even = resampled(path, fitting_step);
    track.layout = layout_for(even);
    if (path.closed) {
        track.points = points_along(even);
        track.easing = circuit_easing;
        track.laps = laps_for(even.length());
        track.checkpoints = checkpoints_round(even.length());
        return;
    }
    track.sections = SectionCutter(even).sections();
    for (track::Section& section : track.sections) {
        section.layout = track.layout;
        // Where a coil of bends could not be opened in full, the road takes a little longer over it.
        constexpr double least_mean_radius = 1.02 * section_tightening * track::least_radius;
        section.length = std::max(section.length, std::ceil(std::abs(section.turn) * least_mean_radius));
    }
}

track::TrackFile as_written(const track::TrackFile& track, std::span<const track::Theme> themes) {
    return track::parse_track(track::track_text(track), track.file, themes);
}

} // namespace sundrift::roadworks
