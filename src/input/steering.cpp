#include "sundrift/input/steering.hpp"

#include "sundrift/core/ramps.hpp"

namespace sundrift::input {

double shaped(double steering, const Feel& feel) {
    const auto eased = [](double x, double amount) { return lerp(x, x * x * x, amount); };
    const double scaled = feel.sensitivity >= 1 ? std::clamp(steering * feel.sensitivity, -1.0, 1.0)
                                                : eased(steering, 1 - feel.sensitivity);
    constexpr double deepest_curve = 0.8; // any more, and the middle would be another dead zone
    return eased(scaled, feel.curve * deepest_curve);
}

Tilt Steering::step(Tilt asked, const Feel& feel) {
    smoothed_.step(shaped(asked.steering(), feel), feel.smoothing);
    return tilt();
}

} // namespace sundrift::input
