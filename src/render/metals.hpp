#pragma once

#include "sundrift/render/honours.hpp"

namespace sundrift::render {

struct Metal {
    Colour dark;
    Colour middle;
    Colour bright;
    std::string_view numeral;

    /// From its shadow at 0 to its highlight at 1.
    constexpr Colour lit(float light) const {
        return light < 0.5F ? mix(dark, middle, 2 * light) : mix(middle, bright, 2 * light - 1);
    }
};

constexpr Metal metal_of(Medal medal) {
    constexpr std::array<Metal, 4> metals{{
        {rgb(0x1c1a44), rgb(0x302e64), rgb(0x48468c), ""},
        {rgb(0x582010), rgb(0xd0783c), rgb(0xffd8b0), "3"},
        {rgb(0x404870), rgb(0xb8c4dc), rgb(0xffffff), "2"},
        {rgb(0x904008), rgb(0xffb818), rgb(0xfffcc0), "1"},
    }};
    return metals[static_cast<std::size_t>(medal)];
}

} // namespace sundrift::render
