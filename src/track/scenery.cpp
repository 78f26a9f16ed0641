#include "scenery.hpp"

#include "sundrift/core/hash.hpp"
#include "sundrift/core/random.hpp"
#include "sundrift/track/terrain.hpp"

#include <algorithm>
#include <cmath>

namespace sundrift::track {
namespace {

double draw(Random& random, const Spread& spread) {
    return random.between(spread.low, spread.high);
}

void put_stand(Road& road, const Stand& stand, double distance, Side side, Random& random) {
    Spot spot{distance, side, draw(random, stand.out), draw(random, stand.lift), draw(random, stand.scale)};
    if (stand.from_shore) {
        const Terrain terrain = terrain_at(road, distance, side);
        spot.out += terrain.shore() != nullptr ? terrain.shore()->out : 0;
    }
    // Nothing solid may reach on to the road, however a file places it.
    spot.out = std::max(spot.out, shoulder_width + road.theme->prop(stand.prop).radius * spot.scale);
    put_prop(road, stand.prop, spot);
}

void follow_rule(Road& road, const District& district, Side side, const SceneryRule& rule, Random random) {
    double distance = draw(random, {0, rule.every.high});
    while (distance < road.length) {
        if (&road.district_at(distance).nearest() == &district) {
            put_stand(road, rule.stand, distance, side, random);
        }
        distance += draw(random, rule.every);
    }
}

} // namespace

void put_prop(Road& road, PropId prop, const Spot& spot) {
    const double from_centre = road.at(spot.distance).half_width + spot.out;
    const double offset = sign_of(spot.side) * from_centre;
    const double height = terrain_at(road, spot.distance, spot.side).height_at(spot.out) + spot.lift;
    Hasher id;
    id.add(spot.distance, offset);
    road.scenery.push_back({spot.distance, static_cast<float>(offset), static_cast<float>(height),
                            static_cast<float>(spot.scale), prop, static_cast<std::uint16_t>(id.value())});

    const double radius = road.theme->prop(prop).radius * spot.scale;
    if (radius > 0 && from_centre - radius < road.reach(spot.distance, spot.side)) {
        road.obstacles.push_back({spot.distance, offset, radius});
    }
}

void plant_scenery(Road& road, std::span<const Landmark> landmarks) {
    Hasher seed;
    seed.add(road.name);
    std::uint64_t stream = 0;
    Random landmark_random(seed.value(), stream);
    for (const Landmark& landmark : landmarks) {
        put_stand(road, landmark.stand, landmark.distance, landmark.side, landmark_random);
    }
    for (const District& district : road.theme->districts) {
        for (const Side side : both_sides) {
            for (const SceneryRule& rule : district.flanks[side].scenery) {
                follow_rule(road, district, side, rule, Random(seed.value(), ++stream));
            }
        }
    }
    std::ranges::stable_sort(road.scenery, {}, &Placement::distance);
    std::ranges::stable_sort(road.obstacles, {}, &Obstacle::distance);
}

} // namespace sundrift::track
