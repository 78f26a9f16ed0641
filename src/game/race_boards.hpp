#pragma once

#include "sundrift/game/race_feed.hpp"
#include "sundrift/render/boards.hpp"

namespace sundrift::game {

/// Who is in a place, from 1.
std::size_t entrant_in(const sim::RaceState& state, int place);

/// So many entrants in the order of their places: every player, and the best of the rest.
std::vector<std::size_t> notable_entrants(const RaceFeed& race, std::size_t most);

/// The cars just ahead of an entrant and just behind it. A gap is the distance at the entrant's mean speed.
void add_neighbours(std::vector<render::BoardLine>& lines, const Phrasebook& words, const RaceFeed& race,
                    std::size_t entrant);

/// The quarry's strength and distance, and the hunter's rockets. `fire` names the control.
void draw_pursuit(const render::Canvas& canvas, const RaceFeed& race, std::string_view fire, Colour accent);

} // namespace sundrift::game
