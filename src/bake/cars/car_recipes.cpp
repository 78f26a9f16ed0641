#include "cars/car_recipes.hpp"

#include "atlas/atlas_writer.hpp"
#include "cars/car_model.hpp"
#include "cars/ground_shadow.hpp"
#include "paint/bloom.hpp"
#include "paint/impostor.hpp"
#include "sundrift/core/units.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>

#include <algorithm>
#include <array>
#include <cmath>

#include <stdexcept>

namespace sundrift::bake {
namespace {

constexpr float eye_height = 2.6F; ///< m
constexpr int supersampling = 3;
constexpr OcclusionQuality occlusion_quality{40, 400};
constexpr float steer_per_yaw = 0.8F;
constexpr float most_steer = 0.3F; ///< radians

constexpr float bloom_radius = 0.06F; ///< m
constexpr float bloom_core = 0.8F;
constexpr float bloom_halo = 1.9F;

enum class Role {
    player,  ///< baked turning both ways, with its wheels steering
    rival,   ///< baked turning right only, for the game to mirror
    traffic, ///< likewise, and less finely, being larger and soon passed
};

struct Body {
    std::string_view name;
    CarModel (*model)();
    Role role;
};

constexpr std::array bodies{
    Body{"roadster", roadster, Role::player}, Body{"coupe", coupe, Role::rival},
    Body{"racer", racer, Role::rival},        Body{"wagon", wagon, Role::traffic},
    Body{"hatch", hatch, Role::traffic},      Body{"van", van, Role::traffic},
};

/// The views from one distance.
struct Row {
    float distance = 0; ///< from the eye to the car's centre, m
    float pixels_per_metre = 0;
    std::vector<int> yaws; ///< degrees
};

std::vector<int> both_ways(std::vector<int> yaws) {
    const std::vector<int> right(yaws.begin() + 1, yaws.end());
    for (const int yaw : right) {
        yaws.insert(yaws.begin(), -yaw);
    }
    return yaws;
}

std::vector<Row> rows_for(Role role) {
    // Steps widen where a degree moves the outline by fewer pixels: further off, and nearer to side-on.
    const std::vector<int> finest{0, 2, 4, 6, 8, 10, 12, 14, 16, 19, 22, 26, 30, 34, 38, 42};
    const std::vector<int> fine{0, 3, 6, 9, 12, 15, 18, 21, 24, 28, 32, 37, 42, 48};
    const std::vector<int> medium{0, 3, 6, 9, 13, 17, 21, 26, 32, 39, 48};
    const std::vector<int> far{0, 5, 10, 15, 20, 25, 32, 40, 50, 60};
    const std::vector<int> coarse{0, 8, 17, 28, 42};
    if (role == Role::player) {
        return {{8.6F, 190, both_ways(finest)},
                {11.5F, 95, both_ways(coarse)},
                {16, 70, both_ways(coarse)},
                {25, 48, both_ways(coarse)},
                {50, 26, both_ways(far)}};
    }
    if (role == Role::rival) {
        return {{8.6F, 125, fine}, {11.5F, 95, medium}, {16, 70, medium}, {25, 48, far}, {50, 26, far}};
    }
    return {{8.6F, 105, fine}, {11.5F, 85, medium}, {16, 64, medium}, {25, 44, far}, {50, 26, far}};
}

const Body& find_body(std::string_view name) {
    for (const Body& body : bodies) {
        if (body.name == name) {
            return body;
        }
    }
    throw std::invalid_argument(fmt::format("there is no car body called '{}'", name));
}

/// Rounds each channel to every third byte value, which is too fine to see and makes a smaller file.
Picture coarsened(Picture picture) {
    constexpr float levels = 85;
    for (glm::vec4& pixel : picture.pixels) {
        if (pixel.a > 0) {
            const glm::vec4 straight = glm::round(glm::vec4{Rgb{pixel} / pixel.a, pixel.a} * levels) / levels;
            pixel = {Rgb{straight} * straight.a, straight.a};
        }
    }
    return picture;
}

void add_view(AtlasWriter& atlas, const Mesh& mesh, const Occlusion& occlusion, const Row& row, float yaw) {
    const View view{.eye = {0, eye_height, -row.distance},
                    .yaw = yaw,
                    .pixels_per_metre = row.pixels_per_metre,
                    .supersampling = supersampling,
                    .margin = 2 * bloom_radius};
    const Impostor impostor = render_impostor(mesh, occlusion, view, car_light);
    const Picture glow = halved(impostor.glow);
    const EntryDetails details{.yaw = yaw, .pitch = std::atan(eye_height / row.distance)};
    atlas.add("body", coarsened(impostor.colour), details);
    atlas.add("paint", coarsened(impostor.paint), details);
    atlas.add("lamps", coarsened(bloomed(glow, bloom_radius * glow.pixels_per_unit, bloom_core, bloom_halo)),
              details);
}

} // namespace

std::vector<std::string> car_bodies() {
    std::vector<std::string> names;
    names.reserve(bodies.size());
    for (const Body& body : bodies) {
        names.emplace_back(body.name);
    }
    return names;
}

CarModel car_model(std::string_view body) {
    return find_body(body).model();
}

void bake_car(std::string_view body, const std::filesystem::path& assets) {
    const Role role = find_body(body).role;
    const CarModel car = car_model(body);
    Mesh mesh = on_wheels(car);
    const Occlusion occlusion{mesh, occlusion_quality};
    AtlasWriter atlas;
    for (const Row& row : rows_for(role)) {
        for (const int degrees : row.yaws) {
            const auto yaw = static_cast<float>(from_degrees(degrees));
            if (role == Role::player) {
                mesh = on_wheels(car, std::clamp(steer_per_yaw * yaw, -most_steer, most_steer));
            }
            add_view(atlas, mesh, occlusion, row, yaw);
        }
    }
    atlas.add("shadow", ground_shadow(car));
    atlas.write(assets, fmt::format("car-{}", body), ImageFormat::webp);
}

} // namespace sundrift::bake
