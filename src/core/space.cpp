#include "sundrift/core/space.hpp"

#include "sundrift/core/trig.hpp"

namespace sundrift {
namespace {

Vec3 turned_right(const Vec3& vector, double angle) {
    const double sine = trig::sin(angle);
    const double cosine = trig::cos(angle);
    return {vector.x * cosine + vector.z * sine, vector.y, vector.z * cosine - vector.x * sine};
}

} // namespace

Vec3 forward_of(double heading) {
    return {trig::sin(heading), 0, trig::cos(heading)};
}

Vec3 right_of(double heading) {
    return {trig::cos(heading), 0, -trig::sin(heading)};
}

double heading_of(const Vec3& direction) {
    return trig::atan2(direction.x, direction.z);
}

Vec3 Frame::to_local(const Vec3& point) const {
    return turned_right(point - origin, -heading);
}

Vec3 Frame::to_outer(const Vec3& local) const {
    return origin + turned_right(local, heading);
}

Frame Frame::to_outer(const Frame& local) const {
    return {to_outer(local.origin), heading + local.heading};
}

Frame Frame::inverse() const {
    return {to_local(Vec3{0.0}), -heading};
}

} // namespace sundrift
