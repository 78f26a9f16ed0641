#include "sundrift/render/rocket_icon.hpp"

namespace sundrift::render {
namespace {

/// Draws in the rocket's own terms: x is across it and y towards its nose, in half sides of the icon.
struct Pen {
    const Canvas& canvas;
    Point centre;
    float unit;

    Point at(Point own) const {
        constexpr Point ahead{0.7071F, -0.7071F};
        return centre + (Point{-ahead.y, ahead.x} * own.x + ahead * own.y) * unit;
    }

    /// A shape that is alike on both sides, from a half width and a place at each of its ends.
    void taper(Point from, Point to, Colour at_from, Colour at_to) const {
        canvas.polygon({{{at({-from.x, from.y}), at_from},
                         {at(from), at_from},
                         {at(to), at_to},
                         {at({-to.x, to.y}), at_to}}});
    }
};

void draw_trail(const Pen& pen, Guidance guidance, Colour colour) {
    switch (guidance) {
    case Guidance::direct:
        pen.taper({0.17F, -0.2F}, {0.12F, -1.2F}, colour, colour);
        pen.taper({0.08F, -0.2F}, {0.02F, -1.1F}, white.faded(colour.a), white.faded(colour.a));
        break;
    case Guidance::slerp:
        // Each ring is its place and its radius.
        for (const glm::vec3 ring :
             {glm::vec3{0, -0.36F, 0.17F}, {0.13F, -0.72F, 0.2F}, {0.5F, -0.9F, 0.17F}}) {
            pen.canvas.disc(pen.at(ring), ring.z * pen.unit, colour);
            pen.canvas.disc(pen.at(ring), ring.z * pen.unit * 0.45F, palette::navy.faded(colour.a));
        }
        break;
    case Guidance::relative: {
        constexpr std::array<Point, 5> turns{
            {{0, -0.2F}, {0.3F, -0.42F}, {-0.3F, -0.64F}, {0.3F, -0.88F}, {-0.1F, -1.1F}}};
        constexpr float width = 0.15F;
        for (std::size_t turn = 1; turn < turns.size(); ++turn) {
            pen.canvas.line(pen.at(turns[turn - 1]), pen.at(turns[turn]), width * pen.unit, colour);
            pen.canvas.disc(pen.at(turns[turn]), width / 2 * pen.unit, colour);
        }
        break;
    }
    }
}

/// `grown` fattens it, for an outline.
void draw_hull(const Pen& pen, float grown, Colour body, Colour trim) {
    const Point wider{grown, 0};
    const Point longer{0, grown};
    pen.taper(Point{0.5F, -0.2F} + 1.6F * wider - longer, Point{0.2F, 0.34F} + wider, trim, trim);
    pen.taper(Point{0.2F, -0.16F} + wider - longer, Point{0.25F, 0.72F} + wider, body, body);
    pen.taper(Point{0.25F, 0.7F} + wider, Point{0.17F, 0.96F} + wider, trim, trim);
    pen.taper(Point{0.175F, 0.94F} + wider, Point{0, 1.22F} + 1.8F * longer, trim, trim);
}

} // namespace

Colour colour_of(Guidance guidance) {
    constexpr std::array colours{rgb(0xff7820), rgb(0x28d8ff), rgb(0xa8ff30)};
    return colours[static_cast<std::size_t>(guidance)];
}

void draw_rocket_icon(const Canvas& canvas, Guidance guidance, Point centre, float size, float opacity) {
    constexpr float outline = 0.07F;
    const Pen pen{canvas, centre, size / 2 * 0.86F};
    const Colour colour = colour_of(guidance).faded(opacity);
    const Colour dark = palette::navy.faded(opacity);
    draw_trail(pen, guidance, colour);
    draw_hull(pen, outline, dark, dark);
    draw_hull(pen, 0, white.faded(opacity), colour);
    canvas.disc(pen.at({0, 0.42F}), 0.11F * pen.unit, dark);
}

} // namespace sundrift::render
