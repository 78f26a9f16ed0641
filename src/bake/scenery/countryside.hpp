#pragma once

#include "scenery/woodland.hpp"

// Farmed and wooded hills for the horizon. Each lies behind z = 0 and sinks to y = 0 at both ends.
namespace sundrift::bake {

struct Crop {
    Rgb colour{0.0F};
    Rgb furrow{0.0F}; ///< between its rows
};

struct Country {
    std::vector<Crop> crops; ///< none, for unbroken forest
    Rgb hedge{0.0F};         ///< between fields, and under trees
    std::vector<Rgb> crowns; ///< the colours of its trees
    float wooded = 0.3F;     ///< 0..1
    float terrace_rise = 0;  ///< m; with one, rows follow the contours
};

class Downland {
public:
    /// `size` is the width and about the greatest height, m.
    Downland(glm::vec2 size, int seed) : size_(size), seed_(seed) {}

    /// The ground at a place that runs from 0 to 1 across, and from front to back.
    glm::vec3 at(glm::vec2 place) const;
    Mesh clothed_in(const Country& country) const;

private:
    Mesh trees(const Country& country) const;

    glm::vec2 size_;
    int seed_;
};

/// A range that is too far off to show more than its folds, graded from its foot to its crest.
Mesh far_range(glm::vec2 size, Rgb foot, Rgb crest, int seed);

} // namespace sundrift::bake
