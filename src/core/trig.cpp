#include "sundrift/core/trig.hpp"

#include "sundrift/core/units.hpp"

#include <cmath>

namespace sundrift::trig {
namespace {

/// The Taylor series of sine, summed from its smallest term. Good for |x| <= pi / 2.
double sine_series(double x) {
    constexpr int last_power = 21;
    const double square = x * x;
    double sum = 1;
    for (int power = last_power; power > 1; power -= 2) {
        sum = 1 - sum * square * (1.0 / (power * (power - 1)));
    }
    return x * sum;
}

/// The arctangent of 0..1. Halving the angle twice makes its series short.
double arctangent(double x) {
    constexpr int last_power = 21;
    x /= 1 + std::sqrt(1 + x * x);
    x /= 1 + std::sqrt(1 + x * x);
    const double square = x * x;
    double sum = 0;
    for (int power = last_power; power > 0; power -= 2) {
        sum = 1.0 / power - sum * square;
    }
    return 4 * x * sum;
}

} // namespace

double wrap(double angle) {
    return angle - 2 * pi * std::floor(angle / (2 * pi) + 0.5);
}

double sin(double angle) {
    const double x = wrap(angle);
    return sine_series(std::abs(x) > pi / 2 ? std::copysign(pi, x) - x : x);
}

double cos(double angle) {
    return sine_series(pi / 2 - std::abs(wrap(angle)));
}

double atan2(double y, double x) {
    const double across = std::abs(x);
    const double up = std::abs(y);
    if (across == 0 && up == 0) {
        return 0;
    }
    const double first_quadrant = up <= across ? arctangent(up / across) : pi / 2 - arctangent(across / up);
    const double upper_half = x < 0 ? pi - first_quadrant : first_quadrant;
    return y < 0 ? -upper_half : upper_half;
}

} // namespace sundrift::trig
