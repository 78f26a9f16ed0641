#pragma once

#include <array>
#include <cstdint>

namespace sundrift::track {

enum class Side : std::uint8_t { left, right };

inline constexpr std::array both_sides{Side::left, Side::right};

/// The sign of an offset on that side.
constexpr double sign_of(Side side) {
    return side == Side::left ? -1 : 1;
}

constexpr Side side_of(double offset) {
    return offset < 0 ? Side::left : Side::right;
}

constexpr Side opposite(Side side) {
    return side == Side::left ? Side::right : Side::left;
}

/// One value for each side of the road.
template <class T>
struct Sided {
    T left{};
    T right{};

    constexpr T& operator[](Side side) { return side == Side::left ? left : right; }
    constexpr const T& operator[](Side side) const { return side == Side::left ? left : right; }
};

} // namespace sundrift::track
