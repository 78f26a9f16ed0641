#pragma once

#include <cstdint>

namespace sundrift {

/// A display colour with channels in 0..1. Alpha is not premultiplied.
struct Colour {
    float r = 0;
    float g = 0;
    float b = 0;
    float a = 1;

    constexpr Colour with_alpha(float alpha) const { return {r, g, b, alpha}; }
    constexpr Colour faded(float opacity) const { return {r, g, b, a * opacity}; }
    constexpr Colour scaled(float brightness) const {
        return {r * brightness, g * brightness, b * brightness, a};
    }

    bool operator==(const Colour&) const = default;
};

/// From 0xRRGGBB.
constexpr Colour rgb(std::uint32_t hex) {
    const auto channel = [hex](unsigned shift) { return static_cast<float>((hex >> shift) & 0xffU) / 255; };
    return {channel(16), channel(8), channel(0)};
}

constexpr Colour mix(const Colour& from, const Colour& to, float t) {
    return {from.r + (to.r - from.r) * t, from.g + (to.g - from.g) * t, from.b + (to.b - from.b) * t,
            from.a + (to.a - from.a) * t};
}

inline constexpr Colour white = rgb(0xffffff);
inline constexpr Colour black = rgb(0x000000);

} // namespace sundrift
