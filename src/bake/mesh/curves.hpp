#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <initializer_list>
#include <numbers>
#include <span>
#include <vector>

namespace sundrift::bake {

inline constexpr float half_turn = std::numbers::pi_v<float>;
inline constexpr float full_turn = 2 * half_turn;
inline constexpr float quarter_turn = half_turn / 2;
inline constexpr float golden_angle = 2.39996F; ///< leaves that follow each other by this never line up
inline constexpr float golden_share = 0.618F;   ///< the fractions of its multiples spread evenly over 0..1

/// A smooth function through (x, y) keys, level beyond the first and the last.
class Profile {
public:
    /// Throws `std::invalid_argument` unless there is a key and x rises from each to the next.
    Profile(std::initializer_list<glm::vec2> keys);

    float operator()(float x) const;

private:
    std::vector<glm::vec2> keys_;
};

/// A Catmull-Rom curve through two or more points, which are evenly spaced in `t` from 0 to 1.
glm::vec3 along_curve(std::span<const glm::vec3> points, float t);

/// The distance from `point` to a box with round corners that is centred on the origin; negative inside.
float rounded_box_distance(glm::vec2 point, glm::vec2 half_size, float corner_radius);

/// The size of `value` raised to a power, with its sign kept.
float signed_power(float value, float exponent);

} // namespace sundrift::bake
