#pragma once

#include "sundrift/core/colour.hpp"

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <cstdint>
#include <functional>

namespace sundrift::bake {

/// A display colour, or an amount of light, that can be added and multiplied.
using Rgb = glm::vec3;

/// From 0xRRGGBB.
constexpr Rgb hex(std::uint32_t code) {
    const Colour colour = rgb(code);
    return {colour.r, colour.g, colour.b};
}

enum class Finish : std::uint8_t {
    plain,
    leaf,    ///< light wraps round it, and both faces keep the normal they were given
    lacquer, ///< a clear coat with hard-edged highlights
    chrome,  ///< a mirror, tinted by its colour
    glass,   ///< blended over what is behind it by `opacity`; casts no shadow
};

struct Material {
    Rgb colour{1.0F};
    float gloss = 0;    ///< 0..1: how much sky and sun it reflects
    float emission = 0; ///< 0..1: how far it ignores the light and shows its own colour
    Finish finish = Finish::plain;
    float opacity = 1; ///< of glass
    float paint = 0;   ///< how much of a colour that is chosen at run time is added to `colour`
    Rgb glow{0.0F};    ///< the light it gives to an impostor's glow layer
};

/// One sample of a surface, in the frame of the mesh that the decal was put on.
struct SurfacePoint {
    glm::vec3 position{0.0F};
    glm::vec3 normal{0.0F}; ///< on the side that is seen
    glm::vec2 uv{0.0F};     ///< a grid's parameters, 0..1
    Material material;
    bool behind = false; ///< whether the side that is seen is the one the mesh's normals point away from
};

/// Runs for every sample before it is lit, and may change its material and normal. Called from many threads.
using Decal = std::function<void(SurfacePoint&)>;

/// True where a surface has a hole. Called from many threads.
using Cutout = std::function<bool(const glm::vec3&)>;

} // namespace sundrift::bake
