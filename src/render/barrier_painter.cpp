#include "barrier_painter.hpp"

namespace sundrift::render {
namespace {

using track::Side;

constexpr double detail_range = 170; // m, of posts and shadows
constexpr float panel_darkening = 0.08F;
constexpr float shadow_share = 0.6F;
constexpr float post_foot_light = 0.7F;

// A barrier's neon tube. Lengths are in metres.
constexpr double tube_radius = 0.05;
constexpr float tube_whiteness = 0.65F;
constexpr float tube_haze = 0.4F;
constexpr double halo_radius = 0.42;
constexpr float halo_strength = 0.8F;
constexpr double spill_width = 1.8;
constexpr float spill_strength = 0.3F;
constexpr double image_shift = 2.4; // m inwards for each metre of height, as seen from mid-road
constexpr double image_half_width = 0.9;

/// Null where a side has none.
const track::Barrier* barrier_of(const Slice& slice, Side side) {
    const std::optional<track::Barrier>& barrier = slice.near().district->flanks[side].barrier;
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
    const double height = barrier.post_height;
    frame.list.emplace_back(
        two_tone({cut.at(inner), cut.at(outer), cut.at(outer, height), cut.at(inner, height)}, foot, top));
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

/// A band of light that is brightest along its middle. `place` gives the mark at each of -1, 0 and 1 across
/// it.
template <class Place>
void paint_soft_band(const Slice& slice, Colour colour, Place place) {
    for (const double edge : {-1.0, 1.0}) {
        const auto half = [&](const Cut& cut) {
            const Vec2 middle = place(cut, 0.0);
            const Vec2 rim = place(cut, edge);
            return Across{{middle.x, middle.y, colour}, {rim.x, rim.y, colour.faded(0)}};
        };
        slice.ribbon(half, {.smooth = false, .one_sided = false, .lighting = Lighting::glowing});
    }
}

void paint_tube(const Slice& slice, Side side, const track::BarrierGlow& glow) {
    const float opacity = slice.far().opacity_within(barrier_range);
    paint_soft_band(slice, glow.colour.faded(halo_strength * opacity), [&](const Cut& cut, double across) {
        return Vec2{offset_of(cut, side), glow.height + across * halo_radius};
    });
    const Colour core = mix(glow.colour, white, tube_whiteness).faded(opacity);
    const auto tube = [&](const Cut& cut) {
        const double offset = offset_of(cut, side);
        return Across{{offset, glow.height - tube_radius, core}, {offset, glow.height + tube_radius, core}};
    };
    slice.ribbon(tube, {.one_sided = false, .haze = tube_haze, .lighting = Lighting::own});
}

/// A tube's light on the ground at its foot, and its image further in where the road is wet.
void paint_spill(const Slice& slice, Side side, const track::BarrierGlow& glow) {
    const float opacity = slice.far().opacity_within(barrier_range / 2);
    const auto band = [&](double inward, double half_width, float strength) {
        if (strength * opacity > 0) {
            paint_soft_band(slice, glow.colour.faded(strength * opacity), [&](const Cut& cut, double across) {
                return Vec2{offset_of(cut, side) - sign_of(side) * inward + across * half_width, 0};
            });
        }
    };
    band(0, spill_width, spill_strength);
    band(image_shift * glow.height, image_half_width, spill_strength * slice.air().wetness);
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
            if (barrier->glow) {
                paint_tube(slice, side, *barrier->glow);
            }
        });
    }
}

void paint_barrier_feet(const Slice& slice) {
    const track::Shadows& shadows = slice.air().shadows;
    const Colour shade =
        shadows.colour.with_alpha(shadows.opacity * shadow_share * (1 - slice.near().cover.shelter) *
                                  slice.far().opacity_within(detail_range));
    for (const Side side : track::both_sides) {
        const track::Barrier* barrier = barrier_of(slice, side);
        if (barrier != nullptr && barrier->glow) {
            paint_spill(slice, side, *barrier->glow);
        }
        if (barrier == nullptr || shade.a == 0) {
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
