#include "wire_painter.hpp"

#include "sundrift/core/ramps.hpp"
#include "sundrift/track/districts.hpp"

namespace sundrift::render {
namespace {

using track::Side;
using track::Wire;

constexpr track::Spread wire_range{260, 1200};
constexpr double range_per_width = 4000;
constexpr std::size_t segments_per_hanger = 2;
constexpr double hanger_range = 500;
constexpr double hanger_share = 0.35; // of its cable's width
constexpr double bulb_range = 500;
constexpr double bulb_glare = 0.55; // m

/// A tower that stands astride the road grows with its width, and its cables with it.
double growth_at(const Cut& cut, const track::District& district) {
    for (const Side side : track::both_sides) {
        const std::optional<Wire>& wire = district.flanks[side].wire;
        const double span = wire && wire->post ? theme_of(*cut.road, district).prop(*wire->post).span : 0;
        if (span > 0) {
            return 2 * (cut.half_width + wire->out) / span;
        }
    }
    return 1;
}

/// One wire over one slice.
struct Length {
    const Slice& slice;
    Side side;
    const Wire& wire;
    const track::PostRow& posts;
    double height;

    /// `hanging` is 1 on the wire, and 0 on the ground beneath it.
    Point at(double distance, double hanging = 1) const {
        const double along = fraction_of(posts.place_of(distance));
        const double above = hanging * (height - 4 * wire.sag * along * (1 - along));
        const auto on = [&](const Cut& cut) {
            const double ground = slice.near().district->bridge ? 0 : cut.terrain[side].height_at(wire.out);
            return cut.at(sign_of(side) * (cut.edge[side] + wire.out),
                          ground + above * growth_at(cut, *slice.near().district));
        };
        const double share = ramp(slice.near().distance, slice.far().distance, distance);
        const double nearness =
            share * slice.far().depth() / lerp(slice.near().depth(), slice.far().depth(), share);
        return lerp(on(slice.near()), on(slice.far()), static_cast<float>(nearness));
    }
};

void paint_bulb(const Length& length, Colour colour) {
    const Cut& cut = length.slice.far();
    const FrameContext& frame = length.slice.frame();
    const Point centre = length.at(cut.distance);
    const float opacity = cut.opacity_within(bulb_range);
    const auto glare = [&](const Picture& picture, double radius, Colour tint) {
        const Box box = picture.box(centre, static_cast<float>(radius * cut.centre.scale));
        if (opacity > 0 && frame.shows(box)) {
            frame.list.emplace_back(
                Sprite{&picture.texture, box, {.tint = tint.faded(opacity), .blend = Blend::add}});
        }
    };
    glare(*frame.art.shapes.glow, bulb_glare + length.wire.width, colour);
    glare(*frame.art.shapes.disc, bulb_glare / 6, mix(colour, white, 0.5F));
}

void paint_length(const Length& length) {
    const Wire& wire = length.wire;
    const Cut& near = length.slice.near();
    const Cut& far = length.slice.far();
    const track::PostRow& posts = length.posts;
    const double width = wire.width * growth_at(near, *near.district);
    const double range = std::clamp(wire.width * range_per_width, wire_range.low, wire_range.high);
    const Colour colour = wire.colour.faded(far.opacity_within(range));
    const double post =
        std::min(posts.distance_of(static_cast<int>(std::ceil(posts.place_of(near.distance)))), far.distance);
    for (const track::Spread& part :
         {track::Spread{post, far.distance}, track::Spread{near.distance, post}}) {
        if (colour.a > 0 && part.high > part.low && posts.hangs_at((part.low + part.high) / 2)) {
            length.slice.line(length.at(part.low), length.at(part.high), width, colour);
        }
    }
    if (!posts.hangs_at(far.distance)) {
        return;
    }
    if (wire.hangers && far.segment % segments_per_hanger == 0 && far.ahead < hanger_range) {
        Slice(length.slice.frame(), length.slice.art(), far, far)
            .line(length.at(far.distance, 0), length.at(far.distance), width * hanger_share,
                  wire.colour.faded(far.opacity_within(hanger_range)));
    }
    if (wire.bulbs) {
        paint_bulb(length, *wire.bulbs);
    }
}

} // namespace

void paint_wires(const Slice& slice) {
    for (const Side side : track::both_sides) {
        if (const std::optional<Wire>& wire = slice.near().district->flanks[side].wire) {
            const track::PostRow posts(*slice.near().road, *slice.near().district, *wire,
                                       slice.near().distance);
            for (const double height : wire->heights) {
                paint_length({slice, side, *wire, posts, height});
            }
        }
    }
}

} // namespace sundrift::render
