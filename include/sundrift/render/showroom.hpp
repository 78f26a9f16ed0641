#pragma once

#include "sundrift/render/canvas.hpp"

namespace sundrift::render {

/// A car on a turntable, seen as the chase camera would see it.
struct ShowroomCar {
    const CarArt* art = nullptr;
    Colour paint;
    double yaw = 0; ///< of its nose, right of straight away from the viewer; any angle
    Mood mood = Mood::calm;
    float opacity = 1;
};

/// Draws a car and its shadow. `at` is the floor under its centre, and `scale` is layout units to the metre.
/// As it turns it stays within 2.9 m of `at` to each side, 2 m above and 1.3 m below.
void draw_showroom_car(const Canvas& canvas, const ShowroomCar& car, Point at, float scale);

} // namespace sundrift::render
