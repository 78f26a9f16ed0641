#include "mesh/shapes.hpp"

#include "mesh/curves.hpp"
#include "sundrift/core/ramps.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace sundrift::bake {
namespace {

/// Points nearer than this are one point, m.
constexpr float weld_distance = 2e-5F;

bool coincide(const glm::vec3& a, const glm::vec3& b) {
    return glm::distance(a, b) < weld_distance;
}

/// The points of a grid, from which its normals are found.
class Sheet {
public:
    Sheet(Steps steps, const std::function<glm::vec3(float, float)>& surface) : steps_(steps) {
        if (steps.u < 1 || steps.v < 1) {
            throw std::invalid_argument("a grid needs a cell or more each way");
        }
        for (int row = 0; row <= steps.v; ++row) {
            for (int column = 0; column <= steps.u; ++column) {
                const glm::vec2 uv = glm::vec2{column, row} / glm::vec2{steps.u, steps.v};
                vertices_.push_back({surface(uv.x, uv.y), {}, uv});
            }
        }
        for (int row = 0; row <= steps.v; ++row) {
            for (int column = 0; column <= steps.u; ++column) {
                vertices_[index(column, row)].normal = normal(column, row);
            }
        }
    }

    const Vertex& vertex(int column, int row) const { return vertices_[index(column, row)]; }

    Mesh mesh(const Material& material) const {
        Mesh cells;
        for (int row = 0; row < steps_.v; ++row) {
            for (int column = 0; column < steps_.u; ++column) {
                const Vertex& first = vertex(column, row);
                const Vertex& opposite = vertex(column + 1, row + 1);
                cells.add_triangle({first, vertex(column + 1, row), opposite}, material);
                cells.add_triangle({first, opposite, vertex(column, row + 1)}, material);
            }
        }
        return cells;
    }

    /// Fits `v` into a part of its range.
    void narrow_v(float from, float to) {
        for (Vertex& corner : vertices_) {
            corner.uv.y = from + (to - from) * corner.uv.y;
        }
    }

private:
    std::size_t index(int column, int row) const {
        const int place = std::clamp(row, 0, steps_.v) * (steps_.u + 1) + std::clamp(column, 0, steps_.u);
        return static_cast<std::size_t>(place);
    }

    const glm::vec3& at(int column, int row) const { return vertex(column, row).position; }

    glm::vec3 along_u(int column, int row) const {
        const bool on_seam = column % steps_.u == 0 && coincide(at(0, row), at(steps_.u, row));
        return on_seam ? at(1, row) - at(steps_.u - 1, row) : at(column + 1, row) - at(column - 1, row);
    }

    glm::vec3 along_v(int column, int row) const {
        const bool on_seam = row % steps_.v == 0 && coincide(at(column, 0), at(column, steps_.v));
        return on_seam ? at(column, 1) - at(column, steps_.v - 1) : at(column, row + 1) - at(column, row - 1);
    }

    /// Where a line of the grid has shrunk to a point, its neighbour gives the direction.
    glm::vec3 normal(int column, int row) const {
        glm::vec3 across = along_u(column, row);
        if (coincide(across, {})) {
            across = along_u(column, row == 0 ? 1 : row - 1);
        }
        glm::vec3 onward = along_v(column, row);
        if (coincide(onward, {})) {
            onward = along_v(column == 0 ? 1 : column - 1, row);
        }
        return unit(glm::cross(across, onward));
    }

    Steps steps_;
    std::vector<Vertex> vertices_;
};

/// The axis that a path is never close to following, from which a tube's rings can be oriented.
glm::vec3 axis_across(const std::vector<glm::vec3>& path) {
    glm::vec3 alignment{0.0F};
    for (std::size_t i = 1; i < path.size(); ++i) {
        alignment = glm::max(alignment, glm::abs(unit(path[i] - path[i - 1])));
    }
    if (alignment.z <= std::min(alignment.x, alignment.y)) {
        return {0, 0, 1};
    }
    return alignment.x <= alignment.y ? glm::vec3{1, 0, 0} : glm::vec3{0, 1, 0};
}

glm::vec3 spun(glm::vec2 outline_point, float angle, Axis axis) {
    const float cosine = outline_point.x * std::cos(angle);
    const float sine = outline_point.x * std::sin(angle);
    if (axis == Axis::x) {
        return {outline_point.y, cosine, sine};
    }
    return axis == Axis::y ? glm::vec3{cosine, outline_point.y, sine}
                           : glm::vec3{cosine, sine, outline_point.y};
}

} // namespace

Mesh grid(Steps steps, const std::function<glm::vec3(float u, float v)>& surface, const Material& material) {
    return Sheet{steps, surface}.mesh(material);
}

Mesh box(glm::vec3 centre, glm::vec3 half_size, const Material& material) {
    Mesh faces;
    for (int axis = 0; axis < 3; ++axis) {
        glm::vec3 out{0.0F};
        glm::vec3 across{0.0F};
        glm::vec3 up{0.0F};
        out[axis] = half_size[axis];
        across[(axis + 1) % 3] = half_size[(axis + 1) % 3];
        up[(axis + 2) % 3] = half_size[(axis + 2) % 3];
        for (const glm::vec3& middle : {centre - out, centre + out}) {
            faces.add_quad(middle - across - up, middle + across - up, middle + across + up,
                           middle - across + up, material);
        }
    }
    return faces;
}

Mesh ellipsoid(glm::vec3 centre, glm::vec3 radii, const Material& material, float roundness, int rings) {
    const auto surface = [&](float u, float v) {
        const float longitude = u * full_turn;
        const float latitude = (v - 0.5F) * half_turn;
        const float ring = signed_power(std::cos(latitude), roundness);
        return centre + radii * glm::vec3{signed_power(std::cos(longitude), roundness) * ring,
                                          signed_power(std::sin(latitude), roundness),
                                          signed_power(std::sin(longitude), roundness) * ring};
    };
    return grid({2 * rings, rings}, surface, material);
}

Mesh tube(const std::vector<glm::vec3>& path, const std::function<float(float u, float v)>& radius,
          const Material& material, Steps steps) {
    constexpr float probe = 0.005F;
    const glm::vec3 reference = axis_across(path);
    const auto surface = [&](float u, float v) {
        const glm::vec3 onward = unit(along_curve(path, v + probe) - along_curve(path, v - probe));
        const glm::vec3 across = unit(glm::cross(onward, reference));
        const float angle = u * full_turn;
        const glm::vec3 out = across * std::cos(angle) + glm::cross(onward, across) * std::sin(angle);
        return along_curve(path, v) + out * radius(u, v);
    };
    return grid(steps, surface, material);
}

Mesh rod(const std::vector<glm::vec3>& path, float radius, const Material& material) {
    const int spans = static_cast<int>(path.size()) - 1;
    const auto constant = [radius](float, float) { return radius; };
    return tube(path, constant, material, {8, spans == 1 ? 1 : 4 * spans});
}

Mesh tapered(const std::vector<glm::vec3>& path, float thick, float thin, const Material& material,
             Steps steps) {
    const auto radius = [=](float, float along) { return lerp(thick, thin, along); };
    return tube(path, radius, material, steps);
}

Mesh lathe(glm::vec3 centre, const std::vector<glm::vec2>& outline, const Material& material, Axis axis,
           int sides) {
    Mesh bands;
    const auto spans = static_cast<float>(outline.size()) - 1;
    for (std::size_t i = 1; i < outline.size(); ++i) {
        const auto surface = [&](float u, float v) {
            return centre + spun(glm::mix(outline[i - 1], outline[i], v), u * full_turn, axis);
        };
        Sheet band{{sides, 1}, surface};
        band.narrow_v(static_cast<float>(i - 1) / spans, static_cast<float>(i) / spans);
        bands.add(band.mesh(material));
    }
    return bands;
}

} // namespace sundrift::bake
