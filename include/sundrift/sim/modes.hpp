#pragma once

#include "sundrift/sim/events.hpp"

#include <array>
#include <cstdint>
#include <string_view>

namespace sundrift::sim {

struct RaceSetup;
struct RaceState;

/// Replays store a mode by its number, so a new one goes at the end.
enum class Mode : std::uint8_t { arcade, race, trial, pursuit };

inline constexpr std::array<std::string_view, 4> mode_names{"arcade", "race", "trial", "pursuit"};
inline constexpr auto last_mode = static_cast<Mode>(mode_names.size() - 1);

constexpr std::string_view name_of(Mode mode) {
    return mode_names[static_cast<std::size_t>(mode)];
}

/// Who else may race.
enum class Company : std::uint8_t {
    nobody,     ///< one player, and no rivals
    on_request, ///< several players, and rivals if they are asked for
    rivals,     ///< several players, and a grid of rivals
};

/// What sets a mode apart. What is peculiar to one, such as a quarry or a ghost, goes by the `Mode` itself.
struct ModeRules {
    Company company = Company::nobody;
    bool traffic = false;
    bool clock = false;  ///< whether time can run out
    bool scored = false; ///< whether points are shown
    bool tours = false;  ///< whether a stage's forks lead on through the tour

    /// Called once the cars are on the grid. It may be null, and so may `step`.
    void (*start)(const RaceSetup& setup, RaceState& state) = nullptr;
    /// Called after each tick's driving, whose events begin at `first_event`.
    void (*step)(const RaceSetup& setup, RaceState& state, Events& events, std::size_t first_event) = nullptr;
};

const ModeRules& rules_of(Mode mode);

} // namespace sundrift::sim
