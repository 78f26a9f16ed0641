#include "sundrift/editor/edits.hpp"
#include "sundrift/track/compiler.hpp"

#include <algorithm>
#include <cmath>

namespace sundrift::editor {
namespace {

using track::CircuitStretch;
using track::District;
using track::TrackFile;

constexpr double usual_stroke = 300; // m
constexpr track::Spread landmark_out{2, 400};

/// Every place in a track that may name a district.
std::vector<const District**> district_slots(TrackFile& track) {
    std::vector<const District**> slots;
    slots.reserve(track.districts.size() + track.sections.size() + track.stretches.size());
    for (const District*& district : track.districts) {
        slots.push_back(&district);
    }
    for (track::Section& section : track.sections) {
        slots.push_back(&section.district);
    }
    for (CircuitStretch& stretch : track.stretches) {
        slots.push_back(&stretch.district);
    }
    return slots;
}

/// Leaves out whatever only repeats what is already in force. The track must have no list of `districts`.
void tidy(TrackFile& track) {
    const District* in_force = nullptr;
    for (const District** slot : district_slots(track)) {
        const District* named = *slot;
        *slot = named == in_force ? nullptr : named;
        in_force = named != nullptr ? named : in_force;
    }
    std::vector<CircuitStretch> kept;
    for (const CircuitStretch& stretch : track.stretches) {
        if (stretch.district != nullptr ||
            stretch.layout != (kept.empty() ? track.layout : kept.back().layout)) {
            kept.push_back(stretch);
        }
    }
    track.stretches = std::move(kept);
}

void begin_district(TrackFile& track, double distance, const District* district) {
    std::vector<CircuitStretch>& stretches = track.stretches;
    const auto next = std::ranges::lower_bound(stretches, distance, {}, &CircuitStretch::distance);
    if (next != stretches.end() && next->distance == distance) {
        next->district = district;
    } else {
        stretches.insert(next,
                         {distance, next == stretches.begin() ? track.layout : (next - 1)->layout, district});
    }
}

/// Names in sections or stretches the districts that the road has now, however it came by them.
void spell_out_districts(TrackFile& track, const track::Road& road) {
    track.districts.clear();
    double start = 0;
    for (track::Section& section : track.sections) {
        const District* halfway = road.joints[road.segment_at(start + section.length / 2)].district.to;
        section.district = section.district != nullptr ? section.district : halfway;
        start += section.length;
    }
    if (!road.closed || std::ranges::any_of(track.stretches, &CircuitStretch::district)) {
        return;
    }
    for (std::size_t joint = 0; joint < road.segment_count(); ++joint) {
        const District* district = road.joints[joint].district.to;
        if (joint == 0 || district != road.joints[joint - 1].district.to) {
            begin_district(track, std::round(road.distance_of(joint)), district);
        }
    }
}

void paint_stretch(TrackFile& track, const track::Spread& stroke, double length, const District& district) {
    const District* after = &track.theme->districts.front();
    for (CircuitStretch& stretch : track.stretches) {
        if (stretch.district != nullptr && stretch.distance <= stroke.high) {
            after = stretch.district;
            stretch.district = stretch.distance >= stroke.low ? nullptr : stretch.district;
        }
    }
    begin_district(track, stroke.low, &district);
    if (stroke.high < length) {
        begin_district(track, stroke.high, after);
    }
}

bool holds_something_up(const track::Theme& theme, track::PropId prop) {
    return std::ranges::any_of(theme.districts, [prop](const District& district) {
        const auto is_post = [prop](const track::Flank& flank) {
            return flank.wire && flank.wire->post == prop;
        };
        return (district.tunnel && district.tunnel->portal == prop) || is_post(district.flanks.left) ||
               is_post(district.flanks.right);
    });
}

/// As large and as high as the theme itself has it: a balloon floats.
track::Stand usual_stand(const track::Theme& theme, track::PropId prop) {
    for (const District& district : theme.districts) {
        for (const track::Side side : track::both_sides) {
            for (const track::SceneryRule& rule : district.flanks[side].scenery) {
                if (rule.stand.prop == prop) {
                    return {.prop = prop, .scale = rule.stand.scale, .lift = rule.stand.lift};
                }
            }
        }
    }
    return {.prop = prop};
}

} // namespace

TrackFile set_theme(TrackFile track, const track::Theme& theme) {
    bool all_alike = true;
    for (const District** slot : district_slots(track)) {
        if (*slot != nullptr) {
            const auto like = std::ranges::find(theme.districts, (*slot)->name, &District::name);
            all_alike = all_alike && like != theme.districts.end() &&
                        like->tunnel.has_value() == (*slot)->tunnel.has_value();
            *slot = all_alike ? &*like : nullptr;
        }
    }
    if (!all_alike) {
        track.districts.clear();
        std::ranges::for_each(district_slots(track), [](const District** slot) { *slot = nullptr; });
        tidy(track);
    }
    std::vector<track::Landmark> kept;
    for (track::Landmark landmark : track.landmarks) {
        const auto like =
            std::ranges::find(theme.props, track.theme->prop(landmark.stand.prop).name, &track::Prop::name);
        if (like != theme.props.end()) {
            landmark.stand.prop = static_cast<track::PropId>(like - theme.props.begin());
            kept.push_back(landmark);
        }
    }
    track.landmarks = std::move(kept);
    track.theme = &theme;
    return track;
}

track::Spread stroke_at(const Sketch& sketch, double distance) {
    if (!sketch.road.closed) {
        const std::size_t section = sketch.keyframe_before(distance);
        return {sketch.distances[section], sketch.distances[section + 1]};
    }
    const double length = sketch.road.length;
    const double count = std::round(length / usual_stroke);
    const double index = std::min(std::floor(distance / length * count), count - 1);
    return {std::round(length * index / count),
            index + 1 < count ? std::round(length * (index + 1) / count) : length};
}

Edited paint_district(TrackFile track, double distance, const District& district) {
    const Sketch sketch(track);
    if (!sketch.traced()) {
        return Refusal::needs_a_good_road;
    }
    const track::Spread stroke = stroke_at(sketch, distance);
    if (district.tunnel && (stroke.low == 0 || stroke.high == sketch.road.length)) {
        return Refusal::tunnel_at_an_end;
    }
    try {
        spell_out_districts(track, track::compile_road(track));
    } catch (const FileError&) {
        return Refusal::needs_a_good_road;
    }
    if (is_circuit(track)) {
        paint_stretch(track, stroke, sketch.road.length, district);
    } else {
        track.sections[sketch.keyframe_before(distance)].district = &district;
    }
    tidy(track);
    return track;
}

std::vector<track::PropId> landmark_props(const track::Theme& theme) {
    std::vector<track::PropId> props;
    for (std::size_t index = 0; index < theme.props.size(); ++index) {
        const std::string& name = theme.props[index].name;
        const bool sign =
            name.starts_with("chevron-") || name.starts_with("bend-") || name.starts_with("gantry-");
        if (const auto prop = static_cast<track::PropId>(index); !sign && !holds_something_up(theme, prop)) {
            props.push_back(prop);
        }
    }
    std::ranges::stable_sort(props, std::greater{},
                             [&theme](track::PropId prop) { return theme.prop(prop).clearing; });
    return props;
}

Roadside place_of(const track::Landmark& landmark, const TrackFile& track) {
    const double out = std::max(0.0, (landmark.stand.out.low + landmark.stand.out.high) / 2);
    return {landmark.distance, track::sign_of(landmark.side) * (track.layout.width / 2 + out)};
}

Edited add_landmark(TrackFile track, track::PropId prop, const Vec3& place) {
    const std::size_t index = track.landmarks.size();
    track.landmarks.push_back({.stand = usual_stand(*track.theme, prop)});
    return move_landmark(std::move(track), index, place);
}

Edited move_landmark(TrackFile track, std::size_t index, const Vec3& place) {
    const Sketch sketch(track);
    if (!sketch.traced()) {
        return Refusal::needs_a_good_road;
    }
    const Roadside beside = sketch.nearest(place);
    const double out = std::round(
        std::clamp(std::abs(beside.offset) - track.layout.width / 2, landmark_out.low, landmark_out.high));
    track::Landmark& landmark = track.landmarks[index];
    landmark.distance = std::floor(std::min(beside.distance, sketch.road.length - 1));
    landmark.side = track::side_of(beside.offset);
    landmark.stand.out = {out, out};
    landmark.stand.from_shore = false;
    return track;
}

TrackFile remove_landmark(TrackFile track, std::size_t index) {
    track.landmarks.erase(track.landmarks.begin() + static_cast<std::ptrdiff_t>(index));
    return track;
}

} // namespace sundrift::editor
