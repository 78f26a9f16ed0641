#include "sundrift/sim/modes.hpp"

#include "arcade.hpp"
#include "pursuit.hpp"

namespace sundrift::sim {
namespace {

/// Against the clock, through traffic.
constexpr ModeRules arcade{.company = Company::on_request,
                           .traffic = true,
                           .clock = true,
                           .scored = true,
                           .tours = true,
                           .start = start_arcade,
                           .step = step_arcade};
constexpr ModeRules race{.company = Company::rivals};
/// Alone on an empty road.
constexpr ModeRules trial{};
/// The first entry hunts the last.
constexpr ModeRules pursuit{.traffic = true, .clock = true, .start = start_pursuit, .step = step_pursuit};

constexpr std::array rules{arcade, race, trial, pursuit}; // in the order of `Mode`
static_assert(rules.size() == mode_names.size());

} // namespace

const ModeRules& rules_of(Mode mode) {
    return rules[static_cast<std::size_t>(mode)];
}

} // namespace sundrift::sim
