#pragma once

#include "sundrift/game/race_request.hpp"
#include "sundrift/game/settings.hpp"

// Between what the player last chose, which the settings keep, and a request for a race.
namespace sundrift::game {

/// Whether the player may set a request's difficulty, and its number of rivals.
bool takes_difficulty(const RaceRequest& request);
bool takes_rivals(const RaceRequest& request);

/// The key of the phrase that offers another like it; empty for the tour and the cups, which have none.
std::optional<std::string_view> other_choice(const RaceRequest& request);

/// The request, with the first player's car and whichever terms are theirs to set.
RaceRequest with_choices(RaceRequest request, const RaceChoices& choices, const sim::Garage& garage);
/// As `with_choices`, for a mode. Only the tour has its track yet.
RaceRequest usual_request(sim::Mode mode, const RaceChoices& choices, const Content& content);
/// The request, with only those terms and gears that have been changed since `before`.
RaceRequest with_changes(RaceRequest request, const RaceChoices& before, const RaceChoices& now);
void remember_choices(const RaceRequest& request, const sim::Garage& garage, RaceChoices& choices);

} // namespace sundrift::game
