#include "tunnel_painter.hpp"

#include "lamp_painter.hpp"
#include "sundrift/core/ramps.hpp"
#include "tunnel_arch.hpp"

namespace sundrift::render {
namespace {

using track::Side;
using track::Tunnel;

constexpr std::size_t shoulder = 3; // the point of the vault above which it is roof
constexpr std::size_t lamp_point = 5;

constexpr double gloom_distance = 160; // m over which the walls fade towards the roof's colour
constexpr float deepest_gloom = 0.6F;
constexpr std::size_t segments_per_rib = 3;
constexpr double rib_range = 220;
constexpr float rib_light = 0.82F;
constexpr double dado_height = 0.1;
constexpr double lamp_half_width = 0.24;
constexpr double lamp_drop = 0.3;
constexpr double lamp_glare = 2.2;
constexpr double lamp_range = 250;

Vec2 lamp_of(const Arch& arch) {
    return arch.point(lamp_point) - Vec2{0, lamp_drop};
}

Colour lining_colour(const Tunnel& tunnel, const Cut& cut, std::size_t point) {
    const float up = ramp(0.0F, float{shoulder}, static_cast<float>(point));
    const float over = ramp(float{shoulder}, float{vault.size() - 2}, static_cast<float>(point));
    const Colour own = mix(mix(tunnel.wall_foot, tunnel.wall_top, up), tunnel.roof, over);
    const auto gloom = static_cast<float>(1 - std::exp(-cut.cover.behind / gloom_distance)) * deepest_gloom;
    return mix(own, tunnel.roof, gloom).scaled(lamplight_at(cut)).faded(cut.opacity_within(ground_range));
}

void paint_lining(const Slice& slice, Side side, const Arch& near, const Arch& far) {
    const Tunnel& tunnel = tunnel_of(slice);
    for (std::size_t point = 0; point + 1 < vault.size(); ++point) {
        const auto across = [&](const Cut& cut, const Arch& arch) {
            const auto mark = [&](std::size_t index) {
                return Mark{arch.point(index).x, arch.point(index).y, lining_colour(tunnel, cut, index)};
            };
            return outwards(side, 0, mark(point), mark(point + 1));
        };
        slice.paint(across(slice.near(), near), across(slice.far(), far),
                    {.smooth = false,
                     .grain = point < shoulder ? std::optional(tunnel.grain) : std::nullopt,
                     .grain_share = 0.5F,
                     .upright = true,
                     .lighting = Lighting::own});
    }
    // A dark skirting hides the hard edge at the wall's foot, and a bright line shows the way ahead.
    const auto stripe = [&](double bottom, double top, Colour colour) {
        const auto across = [&](const Arch& arch) {
            return outwards(side, arch.size().x, {0, bottom, colour}, {0, top, colour});
        };
        slice.paint(across(near), across(far), {.lighting = Lighting::own});
    };
    const double dado = near.point(1).y;
    stripe(-dado_height, 2 * dado_height, tunnel.roof.faded(slice.far().opacity));
    stripe(dado, dado + dado_height, tunnel.lamp.faded(0.7F * slice.far().opacity_within(car_range)));
}

void paint_rib(const Slice& slice, const Arch& arch, float opacity) {
    const auto colour = [&](std::size_t point) {
        const Colour own = lining_colour(tunnel_of(slice), slice.far(), point).scaled(rib_light);
        return slice.hazed(own, Lighting::own).faded(opacity);
    };
    const auto at = [&](std::size_t point, double grown) { return arch.pixel(arch.point(point, grown)); };
    for (std::size_t point = 0; point + 1 < vault.size() && opacity > 0; ++point) {
        paint_face(slice,
                   {at(point, -rib_depth), at(point, rib_depth), at(point + 1, rib_depth),
                    at(point + 1, -rib_depth)},
                   colour(point), colour(point + 1));
    }
}

/// A lamp is as long as its segment. Far off, where slices are longer, a row of them is one faint line.
void paint_lamp(const Slice& slice, Side side, const Arch& near, const Arch& far) {
    const Colour colour = tunnel_of(slice).lamp;
    const float single = slice.within(lamp_range / 2, lamp_range);
    const bool lit = slice.near().segment % segments_per_tunnel_lamp == 0;
    const float opacity = lerp(0.5F, lit ? 1.0F : 0.0F, single) * slice.far().opacity_within(ground_range);
    if (opacity == 0) {
        return;
    }
    const auto across = [&](const Arch& arch) {
        const Colour bright = mix(colour, white, 0.6F).faded(opacity);
        return outwards(side, lamp_of(arch).x, {lamp_half_width, lamp_of(arch).y, bright},
                        {-lamp_half_width, lamp_of(arch).y, bright});
    };
    slice.paint(across(near), across(far), {.lighting = Lighting::own});
    if (lit && single > 0) {
        const Picture& glow = *slice.frame().art.shapes.glow;
        const Box box =
            glow.box(far.pixel(lamp_of(far)), static_cast<float>(lamp_glare * slice.far().centre.scale));
        slice.frame().list.emplace_back(
            Sprite{&glow.texture, box, {.tint = colour.faded(single), .blend = Blend::add}});
    }
}

void paint_mound(const Slice& slice, Side side, const Arch& near, const Arch& far) {
    const Tunnel& tunnel = tunnel_of(slice);
    const float opacity = slice.far().opacity_within(ground_range);
    const Colour top = slice.air().lit(tunnel.face_top).faded(opacity);
    const Colour foot = slice.air().lit(tunnel.face_foot).faded(opacity);
    const auto slope = [&](const Arch& arch) {
        const auto [parapet, toe] = mound_of(arch);
        return outwards(side, 0, {parapet.x, parapet.y, top}, {toe.x, toe.y, foot});
    };
    const auto crown = [&](const Arch& arch) {
        const Vec2 parapet = mound_of(arch)[0];
        return outwards(side, 0, {0, parapet.y, top}, {parapet.x, parapet.y, top});
    };
    const Finish finish{.smooth = false, .grain = tunnel.grain, .upright = true, .lighting = Lighting::own};
    slice.paint(slope(near), slope(far), finish);
    slice.paint(crown(near), crown(far), finish);
}

} // namespace

void paint_tunnel(const Slice& slice) {
    const bool last = !slice.far().district->tunnel;
    const bool ribbed = slice.far().segment % segments_per_rib == 0;
    for (const Side side : track::both_sides) {
        const Arch near(slice.near(), side, tunnel_of(slice));
        const Arch far(slice.far(), side, tunnel_of(slice));
        paint_lining(slice, side, near, far);
        paint_rib(slice, far, last ? 1 : ribbed ? slice.far().opacity_within(rib_range) : 0);
        paint_lamp(slice, side, near, far);
    }
    for (const Side side : track::both_sides) {
        paint_mound(slice, side, {slice.near(), side, tunnel_of(slice)},
                    {slice.far(), side, tunnel_of(slice)});
    }
}

void add_tunnel_glints(const FrameContext& frame, const Cut& cut, std::vector<Glint>& glints) {
    if (cut.segment % segments_per_tunnel_lamp == 0 && cut.ahead > 0) {
        const Tunnel& tunnel = *cut.district->tunnel;
        for (const Side side : track::both_sides) {
            const Vec2 place = lamp_of(Arch(cut, side, tunnel)) * Vec2{sign_of(side), 1};
            add_glint(frame, cut, place, tunnel.lamp, glints);
        }
    }
}

} // namespace sundrift::render
