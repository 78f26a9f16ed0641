#pragma once

#include "sundrift/core/space.hpp"

namespace sundrift {

/// A point of the centripetal Catmull-Rom span from `from` (t = 0) to `to` (t = 1). `before` and `after` are
/// their neighbours; no two in a row may coincide. Unlike the uniform kind it never loops within a span.
Vec3 catmull_rom(const Vec3& before, const Vec3& from, const Vec3& to, const Vec3& after, double t);

} // namespace sundrift
