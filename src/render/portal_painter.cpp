#include "portal_painter.hpp"

#include "sundrift/core/ramps.hpp"
#include "tunnel_arch.hpp"

namespace sundrift::render {
namespace {

using track::Side;
using track::Tunnel;

constexpr double ring_width = 0.9; // of the stones round the mouth, m
constexpr int stones_per_edge = 2;
constexpr double coping_height = 0.5;
constexpr track::Spread skirt_depths{30, 80};

// How bright each dressing is, beside the palest stone.
constexpr float mortar_light = 0.5F;
constexpr float odd_stone_light = 0.86F;
constexpr float pier_light = 0.8F;

/// Three parts of a picture, which leave out a box that the headwall then covers.
void paint_pierced(const Slice& slice, const Picture& picture, const Shade& shade, const Box& hole) {
    const Box whole = picture.box(slice.near().at(0), static_cast<float>(slice.near().centre.scale));
    const Point low = glm::clamp(hole.low, whole.low, whole.high);
    const float right = std::min(hole.high.x, whole.high.x);
    const Point size = whole.high - whole.low;
    // What is sunk below its foot would lie over the road, once it is too near for the ground to cover it.
    const float skirt = fade_in(skirt_depths, slice.near().depth());
    const float bottom = std::min(whole.high.y, lerp(hole.high.y, whole.high.y, skirt));
    for (const Box& part :
         {Box{whole.low, {low.x, bottom}}, Box{{right, whole.low.y}, {whole.high.x, bottom}},
          Box{{low.x, whole.low.y}, {right, low.y}}}) {
        if (part.high.x > part.low.x && part.high.y > part.low.y && slice.frame().shows(part)) {
            slice.frame().list.emplace_back(
                Quad{&picture.texture,
                     box_corners(part),
                     shade,
                     {(part.low - whole.low) / size, (part.high - whole.low) / size}});
        }
    }
}

void paint_portal_picture(const Slice& slice, track::PropId prop, const Box& hole) {
    const Cut& cut = slice.near();
    const PropArt& art = slice.art().layers(prop);
    const float opacity = cut.opacity_within(ground_range);
    const float haze = slice.air().under(cut.cover).haze_at(cut.depth()) * slice.theme().prop(prop).haze;
    paint_pierced(slice, art.body.front(),
                  {slice.air().light.with_alpha(opacity), slice.air().haze.colour, haze, haze}, hole);
    if (!art.glow.empty()) {
        paint_pierced(slice, art.glow.front(),
                      {.tint = white.with_alpha(opacity * (1 - haze)), .blend = Blend::add}, hole);
    }
}

/// Masonry that faces the camera, between corners that are given in metres.
void paint_masonry(const Slice& slice, const Arch& arch, const std::array<Vec2, 4>& corners,
                   SmoothEdges smooth) {
    const Tunnel& tunnel = tunnel_of(slice);
    const track::GroundGrain& grain = slice.theme().grain(tunnel.grain);
    const float opacity = slice.near().opacity_within(ground_range);
    Polygon polygon{.smooth = smooth, .grain = {&slice.art().grain(tunnel.grain), grain.strength}};
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Vec2& corner = corners[index];
        const auto up = static_cast<float>(corner.y / mound_of(arch)[0].y);
        polygon.corners[index] = {arch.pixel(corner),
                                  slice.hazed(mix(tunnel.face_foot, tunnel.face_top, up)).faded(opacity)};
        polygon.grain.uv[index] = Vec2{corner.y, corner.x} / grain.size;
        polygon.grain.nearness[index] = 1;
    }
    slice.frame().list.emplace_back(polygon);
}

void paint_headwall(const Slice& slice, const Arch& arch) {
    const auto [parapet, toe] = mound_of(arch);
    if (!tunnel_of(slice).portal) {
        paint_masonry(slice, arch, {parapet, toe, {parapet.x, 0}, {parapet.x, 0}}, SmoothEdges::first);
    }
    for (std::size_t point = 0; point + 1 < vault.size(); ++point) {
        const Vec2 lower = arch.point(point);
        const Vec2 upper = arch.point(point + 1);
        paint_masonry(slice, arch, {lower, {parapet.x, lower.y}, {parapet.x, upper.y}, upper},
                      SmoothEdges::none);
    }
    const double crown = arch.size().y;
    paint_masonry(slice, arch, {Vec2{0, crown}, {parapet.x, crown}, parapet, {0, parapet.y}},
                  SmoothEdges::none);
}

/// The ring of stones round the mouth, a pier at the headwall's end and the coping along its top.
void paint_dressings(const Slice& slice, const Arch& arch) {
    const float opacity = slice.near().opacity_within(ground_range);
    const auto stone = [&](float light) {
        return slice.hazed(mix(tunnel_of(slice).face_top, white, 0.25F).scaled(light)).faded(opacity);
    };
    const auto ring = [&](std::size_t point, track::Spread part, track::Spread grown, float light) {
        const auto on = [&](double share, double out) {
            return arch.pixel(lerp(arch.point(point, out), arch.point(point + 1, out), share));
        };
        paint_face(slice,
                   {on(part.low, grown.low), on(part.low, grown.high), on(part.high, grown.high),
                    on(part.high, grown.low)},
                   stone(light), stone(light));
    };
    for (std::size_t point = 0; point + 1 < vault.size(); ++point) {
        ring(point, {0, 1}, {-rib_depth, ring_width + rib_depth}, mortar_light);
        for (int index = 0; index < stones_per_edge; ++index) {
            ring(point, {(index + 0.04) / stones_per_edge, (index + 0.96) / stones_per_edge}, {0, ring_width},
                 index % 2 == 0 ? 1 : odd_stone_light);
        }
    }
    const auto block = [&](Vec2 low, Vec2 high, float light) {
        paint_face(
            slice,
            {arch.pixel(low), arch.pixel({high.x, low.y}), arch.pixel(high), arch.pixel({low.x, high.y})},
            stone(light), stone(light));
    };
    const Vec2 parapet = mound_of(arch)[0];
    const double overlap = -coping_height; // across the centre, so that the two halves leave no seam
    block({parapet.x - ring_width, 0}, parapet + Vec2{rib_depth, 0}, pier_light);
    block({overlap, parapet.y - 2 * coping_height}, parapet + Vec2{rib_depth, 0}, mortar_light);
    block({overlap, parapet.y - coping_height}, parapet + coping_height, 1);
}

} // namespace

void paint_portal(const Slice& slice) {
    const Tunnel& tunnel = tunnel_of(slice);
    const Arch left(slice.near(), Side::left, tunnel);
    const Arch right(slice.near(), Side::right, tunnel);
    if (tunnel.portal) {
        paint_portal_picture(
            slice, *tunnel.portal,
            {left.pixel(left.size() + ring_width), right.pixel({right.size().x + ring_width, 0})});
    }
    for (const Arch* arch : {&left, &right}) {
        paint_headwall(slice, *arch);
    }
    for (const Arch* arch : {&left, &right}) {
        paint_dressings(slice, *arch);
    }
}

} // namespace sundrift::render
