#include "sundrift/game/race_request.hpp"

#include "sundrift/track/compiler.hpp"

#include <algorithm>
#include <random>

namespace sundrift::game {
namespace {

constexpr int usual_rivals = 7;
constexpr std::size_t most_forks = 15;

} // namespace

sim::Mode usual_mode(const track::TrackFile& track) {
    return track.closed() ? sim::Mode::race : sim::Mode::arcade;
}

const sim::CarModel& car_of(const RaceRequest& request, const sim::Garage& garage) {
    return request.car != nullptr ? *request.car : garage.models.front();
}

Colour paint_of(const RaceRequest& request, const sim::Garage& garage) {
    return request.paint ? garage.paints[*request.paint].colour : car_of(request, garage).livery.paint;
}

std::vector<track::Side> random_route(Random& lots) {
    std::vector<track::Side> route(most_forks);
    std::ranges::generate(route,
                          [&lots] { return lots.chance(0.5) ? track::Side::left : track::Side::right; });
    return route;
}

int rival_count(const RaceRequest& request, const sim::Garage& garage) {
    const int wanted = request.rivals.value_or(request.mode == sim::Mode::race ? usual_rivals : 0);
    return std::min(wanted, static_cast<int>(garage.rivals.size()));
}

sim::RaceSetup make_setup(const RaceRequest& request, const Content& content) {
    const sim::Garage& garage = content.garage;
    const bool touring = request.mode == sim::Mode::arcade;
    const sim::CarModel& car = car_of(request, garage);
    sim::RaceSetup setup{
        .course = track::compile_course(request.track, touring ? content.catalogue.tracks()
                                                               : std::span<const track::TrackFile>{}),
        .garage = &garage,
        .mode = request.mode,
        .difficulty = request.difficulty,
        .laps = request.laps.value_or(request.track.laps),
        .seed = request.seed ? *request.seed : std::random_device()(),
    };
    const track::Route route = setup.course.route_by(request.route);
    setup.entries.push_back(
        {"Player 1", true, {car.livery.body, paint_of(request, garage)}, car.handling, route, request.gears});

    // Rivals draw lots for the grid, and for their way at each fork.
    constexpr std::uint64_t grid_stream = 1;
    Random lots(setup.seed, grid_stream);
    std::vector<sim::Rival> field(garage.rivals.begin(),
                                  garage.rivals.begin() + rival_count(request, garage));
    while (!field.empty()) {
        const auto drawn = field.begin() + static_cast<std::ptrdiff_t>(lots.below(field.size()));
        setup.entries.push_back(
            {drawn->name, false, drawn->livery, car.handling, setup.course.route_by(random_route(lots))});
        field.erase(drawn);
    }
    return setup;
}

} // namespace sundrift::game
