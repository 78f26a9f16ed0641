#include "cars/car_model.hpp"

#include <glm/ext/matrix_transform.hpp>

namespace sundrift::bake {

Mesh on_wheels(const CarModel& car, NearWheel near_wheel) {
    constexpr float speck = 0.001F;
    const glm::mat4 mirrored = glm::scale(car.centred(), {-1, 1, 1});
    const float near_size = near_wheel == NearWheel::fitted ? 1 : speck;
    Mesh whole;
    whole.add(car.body, car.centred());
    whole.add(wheel(car.rear), car.centred() * placed(car.rear.hub()));
    whole.add(wheel(car.rear), mirrored * placed(car.rear.hub()));
    whole.add(wheel(car.front), car.centred() * placed(car.front.hub(), 0, near_size));
    whole.add(wheel(car.front), mirrored * placed(car.front.hub()));
    return whole;
}

} // namespace sundrift::bake
