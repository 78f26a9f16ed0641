#include "sundrift/input/motion_tilt.hpp"

namespace sundrift::input {
namespace {

constexpr double tremor_tau = 0.06; // s; hides the shake of hands without feeling late

} // namespace

void MotionTilt::sense(const Vec3& acceleration) {
    roll_ = tilt_from_gravity(acceleration);
}

void MotionTilt::toggle() {
    level_ = on() ? std::nullopt : roll_;
    steadied_ = {};
}

Tilt MotionTilt::step() {
    if (!level_ || !roll_) {
        return {};
    }
    return {steadied_.step(roll_->angle - level_->angle, tremor_tau)};
}

} // namespace sundrift::input
