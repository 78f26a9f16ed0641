#pragma once

#include "mesh/material.hpp"

namespace sundrift::bake {

/// The light of a scene, in the eye's frame: it stays put when a model is turned. The defaults are a neutral
/// day that is the same to left and right. Directions need not be of unit length.
struct Light {
    glm::vec3 to_sun{0.0F, 0.85F, -0.52F};
    Rgb sun{0.46F, 0.44F, 0.40F};
    Rgb sky{0.68F, 0.70F, 0.76F};    ///< ambient light on a surface that faces up
    Rgb ground{0.46F, 0.44F, 0.46F}; ///< and on one that faces down
    float occlusion_floor = 0.36F;   ///< the share of ambient light that reaches the deepest corner

    glm::vec3 to_rim{0.0F, 0.8F, 0.6F}; ///< edges that face this way catch the rim light
    Rgb rim{0.22F};

    // What glossy surfaces reflect.
    Rgb zenith = hex(0x5c94e8);
    Rgb horizon = hex(0xeef6ff);
    Rgb land = hex(0x6c6870);
};

/// How much light gets to a point, each in 0..1.
struct Exposure {
    float sun = 1;
    float sky = 1;
};

/// The colour of a sample is `colour + paint * (the colour chosen at run time)`.
struct Shade {
    Rgb colour{0.0F};
    float paint = 0;
};

/// Lights one sample. `normal` and `to_eye` are unit vectors in the eye's frame, as are the light's
/// directions.
Shade shade(const Material& material, const glm::vec3& normal, const glm::vec3& to_eye, Exposure exposure,
            const Light& light);

} // namespace sundrift::bake
