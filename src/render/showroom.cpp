#include "sundrift/render/showroom.hpp"

#include "car_figure.hpp"

namespace sundrift::render {

void draw_showroom_car(const Canvas& canvas, const ShowroomCar& car, Point at, float scale) {
    constexpr Colour shadow = rgb(0x080618);
    const Stance stance{.axes = axes_on_road(car.yaw, 0),
                        .origin = {0, -chase_height, chase_distance},
                        .vanishing_point = {at.x, at.y - chase_height * scale},
                        .focal_length = chase_distance * scale};
    canvas.quad({&car.art->shadow().texture, shadow_corners(*car.art, stance), {shadow.faded(car.opacity)}});

    DrawList layers;
    CarFigure(*car.art, stance, 0)
        .paint({.paint = car.paint, .mood = car.mood}, {.opacity = car.opacity}, canvas.art().shapes, 0,
               layers);
    for (const DrawCommand& layer : layers) {
        canvas.quad(std::get<Quad>(layer));
    }
}

} // namespace sundrift::render
