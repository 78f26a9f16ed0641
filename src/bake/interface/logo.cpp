#include "interface/logo.hpp"

#include "atlas/painting.hpp"
#include "interface/palm_silhouette.hpp"
#include "lettering/stencil.hpp"

#include <glm/geometric.hpp>

#include <array>
#include <cmath>

// Lengths are pixels, and y is down.
namespace sundrift::bake {
namespace {

constexpr PixelSize logo_size{1500, 700};
constexpr float baseline = 570;
constexpr float capital_height = 196;
constexpr TextStyle title_style{.weight = 2.75F, .slant = 0.27F, .spacing = 0.8F, .stretch = 1.04F};
constexpr glm::vec2 sun_centre{750, 350};
constexpr float sun_radius = 318;
constexpr Colour navy = rgb(0x141236);

void paint_sun(Picture& picture) {
    constexpr float first_gap = 150;
    constexpr float gap_spacing = 38;
    constexpr float rim = 12;
    paint_over(picture, [](int x, int y) {
        const float beyond = glm::distance(glm::vec2(x, y), sun_centre) - sun_radius;
        const float down = y - (sun_centre.y - sun_radius);
        const Colour face = gradient(
            {{0, rgb(0xfff9a8)}, {110, rgb(0xffd23c)}, {230, rgb(0xff8a30)}, {350, rgb(0xff2f7c)}}, down);

        // The gaps widen towards the horizon.
        const float gap_index = std::round((y - first_gap) / gap_spacing);
        const float half_gap = gap_index < 0 ? -1 : 1.5F + 1.4F * gap_index;
        const float in_gap = ramp(0.5F, -0.5F, std::abs(y - first_gap - gap_index * gap_spacing) - half_gap);
        const Colour dusk = gradient({{100, rgb(0xf0507c)}, {340, rgb(0x5a2090)}}, down);

        const Colour colour = mix(mix(face, dusk, in_gap), navy, ramp(-0.5F, 0.5F, beyond));
        return colour.with_alpha(y < baseline ? ramp(rim + 0.5F, rim - 0.5F, beyond) : 0);
    });
}

void paint_palms(Picture& picture) {
    std::vector<ConvexPolygon> shape;
    add_palm(shape, {930, 420}, {1010, 128}, 165);
    add_palm(shape, {1010, 420}, {1135, 250}, 115);
    add_palm(shape, {545, 420}, {462, 205}, 135);
    const Stencil palms(logo_size, shape);
    paint_over(picture, [&](int x, int y) {
        return gradient({{60, rgb(0x3a1a70)}, {380, navy}}, y).with_alpha(palms.coverage(x, y, 0.6F));
    });
}

/// Three racing stripes under the name, each shorter than the one above.
void paint_stripes(Picture& picture) {
    constexpr std::array colours{rgb(0xffc828), rgb(0xff6a30), rgb(0xff2f7c)};
    constexpr float first_top = baseline + 44;
    constexpr float spacing = 22;
    constexpr float thickness = 13;
    std::vector<ConvexPolygon> shape;
    for (std::size_t index = 0; index < colours.size(); ++index) {
        const float top = first_top + spacing * index;
        const float left = 130 + 130.0F * index;
        const float right = 1330 - 130.0F * index;
        shape.push_back(
            {{left, top}, {right, top}, {right - 50, top + thickness}, {left + 50, top + thickness}});
    }
    const Stencil stripes(logo_size, shape);
    paint_over(picture, [&](int x, int y) { return navy.with_alpha(stripes.coverage(x, y, 9)); });
    paint_over(picture, [&](int x, int y) {
        const float row = std::clamp((y + 4 - first_top) / spacing, 0.0F, 2.0F);
        return colours.at(static_cast<std::size_t>(row)).with_alpha(stripes.coverage(x, y));
    });
}

/// Chrome mirrors the sky above a wavy horizon and the sunset below it.
Colour chrome(int x, int y) {
    const float down = (y - baseline) / capital_height + 1;
    const float horizon = 0.53F + 0.022F * std::sin(x * 0.021F) + 0.012F * std::sin(x * 0.057F + 1);
    const Colour sky = gradient({{0, rgb(0x1c58e0)}, {0.24F, rgb(0x58c8ff)}, {0.48F, white}}, down);
    const Colour land =
        gradient({{0, rgb(0x481468)}, {0.1F, rgb(0xd82880)}, {0.26F, rgb(0xff8a38)}, {0.42F, rgb(0xfff0a0)}},
                 down - horizon);
    const float streak = smooth_ramp(0.86F, 0.9F, std::sin((x + y * 0.75F) * 0.017F));
    return mix(mix(sky, land, ramp(-0.004F, 0.004F, down - horizon)), white, 0.2F * streak);
}

void paint_name(Picture& picture, const Stencil& name) {
    constexpr int depth = 18;
    constexpr float outline = 13;
    constexpr float bevel = 6.5F;
    const auto extruded = [&](int x, int y, float growth) {
        float coverage = 0;
        for (int step = 0; step <= depth; step += 2) {
            coverage = std::max(coverage, name.coverage(x - step / 2, y - step, growth));
        }
        return coverage;
    };
    paint_over(picture, [&](int x, int y) { return navy.with_alpha(extruded(x, y, outline)); });
    paint_over(picture, [&](int x, int y) {
        const Colour side =
            gradient({{baseline - capital_height, rgb(0x4830a8)}, {baseline, rgb(0xc02078)}}, y);
        return side.with_alpha(extruded(x, y, 2));
    });
    paint_over(picture, [&](int x, int y) { return navy.with_alpha(name.coverage(x, y, 4.5F)); });
    paint_over(picture, [&](int x, int y) {
        const float facing_light = glm::dot(name.outward(x, y), glm::vec2{-0.55F, -0.83F});
        const Colour edge =
            gradient({{-1, rgb(0xffb060)}, {-0.4F, rgb(0xff80b8)}, {0.1F, rgb(0xa8e8ff)}, {0.6F, white}},
                     facing_light);
        return mix(edge, chrome(x, y), name.coverage(x, y, -bevel)).with_alpha(name.coverage(x, y));
    });
}

void paint_glint(Picture& picture, glm::vec2 centre, float radius) {
    paint_over(picture, [&](int x, int y) {
        const glm::vec2 offset = glm::abs(glm::vec2(x, y) - centre) / radius;
        const float star = ramp(1.0F, 0.7F, std::sqrt(offset.x) + std::sqrt(offset.y));
        const float halo = ramp(0.55F, 0.0F, glm::length(offset));
        return white.with_alpha(star + 0.8F * halo * halo);
    });
}

} // namespace

Picture logo() {
    Picture picture(logo_size);
    picture.origin = glm::vec2(logo_size.width, logo_size.height) / 2.0F;
    picture.pixels_per_unit = logo_size.width;

    const TextShape name = shape_text("SUNDRIFT", title_style);
    const float width = (name.width + title_style.slant) * capital_height;
    const glm::vec2 start{(logo_size.width - width) / 2, baseline};

    paint_sun(picture);
    paint_palms(picture);
    paint_stripes(picture);
    paint_name(picture, Stencil(logo_size, in_pixels(name.pieces, start, capital_height)));
    paint_glint(picture, start + glm::vec2{0.42F, -0.98F} * capital_height, 85);
    paint_glint(picture, start + glm::vec2{width - 8, -0.97F * capital_height}, 56);
    return picture;
}

} // namespace sundrift::bake
