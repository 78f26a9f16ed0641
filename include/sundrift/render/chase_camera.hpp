#pragma once

#include "sundrift/core/filters.hpp"
#include "sundrift/render/projection.hpp"
#include "sundrift/render/view_options.hpp"
#include "sundrift/track/course.hpp"

namespace sundrift::render {

/// The chase view is this far behind the centre of its car, and this high. The cars are baked from there.
inline constexpr double chase_distance = 8.6;
inline constexpr double chase_height = 2.6;

/// Where a camera is, in terms that carry from one road to the next.
struct CameraPose {
    track::Position pivot; ///< that it swings round: level with its car, and at its own offset
    double yaw = 0;        ///< right of the road's heading at the pivot
    double pitch = 0;      ///< upwards
    double zoom = 1;
    double distance = chase_distance; ///< of the eye behind the pivot
    double height = chase_height;
};

enum class Viewpoint : std::uint8_t { chase, far, bumper };

/// What a camera needs to know of its car.
struct Subject {
    track::Position position;
    double pace = 0;   ///< its share of its top speed
    double shock = 0;  ///< 0..1; shakes the camera
    double boost = 0;  ///< 0..1; widens the view
    double height = 0; ///< above the road, in a jump
    double yaw = 0;    ///< of its nose
};

/// Follows a car, lagging a little to each side, and looking and leaning into the bends.
class ChaseCamera {
public:
    ChaseCamera(const track::Course& course, const track::Position& car,
                Viewpoint viewpoint = Viewpoint::chase);

    /// Advances one tick. The camera glides from one viewpoint to another.
    void step(const track::Course& course, const track::Route& route, const Subject& car,
              Viewpoint viewpoint = Viewpoint::chase, const ViewOptions& options = {});

    const CameraPose& pose() const { return pose_; }

private:
    CameraPose pose_;
    SecondOrderFilter offset_;
    SecondOrderFilter pitch_;
    FirstOrderFilter zoom_{1};
    SecondOrderFilter distance_;
    SecondOrderFilter height_;
    SecondOrderFilter lean_;
    double aim_ = 0; ///< the yaw that it would have, were it not fixed to the car
    double age_ = 0;
};

/// A place between two that are close together, across a lap line or a change of road too.
track::Position between(const track::Course& course, const track::Route& route, const track::Position& from,
                        const track::Position& to, double t);

CameraPose between(const track::Course& course, const track::Route& route, const CameraPose& from,
                   const CameraPose& to, double t);

/// The pose with a share of the usual field of view. A narrower one steps back, to keep all of its car in.
CameraPose with_field_of_view(CameraPose pose, double share);

/// In the frame of the pivot's road.
Camera camera_of(const track::Course& course, const CameraPose& pose);

/// In pixels. It follows the view's height, so a wider view shows more; a narrow one keeps the road in sight.
double focal_length(const CameraPose& pose, const PixelRect& view);

} // namespace sundrift::render
