#include "race_overlay.hpp"

#include "sundrift/render/overlay.hpp"

namespace sundrift::game {

void draw_overlay(const render::Canvas& canvas, const Race& race, const render::RoadProjector& projector) {
    for (const render::Stretch& stretch : projector.stretches()) {
        render::draw_checkpoint_spheres(canvas, projector, stretch);
        render::draw_driving_line(canvas, projector, stretch, race.driving_line().path(stretch.id));
    }
    for (std::size_t index = 0; index < race.state().entrants.size(); ++index) {
        const sim::Car& car = race.state().entrants[index].car;
        render::draw_target(canvas, projector, car.position, race.driver(index).target(), car.livery.paint);
    }
}

} // namespace sundrift::game
