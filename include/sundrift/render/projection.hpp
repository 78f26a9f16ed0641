#pragma once

#include "sundrift/core/image.hpp"
#include "sundrift/core/space.hpp"

#include <cstdint>

// A point goes through four spaces: world, camera, projection plane, screen.
namespace sundrift::render {

struct Camera {
    Vec3 look_from{0.0};
    Vec3 look_at{0, 0, 1};
    Vec3 up{0, 1, 0};
};

/// The camera's own space: x is right, y up and z the depth. It is left-handed, as the world is.
class CameraSpace {
public:
    explicit CameraSpace(const Camera& camera);

    Vec3 from_world(const Vec3& world) const;

private:
    Vec3 eye_;
    Vec3 forward_;
    Vec3 right_;
    Vec3 up_;
};

/// From camera space to the projection plane, on which the view runs from -1 to 1 across.
class Lens {
public:
    /// The plane stands at `1 / tan(field_of_view / 2)` from the eye; the field is measured across.
    static Lens perspective(double field_of_view);
    /// The view is `width` metres across at any depth.
    static Lens orthographic(double width);

    /// Plane units for each metre at a depth.
    double magnification(double depth) const {
        return kind_ == Kind::perspective ? factor_ / depth : factor_;
    }
    Vec2 to_plane(const Vec3& camera) const { return Vec2{camera} * magnification(camera.z); }

private:
    enum class Kind : std::uint8_t { perspective, orthographic };

    Lens(Kind kind, double factor) : kind_(kind), factor_(factor) {}

    Kind kind_;
    double factor_;
};

/// From the projection plane to pixels, whose origin is the top left. One scale serves both axes, so no shape
/// of view is stretched.
Vec2 to_screen(const Vec2& plane, const PixelRect& view);

struct ProjectedPoint {
    Vec3 world{0.0};
    Vec3 camera{0.0};
    Vec2 screen{0.0};
    double scale = 0; ///< pixels for each metre at its depth
};

/// All the steps in one.
struct Projection {
    CameraSpace space;
    Lens lens;
    PixelRect view;

    /// With a perspective lens the result's screen position means something only where its depth is above 0.
    ProjectedPoint project(const Vec3& world) const;
};

} // namespace sundrift::render
