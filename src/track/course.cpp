#include "sundrift/track/course.hpp"

#include <cmath>

namespace sundrift::track {

void Route::choose(int leg, Side side) {
    if (has_bit(leg)) {
        const std::uint32_t bit = 1U << leg;
        right_turns_ = side == Side::right ? right_turns_ | bit : right_turns_ & ~bit;
    }
}

RoadId Course::add(Road road) {
    roads_.push_back(std::move(road));
    exits_.emplace_back();
    return static_cast<RoadId>(roads_.size() - 1);
}

void Course::link(RoadId from, RoadId to, double offset) {
    const RoadPoint& end = road(from).joints.back().point;
    const RoadPoint& beginning = road(to).joints.front().point;
    const Frame meeting{end.centre + right_of(end.heading) * offset, end.heading};
    const Frame transform = meeting.to_outer(Frame{beginning.centre, beginning.heading}.inverse());
    exits_[static_cast<std::size_t>(from)].push_back({to, offset, transform});
}

Vec3 Course::world(const Position& position) const {
    const RoadPoint point = at(position);
    return point.centre + right_of(point.heading) * position.offset;
}

const Link& Course::exit(const Position& position, const Route& route) const {
    const std::span<const Link> links = exits(position.road);
    return route.choice(position.leg) == Side::left ? links.front() : links.back();
}

RoadId Course::road_of_leg(int leg, const Route& route) const {
    Position position{leg < 0 ? grid_ : start};
    for (; position.leg < leg; ++position.leg) {
        position.road = exit(position, route).to;
    }
    return position.road;
}

Position Course::advance(Position position, double distance, const Route& route) const {
    position.distance += distance;
    while (position.distance < 0) {
        --position.leg;
        position.road = road_of_leg(position.leg, route);
        position.distance += road(position.road).length;
        position.offset += exit(position, route).offset;
    }
    while (position.distance >= road(position.road).length) {
        const Link& link = exit(position, route);
        position.distance -= road(position.road).length;
        position.offset -= link.offset;
        position.road = link.to;
        ++position.leg;
    }
    return position;
}

std::vector<const Theme*> Course::themes_seen_from(RoadId id) const {
    std::vector<const Theme*> themes{road(id).theme};
    const auto add_beyond = [&themes](const Road& way) {
        if (way.branch) {
            themes.push_back(way.branch->next_theme);
        }
    };
    add_beyond(road(id));
    for (const Link& link : exits(id)) {
        add_beyond(road(link.to));
    }
    return themes;
}

Route Course::route_by(std::span<const Side> choices) const {
    Route route;
    // Every way through ends on a road that leads into itself.
    for (Position position; !choices.empty() && exit(position, route).to != position.road; ++position.leg) {
        if (forks(position.road)) {
            route.choose(position.leg, choices.front());
            choices = choices.subspan(1);
        }
        position.road = exit(position, route).to;
    }
    return route;
}

std::optional<Gap> Course::onward_gap(RoadId from, RoadId to) const {
    for (const Link& link : exits(from)) {
        if (link.to == to) {
            return Gap{road(from).length, link.offset};
        }
        for (const Link& second : exits(link.to)) {
            if (second.to == to) {
                return Gap{road(from).length + road(link.to).length, link.offset + second.offset};
            }
        }
    }
    return std::nullopt;
}

std::optional<Gap> Course::shortest_gap(const Position& from, const Position& to, Gap plain) const {
    std::optional<Gap> shortest = from.road == to.road ? std::optional(plain) : std::nullopt;
    const auto consider = [&](const std::optional<Gap>& between_roads, double direction) {
        if (!between_roads) {
            return;
        }
        const Gap way{plain.ahead + between_roads->ahead * direction,
                      plain.right + between_roads->right * direction};
        if (!shortest || std::abs(way.ahead) < std::abs(shortest->ahead)) {
            shortest = way;
        }
    };
    consider(onward_gap(from.road, to.road), 1);
    consider(onward_gap(to.road, from.road), -1);
    return shortest;
}

double Course::recentring(const Position& from, const Position& to) const {
    return from.road == to.road ? 0 : -onward_gap(from.road, to.road).value_or(Gap{}).right;
}

Vec3 Course::world_seen_from(const Position& viewpoint, const Position& position) const {
    if (position.leg > viewpoint.leg) {
        for (const Link& link : exits(viewpoint.road)) {
            if (link.to == position.road) {
                return link.transform.to_outer(world(position));
            }
        }
    } else if (position.leg < viewpoint.leg) {
        for (const Link& link : exits(position.road)) {
            if (link.to == viewpoint.road) {
                return link.transform.to_local(world(position));
            }
        }
    }
    return world(position);
}

} // namespace sundrift::track
