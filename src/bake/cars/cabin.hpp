#pragma once

#include "cars/markings.hpp"
#include "cars/materials.hpp"
#include "mesh/mesh.hpp"

#include <optional>
#include <vector>

namespace sundrift::bake {

/// A level slice through a cabin, m.
struct CabinSlice {
    float y = 0;
    float rear = 0;
    float front = 0;
    float half_width = 0;
};

/// The part of a closed car that stands on its shell.
struct Cabin {
    std::vector<CabinSlice> slices;  ///< from inside the shell up to the edge of the roof
    float crown = 0.03F;             ///< how far the roof rises above the last slice, m
    float roundness = 0.4F;          ///< of a slice: 1 is an ellipse, and towards 0 it has corners
    Patch rear_window;               ///< seen from behind; the windscreen is as high and as wide
    std::vector<Patch> side_windows; ///< seen from the side
    float side_windows_end = 0;      ///< how far behind the windscreen they stop, m
    float tint = 1;                  ///< how dark its glass is, as a share of the usual
    Material material = stuff::paint;
    Material window_frame = stuff::soot;
    std::vector<glm::vec3> heads;   ///< of those who sit on the right; the same sit on the left
    std::optional<Patch> open_roof; ///< seen from above
    Decal livery;
};

/// The cabin with its glass, and those who are seen through it.
Mesh cabin_mesh(const Cabin& cabin);

/// The hole in the deck beneath a cabin.
Cutout cabin_well(const Cabin& cabin);

} // namespace sundrift::bake
