#include "sundrift/editor/edits.hpp"
#include "sundrift/track/compiler.hpp"
#include "sundrift/track/road_rules.hpp"

#include <algorithm>
#include <cmath>

namespace sundrift::editor {
namespace {

using track::Layout;
using track::TrackFile;

/// A little more than a track file asks for between two gates, so that rounding cannot break its rule.
constexpr double gate_spacing = track::least_gate_spacing + 1; // m

/// Changes each of a track's layouts, and draws a driving line of its own in as far as any has narrowed.
template <class Change>
TrackFile with_layouts(TrackFile track, const Change& change) {
    double narrowing = 1;
    const auto apply = [&](Layout& layout) {
        const double before = layout.width;
        change(layout);
        narrowing = std::min(narrowing, layout.width / before);
    };
    apply(track.layout);
    for (track::Section& section : track.sections) {
        apply(section.layout);
    }
    for (track::CircuitStretch& stretch : track.stretches) {
        apply(stretch.layout);
    }
    for (track::LineEntry& entry : track.driving_line) {
        double& offset = entry.keyframe.offset;
        offset = narrowing < 1 ? std::trunc(offset * narrowing * 100) / 100 : offset;
    }
    return track;
}

/// Writes down the automatic checkpoints, if it is those that the track has. False if they cannot be known.
bool spell_out_checkpoints(TrackFile& track) {
    if (!Sketch(track).traced()) {
        return false;
    }
    if (!track.checkpoints.empty()) {
        return true;
    }
    try {
        for (const track::Checkpoint& gate : track::compile_road(track).checkpoints) {
            if (gate.kind == track::GateKind::checkpoint) {
                track.checkpoints.push_back({std::round(gate.distance)});
            }
        }
    } catch (const FileError&) {
        return false;
    }
    return true;
}

/// Where a checkpoint may stand between two of the others, or the ends of the road.
track::Spread room_between(const TrackFile& track, std::size_t before, std::size_t next) {
    const std::vector<track::CheckpointEntry>& gates = track.checkpoints;
    return {(before > 0 ? gates[before - 1].distance : 0) + gate_spacing,
            (next < gates.size() ? gates[next].distance : Sketch(track).road.length) - gate_spacing};
}

} // namespace

TrackFile set_width(TrackFile track, double width) {
    const double wider = width - track.layout.width;
    return with_layouts(std::move(track), [wider](Layout& layout) {
        layout.width = std::clamp(layout.width + wider, track::road_widths.low, track::road_widths.high);
        layout.lanes = std::min(layout.lanes, static_cast<int>(layout.width / track::least_lane_width));
    });
}

TrackFile set_lanes(TrackFile track, int lanes) {
    const int more = lanes - track.layout.lanes;
    return with_layouts(std::move(track), [more](Layout& layout) {
        layout.lanes = std::clamp(layout.lanes + more, track::least_lanes, track::most_lanes);
        layout.width = std::max(layout.width, layout.lanes * track::least_lane_width);
    });
}

Edited add_checkpoint(TrackFile track, double distance) {
    if (!spell_out_checkpoints(track)) {
        return Refusal::needs_a_good_road;
    }
    const auto next =
        std::ranges::upper_bound(track.checkpoints, distance, {}, &track::CheckpointEntry::distance);
    const auto index = static_cast<std::size_t>(next - track.checkpoints.begin());
    if (const track::Spread room = room_between(track, index, index);
        distance < room.low || distance > room.high) {
        return Refusal::too_close;
    }
    track.checkpoints.insert(next, {std::round(distance)});
    return track;
}

Edited move_checkpoint(TrackFile track, std::size_t index, double distance) {
    if (!spell_out_checkpoints(track) || index >= track.checkpoints.size()) {
        return Refusal::needs_a_good_road;
    }
    const track::Spread room = room_between(track, index, index + 1);
    if (room.low > room.high) {
        return Refusal::too_close;
    }
    track.checkpoints[index].distance = std::round(std::clamp(distance, room.low, room.high));
    return track;
}

Edited remove_checkpoint(TrackFile track, std::size_t index) {
    if (!spell_out_checkpoints(track) || index >= track.checkpoints.size()) {
        return Refusal::needs_a_good_road;
    }
    track.checkpoints.erase(track.checkpoints.begin() + static_cast<std::ptrdiff_t>(index));
    return track;
}

} // namespace sundrift::editor
