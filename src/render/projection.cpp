#include "sundrift/render/projection.hpp"

#include <cmath>

namespace sundrift::render {

CameraSpace::CameraSpace(const Camera& camera)
    : eye_(camera.look_from), forward_(glm::normalize(camera.look_at - camera.look_from)),
      right_(glm::normalize(glm::cross(camera.up, forward_))), up_(glm::cross(forward_, right_)) {}

Vec3 CameraSpace::from_world(const Vec3& world) const {
    const Vec3 from_eye = world - eye_;
    return {glm::dot(from_eye, right_), glm::dot(from_eye, up_), glm::dot(from_eye, forward_)};
}

Lens Lens::perspective(double field_of_view) {
    return {Kind::perspective, 1 / std::tan(field_of_view / 2)};
}

Lens Lens::orthographic(double width) {
    return {Kind::orthographic, 2 / width};
}

Vec2 to_screen(const Vec2& plane, const PixelRect& view) {
    const double half_width = view.width / 2.0;
    return {view.x + half_width * (1 + plane.x), view.y + view.height / 2.0 - half_width * plane.y};
}

ProjectedPoint Projection::project(const Vec3& world) const {
    const Vec3 camera = space.from_world(world);
    const Vec2 plane = lens.to_plane(camera);
    return {world, camera, to_screen(plane, view), lens.magnification(camera.z) * view.width / 2};
}

} // namespace sundrift::render
