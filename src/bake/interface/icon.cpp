#include "interface/icon.hpp"

#include "atlas/atlas_writer.hpp"
#include "atlas/painting.hpp"
#include "atlas/png.hpp"
#include "interface/palm_silhouette.hpp"
#include "lettering/stencil.hpp"
#include "mesh/curves.hpp"
#include "paint/bloom.hpp"
#include "paint/impostor.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <array>
#include <cmath>

// A place runs from -1 to 1 each way, with y up. The icon is painted once, with hard edges, and then shrunk.
namespace sundrift::bake {
namespace {

constexpr std::string_view icon_folder = "icon";
constexpr std::array icon_sides{48, 64, 128, 256}; // pixels
constexpr int canvas_side = 1536;                  // which each of them divides

constexpr float tile_half_size = 0.94F;
constexpr float tile_corner_radius = 0.4F;
constexpr float horizon = -0.06F;
constexpr glm::vec2 sun_centre{0.1, 0.2};
constexpr float sun_radius = 0.57F;
constexpr Colour night = rgb(0x141236);

Colour sky(glm::vec2 place) {
    const Colour dusk = gradient(
        {{horizon, rgb(0xff4878)}, {0.28F, rgb(0xb82890)}, {0.62F, rgb(0x5020a0)}, {1, rgb(0x201868)}},
        place.y);
    const float glow = ramp(1.6F * sun_radius, sun_radius, glm::distance(place, sun_centre));
    return mix(dusk, rgb(0xff6860), 0.5F * glow * glow);
}

/// As in the logo, it is cut by gaps that widen towards the horizon.
Colour sun(glm::vec2 place) {
    constexpr float gap_spacing = 0.125F;
    constexpr float gaps_end = 0.46F; // above the horizon
    const float height = place.y - horizon;
    const bool in_gap = glm::fract(height / gap_spacing) > lerp(0.5F, 1.0F, height / gaps_end);
    const bool inside = glm::distance(place, sun_centre) < sun_radius;
    return gradient({{0, rgb(0xff9030)}, {0.35F, rgb(0xffd23c)}, {0.8F, rgb(0xfff9a8)}}, height)
        .with_alpha(inside && !in_gap ? 1 : 0);
}

/// The road bends into the sun between striped kerbs.
Colour ground(glm::vec2 place) {
    constexpr float near_half_width = 1.05F;
    constexpr float near_middle = 0.05F;
    constexpr float far_middle = 0.42F;
    constexpr float swing = 1.5F;      // to the left, on its way
    constexpr float kerb_width = 0.2F; // in half-widths of the road
    constexpr float stripes = 1.7F;    // to each unit of the logarithm of distance
    if (place.y >= horizon) {
        return night.with_alpha(0);
    }
    const float nearness = ramp(horizon, -1.0F, place.y);
    const float farness = 1 - nearness;
    const float middle = lerp(near_middle, far_middle, farness * farness) -
                         swing * std::sqrt(nearness) * farness * farness * farness;
    const float out = std::abs(place.x - middle) / (near_half_width * (nearness + 0.03F));
    const bool pale_stripe = glm::fract(stripes * std::log(nearness + 0.03F)) < 0.5F;
    if (out < 1) {
        return gradient(
            {{0, rgb(0xffe070)}, {0.12F, rgb(0xe87878)}, {0.36F, rgb(0x584090)}, {1, rgb(0x282058)}},
            nearness);
    }
    if (out < 1 + kerb_width) {
        return pale_stripe ? rgb(0xfff0e0) : rgb(0xff2f7c);
    }
    return gradient({{0, rgb(0x381878)}, {0.4F, night}}, nearness);
}

void paint_palm(Picture& canvas) {
    constexpr PixelSize stencil_size{512, 512};
    constexpr int coarseness = canvas_side / stencil_size.width;
    constexpr float boldness = 1; // pixels of the stencil
    std::vector<ConvexPolygon> shape;
    add_palm(shape, {62, 290}, {104, 128}, 104);
    const Stencil palm(stencil_size, shape);
    paint_over(canvas, [&](int x, int y) {
        return night.with_alpha(palm.coverage(x / coarseness, y / coarseness, boldness));
    });
}

void paint_car(Picture& canvas, const CarModel& car) {
    constexpr glm::vec2 foot{0.02, -0.58}; // of its centre
    constexpr float units_per_metre = 0.39F;
    constexpr float drift_angle = -0.24F;
    constexpr glm::vec2 shadow_radii{0.68, 0.24};
    constexpr Rgb paint = hex(0xff2030);
    paint_over(canvas, [&](int x, int y) {
        const glm::vec2 from_middle = place_of(canvas, x, y) - foot + glm::vec2{0, shadow_radii.y / 3};
        return night.with_alpha(0.85F * smooth_ramp(1.0F, 0.7F, glm::length(from_middle / shadow_radii)));
    });

    Mesh mesh = on_wheels(car);
    mesh.add(crew_mesh(car.crew.value(), Mood::thrilled, 0), car.centred());
    const View view{.eye = {0, 2.4F, -9},
                    .yaw = drift_angle,
                    .pixels_per_metre = units_per_metre * canvas.pixels_per_unit,
                    .supersampling = 1};
    const Impostor layers = render_impostor(mesh, view, car_light);
    const glm::ivec2 corner{canvas.origin + glm::vec2{foot.x, -foot.y} * canvas.pixels_per_unit -
                            layers.colour.origin};
    for (int y = 0; y < layers.colour.size.height; ++y) {
        for (int x = 0; x < layers.colour.size.width; ++x) {
            const Rgb added = paint * layers.paint.at(x, y).a + Rgb{layers.glow.at(x, y)};
            const glm::vec4 over = glm::min(layers.colour.at(x, y) + glm::vec4{added, 0}, 1.0F);
            glm::vec4& pixel = canvas.at(corner.x + x, corner.y + y);
            pixel = pixel * (1 - over.a) + over;
        }
    }
}

/// A pale rim keeps the tile apart from a dark desktop.
void cut_to_tile(Picture& canvas) {
    constexpr float rim_width = 0.022F;
    const auto beyond_edge = [&](int x, int y) {
        return rounded_box_distance(place_of(canvas, x, y), glm::vec2{tile_half_size}, tile_corner_radius);
    };
    paint_over(canvas, [&](int x, int y) {
        return rgb(0xffb8e0).with_alpha(beyond_edge(x, y) > -rim_width ? 0.25F : 0);
    });
    for (int y = 0; y < canvas_side; ++y) {
        for (int x = 0; x < canvas_side; ++x) {
            canvas.at(x, y) *= beyond_edge(x, y) < 0 ? 1 : 0;
        }
    }
}

Picture icon(const CarModel& car) {
    Picture canvas({canvas_side, canvas_side});
    canvas.pixels_per_unit = canvas_side / 2.0F;
    canvas.origin = glm::vec2{canvas.pixels_per_unit};
    for (const auto& layer : {sky, sun, ground}) {
        paint_over(canvas, [&](int x, int y) { return layer(place_of(canvas, x, y)); });
    }
    paint_palm(canvas);
    paint_car(canvas, car);
    cut_to_tile(canvas);
    return canvas;
}

Image shrunk_to(int side, const Picture& canvas) {
    AtlasWriter alone;
    alone.add("icon", shrunk(canvas, canvas_side / side), {.edges = Edges::whole});
    return alone.pack().image;
}

std::filesystem::path file_of(int side) {
    return std::filesystem::path(icon_folder) / fmt::format("sundrift-{}.png", side);
}

} // namespace

std::vector<std::filesystem::path> icon_files() {
    std::vector<std::filesystem::path> files(icon_sides.size());
    std::ranges::transform(icon_sides, files.begin(), file_of);
    return files;
}

void bake_icon(const CarModel& car, const std::filesystem::path& assets) {
    const Picture canvas = icon(car);
    std::filesystem::create_directories(assets / icon_folder);
    for (const int side : icon_sides) {
        write_png(assets / file_of(side), shrunk_to(side, canvas));
    }
}

} // namespace sundrift::bake
