#pragma once

#include "sundrift/replay/replay.hpp"

#include <filesystem>
#include <optional>
#include <span>

namespace sundrift::replay {

/// A replay made ready to be shown: its course compiled, its poses checked against it, and its race run again
/// if that can be done.
struct Screening {
    /// The garage and the themes must outlive it. Throws `FileError`, which names `file`, if the poses do not
    /// fit the course or the inputs do not give the race that is recorded.
    Screening(Replay recorded, const std::filesystem::path& file, const sim::Garage& garage,
              std::span<const track::Theme> themes);

    Replay replay;
    sim::RaceSetup setup;
    std::vector<sim::BodyId> bodies;  ///< this garage's, for those of the replay's terms
    sim::RaceState ending;            ///< with exact standings
    std::optional<std::string> doubt; ///< why it could not be run again; empty if it is verified
};

} // namespace sundrift::replay
