#include "race_choices.hpp"
#include "record_rules.hpp"
#include "screen.hpp"

namespace sundrift::game {
namespace {

/// In a trial, the player's best without assists. The one with them stands in if there is no other, or if it
/// is quicker and the player drives with help.
std::shared_ptr<const replay::Screening> ghost_for(const Race& race, ReplayShelf& shelf) {
    const RaceRequest& request = race.request();
    if (request.ghost || request.mode != sim::Mode::trial) {
        return request.ghost;
    }
    auto unaided = shelf.ghost(request.track, race.setup(), Aid::unaided);
    auto assisted = shelf.ghost(request.track, race.setup(), Aid::assisted);
    if (!unaided || !assisted) {
        return unaided ? unaided : assisted;
    }
    const Assists& assists = request.assists;
    const bool helped = assists.steering_help || assists.auto_drift || assists.game_speed < 1;
    const auto time_of = [](const auto& run) { return run->replay.standings.front().ended_at; };
    return helped && time_of(assisted) < time_of(unaided) ? assisted : unaided;
}

void stage(Shared& shared, RaceRequest request) {
    if (!request.driver) {
        request.assists = shared.profile.settings.assists;
        request.recorded = true;
    }
    auto staged = std::make_unique<StagedRace>(request, shared.content, shared.art,
                                               shared.profile.settings.view, shared.presentation.viewpoint);
    if (const auto ghost = ghost_for(staged->race, shared.replays)) {
        staged->add_ghost(ghost);
    }
    if (has_medals(staged->race)) {
        shared.medals.peek(request.track, Worker::Turn::next);
    }
    shared.staged = std::move(staged);
    shared.choices_at_start = shared.profile.settings.race;
    shared.demo.stop();
}

/// A race begins paused if a player's pad is missing.
std::unique_ptr<Screen> enter(Shared& shared, Entrance entrance) {
    return shared.controls.seating().waiting() ? pause_screen(shared) : race_screen(shared, entrance);
}

} // namespace

std::unique_ptr<Screen> start_race(Shared& shared, const RaceRequest& request, NextScreen chosen_on) {
    stage(shared, request);
    shared.chosen_on = std::move(chosen_on);
    return enter(shared, Entrance::behind_a_curtain);
}

std::unique_ptr<Screen> race_screen(Shared& shared, const RaceRequest& request) {
    stage(shared, request);
    return enter(shared, Entrance::plain);
}

std::unique_ptr<Screen> Screen::race_again() const {
    if (staged().awaits_initials) {
        return results_screen(shared_);
    }
    return race_screen(shared_,
                       with_changes(staged().race.request(), shared_.choices_at_start, settings().race));
}

std::unique_ptr<Screen> Screen::choose_again() const {
    return shared_.chosen_on ? shared_.chosen_on() : choice_screen(shared_, staged().race.request());
}

std::unique_ptr<Screen> choice_screen(Shared& shared, const RaceRequest& request) {
    if (request.round) {
        return cups_screen(shared, request.round->cup);
    }
    if (request.mode == sim::Mode::pursuit) {
        return cases_screen(shared, &case_of(request, shared.content));
    }
    if (!sim::rules_of(request.mode).tours) {
        return track_screen(shared, request);
    }
    return request.cars.size() > 1 ? split_screen(shared, request.cars.size()) : title_screen(shared);
}

} // namespace sundrift::game
