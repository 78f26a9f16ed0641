#pragma once

#include "lettering/text_shape.hpp"

namespace sundrift::bake {

/// Adds the pieces of a palm that is seen against the light. Lengths are pixels, and y is down.
void add_palm(std::vector<ConvexPolygon>& shape, glm::vec2 foot, glm::vec2 crown, float frond_length);

} // namespace sundrift::bake
