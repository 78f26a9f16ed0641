#include "cars/ground_shadow.hpp"

#include "cars/markings.hpp"
#include "sundrift/core/ramps.hpp"

namespace sundrift::bake {
namespace {

constexpr float pixels_per_metre = 40;
constexpr float skirt_reach = 0.5F; ///< beyond the body, m

// How much light each part stops.
constexpr float skirt_darkness = 0.42F;
constexpr float body_darkness = 0.8F;
constexpr float tyre_darkness = 0.9F;

/// `at` is (|x|, z) from the car's tail.
float darkness(const CarModel& car, glm::vec2 at) {
    const float from_body = Patch{{0, car.length / 2}, {car.width / 2, car.length / 2}, 0.45F}.distance(at);
    float light = 1 - skirt_darkness * smooth_ramp(skirt_reach, -0.1F, from_body);
    light *= 1 - body_darkness * smooth_ramp(0.14F, -0.2F, from_body);
    for (const Axle& axle : {car.rear, car.front}) {
        const Patch contact{{axle.hub().x, axle.z}, {axle.tyre_width / 2, 0.7F * axle.radius}, 0.08F};
        light *= 1 - tyre_darkness * smooth_ramp(0.13F, -0.02F, contact.distance(at));
    }
    return 1 - light;
}

} // namespace

Picture ground_shadow(const CarModel& car) {
    const glm::ivec2 half_size{(glm::vec2{car.width, car.length} / 2.0F + skirt_reach) * pixels_per_metre +
                               1.0F};
    Picture shadow{{2 * half_size.x, 2 * half_size.y}};
    shadow.origin = half_size;
    shadow.pixels_per_unit = pixels_per_metre;
    for (int y = 0; y < shadow.size.height; ++y) {
        for (int x = 0; x < shadow.size.width; ++x) {
            const glm::vec2 offset = (glm::vec2{x, y} + 0.5F - shadow.origin) / pixels_per_metre;
            shadow.at(x, y) = glm::vec4{darkness(car, from_above({offset.x, 0, car.length / 2 - offset.y}))};
        }
    }
    return shadow;
}

} // namespace sundrift::bake
