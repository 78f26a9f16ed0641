#pragma once

#include "sundrift/render/celebration.hpp"
#include "sundrift/track/catalogue.hpp"

namespace sundrift::game {

/// The short scene at one of the tour's goals. Its words are in the phrasebook, under its stage.
struct Ending {
    std::string stage;
    render::Celebration celebration{};
    double turn = 0; ///< through which the car slides to a halt, radians to the right
};

/// Throws `FileError`.
std::vector<Ending> read_endings(const std::filesystem::path& file, const track::Catalogue& catalogue);

} // namespace sundrift::game
