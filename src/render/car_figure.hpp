#pragma once

#include "sundrift/render/art.hpp"

#include <glm/mat3x2.hpp>
#include <glm/mat3x3.hpp>

namespace sundrift::render {

/// How a car stands before a lens. The car's own origin is on the road under its centre.
struct Stance {
    glm::dmat3 axes{1.0}; ///< the car's, in camera space
    Vec3 origin{0.0};     ///< in camera space
    Vec2 vanishing_point{0.0};
    double focal_length = 1;

    /// In the car's frame.
    Vec3 eye() const;
    double depth_of(const Vec3& point) const { return (origin + axes * point).z; }
    /// What is almost at the lens, or behind it, is held a little way off.
    Point project(const Vec3& point) const;
};

/// The axes of a car whose nose is `yaw` to the right, on a road that rises by `climb` for each metre of
/// depth.
glm::dmat3 axes_on_road(double yaw, double climb);

/// Where the corners of a car's shadow go.
std::array<Point, 4> shadow_corners(const CarArt& art, const Stance& stance);

/// The light that a car is seen in.
struct CarLight {
    Colour tint = white;
    Colour haze_colour = white;
    float haze = 0;
    float opacity = 1;
};

/// The baked view that is nearest to a stance, stretched to make up the difference.
class CarFigure {
public:
    /// `roll` turns the picture about the middle of the body.
    CarFigure(const CarArt& art, const Stance& stance, double roll);

    Box bounds() const;
    /// Lists the car's layers, flames and signals. Each is a `Quad`.
    void paint(const CarPose& car, const CarLight& light, const InterfaceArt& shapes, double time,
               DrawList& list) const;

private:
    /// Where a point of the car is drawn.
    Point place(const Vec3& point) const;
    Quad layer(const Picture& picture, bool mirrored, const Shade& shade, Point shift = {}) const;
    /// A round picture whose radius is in metres.
    Quad blob(const Picture& shape, const Vec3& centre, double radius, const Shade& shade) const;
    void paint_moving_parts(const CarPose& car, const Shade& shade, double time, DrawList& list) const;
    void paint_flames(float strength, const InterfaceArt& shapes, double time, DrawList& list) const;
    void paint_signal(Signal signal, float opacity, const InterfaceArt& shapes, DrawList& list) const;

    const CarMarks& marks_;
    Stance stance_;
    Vec3 eye_;
    const CarView& view_;
    glm::mat3x2 to_screen_; ///< from metres in the view's picture
};

} // namespace sundrift::render
