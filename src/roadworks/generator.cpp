#include "sundrift/roadworks/generator.hpp"

#include "circuit_plan.hpp"
#include "fitting.hpp"
#include "sundrift/core/trig.hpp"
#include "sundrift/core/units.hpp"
#include "sundrift/track/draw.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace sundrift::roadworks {
namespace {

using track::draw;
using track::Spread;

constexpr Spread usual_length{3800, 7000};
constexpr Spread usual_twistiness{0.3, 1};
constexpr Spread usual_hills{0.15, 0.9};
constexpr double steepest_hill = 0.13;
constexpr double start_line_share = 0.55; // of the main straight; the grid stands behind it
constexpr double plan_step = 4;           // m

/// Each choice has its own stream, so that changing one wish leaves the rest as they were.
enum class Stream : std::uint8_t { wishes, plan, hills, name };

Random random_for(const CircuitWish& wish, Stream stream) {
    return Random(wish.seed, static_cast<std::uint64_t>(stream));
}

/// Three waves that each fit the lap a whole number of times. The shortest is too long to throw a car.
void raise_hills(Path& path, Random random, double hills) {
    constexpr std::array<Spread, 3> wavelengths{{{2200, 5000}, {900, 1600}, {480, 750}}};
    constexpr std::array<double, 3> shares_of_slope{0.4, 0.35, 0.25};
    const double length = path.length();
    for (std::size_t wave = 0; wave < wavelengths.size(); ++wave) {
        const double crests = std::max(1.0, std::round(length / draw(random, wavelengths[wave])));
        const double phase = random.between(0, 2 * pi);
        const double height = hills * steepest_hill * shares_of_slope[wave] * length / (2 * pi * crests);
        for (std::size_t index = 0; index < path.size(); ++index) {
            const double lap_share = static_cast<double>(index) / static_cast<double>(path.size());
            path.points[index].y +=
                height * (trig::sin(phase + 2 * pi * crests * lap_share) - trig::sin(phase));
        }
    }
}

std::string draw_name(Random random) {
    constexpr std::array firsts{"Amber",   "Bramble", "Cobalt",  "Comet",    "Copper",  "Ember",   "Falcon",
                                "Firefly", "Garnet",  "Halcyon", "Heron",    "Indigo",  "Jasper",  "Juniper",
                                "Kestrel", "Lynx",    "Marlin",  "Meteor",   "Mistral", "Onyx",    "Osprey",
                                "Quartz",  "Saffron", "Scarlet", "Solstice", "Swift",   "Tempest", "Thistle",
                                "Topaz",   "Vesper",  "Willow",  "Zephyr"};
    constexpr std::array seconds{"Bends", "Chase", "Circuit", "Coil",  "Dash",   "Fields", "Hollow", "Loop",
                                 "Park",  "Point", "Raceway", "Reach", "Ribbon", "Ring",   "Run",    "Vale"};
    const char* first = firsts[random.below(firsts.size())];
    return fmt::format("{} {}", first, seconds[random.below(seconds.size())]);
}

} // namespace

track::TrackFile generate_circuit(const CircuitWish& wish, std::span<const track::Theme> themes) {
    Random wishes = random_for(wish, Stream::wishes);
    const double length =
        std::clamp(wish.length.value_or(draw(wishes, usual_length)), shortest_circuit, longest_circuit);
    const double twistiness = std::clamp(wish.twistiness.value_or(draw(wishes, usual_twistiness)), 0.0, 1.0);
    const double hills = std::clamp(wish.hills.value_or(draw(wishes, usual_hills)), 0.0, 1.0);
    const track::Theme& theme = themes[wishes.below(themes.size())];
    const double mirror = wishes.chance(0.5) ? -1 : 1;

    Random planning = random_for(wish, Stream::plan);
    const Belt belt = plan_circuit(planning, length, twistiness);
    const Run& main = belt.runs.front();
    Path path = belt.path(plan_step, start_line_share * main.straight);
    // The start line is at the origin, and the main straight runs east or west, which suits a screen.
    const Frame start{path.points.front(), main.start.heading - pi / 2};
    for (Vec3& point : path.points) {
        point = start.to_local(point) * Vec3{mirror, 0, 1};
    }
    raise_hills(path, random_for(wish, Stream::hills), hills);

    track::TrackFile track;
    track.file = fmt::format("circuit-{}.toml", wish.seed);
    track.name = draw_name(random_for(wish, Stream::name));
    track.theme = wish.theme != nullptr ? wish.theme : &theme;
    fit_shape(track, path);
    return as_written(track, themes);
}

} // namespace sundrift::roadworks
