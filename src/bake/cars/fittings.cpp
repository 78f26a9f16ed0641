#include "cars/fittings.hpp"

#include "cars/materials.hpp"
#include "lettering/text_shape.hpp"
#include "mesh/shapes.hpp"
#include "sundrift/core/ramps.hpp"

#include <cmath>

namespace sundrift::bake {
namespace {

/// A bowl whose mouth is at `centre`, and whose closed end lies `depth` further along z.
Mesh lamp_shell(glm::vec3 centre, float radius, float depth) {
    return lathe(centre,
                 {{radius, 0}, {1.2F * radius, 0.08F * depth}, {1.05F * radius, 0.6F * depth}, {0, depth}},
                 stuff::chrome, Axis::z);
}

} // namespace

Mesh number_plate(std::string_view text, glm::vec3 centre, const Rgb& colour) {
    constexpr glm::vec3 half_size{0.2F, 0.066F, 0.005F};
    constexpr float capital_height = 0.088F;
    constexpr Material ink{.colour = hex(0x161c48), .emission = 0.5F};

    Mesh plate = box(centre, half_size, {colour, 0, 0.55F});
    plate.add(box(centre + glm::vec3{0, 0, 0.018F}, half_size + 0.011F, stuff::soot));
    const TextShape shape = shape_text(text, {.weight = 1.8F, .slant = 0, .spacing = 1.3F});
    const auto on_plate = [&](glm::vec2 point) {
        return centre + glm::vec3{(point - glm::vec2{shape.width / 2, 0.5F}) * capital_height, -0.007F};
    };
    for (const ConvexPolygon& piece : shape.pieces) {
        for (std::size_t i = 2; i < piece.size(); ++i) {
            plate.add_triangle(on_plate(piece[0]), on_plate(piece[i - 1]), on_plate(piece[i]), ink);
        }
    }
    return plate;
}

Mesh exhaust(glm::vec3 tip, float radius) {
    constexpr Material bright_edge{.colour = hex(0xdce0ec), .gloss = 0.7F, .emission = 0.4F};
    const float bore = radius - 0.012F;
    Mesh pipe = lathe(tip, {{radius, 0.3F}, {radius, 0.01F}}, stuff::steel, Axis::z);
    pipe.add(lathe(tip, {{radius, 0.01F}, {radius - 0.004F, 0}, {bore, 0.004F}}, bright_edge, Axis::z));
    pipe.add(lathe(tip, {{bore, 0.004F}, {bore - 0.004F, 0.025F}, {0, 0.025F}}, stuff::soot, Axis::z));
    return pipe;
}

Mesh door_mirror(glm::vec3 foot, const Material& housing) {
    const glm::vec3 centre = foot + glm::vec3{0.15F, 0.12F, -0.06F};
    const auto sky_and_road = [centre](SurfacePoint& point) {
        point.material.colour = point.position.y > centre.y - 0.008F ? hex(0xa0ccf4) : hex(0x50586c);
    };
    Mesh mirror =
        ellipsoid(centre - glm::vec3{0, 0, 0.046F}, {0.086F, 0.038F, 0.018F}, {.emission = 0.85F}, 0.55F, 6);
    mirror.decorate(sky_and_road);
    mirror.add(ellipsoid(centre, {0.105F, 0.054F, 0.058F}, housing, 0.65F, 8));
    mirror.add(rod({foot - glm::vec3{0.02F, 0.02F, 0}, centre - glm::vec3{0.04F, 0.02F, -0.01F}}, 0.017F,
                   stuff::plastic));
    return mirror;
}

Mesh diffuser(const Shell& shell, float half_width, float y) {
    constexpr float depth = 0.07F;
    const float tail = shell.on_tail(0, y + depth).z - 0.04F;
    const auto edge = [&](float across, float rise, float forward) {
        return glm::vec3{across * half_width, y + rise * depth, tail + forward};
    };
    Mesh half = rod({edge(0, 0, 0), edge(0.5F, 0, 0.01F), edge(0.88F, 0.12F, 0.04F), edge(1, 1.1F, 0.1F)},
                    0.015F, {hex(0x3c3e4c), 0.9F});
    half.add_quad(edge(0, 0, 0.01F), edge(0.88F, 0.05F, 0.05F), edge(0.88F, 0, 0.5F), edge(0, 0, 0.5F),
                  stuff::soot);
    half.add_quad(edge(0.88F, 0.05F, 0.05F), edge(1, 1.1F, 0.1F), edge(0.9F, 1.1F, 0.5F),
                  edge(0.88F, 0, 0.5F), stuff::soot);
    for (const float across : {0.12F, 0.36F}) {
        half.add(box(edge(across, 0.5F, 0.2F), {0.008F, depth / 2, 0.19F}, {hex(0x4c4c5c), 0.3F, 0.2F}));
    }
    return half.paired();
}

Mesh bumper(const Shell& shell, float half_width, float y, const Material& material) {
    constexpr float radius = 0.05F;
    constexpr float stand_off = 0.025F;
    std::vector<glm::vec3> path;
    for (const float across : {-0.97F, -0.85F, -0.6F, -0.3F, 0.0F, 0.3F, 0.6F, 0.85F, 0.97F}) {
        path.push_back(shell.on_tail(across * half_width, y) - glm::vec3{0, 0, stand_off});
    }
    const glm::vec3 end{half_width, y, path.back().z + 0.24F};
    path.push_back(end);
    path.insert(path.begin(), {-end.x, end.y, end.z});
    const auto round_ended = [](float, float v) {
        return radius * signed_power(std::sin(v * half_turn), 0.14F);
    };
    return tube(path, round_ended, material, {16, 70});
}

Mesh aerofoil(const Aerofoil& blade, const Material& material) {
    constexpr float rake = 0.16F;
    const auto surface = [&](float u, float v) {
        const float across = -std::cos(v * half_turn);
        const float squared = across * across;
        const float fullness = std::sqrt(std::max(0.0F, 1 - std::pow(squared, 7.0F)));
        const float chord = signed_power(std::cos(u * full_turn), 0.6F) * blade.half_size.z * fullness;
        const float thickness = signed_power(std::sin(u * full_turn), 0.7F) * blade.half_size.y * fullness;
        return blade.centre + glm::vec3{across * blade.half_size.x,
                                        thickness - rake * chord - blade.droop * squared * squared,
                                        chord + blade.sweep * squared * (0.4F + 0.6F * squared * squared)};
    };
    return grid({28, 56}, surface, material);
}

Mesh wing_mounts(const Aerofoil& blade, float pylon_x, float foot, const Material& pylon) {
    constexpr float rake = 0.45F;
    const glm::vec3 top = blade.centre;
    Mesh half = ellipsoid({pylon_x, (top.y + foot) / 2, top.z},
                          {0.022F, (top.y - foot) / 2, 0.45F * blade.half_size.z}, pylon, 0.3F, 8);
    half.deform([&](const glm::vec3& point) { return point + glm::vec3{0, 0, rake * (top.y - point.y)}; });
    half.add(ellipsoid(top + glm::vec3{blade.half_size.x - 0.01F, -0.015F, blade.sweep + 0.02F},
                       {0.016F, 0.09F, 1.15F * blade.half_size.z}, stuff::paint, 0.35F, 8));
    Mesh whole =
        high_brake_lamp(top + glm::vec3{0, 0.16F * blade.half_size.z - 0.008F, -blade.half_size.z}, 0.24F);
    whole.add_pair(half);
    return whole;
}

Mesh lamp_pod(glm::vec3 centre, float radius, Lens lens) {
    Mesh pod = ellipsoid(centre, {radius, radius, 0.4F * radius}, {}, 1, 8);
    pod.decorate([=](SurfacePoint& point) { draw_lamp(point, disc(from_behind(centre), radius), lens); });
    pod.add(lamp_shell(centre, radius, 4 * radius));
    return pod;
}

Mesh spot_lamp(glm::vec3 centre, float radius) {
    Mesh pod = ellipsoid(centre, {radius, radius, 0.25F * radius}, {}, 1, 8);
    pod.decorate([=](SurfacePoint& point) { draw_headlamp(point, disc(from_behind(centre), radius)); });
    pod.add(lamp_shell(centre, radius, -2.4F * radius));
    return pod;
}

Mesh mud_flap(const Axle& axle, float top, const Rgb& colour) {
    constexpr float hem = 0.21F;   // above the road
    constexpr float trail = 0.07F; // behind where it hangs from
    const auto sheet = [&](float u, float v) {
        return glm::vec3{axle.half_track - u * (axle.tyre_width + 0.03F), lerp(top, hem, v),
                         axle.z - axle.radius - 0.06F - trail * v * v};
    };
    const auto white_hem = [](SurfacePoint& point) {
        if (std::abs(point.uv.y - 0.8F) < 0.06F) {
            point.material.colour = Rgb{0.95F};
        }
    };
    return grid({1, 6}, sheet, {colour, 0.2F, 0.45F}).decorate(white_hem);
}

Mesh high_brake_lamp(glm::vec3 centre, float half_width) {
    constexpr Material lens{.colour = hex(0xb01018), .emission = 0.8F, .glow = hex(0xff6040)};
    return ellipsoid(centre, {half_width, 0.011F, 0.018F}, lens, 0.3F, 6);
}

} // namespace sundrift::bake
