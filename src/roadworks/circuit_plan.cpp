#include "circuit_plan.hpp"

#include "sundrift/core/ramps.hpp"
#include "sundrift/core/trig.hpp"
#include "sundrift/core/units.hpp"
#include "sundrift/track/draw.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace sundrift::roadworks {
namespace {

using track::draw;
using track::Spread;
using Pulleys = std::vector<Pulley>;

// Radii, m. Cars take a sweeper flat out, or nearly.
constexpr Spread hairpin_radius{70, 100};
constexpr Spread corner_radius{80, 170};
constexpr Spread ess_radius{100, 190};
constexpr Spread sweeper_radius{200, 480};

constexpr double clearance = 110;            // m between two parts of the road
constexpr double least_main_straight = 380;  // m
constexpr double main_straight_share = 0.12; // of the lap
constexpr double longest_main_straight = 1100;
constexpr Spread turning_per_km{from_degrees(75), from_degrees(300)}; // by twistiness
constexpr Spread loop_share{0.96, 0.62};      // of the lap that the plain loop takes, by twistiness
constexpr double roomy_loop = 2300;           // m; a smaller one has no room inside it
constexpr Spread small_loop_share{0.96, 0.8}; // and so takes more of its lap
constexpr double least_loop_fill = 0.9;       // of the length that it was drawn for
constexpr double chance_of_shortening = 0.2;  // a main straight that is twice what it need be
constexpr int tries_per_km = 160;
constexpr int fewest_candidates = 5;
constexpr double short_lap = 3500; // m; under it little fits, so there are more candidates
constexpr double metres_per_candidate = 40;

/// A straight, on which features are laid out: `along` it from its start, and `aside` to its right.
struct Site {
    Frame frame;
    double length = 0;

    Pulley pulley(double along, double aside, double radius) const {
        return {frame.to_outer(Vec3{aside, 0, along}), radius};
    }
    /// One that the straight just touches.
    Pulley touching(double along, double radius) const { return pulley(along, radius, radius); }
};

/// 1 for the infield, which is on the right, or -1.
double draw_side(Random& random) {
    constexpr double inwards = 0.75;
    return random.chance(inwards) ? 1 : -1;
}

double draw_any_radius(Random& random) {
    constexpr double sweeping = 0.45;
    return draw(random, random.chance(sweeping) ? sweeper_radius : corner_radius);
}

/// Pulls the straight aside, round one new bend.
Pulleys dogleg(Random& random, const Site& site) {
    constexpr Spread places{0.1, 0.9}; // of the straight
    constexpr Spread depths{0.1, 0.8};
    const double side = draw_side(random);
    const double radius = draw_any_radius(random);
    const double along = site.length * draw(random, places);
    const double depth = site.length * draw(random, depths);
    return {site.pulley(along, side * (depth - radius), -side * radius)};
}

/// A spur that leaves at a slant, turns round and comes back. Either shoulder may be the bend that was there.
Pulleys hairpin(Random& random, const Site& site) {
    constexpr Spread depths{200, 800};  // m
    constexpr Spread slants{-0.9, 0.9}; // m along for each metre aside
    constexpr Spread mouths{0.9, 1.8};  // of the tip's radius, to each side
    const double side = draw_side(random);
    const double tip = draw(random, hairpin_radius);
    const double entry = draw(random, corner_radius);
    const double exit = draw(random, corner_radius);
    const double along = site.length * random.unit();
    const double depth = draw(random, depths);
    const double slant = draw(random, slants);
    const double mouth = tip * draw(random, mouths);
    Pulleys pulleys{site.pulley(along + slant * depth, side * depth, -side * tip)};
    if (along > mouth + entry) {
        pulleys.insert(pulleys.begin(), site.touching(along - mouth - entry, side * entry));
    }
    if (along + mouth + exit < site.length) {
        pulleys.push_back(site.touching(along + mouth + exit, side * exit));
    }
    return pulleys;
}

/// A wide loop, with a straight of its own between two bends.
Pulleys infield(Random& random, const Site& site) {
    constexpr Spread entries{0, 0.4}; // of the straight
    constexpr Spread exits{0.6, 1};
    constexpr Spread depths{0.2, 0.7};
    constexpr Spread skews{0.6, 1.4}; // each bend's share of that depth
    const double side = draw_side(random);
    const double entry = site.length * draw(random, entries);
    const double exit = site.length * draw(random, exits);
    const double depth = site.length * draw(random, depths);
    Pulleys pulleys;
    for (const double place : {entry, exit}) {
        const double radius = draw_any_radius(random);
        const double aside = depth * draw(random, skews);
        pulleys.push_back(site.pulley(place, side * (aside - radius), -side * radius));
    }
    return pulleys;
}

/// Bends to left and right in turn. Two make a chicane.
Pulleys esses(Random& random, const Site& site) {
    constexpr std::size_t most_bends = 5;
    constexpr Spread pitches{1.3, 1.9};  // radii from one bend to the next
    constexpr Spread swings{0.12, 0.32}; // radii aside
    const std::size_t count = 2 + random.below(most_bends - 1);
    const double radius = draw(random, ess_radius);
    const double pitch = radius * draw(random, pitches);
    const double swing = radius * draw(random, swings);
    double along = (site.length - pitch * static_cast<double>(count - 1)) * random.unit();
    double side = draw_side(random);
    Pulleys pulleys;
    for (std::size_t bend = 0; bend < count; ++bend) {
        pulleys.push_back(site.pulley(along, side * (swing - radius), -side * radius));
        along += pitch;
        side = -side;
    }
    return pulleys;
}

/// Any but the main straight; the longer, the likelier.
std::size_t draw_straight(Random& random, const Belt& belt) {
    const std::size_t first = 1 + random.below(belt.runs.size() - 1);
    const std::size_t second = 1 + random.below(belt.runs.size() - 1);
    return belt.runs[first].straight > belt.runs[second].straight ? first : second;
}

Pulleys with_feature(Random& random, const Belt& belt) {
    constexpr std::array features{dogleg, dogleg, hairpin, hairpin, hairpin, infield, infield, esses};
    const std::size_t index = draw_straight(random, belt);
    const Site site{belt.runs[index].start, belt.runs[index].straight};
    const Pulleys added = features[random.below(features.size())](random, site);
    Pulleys pulleys = belt.pulleys;
    pulleys.insert(pulleys.begin() + static_cast<std::ptrdiff_t>(index) + 1, added.begin(), added.end());
    return pulleys;
}

/// Three to five bends round an oval, with the longest straight first.
std::optional<Belt> try_plain_loop(Random& random, double length) {
    constexpr Spread stretches{1.1, 2.6}; // the oval's length over its width
    constexpr Spread sizes{0.7, 1.3};     // of the oval that is as long as the loop
    constexpr Spread slips{-0.35, 0.35};  // of the even spacing between bends
    const std::size_t count = 3 + random.below(3);
    const double stretch = draw(random, stretches);
    const double size = length / (pi * (1 + stretch)) * draw(random, sizes);
    const double phase = random.between(0, 2 * pi);
    // Wide bends would leave a small loop no straights to work on.
    constexpr double smallest_loop = 1300;
    const double widest = std::max(corner_radius.low, (length - smallest_loop) / 4);
    Pulleys pulleys;
    for (std::size_t index = 0; index < count; ++index) {
        const double place = static_cast<double>(index) + draw(random, slips);
        const Vec3 out = forward_of(phase + 2 * pi * place / static_cast<double>(count));
        pulleys.push_back(
            {Vec3{out.x * stretch, 0, out.z} * size, std::min(widest, draw_any_radius(random))});
    }
    const std::optional<Belt> belt = belt_round(pulleys);
    if (!belt || belt->length > length || belt->length < least_loop_fill * length ||
        !belt->keeps_clear(clearance)) {
        return std::nullopt;
    }
    const auto longest = std::ranges::max_element(belt->runs, {}, &Run::straight) - belt->runs.begin();
    std::rotate(pulleys.begin(), pulleys.begin() + longest, pulleys.end());
    return belt_round(pulleys);
}

/// Where the main straight is longer than it need be, bends may take the end of it.
Pulleys with_shorter_main(Random& random, const Belt& belt, double main_straight) {
    constexpr Spread shares_kept{1, 1.5}; // of what it need be
    constexpr Spread places{0.3, 0.9};    // of the rest
    constexpr Spread depths{0.2, 0.7};
    const Run& main = belt.runs.front();
    const double kept = main_straight * draw(random, shares_kept);
    const double side = draw_side(random);
    const double radius = side * draw_any_radius(random);
    const Site rest{main.start.to_outer(Frame{{0, 0, kept}}), main.straight - kept};
    const double along = rest.length * draw(random, places);
    const double depth = rest.length * draw(random, depths);
    const double second = -side * draw_any_radius(random);
    Pulleys pulleys = belt.pulleys;
    pulleys.insert(pulleys.begin() + 1,
                   {rest.touching(0, radius), rest.pulley(along, side * depth + second, second)});
    return pulleys;
}

Belt grow(Random& random, double length, double twistiness, double turning) {
    const double main_straight =
        std::clamp(main_straight_share * length, least_main_straight, longest_main_straight);
    const double loop = std::max(
        length * lerp(loop_share.low, loop_share.high, twistiness),
        std::min(roomy_loop, length * lerp(small_loop_share.low, small_loop_share.high, twistiness)));
    std::optional<Belt> belt;
    while (!belt || belt->runs.front().straight < main_straight) {
        belt = try_plain_loop(random, loop);
    }
    const auto tries = static_cast<int>(tries_per_km * length / 1000);
    for (int attempt = 0; attempt < tries && belt->turning < turning; ++attempt) {
        const bool shorten =
            belt->runs.front().straight > 2 * main_straight && random.chance(chance_of_shortening);
        std::optional<Belt> grown = belt_round(shorten ? with_shorter_main(random, *belt, main_straight)
                                                       : with_feature(random, *belt));
        if (grown && grown->length <= length && grown->runs.front().straight >= main_straight &&
            grown->keeps_clear(clearance)) {
            belt = std::move(grown);
        }
    }
    return *belt;
}

/// Enlarging keeps every radius and clearance at least as great as it was.
Belt enlarged(Belt belt, double length) {
    const double factor = length / belt.length;
    const auto enlarge = [factor](Pulley& pulley) {
        pulley = {pulley.centre * factor, pulley.radius * factor};
    };
    std::ranges::for_each(belt.pulleys, enlarge);
    for (Run& run : belt.runs) {
        run.start.origin *= factor;
        run.straight *= factor;
        enlarge(run.next);
    }
    belt.length = length;
    return belt;
}

} // namespace

Belt plan_circuit(Random& random, double length, double twistiness) {
    // A lap turns once round whatever its length, so a short one is given more than its share.
    const double turning = pi + lerp(turning_per_km.low, turning_per_km.high, twistiness) * length / 1000;
    const auto fault = [&](const Belt& belt) {
        return std::abs(1 - belt.turning / turning) + (1 - belt.length / length);
    };
    const int candidates =
        fewest_candidates + static_cast<int>(std::max(0.0, short_lap - length) / metres_per_candidate);
    Belt best = grow(random, length, twistiness, turning);
    for (int candidate = 1; candidate < candidates; ++candidate) {
        if (Belt other = grow(random, length, twistiness, turning); fault(other) < fault(best)) {
            best = std::move(other);
        }
    }
    return enlarged(best, length);
}

} // namespace sundrift::roadworks
