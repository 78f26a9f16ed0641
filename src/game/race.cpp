#include "sundrift/game/race.hpp"

#include "sundrift/track/itinerary.hpp"

namespace sundrift::game {

Race::Race(const RaceRequest& request, const Content& content)
    : request_(request), setup_(make_setup(request, content)), state_(sim::start_race(setup_)),
      line_(setup_.course, setup_.entries[player].handling), inputs_(setup_.entries.size()) {
    // A person has a driver too, who watches until the finish and then takes the wheel.
    drivers_.emplace_back(request.driver.value_or(ai::DriverKind::expert), setup_, player);
    for (std::size_t rival = player + 1; rival < setup_.entries.size(); ++rival) {
        drivers_.emplace_back(ai::DriverKind::expert, setup_, rival, ai::rival_pace(setup_, rival));
    }
}

bool Race::person_is_driving() const {
    return !request_.driver && own().standing.status == sim::Status::racing;
}

void Race::tick(CarInput person) {
    const bool racing = own().standing.status == sim::Status::racing;
    for (std::size_t entrant = 0; entrant < drivers_.size(); ++entrant) {
        inputs_[entrant] = drivers_[entrant].drive(setup_, state_, line_);
    }
    if (person_is_driving()) {
        inputs_[player] = person;
    } else if (parking_) {
        inputs_[player] = CarInput::from(inputs_[player].steering(), 1, 1);
    }
    events_.clear();
    sim::step(setup_, state_, inputs_, events_);
    if (request_.traced && racing && state_.tick >= 0) {
        const sim::Car& car = own().car;
        trace_.push_back({state_.time(), car.position, car.speed.value, car.input.steering()});
    }
}

std::vector<std::string> Race::stages_reached() const {
    const track::Itinerary itinerary = track::itinerary_of(setup_.course, own().car.route);
    std::vector<std::string> ids;
    for (std::size_t stage = 0; stage < itinerary.stages.size(); ++stage) {
        if (itinerary.legs[stage] <= own().standing.next_gate.leg) {
            ids.push_back(itinerary.stages[stage]->id);
        }
    }
    return ids;
}

bool Race::overdue() const {
    constexpr double crawl = from_kmh(25);
    constexpr double grace_seconds = 60;
    double length = 0;
    for (const track::Road& road : setup_.course.roads()) {
        length += road.length;
    }
    return state_.time() > length * setup_.laps / crawl + grace_seconds;
}

void Race::run_to_end() {
    while (!sim::everyone_done(state_) && !overdue()) {
        tick();
    }
}

} // namespace sundrift::game
