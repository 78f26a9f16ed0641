#include "sundrift/core/tilt.hpp"

#include "sundrift/core/ramps.hpp"
#include "sundrift/core/trig.hpp"

#include <algorithm>
#include <cmath>

namespace sundrift {
namespace {

// A filter never quite reaches its input, so a key aims past full lock and is stopped there.
constexpr double key_overreach = 1.25;
constexpr double press_tau = 0.105;  // s; full lock in about 0.18 s
constexpr double return_tau = 0.045; // s; letting go or reversing is quicker than leaning in

} // namespace

double Tilt::steering() const {
    return std::clamp(angle / full_lock, -1.0, 1.0);
}

Tilt tilt_from_gravity(const Vec3& acceleration) {
    // Dipping the right grip turns the sensor's +x away from up.
    const double upright = std::sqrt(acceleration.y * acceleration.y + acceleration.z * acceleration.z);
    return {trig::atan2(-acceleration.x, upright)};
}

Tilt tilt_from_stick(double position, double dead_zone) {
    return {sign_of(position) * ramp(dead_zone, 1.0, std::abs(position)) * Tilt::full_lock};
}

Tilt KeyTilt::step(KeyDirection held) {
    const double target = static_cast<double>(held) * key_overreach;
    const bool leaning_in = held != KeyDirection::none && target * lean_.value >= 0;
    lean_.step(target, leaning_in ? press_tau : return_tau);
    lean_.value = std::clamp(lean_.value, -1.0, 1.0);
    return tilt();
}

} // namespace sundrift
