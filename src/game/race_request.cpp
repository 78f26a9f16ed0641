#include "sundrift/game/race_request.hpp"

#include "sundrift/track/compiler.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <random>

namespace sundrift::game {
namespace {

constexpr std::size_t most_forks = 15;
constexpr std::uint64_t grid_stream = 1;
constexpr double luck_of_the_draw = 0.35; // against a character's pace, in deciding the grid

void add_player(const RaceRequest& request, const CarChoice& choice, sim::RaceSetup& setup) {
    const sim::Garage& garage = *setup.garage;
    const sim::CarModel& model = model_of(choice, garage);
    setup.entries.push_back({.name = fmt::format("Player {}", setup.entries.size() + 1),
                             .player = true,
                             .livery = {model.livery.body, paint_of(choice, garage)},
                             .handling = model.handling,
                             .route = setup.course.route_by(request.route),
                             .gears = choice.gears,
                             .model = model.id});
}

/// The quicker rivals tend to start further up the grid. All draw lots for their way at each fork.
void add_rivals(int count, sim::RaceSetup& setup) {
    Random lots(setup.seed, grid_stream);
    std::multimap<double, const sim::Rival*> grid;
    for (const sim::Rival& rival : std::span(setup.garage->rivals).first(static_cast<std::size_t>(count))) {
        grid.emplace(rival.character.pace + lots.between(-luck_of_the_draw, luck_of_the_draw), &rival);
    }
    const sim::Entry first = setup.entries.front();
    for (const auto& [qualifying, rival] : grid) {
        setup.entries.push_back({.name = rival->name,
                                 .livery = rival->livery,
                                 .handling = first.handling,
                                 .route = setup.course.route_by(random_route(lots)),
                                 .character = rival->character,
                                 .model = first.model});
    }
}

void add_quarry(const Case& pursuit, sim::RaceSetup& setup) {
    const sim::Entry hunter = setup.entries.front();
    setup.chase = pursuit.chase;
    setup.entries.push_back({.name = pursuit.quarry,
                             .livery = pursuit.livery,
                             .handling = sim::quarry_handling(hunter.handling),
                             .model = hunter.model});
}

} // namespace

sim::Mode usual_mode(const track::TrackFile& track) {
    return track.closed() ? sim::Mode::race : sim::Mode::arcade;
}

const Case& case_of(const RaceRequest& request, const Content& content) {
    if (request.pursuit != nullptr) {
        return *request.pursuit;
    }
    const auto here = std::ranges::find(content.cases, request.track.file,
                                        [](const Case& known) { return known.track->file; });
    return here != content.cases.end() ? *here : content.cases.front();
}

const sim::CarModel& model_of(const CarChoice& choice, const sim::Garage& garage) {
    return choice.model != nullptr ? *choice.model : garage.models.front();
}

Colour paint_of(const CarChoice& choice, const sim::Garage& garage) {
    return choice.paint ? garage.paints[*choice.paint].colour : model_of(choice, garage).livery.paint;
}

void set_players(RaceRequest& request, std::size_t players, const sim::Garage& garage) {
    const CarChoice first = request.cars.front();
    for (std::size_t seat = request.cars.size(); seat < players; ++seat) {
        const std::size_t apart = seat * garage.paints.size() / sim::max_players;
        request.cars.push_back({first.model, (first.paint.value_or(0) + apart) % garage.paints.size()});
    }
    request.cars.resize(players);
}

RaceRequest trial_against(const std::shared_ptr<const replay::Screening>& ghost, const Content& content) {
    const replay::Terms& terms = ghost->replay.terms;
    const auto& [id, text] = terms.tracks.front();
    const track::TrackFile* shipped = content.catalogue.find(id);
    RaceRequest request{.track = shipped != nullptr && shipped->text == text
                                     ? *shipped
                                     : track::parse_track(text, id, content.catalogue.themes()),
                        .mode = sim::Mode::trial,
                        .laps = terms.laps,
                        .ghost = ghost};
    request.track.id = id;
    return request;
}

std::vector<track::Side> random_route(Random& lots) {
    std::vector<track::Side> route(most_forks);
    std::ranges::generate(route,
                          [&lots] { return lots.chance(0.5) ? track::Side::left : track::Side::right; });
    return route;
}

int rival_count(const RaceRequest& request, const sim::Garage& garage) {
    const sim::Company company = sim::rules_of(request.mode).company;
    const int wanted = request.rivals.value_or(company == sim::Company::rivals ? usual_rivals : 0);
    return company == sim::Company::nobody ? 0 : std::min(wanted, static_cast<int>(garage.rivals.size()));
}

sim::RaceSetup make_setup(const RaceRequest& request, const Content& content) {
    const sim::Garage& garage = content.garage;
    const bool touring = sim::rules_of(request.mode).tours;
    sim::RaceSetup setup{
        .course = track::compile_course(request.track, touring ? content.catalogue.tracks()
                                                               : std::span<const track::TrackFile>{}),
        .garage = &garage,
        .mode = request.mode,
        .difficulty = request.difficulty,
        .laps = request.laps.value_or(request.track.laps),
        .seed = request.seed ? *request.seed : std::random_device()(),
        .timed = !request.assists.no_clock,
        .catch_up = request.catch_up,
    };
    for (const CarChoice& choice : request.cars) {
        add_player(request, choice, setup);
    }
    add_rivals(rival_count(request, garage), setup);
    if (request.mode == sim::Mode::pursuit) {
        add_quarry(case_of(request, content), setup);
    }
    return setup;
}

} // namespace sundrift::game
