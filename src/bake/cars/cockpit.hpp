#pragma once

#include "cars/markings.hpp"
#include "cars/materials.hpp"
#include "cars/shell.hpp"

// The parts of an open car. Those that come in pairs are made for the right-hand side.
namespace sundrift::bake {

/// The hole in the deck, whose `plan` is seen from above.
Cutout cockpit_opening(const Patch& plan);

/// For someone whose neck begins at `neck`.
Mesh seat(glm::vec3 neck, const Rgb& hide);

/// Both seats, the dashboard, the doors' linings and a padded roll over the deck's cut edge.
Mesh cockpit_interior(const Shell& shell, const Patch& plan, glm::vec3 neck, const Rgb& hide);

/// A hump that tapers backwards from `front`, on the deck. `size` is its half-width, height and length.
Mesh fairing(glm::vec3 front, glm::vec3 size);

Mesh roll_hoop(glm::vec3 top, float half_width);

struct Windscreen {
    glm::vec3 foot{0.0F}; ///< its half-width there, and where its middle is
    glm::vec3 top{0.0F};
    float wrap = 0.32F; ///< how far behind its middle the corners of its foot lie, m
    float frame_radius = 0.023F;
    Material frame = stuff::paint;
};

Mesh windscreen(const Windscreen& screen);

} // namespace sundrift::bake
