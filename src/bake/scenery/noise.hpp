#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace sundrift::bake {

/// A number in 0..1 that belongs to a cell of a lattice.
float cell_value(int x, int y, int seed = 0);

/// Smooth noise in 0..1 with features about one unit apart.
float noise(glm::vec2 place, int seed = 0);
float noise(const glm::vec3& place, int seed = 0);

/// Noise that repeats whenever x or y grows by 1, with `cells` features in between.
float tiling_noise(glm::vec2 place, glm::ivec2 cells, int seed = 0);

/// Layers of noise, each twice as fine and half as strong as the last. In 0..1.
float fractal_noise(glm::vec2 place, int layers, int seed = 0);

/// 1 along the wandering lines where smooth noise is at its middle, and 0 at its extremes.
float vein(float noise_value);

/// Layers of sharp crests, as in a mountain range. In 0..1.
float ridged_noise(glm::vec2 place, int layers, int seed = 0);

} // namespace sundrift::bake
