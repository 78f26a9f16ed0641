#include "sundrift/ai/temperament.hpp"

#include "sundrift/core/ramps.hpp"
#include "sundrift/core/random.hpp"

#include <algorithm>
#include <limits>

namespace sundrift::ai {
namespace {

constexpr sim::ByDifficulty<track::Spread> field_pace{{0.80, 0.905}, {0.865, 0.998}, {0.91, 1.03}};
constexpr sim::ByDifficulty<track::Spread> field_lapses{{1.5, 4}, {0.8, 3}, {0.3, 1.8}}; // a minute
constexpr double share_of_form = 0.35; // in its pace; the rest is its character
// Were all to take the whole of a tow, the slow would keep up with the quick, and the field would be one
// train.
constexpr sim::ByDifficulty<track::Spread> field_greed{{0.15, 0.7}, {0.15, 0.9}, {0.2, 1}};
constexpr sim::ByDifficulty<double> field_zeal{0.45, 0.45, 0.8};
constexpr int attack_ticks = 15 * ticks_per_second; // long enough for a slower car to lose its tow
constexpr double widest_habit = 0.6;                // m

constexpr int spell_ticks = 4 * ticks_per_second; // each holds at most one lapse, at its start
constexpr int lapse_ticks = ticks_per_second * 3 / 2;
constexpr std::size_t kinds_of_lapse = 3;

constexpr track::Spread catch_up_gap{80, 400}; // m, from no effect to all of it

// Streams of the race's seed. Each is followed by one for every entrant.
constexpr std::uint64_t form_stream = 2000;
constexpr std::uint64_t lapse_stream = 3000;
constexpr std::uint64_t attack_stream = 4000;

} // namespace

Temperament rival_temperament(const sim::RaceSetup& setup, std::size_t entrant) {
    const sim::Character& character = setup.entries[entrant].character;
    Random random(setup.seed, form_stream + entrant);
    const track::Spread pace = field_pace[setup.difficulty];
    const track::Spread lapses = field_lapses[setup.difficulty];
    return {.pace = lerp(pace.low, pace.high, lerp(character.pace, random.unit(), share_of_form)),
            .nerve = character.nerve,
            .lapses = lerp(lapses.high, lapses.low, character.care),
            .habit = random.between(-widest_habit, widest_habit),
            .greed =
                lerp(field_greed[setup.difficulty].low, field_greed[setup.difficulty].high, character.pace),
            .zeal = field_zeal[setup.difficulty]};
}

Lapse lapse_at(const sim::RaceSetup& setup, std::size_t entrant, const Temperament& temperament, int tick) {
    Random own(setup.seed, lapse_stream + entrant);
    const int moment = tick + static_cast<int>(own.below(spell_ticks));
    // The first two spells are left clear, for the field to get away from the grid.
    if (moment % spell_ticks >= lapse_ticks || moment < 2 * spell_ticks) {
        return Lapse::none;
    }
    Random spell(own.bits(), static_cast<std::uint64_t>(moment / spell_ticks));
    const bool lapsing = spell.chance(temperament.lapses * spell_ticks * tick_seconds / 60);
    return lapsing ? static_cast<Lapse>(1 + spell.below(kinds_of_lapse)) : Lapse::none;
}

bool on_the_attack(const sim::RaceSetup& setup, std::size_t entrant, const Temperament& temperament,
                   int tick) {
    Random own(setup.seed, attack_stream + entrant);
    const int moment = std::max(tick, 0) + static_cast<int>(own.below(attack_ticks));
    Random spell(own.bits(), static_cast<std::uint64_t>(moment / attack_ticks));
    return spell.chance(temperament.zeal);
}

double catch_up(const sim::RaceSetup& setup, const sim::RaceState& state, std::size_t entrant) {
    if (!setup.catch_up || setup.entries[entrant].player) {
        return 0;
    }
    constexpr double far = std::numeric_limits<double>::max();
    track::Spread players{far, -far};
    for (std::size_t index = 0; index < setup.entries.size(); ++index) {
        const sim::Standing& standing = state.entrants[index].standing;
        if (setup.entries[index].player && standing.status == sim::Status::racing) {
            players = {std::min(players.low, standing.distance), std::max(players.high, standing.distance)};
        }
    }
    if (players.low > players.high) {
        return 0;
    }
    const double own = state.entrants[entrant].standing.distance;
    const auto effect = [](double gap) {
        return most_catch_up * ramp(catch_up_gap.low, catch_up_gap.high, gap);
    };
    return effect(players.low - own) - effect(own - players.high);
}

} // namespace sundrift::ai
