#pragma once

#include "sundrift/editor/sketch.hpp"

#include <string>
#include <variant>

// Each edit takes a track and gives another. Keyframes are counted as in a `Sketch`.
namespace sundrift::editor {

/// Why an edit cannot be made.
enum class Refusal : std::uint8_t {
    too_few_keyframes,
    start_is_fixed, ///< of an open road
    too_close,      ///< to another of its kind
    tunnel_at_an_end,
    needs_a_good_road,
    beyond_limits, ///< no track file could hold the result
};

using Edited = std::variant<track::TrackFile, Refusal>;

track::TrackFile new_circuit(std::string name, const track::Theme& theme);
/// One straight section.
track::TrackFile new_open_road(std::string name, const track::Theme& theme);

// The shape. Checkpoints, landmarks, stretches and the driving line keep their places between keyframes.

/// The new keyframe takes `index`. On an open road it splits a section, or adds one at the end.
Edited add_keyframe(track::TrackFile track, std::size_t index, const Vec3& place);
/// On the map only. What follows on an open road is carried along, and keeps its direction. A circuit's
/// points that are close together follow part of the way, both here and when one is raised.
Edited move_keyframe(track::TrackFile track, std::size_t index, const Vec3& place);
Edited raise_keyframe(track::TrackFile track, std::size_t index, double metres);
Edited remove_keyframe(track::TrackFile track, std::size_t index);
Edited set_easing(track::TrackFile track, double metres);

// The whole road.

/// Districts and landmarks stay only where the new theme has their like.
track::TrackFile set_theme(track::TrackFile track, const track::Theme& theme);
/// Every part of the road changes by as much as its usual width does. Lanes that no longer fit go.
track::TrackFile set_width(track::TrackFile track, double width);
/// Likewise. The road widens if it must.
track::TrackFile set_lanes(track::TrackFile track, int lanes);

// Checkpoints. The first change to automatic ones writes them all down; with none left they are automatic
// again.

Edited add_checkpoint(track::TrackFile track, double distance);
/// It stops short of its neighbours.
Edited move_checkpoint(track::TrackFile track, std::size_t index, double distance);
Edited remove_checkpoint(track::TrackFile track, std::size_t index);

// Scenery.

/// The part of a traced road that one stroke of `paint_district` covers: a section, or some 300 m of a lap.
track::Spread stroke_at(const Sketch& sketch, double distance);
Edited paint_district(track::TrackFile track, double distance, const track::District& district);

/// Those of a theme's props that can stand by themselves, the grandest first.
std::vector<track::PropId> landmark_props(const track::Theme& theme);
Roadside place_of(const track::Landmark& landmark, const track::TrackFile& track);
/// It becomes the track's last.
Edited add_landmark(track::TrackFile track, track::PropId prop, const Vec3& place);
Edited move_landmark(track::TrackFile track, std::size_t index, const Vec3& place);
track::TrackFile remove_landmark(track::TrackFile track, std::size_t index);

} // namespace sundrift::editor
