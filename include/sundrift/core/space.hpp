#pragma once

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

// x is right, y up and z forward; on a map x is east and z north. That is left-handed.
// A heading is the angle from +z towards +x, so a right turn increases it.
namespace sundrift {

using Vec2 = glm::dvec2;
using Vec3 = glm::dvec3;

/// The level unit vector along a heading.
Vec3 forward_of(double heading);

/// The level unit vector a quarter turn right of a heading.
Vec3 right_of(double heading);

double heading_of(const Vec3& direction);

/// A place and a heading: a vehicle's own frame, or the rigid transform from one road to the next.
struct Frame {
    Vec3 origin{0.0};
    double heading = 0;

    /// A point of the surrounding space as seen from this frame: x > 0 is right, z > 0 is ahead.
    Vec3 to_local(const Vec3& point) const;
    Vec3 to_outer(const Vec3& local) const;
    Frame to_outer(const Frame& local) const;
    Frame inverse() const;
};

} // namespace sundrift
