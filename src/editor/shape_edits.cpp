#include "refit.hpp"
#include "sundrift/core/ramps.hpp"
#include "sundrift/core/units.hpp"
#include "sundrift/editor/edits.hpp"
#include "sundrift/track/road_rules.hpp"

#include <algorithm>
#include <cmath>

namespace sundrift::editor {
namespace {

using track::Section;
using track::to_tenths;
using track::TrackFile;

constexpr double least_spacing = 10;              // m between neighbouring keyframes
constexpr double close_spacing = 150;             // m; points that are no further apart move together
constexpr double pulled_radius = 200;             // m, of the bends that a pull puts into a straight
constexpr double hill_reach = 300;                // m
constexpr double first_section_length = 600;      // m
constexpr track::Layout first_layout{16, 4};      // room for a pack of rivals
constexpr double first_easing = 80;               // m; it forgives a corner that is drawn with one point
constexpr double widest_turn = from_degrees(270); // that dragging gives a section

double rounded_turn(double turn) {
    return from_degrees(to_tenths(to_degrees(turn)));
}

bool crowds(const TrackFile& track, std::size_t index) {
    const std::size_t count = track.points.size();
    const auto gap_to = [&](std::size_t other) {
        return map_distance(track.points[index].position, track.points[other % count].position);
    };
    return count > 1 && std::min(gap_to(index + 1), gap_to(index + count - 1)) < least_spacing;
}

/// Moves a circuit's point, and with it those that follow closely, each by less, as far as `reach` along the
/// road. One point of many could not move alone without kinking the road.
void pull(std::vector<track::CircuitPoint>& points, std::size_t index, const Vec3& by, double reach) {
    const std::vector<track::CircuitPoint> before = points;
    const std::size_t count = points.size();
    const auto shift = [&](std::size_t point, double share) {
        const Vec3 moved = before[point].position + by * share;
        for (int axis = 0; axis < 3; ++axis) {
            points[point].position[axis] = by[axis] != 0 ? to_tenths(moved[axis]) : moved[axis];
        }
    };
    shift(index, 1);
    for (const std::size_t stride : {std::size_t{1}, count - 1}) {
        double along = 0;
        std::size_t point = index;
        for (std::size_t taken = 0; taken < count / 3; ++taken) {
            const std::size_t next = (point + stride) % count;
            const double gap = map_distance(before[point].position, before[next].position);
            along += gap;
            if (gap > close_spacing || along >= reach) {
                break;
            }
            shift(next, smooth_ramp(reach, 0.0, along));
            point = next;
        }
    }
}

/// Gives a section the length and the turn that bring its end to a place.
void aim(std::span<Section> sections, std::size_t index, const Vec3& start, const Vec3& place) {
    constexpr int refinements = 3;
    double heading = 0;
    for (const Section& earlier : sections.first(index)) {
        heading += earlier.turn;
    }
    const Vec3 wanted = Frame{start, heading}.to_local(place);
    const double reach = std::max(least_spacing, map_distance({}, wanted));
    Section& section = sections[index];
    // A bend is the same from either end, so its chord halves its turn.
    section.turn = rounded_turn(std::clamp(2 * heading_of(wanted), -widest_turn, widest_turn));
    section.length = std::min(reach, track::max_road_length);
    for (int pass = 0; pass < refinements; ++pass) {
        section.length =
            std::min(section.length * reach / map_distance({}, chord_of(section)), track::max_road_length);
    }
    section.length = std::round(section.length);
}

Edited add_section(TrackFile track, std::size_t index, const Vec3& place) {
    const Sketch before(track);
    std::vector<Section>& sections = track.sections;
    if (index == before.keyframes.size()) {
        sections.push_back({.layout = sections.back().layout});
        aim(sections, sections.size() - 1, before.keyframes.back(), place);
        return refitted(std::move(track), before, {index, 1});
    }
    if (index == 0 || !before.traced()) {
        return index == 0 ? Refusal::start_is_fixed : Refusal::needs_a_good_road;
    }
    const Section whole = sections[index - 1];
    Section first = whole;
    first.length = std::round(before.nearest(place).distance - before.distances[index - 1]);
    if (first.length < least_spacing || whole.length - first.length < least_spacing) {
        return Refusal::too_close;
    }
    first.turn = rounded_turn(whole.turn * first.length / whole.length);
    first.rise = to_tenths(whole.rise * first.length / whole.length);
    sections[index - 1] = {to_tenths(whole.length - first.length), rounded_turn(whole.turn - first.turn),
                           to_tenths(whole.rise - first.rise), whole.layout, whole.island};
    sections.insert(sections.begin() + static_cast<std::ptrdiff_t>(index - 1), first);
    return refitted(std::move(track), before, {index, 1});
}

Edited remove_section_end(TrackFile track, std::size_t index) {
    std::vector<Section>& sections = track.sections;
    if (index == 0 || sections.size() == 1) {
        return index == 0 ? Refusal::start_is_fixed : Refusal::too_few_keyframes;
    }
    const Sketch before(track);
    if (index < sections.size()) {
        Section& joined = sections[index - 1];
        const Section& next = sections[index];
        joined.length = to_tenths(joined.length + next.length);
        joined.turn = rounded_turn(joined.turn + next.turn);
        joined.rise = to_tenths(joined.rise + next.rise);
        if (index + 1 < sections.size() && sections[index + 1].district == nullptr) {
            sections[index + 1].district = next.district;
        }
    }
    sections.erase(sections.begin() + static_cast<std::ptrdiff_t>(std::min(index, sections.size() - 1)));
    return refitted(std::move(track), before, {index, -1});
}

} // namespace

TrackFile new_circuit(std::string name, const track::Theme& theme) {
    TrackFile track;
    track.name = std::move(name);
    track.theme = &theme;
    track.laps = track::default_laps;
    track.layout = first_layout;
    track.easing = first_easing;
    return track;
}

TrackFile new_open_road(std::string name, const track::Theme& theme) {
    TrackFile track = new_circuit(std::move(name), theme);
    track.laps = 1;
    track.easing = 0;
    track.sections = {{.length = first_section_length, .layout = track.layout}};
    return track;
}

Edited add_keyframe(TrackFile track, std::size_t index, const Vec3& place) {
    if (!is_circuit(track)) {
        return add_section(std::move(track), index, place);
    }
    const Sketch before(track);
    const std::size_t count = track.points.size();
    const auto height = [&](std::size_t point) { return track.points[point % count].position.y; };
    const double between = count == 0 ? 0 : (height(index + count - 1) + height(index)) / 2;
    track.points.insert(track.points.begin() + static_cast<std::ptrdiff_t>(index),
                        {{std::round(place.x), to_tenths(between), std::round(place.z)}});
    return crowds(track, index) ? Refusal::too_close : refitted(std::move(track), before, {index, 1});
}

Edited move_keyframe(TrackFile track, std::size_t index, const Vec3& place) {
    const Sketch before(track);
    if (is_circuit(track)) {
        const Vec3 position = track.points[index].position;
        const Vec3 by{std::round(place.x) - position.x, 0, std::round(place.z) - position.z};
        // A smooth ramp of height h over a length r curves by 6h / r² at its ends.
        const double reach = std::sqrt(6 * pulled_radius * glm::length(by));
        pull(track.points, index, by, before.traced() ? std::min(reach, before.road.length / 3) : 0);
        return crowds(track, index) ? Refusal::too_close : refitted(std::move(track), before);
    }
    if (index == 0) {
        return Refusal::start_is_fixed;
    }
    const double turn = track.sections[index - 1].turn;
    aim(track.sections, index - 1, before.keyframes[index - 1], place);
    if (index < track.sections.size()) {
        Section& next = track.sections[index];
        next.turn = rounded_turn(next.turn + turn - track.sections[index - 1].turn);
    }
    return refitted(std::move(track), before);
}

Edited raise_keyframe(TrackFile track, std::size_t index, double metres) {
    if (to_tenths(metres) == 0) {
        return track;
    }
    if (is_circuit(track)) {
        pull(track.points, index, {0, metres, 0}, hill_reach);
        return track;
    }
    if (index > 0) {
        track.sections[index - 1].rise = to_tenths(track.sections[index - 1].rise + metres);
    }
    if (index < track.sections.size()) {
        track.sections[index].rise = to_tenths(track.sections[index].rise - metres);
    }
    return track;
}

Edited remove_keyframe(TrackFile track, std::size_t index) {
    if (!is_circuit(track)) {
        return remove_section_end(std::move(track), index);
    }
    if (track.points.size() == track::least_points) {
        return Refusal::too_few_keyframes;
    }
    const Sketch before(track);
    track.points.erase(track.points.begin() + static_cast<std::ptrdiff_t>(index));
    return refitted(std::move(track), before, {index, -1});
}

Edited set_easing(TrackFile track, double metres) {
    const Sketch before(track);
    track.easing = metres;
    return refitted(std::move(track), before);
}

} // namespace sundrift::editor
