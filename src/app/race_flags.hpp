#pragma once

#include "sundrift/game/race_request.hpp"
#include "sundrift/game/settings.hpp"
#include "sundrift/render/chase_camera.hpp"

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>

namespace sundrift::app {

struct Invocation;

/// Flags that cannot be acted on.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The flags that describe a race, as they were typed.
struct RaceFlags {
    std::optional<sim::Mode> mode;
    std::optional<std::string> track;
    std::string route;
    sim::Difficulty difficulty = sim::Difficulty::normal;
    std::optional<ai::DriverKind> driver;
    std::optional<std::uint64_t> seed;
    std::optional<std::string> car;
    sim::Gears gears = sim::Gears::automatic;
    render::Viewpoint viewpoint = render::Viewpoint::chase;
    std::optional<int> laps;
    std::optional<int> rivals;
    std::size_t players = 1;
    std::optional<game::Split> split;
    std::optional<std::string> pursuit;
    bool no_catch_up = false;
    std::optional<std::filesystem::path> ghost;
    std::optional<std::filesystem::path> record;
    std::optional<std::string> trace;
};

/// For a race in a window: a person drives, and each race has a new seed, unless the flags say otherwise.
game::RaceRequest request_for(const Invocation& invocation, const RaceFlags& flags);

/// For a race without one: the expert drives, with seed 1, unless the flags say otherwise.
game::RaceRequest headless_request_for(const Invocation& invocation, const RaceFlags& flags);

} // namespace sundrift::app
