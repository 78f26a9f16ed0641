#include "tunnel_painter.hpp"

#include "lamp_painter.hpp"
#include "sundrift/core/ramps.hpp"

// Half a tunnel, from behind:
//
//   crown ______________  parapet
//         ----..__      |`.
//                 `.    |  `.  mound
//            vault  |   |    `.
//         __________|___|______`.
//       centre    wall
namespace sundrift::render {
namespace {

using track::Side;
using track::Tunnel;

/// From the wall's foot to the crown, in shares of the tunnel's half width and height.
constexpr std::array<Vec2, 8> vault{
    {{1, 0}, {1, 0.14}, {1, 0.46}, {0.965, 0.63}, {0.86, 0.78}, {0.66, 0.9}, {0.36, 0.975}, {0, 1}}};
constexpr std::size_t shoulder = 3; // the point of the vault above which it is roof
constexpr std::size_t lamp_point = 5;

constexpr double headwall_out = 2.5; // beyond the wall, m
constexpr double parapet_rise = 3;   // above the crown, m
constexpr double mound_run = 1.3;    // m out for each metre of its height
constexpr double ring_width = 0.9;   // of the stones round the mouth, m
constexpr int stones_per_edge = 2;
constexpr double coping_height = 0.5;
constexpr track::Spread skirt_depths{30, 80};

constexpr double gloom_distance = 160; // m over which the walls fade towards the roof's colour
constexpr float deepest_gloom = 0.6F;
constexpr std::size_t segments_per_rib = 3;
constexpr double rib_depth = 0.22;
constexpr double rib_range = 220;
constexpr float rib_light = 0.82F;
constexpr double dado_height = 0.1;
constexpr double lamp_half_width = 0.24;
constexpr double lamp_drop = 0.3;
constexpr double lamp_glare = 2.2;
constexpr double lamp_range = 250;

const Tunnel& tunnel_of(const Slice& slice) {
    return *slice.near().district->tunnel;
}

/// The inside of one half of a tunnel at one cut, in metres from the road's centre.
class Arch {
public:
    Arch(const Cut& cut, Side side, const Tunnel& tunnel)
        : cut_(cut), sign_(sign_of(side)), size_{cut.road->boundary(cut.distance, side), tunnel.height} {}

    const Vec2& size() const { return size_; }
    /// `grown` metres further from the middle of the road.
    Vec2 point(std::size_t index, double grown = 0) const { return vault[index] * (size_ + grown); }
    Vec2 lamp() const { return point(lamp_point) - Vec2{0, lamp_drop}; }
    Point pixel(const Vec2& place) const { return cut_.at(sign_ * place.x, place.y); }

private:
    const Cut& cut_;
    double sign_;
    Vec2 size_;
};

Colour lining_colour(const Tunnel& tunnel, const Cut& cut, std::size_t point) {
    const float up = ramp(0.0F, float{shoulder}, static_cast<float>(point));
    const float over = ramp(float{shoulder}, float{vault.size() - 2}, static_cast<float>(point));
    const Colour own = mix(mix(tunnel.wall_foot, tunnel.wall_top, up), tunnel.roof, over);
    const auto gloom = static_cast<float>(1 - std::exp(-cut.cover.behind / gloom_distance)) * deepest_gloom;
    return mix(own, tunnel.roof, gloom).scaled(lamplight_at(cut)).faded(cut.opacity_within(ground_range));
}

/// A polygon that faces the camera. Its first two corners take one colour, and its last two the other.
void paint_face(const Slice& slice, const std::array<Point, 4>& points, Colour first, Colour last) {
    if (slice.frame().shows(bounds_of(points))) {
        slice.frame().list.emplace_back(
            Polygon{{{{points[0], first}, {points[1], first}, {points[2], last}, {points[3], last}}}});
    }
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
        return outwards(side, arch.lamp().x, {lamp_half_width, arch.lamp().y, bright},
                        {-lamp_half_width, arch.lamp().y, bright});
    };
    slice.paint(across(near), across(far), {.lighting = Lighting::own});
    if (lit && single > 0) {
        const Picture& glow = *slice.frame().art.shapes.glow;
        const Box box =
            glow.box(far.pixel(far.lamp()), static_cast<float>(lamp_glare * slice.far().centre.scale));
        slice.frame().list.emplace_back(
            Sprite{&glow.texture, box, {.tint = colour.faded(single), .blend = Blend::add}});
    }
}

/// The corners of the mound's outline, from the parapet to its foot.
std::array<Vec2, 2> mound_of(const Arch& arch) {
    const Vec2 parapet = arch.size() + Vec2{headwall_out, parapet_rise};
    return {parapet, Vec2{parapet.x + mound_run * parapet.y, 0}};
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

/// Three parts of a picture, which leave out a box that the headwall then covers.
void paint_pierced(const Slice& slice, const Picture& picture, const Shade& shade, const Box& hole) {
    const Box whole = picture.box(slice.near().at(0), static_cast<float>(slice.near().centre.scale));
    const Point low = glm::clamp(hole.low, whole.low, whole.high);
    const float right = std::min(hole.high.x, whole.high.x);
    const Point size = whole.high - whole.low;
    // What is sunk below its foot would lie over the road, once it is too near for the ground to cover it.
    const auto skirt = static_cast<float>(ramp(skirt_depths.low, skirt_depths.high, slice.near().depth()));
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
        ring(point, {0, 1}, {-rib_depth, ring_width + rib_depth}, 0.5F);
        for (int index = 0; index < stones_per_edge; ++index) {
            ring(point, {(index + 0.04) / stones_per_edge, (index + 0.96) / stones_per_edge}, {0, ring_width},
                 index % 2 == 0 ? 1 : 0.86F);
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
    block({parapet.x - ring_width, 0}, parapet + Vec2{rib_depth, 0}, 0.8F);
    block({overlap, parapet.y - 2 * coping_height}, parapet + Vec2{rib_depth, 0}, 0.5F);
    block({overlap, parapet.y - coping_height}, parapet + coping_height, 1);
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
            const Vec2 place = Arch(cut, side, tunnel).lamp() * Vec2{sign_of(side), 1};
            add_glint(frame, cut, place, tunnel.lamp, glints);
        }
    }
}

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
