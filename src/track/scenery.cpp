#include "scenery.hpp"

#include "sundrift/core/hash.hpp"
#include "sundrift/track/districts.hpp"
#include "sundrift/track/draw.hpp"
#include "sundrift/track/terrain.hpp"

#include <algorithm>
#include <cmath>

namespace sundrift::track {
namespace {

/// Ground that is kept bare, so that what stands at its far end can be seen.
struct Clearing {
    double distance = 0;
    double offset = 0;
    double half_width = 0;
};

constexpr double clearing_before = 26; // m
constexpr double clearing_after = 6;

/// In order of distance.
std::vector<Clearing> clearings_on(const Road& road) {
    std::vector<Clearing> clearings;
    for (const Placement& placement : road.scenery) {
        const double half_width =
            road.theme_at(placement.distance).prop(placement.prop).clearing * placement.scale;
        // What stands astride the road has a leg on each side.
        const double legs = placement.offset == 0 ? road.at(placement.distance).half_width + half_width : 0;
        if (half_width > 0) {
            clearings.push_back({placement.distance, placement.offset - legs, half_width});
            clearings.push_back({placement.distance, placement.offset + legs, half_width});
        }
    }
    std::ranges::stable_sort(clearings, {}, &Clearing::distance);
    return clearings;
}

bool in_a_clearing(const Road& road, std::span<const Clearing> clearings, const Spot& spot) {
    const double offset = sign_of(spot.side) * (road.at(spot.distance).edge(spot.side) + spot.out);
    const auto first =
        std::ranges::lower_bound(clearings, spot.distance - clearing_after, {}, &Clearing::distance);
    const auto last =
        std::ranges::lower_bound(clearings, spot.distance + clearing_before, {}, &Clearing::distance);
    return std::any_of(first, last, [offset](const Clearing& clearing) {
        return std::abs(offset - clearing.offset) < clearing.half_width;
    });
}

Spot choose_spot(const Road& road, const Stand& stand, double distance, Side side, Random& random) {
    Spot spot{distance,
              side,
              draw(random, stand.out),
              draw(random, stand.lift),
              draw(random, stand.scale),
              static_cast<std::uint16_t>(random.bits())};
    if (stand.from_shore) {
        spot.out += terrain_at(road, distance, side).shore_out();
    }
    // Nothing solid may reach on to the road, however a file places it.
    spot.out =
        std::max(spot.out, shoulder_width + road.theme_at(distance).prop(stand.prop).radius * spot.scale);
    return spot;
}

/// Each once, in the order that the road reaches them.
std::vector<const District*> districts_of(const Road& road) {
    std::vector<const District*> districts;
    for (const Joint& joint : road.joints) {
        if (std::ranges::find(districts, &joint.district.nearest()) == districts.end()) {
            districts.push_back(&joint.district.nearest());
        }
    }
    return districts;
}

void follow_rule(Road& road, const District& district, Side side, const SceneryRule& rule,
                 std::span<const Clearing> clearings, Random random) {
    // An id picks a variant by its remainder. These steps share no factor with 2, 3 or 5, so among up to six
    // variants no two in a row are alike.
    constexpr std::array<std::uint16_t, 8> id_steps{1, 7, 11, 13, 17, 19, 23, 29};
    std::uint16_t id = 0;
    double distance = draw(random, {0, rule.every.high});
    while (distance < road.length) {
        if (&road.district_at(distance).nearest() == &district) {
            Spot spot = choose_spot(road, rule.stand, distance, side, random);
            id += id_steps[random.below(id_steps.size())];
            spot.id = id;
            // An arch over one way of a fork would stand on the other.
            const bool barred = road.branch && road.theme_at(distance).prop(rule.stand.prop).span > 0;
            if (!barred && !in_a_clearing(road, clearings, spot)) {
                put_prop(road, rule.stand.prop, spot);
            }
        }
        distance += draw(random, rule.every);
    }
}

void plant_posts(Road& road, const District& district, Side side, const Wire& wire) {
    constexpr double lap_slack = 1e-6; // the post at the end of a lap is the first one again
    for (std::size_t joint = 0; wire.post && joint < road.segment_count(); ++joint) {
        const double from = road.distance_of(joint);
        const double to = road.distance_of(joint + 1);
        const PostRow row(road, district, wire, from);
        const int post = static_cast<int>(std::round(row.place_of((from + to) / 2)));
        const double distance = row.distance_of(post);
        if (distance >= from && distance < std::min(to, road.length - lap_slack) && row.has(post)) {
            Spot spot{distance, side, wire.out};
            spot.on_deck = district.bridge.has_value();
            spot.id = static_cast<std::uint16_t>(post);
            put_prop(road, *wire.post, spot);
        }
    }
}

void plant_islands(Road& road, PropId plant, Random random) {
    constexpr double least_half_width = 1.2;
    constexpr Spread spacing{2.5, 6};
    constexpr Spread scale{0.6, 0.9};
    double distance = 0;
    while (distance < road.length) {
        if (const double room = road.at(distance).island - least_half_width; room > 0) {
            put_prop(road, {distance, static_cast<float>(draw(random, {-room, room})), 0,
                            static_cast<float>(draw(random, scale)), plant,
                            static_cast<std::uint16_t>(random.bits())});
        }
        distance += draw(random, spacing);
    }
}

} // namespace

void put_astride(Road& road, PropId prop, const Spot& spot, double span) {
    const double half_span = road.at(spot.distance).half_width + spot.out;
    road.scenery.push_back({spot.distance, 0, static_cast<float>(spot.lift),
                            static_cast<float>(2 * half_span / span), prop, spot.id});
    const double radius = road.theme_at(spot.distance).prop(prop).radius;
    for (const Side side : both_sides) {
        if (radius > 0) {
            road.obstacles.push_back({spot.distance, sign_of(side) * half_span, radius});
        }
    }
}

void put_prop(Road& road, const Placement& placement) {
    road.scenery.push_back(placement);
    const double offset = placement.offset;
    const double radius = road.theme_at(placement.distance).prop(placement.prop).radius * placement.scale;
    if (radius > 0 && std::abs(offset) - radius < road.reach(placement.distance, side_of(offset))) {
        road.obstacles.push_back({placement.distance, offset, radius});
    }
}

void put_prop(Road& road, PropId prop, const Spot& spot) {
    if (const double span = road.theme_at(spot.distance).prop(prop).span; span > 0) {
        put_astride(road, prop, spot, span);
        return;
    }
    const double offset = sign_of(spot.side) * (road.at(spot.distance).edge(spot.side) + spot.out);
    const double ground = spot.on_deck ? 0 : terrain_at(road, spot.distance, spot.side).height_at(spot.out);
    const double height = ground + spot.lift;
    put_prop(road, {spot.distance, static_cast<float>(offset), static_cast<float>(height),
                    static_cast<float>(spot.scale), prop, spot.id});
}

void plant_scenery(Road& road, std::span<const Landmark> landmarks) {
    Hasher seed;
    seed.add(road.name);
    std::uint64_t stream = 0;
    Random landmark_random(seed.value(), stream);
    for (const Landmark& landmark : landmarks) {
        put_prop(road, landmark.stand.prop,
                 choose_spot(road, landmark.stand, landmark.distance, landmark.side, landmark_random));
    }
    const std::vector<Clearing> clearings = clearings_on(road);
    for (const District* district : districts_of(road)) {
        for (const Side side : both_sides) {
            for (const SceneryRule& rule : district->flanks[side].scenery) {
                follow_rule(road, *district, side, rule, clearings, Random(seed.value(), ++stream));
            }
            if (const std::optional<Wire>& wire = district->flanks[side].wire) {
                plant_posts(road, *district, side, *wire);
            }
        }
    }
    if (const std::optional<PropId> plant = road.theme->median.island_plant) {
        plant_islands(road, *plant, Random(seed.value(), ++stream));
    }
    std::ranges::stable_sort(road.scenery, {}, &Placement::distance);
    std::ranges::stable_sort(road.obstacles, {}, &Obstacle::distance);
}

} // namespace sundrift::track
