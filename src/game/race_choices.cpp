#include "race_choices.hpp"

#include <algorithm>

namespace sundrift::game {

bool takes_difficulty(const RaceRequest& request) {
    return request.mode != sim::Mode::trial && (!request.round || request.round->index == 0);
}

bool takes_rivals(const RaceRequest& request) {
    return sim::rules_of(request.mode).company == sim::Company::rivals && !request.round;
}

std::optional<std::string_view> other_choice(const RaceRequest& request) {
    if (request.round || sim::rules_of(request.mode).tours) {
        return std::nullopt;
    }
    return request.mode == sim::Mode::pursuit ? "results.other_case" : "results.other_track";
}

RaceRequest with_choices(RaceRequest request, const RaceChoices& choices, const sim::Garage& garage) {
    CarChoice& car = request.cars.front();
    car = {.model = garage.find(choices.car), .gears = choices.gears};
    if (const auto paint = std::ranges::find(garage.paints, choices.paint, &sim::Paint::name);
        paint != garage.paints.end()) {
        car.paint = static_cast<std::size_t>(paint - garage.paints.begin());
    }
    request.catch_up = choices.catch_up;
    if (takes_difficulty(request)) {
        request.difficulty = choices.difficulty;
    }
    if (takes_rivals(request)) {
        request.rivals = choices.rivals;
    }
    return request;
}

RaceRequest usual_request(sim::Mode mode, const RaceChoices& choices, const Content& content) {
    return with_choices(
        {.track = sim::rules_of(mode).tours ? content.tour() : track::TrackFile{}, .mode = mode}, choices,
        content.garage);
}

RaceRequest with_changes(RaceRequest request, const RaceChoices& before, const RaceChoices& now) {
    if (now.gears != before.gears) {
        request.cars.front().gears = now.gears;
    }
    if (now.catch_up != before.catch_up) {
        request.catch_up = now.catch_up;
    }
    if (now.difficulty != before.difficulty && takes_difficulty(request)) {
        request.difficulty = now.difficulty;
    }
    if (now.rivals != before.rivals && takes_rivals(request)) {
        request.rivals = now.rivals;
    }
    return request;
}

void remember_choices(const RaceRequest& request, const sim::Garage& garage, RaceChoices& choices) {
    const CarChoice& car = request.cars.front();
    choices.car = car.model != nullptr ? car.model->id : "";
    choices.paint = car.paint ? garage.paints[*car.paint].name : "";
    choices.gears = car.gears;
    choices.catch_up = request.catch_up;
    if (takes_difficulty(request)) {
        choices.difficulty = request.difficulty;
    }
    if (takes_rivals(request)) {
        choices.rivals = rival_count(request, garage);
    }
}

} // namespace sundrift::game
