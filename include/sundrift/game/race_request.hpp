#pragma once

#include "sundrift/ai/driver.hpp"
#include "sundrift/game/assists.hpp"
#include "sundrift/game/content.hpp"
#include "sundrift/replay/screening.hpp"
#include "sundrift/sim/race_setup.hpp"

#include <memory>
#include <optional>

namespace sundrift::game {

inline constexpr int usual_rivals = 11;

/// What one player drives.
struct CarChoice {
    const sim::CarModel* model = nullptr; ///< null for the garage's first
    std::optional<std::size_t> paint;     ///< among the garage's; empty for the car's own
    sim::Gears gears = sim::Gears::automatic;
};

/// One of a cup's races.
struct Round {
    const Cup* cup = nullptr;
    std::size_t index = 0;
};

/// A race as a menu or the command line asks for it. What is left empty takes its usual value.
struct RaceRequest {
    track::TrackFile track;
    sim::Mode mode = sim::Mode::arcade;
    sim::Difficulty difficulty = sim::Difficulty::normal;
    std::optional<ai::DriverKind> driver;     ///< of the player's car; empty for a person
    std::optional<std::uint64_t> seed;        ///< empty for a new one each time
    std::vector<CarChoice> cars{CarChoice{}}; ///< one for each player
    std::optional<int> laps;
    std::optional<int> rivals;
    std::vector<track::Side> route; ///< for a computer driver; it goes left at any further fork
    const Case* pursuit = nullptr;  ///< null for the first case on this track, or else the first of all
    std::optional<Round> round;
    std::shared_ptr<const replay::Screening> ghost; ///< null for the player's own best, in a trial
    bool catch_up = true;
    Assists assists;
    bool traced = false;   ///< keep the first player's path, tick by tick
    bool recorded = false; ///< keep a replay
};

/// A circuit is raced against rivals, and a stage against the clock.
sim::Mode usual_mode(const track::TrackFile& track);

const Case& case_of(const RaceRequest& request, const Content& content);
const sim::CarModel& model_of(const CarChoice& choice, const sim::Garage& garage);
Colour paint_of(const CarChoice& choice, const sim::Garage& garage);
/// Gives a request so many players. Those that it adds have the first one's car, each in another paint.
void set_players(RaceRequest& request, std::size_t players, const sim::Garage& garage);
/// A trial against a replay, on the track that the replay carries. Throws `FileError`.
RaceRequest trial_against(const std::shared_ptr<const replay::Screening>& ghost, const Content& content);
/// A side for as many forks as any tour can have.
std::vector<track::Side> random_route(Random& lots);
int rival_count(const RaceRequest& request, const sim::Garage& garage);

/// The players are the first entries, at the back of the grid. If the mode tours, a stage's forks lead on; in
/// any other it ends at a goal of its own. Throws `FileError` if the track cannot be driven.
sim::RaceSetup make_setup(const RaceRequest& request, const Content& content);

} // namespace sundrift::game
