#include "rocketry_painter.hpp"

#include "sundrift/core/ramps.hpp"

namespace sundrift::render {
namespace {

constexpr double trail_step = 1.0 / 30; // s
constexpr double blast_reach = 5;       // m towards the eye, so that it covers the car that was hit

std::optional<Sighting> sight_near(const RoadProjector& projector, const track::Position& position) {
    const std::optional<Sighting> sighting = projector.sight(position);
    return sighting && sighting->ahead < car_range ? sighting : std::nullopt;
}

/// Walks back from the rocket.
void find_trail(const RoadProjector& projector, const RocketPose& rocket, std::vector<SeenRocketry>& found) {
    const auto end_at = [&](const track::Position& position, double age) -> std::optional<SeenTrail::End> {
        const std::optional<Sighting> sighting = sight_near(projector, position);
        if (!sighting) {
            return std::nullopt;
        }
        return SeenTrail::End{sighting->beside({position.offset, rocket_height, 0}), age};
    };
    std::optional<SeenTrail::End> newer = rocket.flying ? end_at(rocket.position, 0) : std::nullopt;
    for (std::size_t back = 0; back < rocket.trail.size(); ++back) {
        const double age = rocket.since_trail + static_cast<double>(back) * trail_step;
        const std::optional<SeenTrail::End> older = end_at(rocket.trail[rocket.trail.size() - 1 - back], age);
        if (older && newer && newer->age < trail_seconds) {
            found.emplace_back(SeenTrail{rocket.guidance, *older, *newer});
        }
        newer = older;
    }
}

double ahead_of_seen(const SeenTrail& trail) {
    return (trail.older.sighting.ahead + trail.newer.sighting.ahead) / 2;
}

double ahead_of_seen(const SeenRocket& rocket) {
    constexpr double before_its_trail = 8; // m, which would otherwise hide it
    return rocket.sighting.ahead -
           before_its_trail * ramp(2 * chase_distance, 3 * chase_distance, rocket.sighting.depth());
}

double ahead_of_seen(const SeenPickup& pickup) {
    return pickup.sighting.ahead;
}

double ahead_of_seen(const SeenBlast& blast) {
    return blast.sighting.ahead - blast_reach;
}

} // namespace

float generous_scale(const Sighting& sighting, double true_size_range) {
    return static_cast<float>(sighting.centre.scale *
                              std::sqrt(std::max(1.0, sighting.depth() / true_size_range)));
}

float presence_of(const Sighting& sighting, const track::Spread& lens_fade) {
    return sighting.opacity_within(car_range) * fade_in(lens_fade, sighting.depth());
}

void find_rocketry(const RoadProjector& projector, const Scene& scene, std::vector<SeenRocketry>& found) {
    for (const RocketPose& rocket : scene.rockets) {
        find_trail(projector, rocket, found);
        if (const auto sighting = sight_near(projector, rocket.position); sighting && rocket.flying) {
            found.emplace_back(SeenRocket{&rocket, *sighting});
        }
    }
    for (const PickupPose& pickup : scene.pickups) {
        if (const auto sighting = sight_near(projector, pickup.position)) {
            found.emplace_back(SeenPickup{&pickup, *sighting});
        }
    }
    for (const Blast& blast : scene.blasts) {
        if (const auto sighting = sight_near(projector, blast.position)) {
            found.emplace_back(SeenBlast{&blast, *sighting});
        }
    }
}

double ahead_of(const SeenRocketry& seen) {
    return std::visit([](const auto& thing) { return ahead_of_seen(thing); }, seen);
}

void paint_rocketry(const FrameContext& frame, const SeenRocketry& seen) {
    std::visit([&frame](const auto& thing) { paint_seen(frame, thing); }, seen);
}

} // namespace sundrift::render
