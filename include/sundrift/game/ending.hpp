#pragma once

#include "sundrift/render/celebration.hpp"
#include "sundrift/track/catalogue.hpp"

namespace sundrift::game {

/// The short scene at one of the tour's goals.
struct Ending {
    std::string stage;
    std::string title;
    std::vector<std::string> story; ///< a line at a time
    render::Celebration celebration{};
    double turn = 0; ///< through which the car slides to a halt, radians to the right
};

/// Throws `FileError`.
std::vector<Ending> read_endings(const std::filesystem::path& file, const track::Catalogue& catalogue);

} // namespace sundrift::game
