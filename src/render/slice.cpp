#include "slice.hpp"

#include "sundrift/core/ramps.hpp"

namespace sundrift::render {
namespace {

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
    : frame_(frame), art_(art), near_(near), far_(far), near_haze_(frame.air.haze_at(near.depth())),
      far_haze_(frame.air.haze_at(far.depth())) {}

float Slice::within(double from, double to) const {
    return static_cast<float>(smooth_ramp(to, from, far_.ahead));
}

Colour Slice::hazed(const Colour& colour, float share) const {
    const Colour shown = mix(veil_.with_alpha(colour.a), colour, presence_);
    return mix(air().lit(shown), air().haze.colour.with_alpha(colour.a), share);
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
    const auto uv = [&](const Cut& cut, const Mark& mark) {
        return glm::vec2{(mark.offset + drifted) / grain.size.x,
                         cut.distance * repeats_per_metre - first_repeat};
    };
    const auto nearness = static_cast<float>(near_.depth() / far_.depth());
    return {&art_.grain(*finish.grain),
            grain.strength * finish.grain_share * (1 - near_haze_ * finish.haze),
            {uv(near_, near.from), uv(near_, near.to), uv(far_, far.to), uv(far_, far.from)},
            {1, 1, nearness, nearness}};
}

void Slice::paint(const Across& near, const Across& far, const Finish& finish) const {
    const std::array<Point, 4> points{
        near_.at(near.from.offset, near.from.height), near_.at(near.to.offset, near.to.height),
        far_.at(far.to.offset, far.to.height), far_.at(far.from.offset, far.from.height)};
    const Box box = bounds_of(points);
    const bool crosses_a_row = std::ceil(box.low.y - 0.5F) < std::ceil(box.high.y - 0.5F);
    if (!frame_.shows(box) || (!crosses_a_row && finish.one_sided)) {
        return;
    }
    const bool first_faces = winding(points[0], points[1], points[2]) < 0;
    const bool second_faces = winding(points[0], points[2], points[3]) < 0;
    if (finish.one_sided && !first_faces && !second_faces) {
        return;
    }

    const float near_share = near_haze_ * finish.haze;
    const float far_share = far_haze_ * finish.haze;
    Polygon polygon{{{{points[0], hazed(near.from.colour, near_share)},
                      {points[1], hazed(near.to.colour, near_share)},
                      {points[2], hazed(far.to.colour, far_share)},
                      {points[3], hazed(far.from.colour, far_share)}}},
                    finish.smooth ? SmoothEdges::second_and_fourth : SmoothEdges::none};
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
}

} // namespace sundrift::render
