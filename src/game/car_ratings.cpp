#include "car_ratings.hpp"
#include "sundrift/core/ramps.hpp"

#include <algorithm>

namespace sundrift::game {
namespace {

constexpr float weakest_rating = 0.35F;

struct Quality {
    std::string_view phrase;
    double (*of)(const sim::Handling&); ///< more is better
};

constexpr std::array<Quality, 7> qualities{{
    {"garage.qualities.top_speed", [](const sim::Handling& car) { return car.top_speed; }},
    {"garage.qualities.launch", [](const sim::Handling& car) { return -car.launch_seconds; }},
    {"garage.qualities.steering", [](const sim::Handling& car) { return car.agility; }},
    {"garage.qualities.grip", [](const sim::Handling& car) { return -car.flat_out_radius; }},
    {"garage.qualities.drift", [](const sim::Handling& car) { return car.drift_speed; }},
    {"garage.qualities.off_road", [](const sim::Handling& car) { return car.offroad_speed; }},
    {"garage.qualities.boost", [](const sim::Handling& car) { return car.boost_gain * car.boost_seconds; }},
}};

} // namespace

std::vector<render::Rating> ratings_of(const Phrasebook& words, const sim::CarModel& car,
                                       const sim::Garage& garage) {
    std::vector<render::Rating> ratings;
    for (const Quality& quality : qualities) {
        const auto value = [&](const sim::CarModel& model) { return quality.of(model.handling); };
        const auto [worst, best] = std::ranges::minmax_element(garage.models, {}, value);
        const double share = value(*worst) < value(*best) ? ramp(value(*worst), value(*best), value(car)) : 1;
        ratings.push_back({words(quality.phrase), lerp(weakest_rating, 1.0F, static_cast<float>(share))});
    }
    return ratings;
}

} // namespace sundrift::game
