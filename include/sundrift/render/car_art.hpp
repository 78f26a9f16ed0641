#pragma once

#include "sundrift/render/atlas.hpp"
#include "sundrift/render/scene.hpp"

#include <array>
#include <vector>

namespace sundrift::render {

/// The pictures of a moving part, which it goes through in turn. It may have none.
using Beats = std::vector<const Picture*>;

/// A car from one eye, as layers. The game adds `paint` in the car's colour and `lamps` when it brakes, and
/// lays the wheels and the crew over them.
struct CarView {
    const Picture* body = nullptr;
    const Picture* paint = nullptr;
    const Picture* lamps = nullptr;
    Beats rear_rim;
    std::array<Beats, 3> front_wheel; ///< steered left, ahead and right
    std::array<Beats, 4> crew;        ///< by `Mood`; perhaps from a yaw close by
    float yaw = 0;                    ///< of the nose, to the right
    float distance = 0;               ///< of the eye from the car's centre, m
    float height = 0;                 ///< of the eye above the road, m
    bool mirrored = false;
};

/// Points of a car, in metres from the road under its centre. Each has a twin on the left.
struct CarMarks {
    Vec3 corner{0.0}; ///< the front, right, top corner of a box round it
    Vec3 tyre{0.0};   ///< where a rear tyre meets the road
    Vec3 indicator{0.0};
    Vec3 seats{0.0}; ///< where the body cuts off the crew
    std::vector<Vec3> exhausts;
};

/// Every view of one body. It is baked with its nose to the right, and mirrored for the other way.
class CarArt {
public:
    /// Throws `FileError` if a layer or a mark is missing.
    explicit CarArt(Atlas atlas);

    /// The view most like that with the nose `yaw` to the right, in -pi..pi, from an eye `pitch` above the
    /// car's floor.
    const CarView& view(double yaw, double pitch, double distance = chase_distance) const;
    const Picture& shadow() const { return *shadow_; }
    const CarMarks& marks() const { return marks_; }

private:
    /// The views from one eye.
    struct Row {
        float pitch = 0;
        float distance = 0;
        float widest_yaw = 0;
        std::vector<CarView> views;
    };

    Atlas atlas_;
    std::vector<Row> rows_;
    const Picture* shadow_;
    CarMarks marks_;
};

} // namespace sundrift::render
