#pragma once

#include "cars/car_model.hpp"
#include "mesh/curves.hpp"
#include "mesh/mesh.hpp"

namespace sundrift::bake {

/// The lines of a car's body below its windows, in metres. The first four run along it from the tail.
///
///            centre   wing
///         ______|_____,|.
///        |              \  shoulder
///        |              |- half_width
///        |              (  scoop
///        |______________/
///             floor
struct ShellLines {
    Profile half_width;
    Profile wing;
    Profile centre;
    Profile floor;
    Profile tail;            ///< by height: how far forward of z = 0 the middle of the tail lies
    float tail_sweep = 0.2F; ///< how much further forward its corners lie
    float shoulder = 0.25F;  ///< the depth of the curve from wing to flank
    float scoop = 0;         ///< how far the doors are hollowed
    float corner_lift = 0;   ///< how far the rear corners are raised to show the tyres
};

/// What is drawn on a shell. Each may be empty.
struct ShellTrim {
    Decal tail;
    Decal panels; ///< the deck and flanks
    Cutout opening;
    Decal nose; ///< all that is ahead of the front axle
};

/// A body lofted through its lines, with arches cut for its wheels. Parts are fitted to it by its measures.
class Shell {
public:
    Shell(ShellLines lines, const CarModel& car);

    Mesh mesh(const ShellTrim& trim) const;

    /// The point of the tail that is seen from behind at (x, y).
    glm::vec3 on_tail(float x, float y) const;
    /// The point of the deck that is seen from above at (x, z).
    glm::vec3 on_deck(float x, float z) const;
    /// The point of the right flank that is seen from the side at (y, z).
    glm::vec3 on_flank(float y, float z) const;

private:
    /// The right half of the section at `z`, from the middle of the deck (0) round to that of the floor (1).
    glm::vec3 section(float t, float z) const;
    /// The whole section, from the floor up the right flank and down the left.
    glm::vec3 ring(float u, float z) const;
    Mesh loft() const;
    Mesh tail_cap() const;
    Mesh arch(const Axle& axle) const;

    ShellLines lines_;
    float length_;
    Axle rear_;
    Axle front_;
};

} // namespace sundrift::bake
