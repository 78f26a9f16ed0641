#include "sundrift/input/motion_tilt.hpp"

#include "sundrift/core/ramps.hpp"

#include <glm/geometric.hpp>

#include <cmath>

namespace sundrift::input {
namespace {

constexpr double gravity = 9.81;
constexpr double wildest_reading = 200; // in either sensor's units; beyond it is a glitch
constexpr int stale_ticks = ticks_per_second / 5;

constexpr double tremor_tau = 0.06; // s; with no gyroscope, it hides the shake of hands without feeling late
constexpr double fused_tau = 0.4;   // s, in which gravity corrects the gyroscope
constexpr double bias_gain = 0.8; // 1/s^2; below 1 / (4 fused_tau^2), so that learning it does not overshoot
constexpr double shaken = 0.5;    // of gravity: a reading that is this far from it says nothing of the way up

} // namespace

void MotionTilt::Sensor::add(const Vec3& reading) {
    if (glm::length(reading) < wildest_reading) {
        sum += reading;
        ++readings;
    }
}

bool MotionTilt::Sensor::step() {
    if (readings > 0) {
        value = sum / static_cast<double>(readings);
        sum = Vec3{0.0};
        readings = 0;
        ticks_left = stale_ticks;
    } else if (ticks_left > 0) {
        --ticks_left;
    }
    return ticks_left > 0;
}

void MotionTilt::step(double seconds) {
    acceleration_.step();
    const bool has_gyroscope = turning_.step();
    const double strength = glm::length(acceleration_.value);
    const double trust = ramp(shaken, 0.0, std::abs(strength / gravity - 1));
    const Vec3 measured = trust > 0 ? acceleration_.value / strength : Vec3{0.0};
    if (!up_) {
        up_ = trust > 0 ? std::optional(measured) : std::nullopt;
        return;
    }
    if (has_gyroscope) {
        bias_ -= glm::cross(measured, *up_) * (trust * bias_gain * seconds);
        *up_ += glm::cross(*up_, turning_.value - bias_) * seconds;
    }
    const double tau = has_gyroscope ? fused_tau : tremor_tau;
    up_ = glm::normalize(lerp(*up_, measured, trust * seconds / (tau + seconds)));
}

void MotionTilt::recentre() {
    if (!up_) {
        return;
    }
    // A pad that stands on one grip has its top to one side.
    constexpr double on_end = 0.95;
    const Vec3 right = std::abs(up_->x) < on_end ? Vec3{1, 0, 0} : Vec3{0, -sign_of(up_->x), 0};
    across_ = glm::normalize(right - *up_ * glm::dot(right, *up_));
}

Tilt MotionTilt::roll_of(const Vec3& up) const {
    const double sideways = glm::dot(up, across_);
    return tilt_from_gravity({sideways, glm::length(up - across_ * sideways), 0});
}

} // namespace sundrift::input
