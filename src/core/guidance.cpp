#include "sundrift/core/guidance.hpp"

#include "sundrift/core/ramps.hpp"

#include <algorithm>

namespace sundrift {

double direct_turn(const Frame& vehicle, const Vec3& target) {
    return heading_of(vehicle.to_local(target));
}

double slerp_turn(const Frame& vehicle, const Vec3& target, const SlerpLaw& law, double age, double dt) {
    if (age < law.delay) {
        return 0;
    }
    // Between two level directions, a slerp is a share of the angle that parts them.
    const double nearness = ramp(law.reach, 0.0, glm::distance(vehicle.origin, target));
    const double share = std::min(1.0, lerp(law.far_rate, law.near_rate, nearness) * dt);
    return direct_turn(vehicle, target) * share;
}

double pursuit_curvature(const Vec3& local_target) {
    const double range_squared = local_target.x * local_target.x + local_target.z * local_target.z;
    return range_squared > 0 ? 2 * local_target.x / range_squared : 0;
}

std::optional<double> relative_turn_rate(const Frame& vehicle, const Vec3& target, double speed,
                                         double max_rate) {
    const Vec3 local = vehicle.to_local(target);
    if (local.z <= 0) {
        return std::nullopt;
    }
    return std::clamp(pursuit_curvature(local) * speed, -max_rate, max_rate);
}

} // namespace sundrift
