#pragma once

#include "sundrift/core/keyframes.hpp"
#include "sundrift/core/space.hpp"
#include "sundrift/track/theme.hpp"

#include <algorithm>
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
    double island = 0; ///< half the width of the kerbed strip down the middle of a split carriageway
    // On a way out of a fork. Both are negative where the other way lies to the left.
    double twin = 0;  ///< the offset of the other way's centre
    double apron = 0; ///< level ground on that side, which holds the median and the other way

    /// How far from the centre a side's flank begins.
    double edge(Side side) const { return half_width + std::max(0.0, apron * sign_of(side)); }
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

enum class GateKind : std::uint8_t { checkpoint, lap_line, fork, goal };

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

/// A board over the road that names the stage to one side.
struct Signboard {
    static constexpr double post_out = 2.1;
    double distance = 0;
    Side side = Side::left;
    std::string name;
};

/// An index into a course's roads.
enum class RoadId : std::uint16_t {};

/// What makes a road one of the two ways out of a fork. Each way is a road of its own, so cars drive it like
/// any other. For their first `shared_length` the two are mirror images and each carries the whole fork, so
/// the picture is the same whichever a car is about to take. After that, each turns into its own stage.
struct Branch {
    static constexpr double shared_length = 228; ///< a whole number of segments

    RoadId twin{};
    const Theme* next_theme = nullptr;
    double next_sea_level = 0;
};

/// A compiled track: a true centre line cut into equal segments, and all that stands along it. Distances
/// are measured on the map, from 0 to `length`.
struct Road {
    std::string id; ///< empty for the roads that only join stages, or lie before or after them
    std::string name;
    const Theme* theme = nullptr;
    bool closed = false;
    double length = 0;
    double sea_level = 0;
    double seconds = 0;   ///< on the clock at the start
    double extension = 0; ///< added to it on arriving from another stage
    std::optional<Branch> branch;

    std::vector<Joint> joints; ///< one more than there are segments
    // Each of these is in order of distance.
    std::vector<Checkpoint> checkpoints;
    std::vector<Placement> scenery;
    std::vector<Obstacle> obstacles;
    std::vector<Signboard> signboards;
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
    /// How far from the centre a side's barrier or hedge stands.
    double boundary(double distance, Side side) const;
    /// How far from the centre a car's side can go: to the boundary, but not across a fork's median.
    double reach(double distance, Side side) const;

    /// How far a way out of a fork has turned into its stage, in 0..1; 0 on any other road.
    double arrival(double distance) const;
    /// The theme that the props and the ground at a distance belong to.
    const Theme& theme_at(double distance) const;

    std::span<const Placement> scenery_between(double from, double to) const;
    std::span<const Obstacle> obstacles_between(double from, double to) const;

    /// Infinite for a straight road.
    double min_radius() const;
};

} // namespace sundrift::track
