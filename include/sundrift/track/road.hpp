#pragma once

#include "sundrift/core/keyframes.hpp"
#include "sundrift/core/space.hpp"
#include "sundrift/track/theme.hpp"

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace sundrift::track {

/// Beyond the asphalt lie a kerb, which still counts as road, and then a shoulder, which does not.
inline constexpr double kerb_width = 0.6;
inline constexpr double shoulder_width = 1.5; ///< the kerb included

/// The road at one distance along it, in the road's own frame.
struct RoadPoint {
    Vec3 centre{0.0};
    double heading = 0;   ///< continuous along the road: it is never wrapped
    double curvature = 0; ///< 1/m, positive to the right
    double gradient = 0;
    double sag = 0; ///< the gradient's change per metre: negative over a crest
    double half_width = 0;
};

/// One district giving way to the next.
struct DistrictBlend {
    const District* from = nullptr;
    const District* to = nullptr;
    double share = 1; ///< of `to`

    const District& nearest() const { return share < 0.5 ? *from : *to; }
};

/// Where two segments meet. A segment is the road from one joint to the next.
struct Joint {
    RoadPoint point;
    Vec3 tangent{0.0}; ///< the centre's change per metre
    int lanes = 0;
    DistrictBlend district;
};

enum class GateKind : std::uint8_t { checkpoint, lap_line, goal };

/// Drivers aim through a checkpoint's sphere, but it is timed by a gate across the whole road.
struct Checkpoint {
    GateKind kind = GateKind::checkpoint;
    double distance = 0;
    Vec3 position{0.0};
    double radius = 0;
    double seconds = 0; ///< added to the clock
};

/// A prop in its place.
struct Placement {
    double distance = 0;
    float offset = 0;
    float height = 0; ///< above the road
    float scale = 1;
    PropId prop{};
    std::uint16_t id = 0; ///< chooses its variant and its phase in the wind
};

/// The part of a prop that a car can hit.
struct Obstacle {
    double distance = 0;
    double offset = 0;
    double radius = 0;
};

/// A compiled track: a true centre line cut into equal segments, and all that stands along it. Distances
/// are measured on the map, from 0 to `length`.
struct Road {
    std::string id; ///< empty for the plain roads before a start and after a goal
    std::string name;
    const Theme* theme = nullptr;
    bool closed = false;
    double length = 0;
    double sea_level = 0;
    double seconds = 0; ///< on the clock at the start

    std::vector<Joint> joints; ///< one more than there are segments
    // Each of these is in order of distance.
    std::vector<Checkpoint> checkpoints;
    std::vector<Placement> scenery;
    std::vector<Obstacle> obstacles;
    std::vector<Keyframe> driving_line; ///< empty unless the file gives one

    std::size_t segment_count() const { return joints.size() - 1; }
    double segment_length() const { return length / static_cast<double>(segment_count()); }
    double distance_of(std::size_t joint) const { return static_cast<double>(joint) * segment_length(); }
    std::size_t segment_at(double distance) const;

    /// Smooth within a segment and across joints.
    RoadPoint at(double distance) const;
    DistrictBlend district_at(double distance) const;
    int lanes_at(double distance) const { return joints[segment_at(distance)].lanes; }
    /// The offset of a lane's centre, counting lanes from the left.
    double lane_offset(double distance, int lane) const;
    /// How far from the centre a car's side can go.
    double reach(double distance, Side side) const;

    std::span<const Placement> scenery_between(double from, double to) const;
    std::span<const Obstacle> obstacles_between(double from, double to) const;

    /// Infinite for a straight road.
    double min_radius() const;
};

} // namespace sundrift::track
