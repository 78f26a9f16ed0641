#pragma once

#include "sundrift/sim/race_setup.hpp"
#include "sundrift/track/catalogue.hpp"

#include <string>
#include <vector>

// The cups and the pursuits that come with the game. They point into the catalogue.
namespace sundrift::game {

struct Cup {
    std::string id;
    std::string name;
    std::vector<const track::TrackFile*> circuits;
};

/// A pursuit.
struct Case {
    std::string id;
    const track::TrackFile* track = nullptr;
    std::string quarry; ///< its name
    sim::Livery livery;
    sim::Chase chase;
};

/// Neither list is empty. Both throw `FileError`.
std::vector<Cup> read_cups(const std::filesystem::path& file, const track::Catalogue& catalogue);
std::vector<Case> read_cases(const std::filesystem::path& file, const track::Catalogue& catalogue,
                             const sim::Garage& garage);

} // namespace sundrift::game
