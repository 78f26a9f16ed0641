#pragma once

#include "atlas/picture.hpp"

namespace sundrift::bake {

/// A near-Gaussian blur with a standard deviation of about `radius` pixels. What spreads past the edge is
/// lost.
Picture blurred(const Picture& picture, float radius);

/// A glow layer made ready to be added to a frame: `core` of it as it is, and `halo` of it blurred.
Picture bloomed(const Picture& glow, float radius, float core, float halo);

/// `factor` times fewer pixels each way, showing the same thing about the same origin.
Picture shrunk(const Picture& picture, int factor);

inline Picture halved(const Picture& picture) {
    return shrunk(picture, 2);
}

} // namespace sundrift::bake
