#include "sundrift/core/keyframes.hpp"

#include "sundrift/core/ramps.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace sundrift {
namespace {

Keyframe between(const Keyframe& from, const Keyframe& to, double t) {
    return {lerp(from.distance, to.distance, t), lerp(from.offset, to.offset, t),
            lerp(from.speed, to.speed, t)};
}

std::vector<Keyframe> expand(std::span<const Keyframe> keyframes, int steps) {
    std::vector<Keyframe> samples;
    for (std::size_t span = 0; span + 1 < keyframes.size(); ++span) {
        if (keyframes[span + 1].distance <= keyframes[span].distance) {
            throw std::invalid_argument("keyframes must be in order of distance");
        }
        // A span stops short of its end, which is the next span's start.
        for (int step = 0; step < steps; ++step) {
            samples.push_back(
                between(keyframes[span], keyframes[span + 1], static_cast<double>(step) / steps));
        }
    }
    samples.push_back(keyframes.back());
    return samples;
}

} // namespace

KeyframePath::KeyframePath(std::vector<Keyframe> keyframes, int steps, std::optional<double> loop_length)
    : keyframes_(std::move(keyframes)), loop_length_(loop_length) {
    if (keyframes_.empty() || steps < 1) {
        throw std::invalid_argument("a path needs a keyframe and at least one step");
    }
    std::vector<Keyframe> stops = keyframes_;
    if (loop_length_) {
        stops.push_back(keyframes_.front());
        stops.back().distance += *loop_length_;
    }
    samples_ = expand(stops, steps);
}

Keyframe KeyframePath::at(double distance) const {
    const double first = samples_.front().distance;
    const double laps = loop_length_ ? std::floor((distance - first) / *loop_length_) : 0;
    const double along = distance - laps * loop_length_.value_or(0);

    const auto next = std::ranges::upper_bound(samples_, along, {}, &Keyframe::distance);
    Keyframe point = next == samples_.begin() ? samples_.front() : *(next - 1);
    if (next != samples_.begin() && next != samples_.end()) {
        point = between(point, *next, ramp(point.distance, next->distance, along));
    }
    point.distance = distance;
    return point;
}

} // namespace sundrift
