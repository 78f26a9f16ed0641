#include "cars/car_atlas.hpp"

#include "cars/ground_shadow.hpp"
#include "cars/holdout.hpp"
#include "paint/bloom.hpp"
#include "sundrift/core/units.hpp"

#include <glm/ext/matrix_transform.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace sundrift::bake {
namespace {

constexpr int supersampling = 3;
constexpr OcclusionQuality body_occlusion{40, 400};
constexpr OcclusionQuality part_occlusion{10, 128};
constexpr float full_lock = 0.36F; ///< radians
constexpr std::array beats{0, 1};

constexpr float bloom_radius = 0.06F; ///< m
constexpr float bloom_core = 0.8F;
constexpr float bloom_halo = 1.9F;

/// A wheel is baked alone, so its light stands in for the shade of its arch.
constexpr Light arch_light{.sun = Rgb{0.08F}, .sky = Rgb{0.5F}, .ground = Rgb{0.8F}, .rim = Rgb{0.0F}};

/// The crew look much the same from a few degrees further round, so they are baked in fewer views.
struct MoodLayer {
    const char* name;
    float least_step; ///< degrees
    int beats;
};

/// In the order of `Mood`.
constexpr std::array mood_layers{MoodLayer{"calm", 4, 2}, MoodLayer{"thrilled", 4, 1},
                                 MoodLayer{"shaken", 6, 1}, MoodLayer{"triumphant", 9, 2}};

/// One pose of something that moves, ready to be laid over the body.
struct Part {
    Part(std::string layer, const Mesh& model, const glm::mat4& transform)
        : name(std::move(layer)), mesh(model.moved(transform)), occlusion(mesh, part_occlusion) {}

    std::string name;
    Mesh mesh;
    Occlusion occlusion;
};

/// Rounds alpha to a few levels, which are too fine to see and make a smaller file.
Picture coarsened(Picture picture) {
    constexpr float levels = 27;
    for (glm::vec4& pixel : picture.pixels) {
        if (pixel.a > 0) {
            pixel *= std::round(pixel.a * levels) / levels / pixel.a;
        }
    }
    return picture;
}

/// A layer that is only ever added may as well be opaque and dark where it is faint. WebP keeps alpha
/// exactly, at several times the cost of colour.
Picture opaque(Picture picture) {
    constexpr float faintest = 0.012F;
    for (glm::vec4& pixel : picture.pixels) {
        pixel = pixel.a > faintest ? glm::vec4{Rgb{pixel}, 1} : glm::vec4{0};
    }
    return picture;
}

std::vector<Part> wheel_parts(const CarModel& car, Wheels wheels) {
    std::vector<Part> parts;
    if (wheels == Wheels::still) {
        return parts;
    }
    for (const int beat : beats) {
        const Mesh front = wheel(car.front, beat);
        const auto steered = [&](float angle) { return car.centred() * placed(car.front.hub(), angle); };
        parts.emplace_back("rear-rim", rim(car.rear, beat), car.centred() * placed(car.rear.hub()));
        parts.emplace_back("wheel-ahead", front, steered(0));
        if (wheels == Wheels::steering) {
            parts.emplace_back("wheel-left", front, steered(-full_lock));
            parts.emplace_back("wheel-right", front, steered(full_lock));
        }
    }
    return parts;
}

/// The crew in one mood. For a view that the game mirrors, they have changed places.
struct CrewPoses {
    std::vector<Part> as_seated;
    std::vector<Part> swapped;
    float least_step = 0;
    float next_yaw = 0; ///< the least that is still to be baked, degrees
};

std::vector<CrewPoses> crew_poses(const CarModel& car, const ViewRow& row) {
    std::vector<CrewPoses> all;
    if (!car.crew) {
        return all;
    }
    for (const Mood mood : row.moods) {
        const MoodLayer& layer = mood_layers.at(static_cast<std::size_t>(mood));
        CrewPoses& poses = all.emplace_back();
        poses.least_step = layer.least_step;
        for (int beat = 0; beat < (row.wheels == Wheels::still ? 1 : layer.beats); ++beat) {
            const Mesh both = crew_mesh(*car.crew, mood, beat);
            poses.as_seated.emplace_back(layer.name, both, car.centred());
            poses.swapped.emplace_back(layer.name, both, glm::scale(car.centred(), {-1, 1, 1}));
        }
    }
    return all;
}

EntryDetails details_of(const View& view) {
    return {.yaw = view.yaw, .pitch = std::atan2(view.eye.y, -view.eye.z), .advance = view.eye.y};
}

void add_body(AtlasWriter& atlas, const Mesh& mesh, const Occlusion& occlusion, View view) {
    view.margin = 2 * bloom_radius;
    const Impostor impostor = render_impostor(mesh, occlusion, view, car_light);
    const Picture glow = halved(impostor.glow);
    atlas.add("body", coarsened(impostor.colour), details_of(view));
    atlas.add("paint", opaque(impostor.paint), details_of(view));
    atlas.add("lamps", opaque(bloomed(glow, bloom_radius * glow.pixels_per_unit, bloom_core, bloom_halo)),
              details_of(view));
}

void add_row(AtlasWriter& atlas, const CarModel& car, const Occlusion& occlusion, const ViewRow& row) {
    constexpr float head_on = 180;
    const Mesh mesh = on_wheels(car, row.wheels == Wheels::still ? NearWheel::fitted : NearWheel::withheld);
    const std::vector<Part> wheels = wheel_parts(car, row.wheels);
    std::vector<CrewPoses> crew = crew_poses(car, row);
    for (const float yaw : row.yaws) {
        const View view{.eye = {0, row.height, -row.distance},
                        .yaw = static_cast<float>(from_degrees(yaw)),
                        .pixels_per_metre = row.pixels_per_metre,
                        .supersampling = supersampling};
        add_body(atlas, mesh, occlusion, view);
        if (wheels.empty() && crew.empty()) {
            continue;
        }
        const Holdout holdout{mesh, view};
        const auto add_parts = [&](const std::vector<Part>& parts, const Light& light, float side) {
            EntryDetails details = details_of(view);
            details.yaw *= side;
            for (const Part& part : parts) {
                const Picture whole = render_impostor(part.mesh, part.occlusion, view, light).colour;
                atlas.add(part.name, coarsened(holdout.cut(whole, part.mesh)), details);
            }
        };
        add_parts(wheels, arch_light, 1);
        for (CrewPoses& poses : crew) {
            if (yaw >= poses.next_yaw) {
                poses.next_yaw = yaw + poses.least_step;
                add_parts(poses.as_seated, car_light, 1);
                if (yaw > 0 && yaw < head_on) {
                    add_parts(poses.swapped, car_light, -1);
                }
            }
        }
    }
}

/// An empty picture that tells the game where a point of the car is, by its direction and distance.
void add_mark(AtlasWriter& atlas, const std::string& name, const CarModel& car, glm::vec3 point) {
    point.z -= car.length / 2;
    atlas.add(name, Picture{},
              {.yaw = std::atan2(point.x, point.z),
               .pitch = std::atan2(point.y, std::hypot(point.x, point.z)),
               .advance = glm::length(point)});
}

} // namespace

AtlasWriter car_atlas(const CarModel& car, std::span<const ViewRow> rows) {
    const Mesh whole = on_wheels(car);
    const Occlusion occlusion{whole, body_occlusion};
    AtlasWriter atlas;
    for (const ViewRow& row : rows) {
        add_row(atlas, car, occlusion, row);
    }
    atlas.add("shadow", ground_shadow(car));
    add_mark(atlas, "corner", car, {car.width / 2, whole.bounds().high.y, car.length});
    add_mark(atlas, "tyre", car, car.rear.hub() * glm::vec3{1, 0, 1});
    add_mark(atlas, "indicator", car, car.indicator);
    for (const glm::vec3& tip : car.exhausts) {
        add_mark(atlas, "exhaust", car, tip);
    }
    if (car.crew) {
        add_mark(atlas, "seats", car, car.crew->neck * glm::vec3{0, 1, 1} - glm::vec3{0, 0.08F, 0.2F});
    }
    return atlas;
}

AtlasWriter car_atlas(const CarModel& car) {
    const glm::vec3 size{car.width, car.body.bounds().high.y, car.length};
    return car_atlas(car, view_rows(car.role, size));
}

} // namespace sundrift::bake
