#include "sundrift/render/wind.hpp"

#include "sundrift/core/geometry_blend.hpp"
#include "sundrift/core/ramps.hpp"
#include "sundrift/core/random.hpp"

#include <glm/ext/matrix_transform.hpp>

#include <cmath>

namespace sundrift::render {
namespace {

// Leans are in radians to the right, and rates in radians a second.
constexpr double steady_lean = 0.02;
constexpr double sway_lean = 0.04;
constexpr double sway_rate = 1.9;
constexpr double gust_rate = 0.43;
constexpr double gust_wavenumber = 0.02; // rad/m
constexpr double gale_speed = 15;        // m/s
constexpr double gale_lean = 0.1;
constexpr double push_lean = 0.07;
constexpr double flutter_lean = 0.035;
constexpr double flutter_rate = 5.3;
constexpr float crown_begins = 0.6F;

glm::mat4 leaning(double angle, float about_height) {
    const glm::mat4 up = glm::translate(glm::mat4{1}, {0, about_height, 0});
    return glm::translate(glm::rotate(up, static_cast<float>(-angle), {0, 0, 1}), {0, -about_height, 0});
}

} // namespace

WindPose::WindPose(double time, std::uint16_t id, const Draught& draught) : bones_{} {
    const double phase = Random(id).between(0, 100);
    const double gust = 0.7 + 0.3 * std::sin(time * gust_rate - draught.distance * gust_wavenumber);
    const double gale = std::clamp(draught.wind / gale_speed, -1.0, 1.0);
    const double lean = steady_lean + gale_lean * gale * gust + push_lean * draught.push;
    const double unrest = gust * (1 + std::abs(gale) + std::abs(draught.push));
    const glm::mat4 stem = leaning(lean + sway_lean * gust * std::sin(time * sway_rate + phase), 0);
    const glm::mat4 flutter =
        leaning(flutter_lean * unrest * std::sin(time * flutter_rate + 2 * phase), crown_begins);
    bones_ = {glm::mat4{1}, stem * flutter, stem};
}

float WindPose::shift(float height) const {
    const float foot = ramp(1.0F, 0.0F, height);
    const std::array weights{foot, (1 - foot) * ramp(crown_begins, 1.0F, height)};
    return blend_vertex({0, height, 0}, bones_, weights).x;
}

} // namespace sundrift::render
