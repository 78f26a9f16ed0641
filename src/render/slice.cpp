#include "slice.hpp"

#include "sundrift/core/ramps.hpp"

namespace sundrift::render {
namespace {

constexpr double lean_share = 0.3; // of its lean that an upright grain follows, to cover a wall's top

/// Twice the triangle's area; negative where its corners run anticlockwise on the screen, as ground's do.
double winding(const Point& a, const Point& b, const Point& c) {
    const Vec2 first = Vec2{b} - Vec2{a};
    const Vec2 second = Vec2{c} - Vec2{a};
    return first.x * second.y - first.y * second.x;
}

/// The triangle of a polygon's first corner and two more.
Polygon triangle_of(const Polygon& whole, std::size_t second, std::size_t third) {
    const std::array<std::size_t, 4> kept{0, second, third, third};
    Polygon triangle = whole;
    triangle.smooth = SmoothEdges::none;
    for (std::size_t corner = 0; corner < kept.size(); ++corner) {
        triangle.corners[corner] = whole.corners[kept[corner]];
        triangle.grain.uv[corner] = whole.grain.uv[kept[corner]];
        triangle.grain.nearness[corner] = whole.grain.nearness[kept[corner]];
    }
    return triangle;
}

} // namespace

Slice::Slice(const FrameContext& frame, const ThemeArt& art, const Cut& near, const Cut& far)
    : frame_(frame), art_(art), near_(near), far_(far), near_air_(air_of(frame.air, near)),
      far_air_(air_of(frame.air, far)) {}

Slice::CutAir Slice::air_of(const Air& air, const Cut& cut) {
    const Air there = air.under(cut.cover);
    return {there.light, there.haze_at(cut.depth())};
}

float Slice::within(double from, double to) const {
    return static_cast<float>(smooth_ramp(to, from, far_.ahead));
}

Colour Slice::shown(const Colour& colour, const CutAir& there, const Finish& finish) const {
    const float haze = there.haze * finish.haze;
    if (finish.lighting == Lighting::glowing) {
        return colour.faded(presence_ * (1 - haze));
    }
    Colour own = mix(veil_.with_alpha(colour.a), colour, presence_);
    if (finish.lighting == Lighting::lit) {
        own = lit_by(there.light, own);
    }
    return mix(own, air().haze.colour.with_alpha(colour.a), haze);
}

void Slice::line(Point from, Point to, double width, Colour colour) const {
    const float length = glm::distance(from, to);
    if (length == 0) {
        return;
    }
    const Point normal = Point{from.y - to.y, to.x - from.x} / length;
    const Point near_side = normal * static_cast<float>(width * near_.centre.scale / 2);
    const Point far_side = normal * static_cast<float>(width * far_.centre.scale / 2);
    const std::array<Point, 4> points{from - near_side, from + near_side, to + far_side, to - far_side};
    if (frame_.shows(bounds_of(points))) {
        frame_.list.emplace_back(two_tone(points, shown(colour, near_air_, {}), shown(colour, far_air_, {})));
    }
}

Slice Slice::veiled(Colour ground, float presence) const {
    Slice slice = *this;
    slice.veil_ = ground;
    slice.presence_ = presence;
    return slice;
}

void Slice::verge(track::Side side, double from, double to, Colour inner, Colour outer,
                  const Finish& finish) const {
    ribbon(
        [&](const Cut& cut) {
            return outwards(side, cut.half_width, {from, 0, inner}, {to, 0, outer});
        },
        finish);
}

Grain Slice::grain_for(const Across& near, const Across& far, const Finish& finish) const {
    const track::GroundGrain& grain = theme().grain(*finish.grain);
    // The texture repeats a whole number of times along the road, so that it meets itself at a lap line.
    const double repeats_per_metre = std::round(near_.road->length / grain.size.y) / near_.road->length;
    const double first_repeat = std::floor(near_.distance * repeats_per_metre);
    const double drifted = std::fmod(grain.drift * time(), grain.size.x) * sign_of(near.from.offset);
    const double flowed = fraction_of(-grain.flow * time() * repeats_per_metre);
    const auto uv = [&](const Cut& cut, const Mark& mark) {
        const double across = finish.upright ? mark.height + lean_share * std::abs(mark.offset) : mark.offset;
        return glm::vec2{(across + drifted) / grain.size.x,
                         cut.distance * repeats_per_metre - first_repeat + flowed};
    };
    const auto nearness = static_cast<float>(near_.depth() / far_.depth());
    return {&art_.grain(*finish.grain),
            grain.strength * finish.grain_share * (1 - near_air_.haze * finish.haze),
            {uv(near_, near.from), uv(near_, near.to), uv(far_, far.to), uv(far_, far.from)},
            {1, 1, nearness, nearness}};
}

bool Slice::paint(const Across& near, const Across& far, const Finish& finish) const {
    const std::array<Point, 4> points{
        near_.at(near.from.offset, near.from.height), near_.at(near.to.offset, near.to.height),
        far_.at(far.to.offset, far.to.height), far_.at(far.from.offset, far.from.height)};
    // One that falls between two rows is still listed, for a smaller picture has its rows elsewhere.
    if (!frame_.shows(bounds_of(points))) {
        return false;
    }
    const bool first_faces = winding(points[0], points[1], points[2]) < 0;
    const bool second_faces = winding(points[0], points[2], points[3]) < 0;
    if (finish.one_sided && !first_faces && !second_faces) {
        return false;
    }

    Polygon polygon{{{{points[0], shown(near.from.colour, near_air_, finish)},
                      {points[1], shown(near.to.colour, near_air_, finish)},
                      {points[2], shown(far.to.colour, far_air_, finish)},
                      {points[3], shown(far.from.colour, far_air_, finish)}}},
                    finish.smooth ? SmoothEdges::second_and_fourth : SmoothEdges::none,
                    finish.lighting == Lighting::glowing ? Blend::add : Blend::over};
    if (finish.grain) {
        polygon.grain = grain_for(near, far, finish);
    }

    // Sloping ground seen nearly edge on can twist, and is then no longer convex.
    const bool convex = first_faces && second_faces && winding(points[1], points[2], points[3]) < 0 &&
                        winding(points[1], points[3], points[0]) < 0;
    if (convex || finish.smooth) {
        frame_.list.emplace_back(polygon);
    } else {
        frame_.list.emplace_back(triangle_of(polygon, 1, 2));
        frame_.list.emplace_back(triangle_of(polygon, 2, 3));
    }
    return true;
}

} // namespace sundrift::render
