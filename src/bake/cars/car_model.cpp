#include "cars/car_model.hpp"

#include <glm/ext/matrix_transform.hpp>

namespace sundrift::bake {

Mesh on_wheels(const CarModel& car, float steer) {
    const glm::mat4 centred = placed({0, 0, -car.length / 2});
    Mesh whole;
    whole.add(car.body, centred);
    const auto add_wheels = [&](const Axle& axle, float angle) {
        const Mesh one = wheel(axle);
        for (const float side : {1.0F, -1.0F}) {
            const glm::vec3 mirror{side, 1, 1};
            whole.add(one, glm::scale(centred * placed(axle.hub() * mirror, angle), mirror));
        }
    };
    add_wheels(car.rear, 0);
    add_wheels(car.front, steer);
    return whole;
}

} // namespace sundrift::bake
