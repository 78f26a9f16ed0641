#include "scenery/steelwork.hpp"

namespace sundrift::bake {
namespace {

/// From a member's axis to the corners of a section that is one unit wide, in order round it.
std::array<glm::vec3, 4> section_corners(glm::vec3 from, glm::vec3 to) {
    const glm::vec3 onward = unit(to - from);
    const glm::vec3 across =
        unit(glm::cross(onward, std::abs(onward.z) < 0.9F ? glm::vec3{0, 0, 1} : upward));
    const glm::vec3 back = glm::cross(onward, across);
    return {(across + back) / 2.0F, (across - back) / 2.0F, (-across - back) / 2.0F, (back - across) / 2.0F};
}

} // namespace

Mesh beam(glm::vec3 from, glm::vec3 to, float thickness, const Material& material) {
    const auto corners = section_corners(from, to);
    Mesh bar;
    for (std::size_t face = 0; face < corners.size(); ++face) {
        const glm::vec3 first = corners.at(face) * thickness;
        const glm::vec3 second = corners.at((face + 1) % corners.size()) * thickness;
        bar.add_quad(from + first, from + second, to + second, to + first, material);
        bar.add_triangle(from, from + first, from + second, material);
        bar.add_triangle(to, to + first, to + second, material);
    }
    return bar;
}

Mesh girder(glm::vec3 from, glm::vec3 to, glm::vec2 width, const Material& material) {
    const auto corners = section_corners(from, to);
    const float mean_width = (width.x + width.y) / 2;
    const float chord = 0.15F * mean_width;
    const int bays = std::max(1, static_cast<int>(glm::distance(from, to) / mean_width));
    const auto node = [&](int corner, int bay) {
        const float along = static_cast<float>(bay) / bays;
        return lerp(from, to, along) + corners.at(corner % 4) * lerp(width.x, width.y, along);
    };
    Mesh lattice;
    for (int corner = 0; corner < 4; ++corner) {
        lattice.add(beam(node(corner, 0), node(corner, bays), chord, material));
        for (int bay = 0; bay < bays; ++bay) {
            lattice.add(beam(node(corner + bay % 2, bay), node(corner + 1 - bay % 2, bay + 1), 0.6F * chord,
                             material));
        }
    }
    return lattice;
}

glm::vec3 along_cable(glm::vec3 from, glm::vec3 to, float sag, float along) {
    return lerp(from, to, along) - upward * (4 * sag * along * (1 - along));
}

Mesh cable(glm::vec3 from, glm::vec3 to, float sag, float radius, const Material& material) {
    constexpr int spans = 6;
    std::vector<glm::vec3> path;
    for (int point = 0; point <= spans; ++point) {
        path.push_back(along_cable(from, to, sag, static_cast<float>(point) / spans));
    }
    return rod(path, radius, material);
}

} // namespace sundrift::bake
