#include "barrier_painter.hpp"

namespace sundrift::render {
namespace {

using track::Side;

constexpr double detail_range = 170; // of posts and shadows
constexpr float panel_darkening = 0.08F;
constexpr float shadow_share = 0.6F;
constexpr float post_foot_light = 0.7F;

/// Null where a side has none.
const track::Barrier* barrier_of(const Slice& slice, Side side) {
    const std::optional<track::Barrier>& barrier =
        slice.near().road->district_at(slice.near().distance).nearest().flanks[side].barrier;
    return barrier ? &*barrier : nullptr;
}

double offset_of(const Cut& cut, Side side) {
    return sign_of(side) * cut.road->boundary(cut.distance, side);
}

/// At the near cut, so that the faces on both sides of it are painted over it.
void paint_post(const FrameContext& frame, const Slice& slice, Side side, const track::Barrier& barrier) {
    const Cut& cut = slice.near();
    const float opacity = cut.opacity_within(detail_range);
    // The first cut travels with the camera.
    if (opacity == 0 || cut.ahead == 0 || barrier.post_width == 0) {
        return;
    }
    const double inner = offset_of(cut, side);
    const double outer = inner + sign_of(side) * barrier.post_width;
    const Colour top = slice.hazed(barrier.post_colour).with_alpha(opacity);
    const Colour foot = slice.hazed(barrier.post_colour.scaled(post_foot_light)).with_alpha(opacity);
    frame.list.emplace_back(Polygon{{{{cut.at(inner), foot},
                                      {cut.at(outer), foot},
                                      {cut.at(outer, barrier.post_height), top},
                                      {cut.at(inner, barrier.post_height), top}}}});
}

void paint_stripe(const Slice& slice, Side side, const track::BarrierStripe& stripe, float opacity) {
    // Alternate lengths differ a little, which shows a plain wall's speed.
    const float light = slice.odd() ? 1 - panel_darkening * slice.within(0, detail_range) : 1;
    const auto face = [&](const Cut& cut) {
        const double offset = offset_of(cut, side);
        return Across{{offset, stripe.bottom, stripe.lower.scaled(light).faded(opacity)},
                      {offset, stripe.top, stripe.upper.scaled(light).faded(opacity)}};
    };
    slice.ribbon(face, {.one_sided = false});
}

void paint_face(const Slice& slice, Side side, const track::Barrier& barrier) {
    // The whole face goes under its stripes, so nothing shows between them. Far off it is all there is.
    const track::BarrierStripe& lowest = barrier.stripes.front();
    const track::BarrierStripe& highest = barrier.stripes.back();
    paint_stripe(slice, side, {lowest.bottom, highest.top, lowest.upper, highest.lower},
                 slice.far().opacity_within(barrier_range));
    const float detail = slice.far().opacity_within(detail_range);
    for (std::size_t stripe = 0; stripe < barrier.stripes.size() && detail > 0; ++stripe) {
        paint_stripe(slice, side, barrier.stripes[stripe], detail);
    }
}

} // namespace

void paint_barriers(const FrameContext& frame, const Slice& slice) {
    for (const Side side : track::both_sides) {
        const track::Barrier* barrier = barrier_of(slice, side);
        if (barrier == nullptr) {
            continue;
        }
        const double near = offset_of(slice.near(), side);
        const double far = offset_of(slice.far(), side);
        const double top = std::max(barrier->stripes.back().top, barrier->post_height);
        const Box box = bounds_of({slice.near().at(near), slice.near().at(near, top), slice.far().at(far),
                                   slice.far().at(far, top)});
        frame.behind(slice.far().crest, box, [&] {
            paint_post(frame, slice, side, *barrier);
            paint_face(slice, side, *barrier);
        });
    }
}

void paint_barrier_shadows(const Slice& slice) {
    const track::Shadows& shadows = slice.air().shadows;
    const Colour shade =
        shadows.colour.with_alpha(shadows.opacity * shadow_share * slice.far().opacity_within(detail_range));
    for (const Side side : track::both_sides) {
        const track::Barrier* barrier = shade.a > 0 ? barrier_of(slice, side) : nullptr;
        if (barrier == nullptr) {
            continue;
        }
        const double foot = barrier->stripes.front().bottom * shadows.cast.x;
        const double top = barrier->stripes.back().top * shadows.cast.x;
        slice.ribbon([&](const Cut& cut) {
            const double offset = offset_of(cut, side);
            return Across{{offset + std::min(foot, top), 0, shade}, {offset + std::max(foot, top), 0, shade}};
        });
    }
}

} // namespace sundrift::render
