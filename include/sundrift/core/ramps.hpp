#pragma once

#include <algorithm>
#include <concepts>

namespace sundrift {

/// Linear interpolation. `std::lerp` rounds differently between libraries; this does not.
template <class T, std::floating_point Scalar>
constexpr T lerp(const T& from, const T& to, Scalar t) {
    return from + (to - from) * t;
}

/// 0 at `from`, 1 at `to`, straight between them and level outside. `from` may be the greater.
template <std::floating_point T>
constexpr T ramp(T from, T to, T x) {
    return std::clamp((x - from) / (to - from), T{0}, T{1});
}

/// `ramp` with both corners rounded off.
template <std::floating_point T>
constexpr T smooth_ramp(T from, T to, T x) {
    const T t = ramp(from, to, x);
    return t * t * (3 - 2 * t);
}

/// Moves `value` towards `target` by at most `step`.
template <std::floating_point T>
constexpr T approach(T value, T target, T step) {
    return value + std::clamp(target - value, -step, step);
}

/// -1 below zero, otherwise 1.
template <std::floating_point T>
constexpr T sign_of(T x) {
    return x < 0 ? T{-1} : T{1};
}

} // namespace sundrift
