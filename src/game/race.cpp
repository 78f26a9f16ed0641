#include "sundrift/game/race.hpp"

#include "sundrift/track/itinerary.hpp"

#include <algorithm>

namespace sundrift::game {
namespace {

constexpr int ticks_between_moments = 2; // so a rewind, at one a tick, runs at twice the speed
constexpr std::size_t most_moments = rewind_seconds * ticks_per_second / ticks_between_moments;
constexpr double recorded_after_the_end = 4; // s

std::vector<replay::TrackText> tracks_of(const RaceRequest& request, const track::Course& course,
                                         const Content& content) {
    std::vector<replay::TrackText> tracks{{request.track.id, request.track.text}};
    for (const track::TrackFile& stage : content.catalogue.tracks()) {
        if (std::ranges::count(course.roads().subspan(1), stage.id, &track::Road::id) > 0) {
            tracks.push_back({stage.id, stage.text});
        }
    }
    return tracks;
}

} // namespace

std::vector<std::string> stages_reached(const track::Course& course, const sim::Entrant& entrant) {
    const track::Itinerary itinerary = track::itinerary_of(course, entrant.car.route);
    std::vector<std::string> ids;
    for (std::size_t stage = 0; stage < itinerary.stages.size(); ++stage) {
        if (itinerary.legs[stage] <= entrant.standing.next_gate.leg) {
            ids.push_back(itinerary.stages[stage]->id);
        }
    }
    return ids;
}

// A person has a driver too, who watches until the finish and then takes the wheel.
Race::Race(const RaceRequest& request, const Content& content)
    : request_(request), setup_(make_setup(request, content)),
      now_{sim::start_race(setup_), ai::Field(setup_, request.driver.value_or(ai::DriverKind::expert))},
      inputs_(setup_.entries.size()) {
    assists_used_.add(Assist::no_clock, request.assists.no_clock && setup_.rules().clock);
    if (request.recorded) {
        recorder_.emplace(replay::terms_of(setup_, tracks_of(request, setup_.course, content)), setup_.course,
                          now_.state);
    }
}

bool Race::person_is_driving(std::size_t entrant) const {
    return !request_.driver && entrant < players() &&
           now_.state.entrants[entrant].standing.status == sim::Status::racing;
}

void Race::choose_inputs(std::span<const CarInput> people) {
    const Assists& assists = request_.assists;
    now_.field.drive(setup_, now_.state, inputs_);
    for (std::size_t entrant = 0; entrant < players(); ++entrant) {
        CarInput& input = inputs_[entrant];
        if (person_is_driving(entrant)) {
            input = now_.co_drivers[entrant].help({assists.steering_help, assists.auto_drift}, setup_,
                                                  now_.state, entrant,
                                                  entrant < people.size() ? people[entrant] : CarInput{});
            assists_used_.add(Assist::steering_help, assists.steering_help);
            assists_used_.add(Assist::auto_drift, assists.auto_drift);
            assists_used_.add(Assist::game_speed, assists.game_speed < 1);
        } else if (parked_[entrant]) {
            input = CarInput::from(input.steering(), 1, 1);
        }
    }
}

void Race::tick(std::span<const CarInput> people) {
    const bool racing = own().standing.status == sim::Status::racing;
    remember();
    choose_inputs(people);
    events_.clear();
    sim::step(setup_, now_.state, inputs_, events_);
    record();
    if (request_.traced && racing && state().tick >= 0) {
        const sim::Car& car = own().car;
        trace_.push_back({state().time(), car.position, car.speed.value, car.input.steering()});
    }
}

bool Race::can_rewind() const {
    return request_.assists.rewind && players() == 1 && person_is_driving() && !last_recorded_;
}

double Race::rewind_left() const {
    return static_cast<double>(past_.size()) / most_moments;
}

void Race::remember() {
    if (!can_rewind()) {
        past_.clear();
    } else if (state().tick >= 0 && state().tick % ticks_between_moments == 0) {
        if (past_.size() == most_moments) { // the oldest one's memory is used again
            past_.push_back(std::move(past_.front()));
            past_.pop_front();
            past_.back() = now_;
        } else {
            past_.push_back(now_);
        }
    }
}

bool Race::rewind() {
    events_.clear();
    if (!can_rewind() || past_.empty()) {
        return false;
    }
    now_ = past_.back();
    past_.pop_back();
    assists_used_.add(Assist::rewind);
    if (recorder_) {
        recorder_->rewind_to(state().tick);
    }
    while (!trace_.empty() && trace_.back().time > state().time()) {
        trace_.pop_back();
    }
    return true;
}

void Race::record() {
    if (!recorder_ || last_recorded_) {
        return;
    }
    recorder_->record(inputs_, state(), events_);
    const auto long_over = [this](const sim::Entrant& entrant) {
        return entrant.standing.status != sim::Status::racing &&
               entrant.standing.ended_at + recorded_after_the_end < state().time();
    };
    if (state().tick == replay::longest_ticks || std::ranges::all_of(state().entrants, long_over)) {
        last_recorded_ = state();
    }
}

replay::Replay Race::replay() const {
    replay::Replay replay = recorder_.value().replay(last_recorded_.value_or(state()));
    replay.assists = assists_used_.names();
    return replay;
}

bool Race::overdue() const {
    constexpr double crawl = from_kmh(25);
    constexpr double grace_seconds = 60;
    double length = 0;
    for (const track::Road& road : setup_.course.roads()) {
        length += road.length;
    }
    return state().time() > length * setup_.laps / crawl + grace_seconds;
}

void Race::run_to_end() {
    while (!sim::everyone_done(state()) && !overdue()) {
        tick();
    }
}

} // namespace sundrift::game
