#pragma once

#include "sundrift/track/road.hpp"

#include <cmath>
#include <cstdint>
#include <optional>
#include <vector>

namespace sundrift::track {

/// A way from the end of one road on to the start of another.
struct Link {
    RoadId to{};
    double offset = 0; ///< of the next road's centre from this one's
    Frame transform;   ///< the next road's own frame, within this one's
};

/// A place on a course, in road coordinates.
struct Position {
    RoadId road{};
    int leg = 0; ///< roads left behind since the start line: laps on a circuit, and -1 on the grid
    double distance = 0;
    double offset = 0; ///< right of centre
};

/// The way one car takes at the end of each leg. It goes left until told otherwise.
class Route {
public:
    Side choice(int leg) const {
        return has_bit(leg) && (right_turns_ >> leg & 1U) != 0 ? Side::right : Side::left;
    }
    void choose(int leg, Side side);
    std::uint32_t bits() const { return right_turns_; }

private:
    static bool has_bit(int leg) { return leg >= 0 && leg < 32; }

    std::uint32_t right_turns_ = 0;
};

/// From one place to another nearby.
struct Gap {
    double ahead = 0;
    double right = 0;
};

/// A graph of roads with no dead ends: a circuit leads into itself, and so does the plain road after a goal.
/// Only `advance` and `gap` know how distances carry from one road to the next.
class Course {
public:
    /// The first road added is the one with the start line, at its distance 0.
    RoadId add(Road road);
    /// Gives a road its next exit: the left one first, where there are two.
    void link(RoadId from, RoadId to, double offset = 0);
    /// Names the road that the grid stands on, which must be linked to the start.
    void set_grid(RoadId road) { grid_ = road; }

    static constexpr RoadId start{0};

    const Road& road(RoadId id) const { return roads_[static_cast<std::size_t>(id)]; }
    std::span<const Road> roads() const { return roads_; }
    RoadPoint at(const Position& position) const { return road(position.road).at(position.distance); }
    /// The position's place in its road's own frame.
    Vec3 world(const Position& position) const;

    bool forks(RoadId id) const { return exits(id).size() > 1; }
    /// A road's own theme, and those that its fork leads into.
    std::vector<const Theme*> themes_seen_from(RoadId id) const;
    /// The route that takes `choices` at the forks it meets, in order.
    Route route_by(std::span<const Side> choices) const;
    /// The way on from the end of the position's road.
    const Link& exit(const Position& position, const Route& route) const;
    /// Moves along the route by `distance`, which may be negative.
    Position advance(Position position, double distance, const Route& route) const;
    /// The shortest way from one position to another, if no more than one road lies between theirs.
    std::optional<Gap> gap(const Position& from, const Position& to) const {
        const Gap plain{to.distance - from.distance, to.offset - from.offset};
        // Every pair of cars asks on every tick, and nearly always no way round could be shorter.
        if (from.road == to.road && 2 * std::abs(plain.ahead) < road(from.road).length) {
            return plain;
        }
        return shortest_gap(from, to, plain);
    }
    /// What to add to an offset from one position's road to measure it from a later one's. It is 0 but across
    /// a fork.
    double recentring(const Position& from, const Position& to) const;
    /// A nearby position's place in the frame of the road that `viewpoint` is on.
    Vec3 world_seen_from(const Position& viewpoint, const Position& position) const;

private:
    std::optional<Gap> shortest_gap(const Position& from, const Position& to, Gap plain) const;
    std::span<const Link> exits(RoadId id) const { return exits_[static_cast<std::size_t>(id)]; }
    RoadId road_of_leg(int leg, const Route& route) const;
    /// From the start of one road to the start of another that is one or two links on.
    std::optional<Gap> onward_gap(RoadId from, RoadId to) const;

    std::vector<Road> roads_;
    std::vector<std::vector<Link>> exits_;
    RoadId grid_ = start;
};

} // namespace sundrift::track
