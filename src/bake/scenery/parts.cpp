#include "scenery/parts.hpp"

#include <algorithm>
#include <cmath>

namespace sundrift::bake {

glm::vec3 level_direction(float bearing) {
    return {std::cos(bearing), 0, std::sin(bearing)};
}

Mesh block(glm::vec3 corner, glm::vec3 opposite, const Material& material) {
    return box((corner + opposite) / 2.0F, glm::abs(opposite - corner) / 2.0F, material);
}

Mesh bead(glm::vec3 centre, float radius, const Material& material) {
    return ellipsoid(centre, glm::vec3{radius}, material, 1, 4);
}

Mesh panel(const ConvexPolygon& outline, float z, const Material& material) {
    Mesh fan;
    for (std::size_t corner = 2; corner < outline.size(); ++corner) {
        fan.add_triangle({outline[0], z}, {outline[corner - 1], z}, {outline[corner], z}, material);
    }
    return fan;
}

ConvexPolygon rectangle(glm::vec2 corner, glm::vec2 opposite) {
    return {corner, {opposite.x, corner.y}, opposite, {corner.x, opposite.y}};
}

ConvexPolygon circle(glm::vec2 centre, float radius) {
    constexpr int sides = 40;
    ConvexPolygon outline;
    for (int side = 0; side < sides; ++side) {
        const float angle = full_turn * side / sides;
        outline.push_back(centre + glm::vec2{std::cos(angle), std::sin(angle)} * radius);
    }
    return outline;
}

Mesh lettering(std::string_view text, glm::vec3 centre, glm::vec2 room, const Material& material,
               const TextStyle& style) {
    const TextShape shape = shape_text(text, style);
    const glm::vec2 size{shape.width + style.slant, 1};
    const float scale = std::min(room.x / size.x, room.y);
    Mesh letters;
    for (const ConvexPolygon& piece : shape.pieces) {
        letters.add(panel(piece, 0, material), placed(centre - glm::vec3{size, 0} * (scale / 2), 0, scale));
    }
    return letters;
}

Mesh railing(glm::vec3 from, glm::vec3 to, float height, float post_spacing, const Material& material) {
    constexpr float post_radius = 0.028F;
    Mesh rails = rod({from + upward * height, to + upward * height}, 0.045F, material);
    rails.add(rod({from + upward * 0.12F, to + upward * 0.12F}, post_radius, material));
    const int gaps = std::max(1, static_cast<int>(glm::distance(from, to) / post_spacing));
    for (int post = 0; post <= gaps; ++post) {
        const glm::vec3 foot = lerp(from, to, static_cast<float>(post) / gaps);
        rails.add(rod({foot, foot + upward * height}, post_radius, material));
    }
    return rails;
}

Decal stripes(glm::vec2 bands, std::vector<Rgb> colours) {
    return [bands, colours = std::move(colours)](SurfacePoint& point) {
        const glm::ivec2 band{glm::clamp(point.uv, 0.0F, 0.9999F) * bands};
        point.material.colour = colours[static_cast<std::size_t>(band.x + band.y) % colours.size()];
    };
}

} // namespace sundrift::bake
