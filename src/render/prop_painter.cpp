#include "prop_painter.hpp"

#include "sundrift/core/ramps.hpp"
#include "sundrift/render/wind.hpp"

namespace sundrift::render {
namespace {

// A prop fades once the player's car is past it, before it is close enough to blur or to fill the
// view.
constexpr double clear_depth = chase_distance - 1.2;
constexpr double gone_depth = chase_distance - 3.6;
constexpr double nearest_shadow_depth = 2.5;

constexpr float least_bent_height = 30; // pixels; the wind would move a smaller prop by less than one
constexpr double bob_height = 0.12;
constexpr double bob_rate = 1.4; // rad/s

Box extent_in_metres(const ThemeArt& art, const track::Placement& placement) {
    return art.prop(placement.prop, placement.id).box({0, 0}, placement.scale);
}

BentSprite bent_by_wind(const Sprite& sprite, float foot_row, const WindPose& wind) {
    const float height = foot_row - sprite.box.low.y;
    const float strength = ramp(least_bent_height, 2 * least_bent_height, height);
    BentSprite bent{sprite};
    for (std::size_t cut = 0; cut < bent.shifts.size(); ++cut) {
        const float row =
            lerp(sprite.box.low.y, sprite.box.high.y, static_cast<float>(cut) / BentSprite::strips);
        bent.shifts[cut] = wind.shift((foot_row - row) / height) * height * strength;
    }
    return bent;
}

} // namespace

double range_of(const ThemeArt& art, const track::Placement& placement) {
    constexpr double least_range = 320;
    constexpr double range_per_metre = 150; // at which a prop is about six pixels tall
    return std::clamp(-extent_in_metres(art, placement).low.y * range_per_metre, least_range, ground_range);
}

void paint_prop(const FrameContext& frame, const ThemeArt& art, const track::Placement& placement,
                const Sighting& sighting) {
    const track::Prop& prop = art.theme().prop(placement.prop);
    const Picture& picture = art.prop(placement.prop, placement.id);
    const double bob =
        prop.motion == track::Motion::bob ? bob_height * std::sin(frame.time * bob_rate + placement.id) : 0;
    const Point foot = sighting.at(placement.offset, placement.height + bob);
    const Box box = picture.box(foot, static_cast<float>(sighting.centre.scale) * placement.scale);
    const float opacity = sighting.opacity_within(range_of(art, placement)) *
                          static_cast<float>(ramp(gone_depth, clear_depth, sighting.depth()));

    const Point wind_reach{(box.high.y - box.low.y) * 0.1F, 0};
    const Box reach{box.low - wind_reach, box.high + wind_reach};
    const float clip_row = sighting.crest.clip_row(reach);
    if (opacity == 0 || box.low.y >= clip_row || !frame.shows(reach)) {
        return;
    }
    const float haze = frame.air.haze_at(sighting.depth()) * prop.haze;
    const Sprite sprite{.texture = &picture.texture,
                        .box = box,
                        .shade = {frame.air.light.with_alpha(opacity), frame.air.haze.colour, haze, haze},
                        .clip_row = clip_row};
    if (prop.motion == track::Motion::sway && foot.y - box.low.y > least_bent_height) {
        frame.list.emplace_back(bent_by_wind(sprite, foot.y, WindPose(frame.time, placement.id)));
    } else {
        frame.list.emplace_back(sprite);
    }
}

double shadow_lead(const Air& air, const ThemeArt& art, const track::Placement& placement) {
    const Box extent = extent_in_metres(art, placement);
    return -extent.low.x + std::max(0.0, extent.low.y * air.shadows.cast.y);
}

void paint_prop_shadow(const FrameContext& frame, const ThemeArt& art, const track::Placement& placement,
                       const Sighting& sighting) {
    const track::Shadows& shadows = frame.air.shadows;
    const Box extent = extent_in_metres(art, placement);
    // The picture's width lies along the road, and its height across. What is behind the lens is cropped off.
    const double slant = std::abs(extent.low.y * shadows.cast.y);
    const double first = std::max<double>(extent.low.x, nearest_shadow_depth + slant - sighting.depth());
    if (first >= extent.high.x) {
        return;
    }
    const auto ground = [&](double along, double height) {
        const double depth = along + height * shadows.cast.y;
        const double right = placement.offset + height * shadows.cast.x + depth * std::sin(sighting.heading);
        return sighting.beside({right, placement.height, depth}).at(0);
    };
    const std::array corners{ground(first, -extent.low.y), ground(extent.high.x, -extent.low.y),
                             ground(extent.high.x, -extent.high.y), ground(first, -extent.high.y)};

    const float opacity = shadows.opacity * sighting.opacity_within(shadow_range);
    const float cropped = ramp(extent.low.x, extent.high.x, static_cast<float>(first));
    frame.behind(sighting.crest, bounds_of(corners), [&] {
        frame.list.emplace_back(Quad{&art.prop(placement.prop, placement.id).texture,
                                     corners,
                                     {white.with_alpha(opacity), shadows.colour, 1, 1},
                                     {{cropped, 0}, {1, 1}}});
    });
}

} // namespace sundrift::render
