#pragma once

#include <string>

// The one pair of shaders, which paints a `Patch`. The same GLSL serves OpenGL 3.3 and ES 3.
namespace sundrift::platform {

std::string vertex_shader();
std::string fragment_shader(int page_side);

} // namespace sundrift::platform
