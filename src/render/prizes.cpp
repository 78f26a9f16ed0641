#include "emblem.hpp"
#include "metals.hpp"
#include "sundrift/core/ramps.hpp"
#include "sundrift/core/units.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace sundrift::render {
namespace {

Point towards(double angle) {
    return {std::sin(angle), -std::cos(angle)};
}

void draw_numeral(const Canvas& canvas, const Metal& metal, Point centre, float size) {
    const Point baseline = centre + Point{-0.11F, 0.5F} * size;
    const auto stamp = [&](Point shift, Colour colour) {
        draw_emblem(canvas, metal.numeral, baseline + shift * size, size, colour);
    };
    stamp({0.045F, 0.055F}, metal.bright);
    stamp({0, 0}, metal.dark.scaled(0.7F));
}

/// A star of light that comes and goes.
void draw_glint(const Canvas& canvas, Point at, float radius, double time) {
    constexpr double rate = 2.1; // rad/s
    const auto strength = static_cast<float>(ramp(0.55, 1.0, std::sin(rate * time)));
    if (strength > 0) {
        canvas.picture(*canvas.art().shapes.spark, at, radius * strength, {.blend = Blend::add});
    }
}

// Medals

/// A rim of `corners` facets, every other corner of which is drawn in to `notch` of the radius.
struct Rim {
    int corners = 0;
    float notch = 1;
    double turn = 0; ///< of a facet's width
};

void draw_rim(const Canvas& canvas, const Rim& rim, Point centre, float radius, const Metal& metal) {
    constexpr double light_from = -0.7; // radians, clockwise from above
    const auto angle_of = [&](int corner) { return 2 * pi * (corner + rim.turn) / rim.corners; };
    const auto place = [&](int corner) {
        return centre + towards(angle_of(corner)) * radius * (corner % 2 == 0 ? 1 : rim.notch);
    };
    for (int corner = 0; corner < rim.corners; ++corner) {
        const double tilt = rim.notch < 1 ? (corner % 2 == 0 ? -0.16 : 0.16) : 0;
        const double light = 0.55 + 0.3 * std::cos(angle_of(corner) - light_from) + tilt;
        const Colour colour = metal.lit(static_cast<float>(std::clamp(light, 0.0, 1.0)));
        // Each facet starts beyond the centre, so that it overlaps its neighbours and no seam shows.
        const Corner root{centre - towards(angle_of(corner) + pi / rim.corners) * radius * 0.4F, colour};
        canvas.polygon({{{place(corner), colour}, {place(corner + 1), colour}, root, root}});
    }
}

void draw_ribbon(const Canvas& canvas, Point centre, float radius) {
    for (const float side : {-1.0F, 1.0F}) {
        const auto band = [&](float half_width, Colour colour) {
            const Point top = centre + Point{0.62F * side, -2} * radius;
            const Point foot = centre + Point{0, -0.6F} * radius;
            const Point half{half_width * radius, 0};
            const Colour shaded = colour.scaled(side < 0 ? 0.55F : 0.75F);
            canvas.polygon(
                {{{top - half, colour}, {top + half, colour}, {foot + half, shaded}, {foot - half, shaded}}});
        };
        band(0.36F, side < 0 ? rgb(0x2878f0) : rgb(0xff4060));
        band(0.1F, white);
    }
}

// Trophies

/// The outline of a cup from its lip down: a radius and a height, in heights of the whole.
constexpr std::array<Point, 17> cup_profile{{
    {0.3F, 1},
    {0.305F, 0.975F},
    {0.275F, 0.955F},
    {0.275F, 0.84F},
    {0.26F, 0.74F},
    {0.225F, 0.65F},
    {0.17F, 0.575F},
    {0.1F, 0.52F},
    {0.05F, 0.485F},
    {0.04F, 0.44F},
    {0.075F, 0.41F},
    {0.075F, 0.39F},
    {0.038F, 0.36F},
    {0.045F, 0.29F},
    {0.09F, 0.24F},
    {0.17F, 0.21F},
    {0.18F, 0.17F},
}};

/// How polished metal mirrors a room, from its left edge to its right.
constexpr std::array sheen{0.25F, 0.55F, 0.72F, 1.0F, 0.78F, 0.52F, 0.44F, 0.28F, 0.12F, 0.3F, 0.55F};

void draw_lathed(const Canvas& canvas, const Metal& metal, Point foot, float height) {
    const float overlap = 0.8F / canvas.pixels_per_unit(); // hides the seams
    for (std::size_t row = 1; row < cup_profile.size(); ++row) {
        const auto corner = [&](std::size_t ring, std::size_t column) {
            const Point edge = cup_profile[ring];
            const Point slope = cup_profile[std::min(ring + 1, cup_profile.size() - 1)] -
                                cup_profile[std::max<std::size_t>(ring, 1) - 1];
            const float upturned = slope.x / glm::length(slope);
            const auto across =
                static_cast<float>(-std::cos(pi * static_cast<double>(column) / (sheen.size() - 1)));
            return Corner{foot + Point{across * edge.x, -edge.y} * height +
                              Point{0, ring == row ? overlap : 0},
                          metal.lit(std::clamp(sheen[column] + 0.25F * upturned, 0.0F, 1.0F))};
        };
        for (std::size_t column = 1; column < sheen.size(); ++column) {
            std::array corners{corner(row - 1, column - 1), corner(row - 1, column), corner(row, column),
                               corner(row, column - 1)};
            corners[0].at.x -= overlap;
            corners[3].at.x -= overlap;
            canvas.polygon(corners);
        }
    }
}

void draw_handles(const Canvas& canvas, const Metal& metal, Point foot, float height) {
    constexpr int beads = 48;
    constexpr std::array<Point, 4> bezier{{{0.25F, 0.88F}, {0.58F, 1.06F}, {0.5F, 0.66F}, {0.17F, 0.6F}}};
    for (const auto& [girth, light] :
         {std::pair{0.027F, 0.3F}, std::pair{0.018F, 0.58F}, std::pair{0.007F, 0.9F}}) {
        for (int bead = 0; bead <= beads; ++bead) {
            const float t = static_cast<float>(bead) / beads;
            const Point middle = lerp(bezier[1], bezier[2], t);
            const Point at = lerp(lerp(lerp(bezier[0], bezier[1], t), middle, t),
                                  lerp(middle, lerp(bezier[2], bezier[3], t), t), t);
            for (const float side : {-1.0F, 1.0F}) {
                canvas.disc(foot + (at * Point{side, -1} + Point{girth - 0.027F} * 0.3F) * height,
                            girth * height, metal.lit(light));
            }
        }
    }
}

} // namespace

void draw_medal(const Canvas& canvas, Medal medal, Point centre, float radius, double time) {
    const Metal metal = metal_of(medal);
    const Picture& disc = *canvas.art().shapes.disc;
    if (medal == Medal::none) {
        canvas.disc(centre, 0.9F * radius, metal.bright);
        canvas.picture(disc, centre, 0.78F * radius, {palette::navy, metal.dark, 0, 1});
        return;
    }
    draw_ribbon(canvas, centre, radius);
    if (medal == Medal::bronze) {
        canvas.picture(disc, centre, 0.9F * radius, {metal.lit(0.85F), metal.lit(0.2F), 0, 1});
    } else {
        const Rim rim = medal == Medal::silver ? Rim{8, 1, 0.5} : Rim{24, 0.78F, 0};
        draw_rim(canvas, rim, centre, radius * (medal == Medal::gold ? 1.08F : 1), metal);
    }
    canvas.picture(disc, centre, 0.73F * radius, {metal.lit(0.15F), metal.bright, 0, 1});
    canvas.picture(disc, centre, 0.66F * radius, {metal.lit(0.8F), metal.lit(0.45F), 0, 1});
    draw_numeral(canvas, metal, centre, 0.8F * radius);
    draw_glint(canvas, centre + Point{-0.55F, -0.55F} * radius, 0.7F * radius, time);
}

void draw_trophy(const Canvas& canvas, Medal metal, Point foot, float height, double time) {
    const Metal stuff = metal_of(metal);
    const auto block = [&](float half_width, float low, float high, Colour top, Colour bottom) {
        canvas.rectangle({foot + Point{-half_width, -high} * height, foot + Point{half_width, -low} * height},
                         top, bottom);
    };
    draw_handles(canvas, stuff, foot, height);
    draw_lathed(canvas, stuff, foot, height);
    block(0.21F, 0.03F, 0.172F, rgb(0x403878), rgb(0x201c48));
    block(0.25F, 0, 0.04F, rgb(0x50489c), rgb(0x282454));
    block(0.13F, 0.07F, 0.135F, stuff.lit(0.85F), stuff.lit(0.4F));
    if (metal != Medal::none) {
        draw_numeral(canvas, stuff, foot + Point{0, -0.79F * height}, 0.2F * height);
        draw_glint(canvas, foot + Point{-0.18F, -0.97F} * height, 0.22F * height, time);
    }
}

} // namespace sundrift::render
