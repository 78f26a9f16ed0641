#include "plan_painter.hpp"

#include <algorithm>
#include <cmath>

namespace sundrift::game::editing {
namespace {

using render::Point;

constexpr float patch_spacing = 9;
constexpr float far_reach = 26; // from the road's edge to the middle of a patch of ground
constexpr float far_radius = 30;
constexpr float near_reach = 4;
constexpr float near_radius = 13;
constexpr float prop_spacing = 13;
constexpr double props_enlarged = 1.5; // more than the road is
constexpr track::Spread prop_sizes{15, 36};
constexpr float furthest_prop = 40;

void draw_grid(const render::Canvas& canvas, const PlanView& view) {
    const render::Box& box = view.box();
    const double metres = view.grid_metres();
    const auto pitch = static_cast<float>(metres * view.scale());
    const Vec3 corner = view.in_world(box.low);
    const Point first =
        view.on_canvas({std::floor(corner.x / metres) * metres, 0, std::ceil(corner.z / metres) * metres});
    const Colour colour = render::palette::ice.with_alpha(0.09F);
    for (Point at = first; at.x < box.high.x || at.y < box.high.y; at += Point{pitch}) {
        canvas.line({at.x, box.low.y}, {at.x, box.high.y}, 1, colour);
        canvas.line({box.low.x, at.y}, {box.high.x, at.y}, 1, colour);
    }
}

/// While the track cannot be compiled, it is guessed from the last road that could.
const track::District& district_at(const Workbench& bench, double distance) {
    const track::Road& road = bench.ride().road()->road();
    return road.district_at(distance / bench.sketch().road.length * road.length).nearest();
}

void draw_ground(const render::Canvas& canvas, const Workbench& bench) {
    const std::vector<MapStep> steps = steps_along(bench, patch_spacing);
    const float spread = std::max(1.0F, static_cast<float>(bench.view.scale()));
    const auto layer = [&](float reach, float radius, const auto& colour_of) {
        for (const MapStep& step : steps) {
            const track::District& district = district_at(bench, step.distance);
            for (const track::Side side : track::both_sides) {
                const float out =
                    (step.half_width + reach * spread) * static_cast<float>(track::sign_of(side));
                canvas.disc(step.at + step.right * out, radius * spread,
                            colour_of(colours_of(district.flanks[side])));
            }
        }
    };
    const Colour backdrop = backdrop_of(*bench.track().theme);
    layer(far_reach, far_radius + 7,
          [&](const FlankColours& each) { return mix(backdrop, each.far, 0.25F); });
    layer(far_reach, far_radius, [&](const FlankColours& each) { return mix(backdrop, each.far, 0.8F); });
    layer(near_reach, near_radius, [&](const FlankColours& each) { return mix(backdrop, each.near, 0.9F); });
}

struct Miniature {
    track::PropId prop{};
    Point foot{0.0F};
    float size = 0;
};

/// Of all that stands on one side of a short length of road, one is drawn: a large one, more often than not.
std::optional<Miniature> pick_miniature(const render::ThemeArt& art, const Workbench& bench,
                                        std::span<const track::PropId> kinds, const MapStep& step,
                                        track::Side side) {
    const double scale = bench.view.scale() * bench.view.emphasis();
    const track::Road& road = bench.ride().road()->road();
    const double end = step.distance + std::max(prop_spacing / bench.view.scale(), road.segment_length());
    std::optional<Miniature> best;
    double best_weight = 0;
    for (const track::Placement& placed : road.scenery_between(step.distance, end)) {
        const auto out = static_cast<float>(std::abs(placed.offset) * scale);
        if (track::side_of(placed.offset) != side || out < step.half_width ||
            std::ranges::count(kinds, placed.prop) == 0) {
            continue;
        }
        const double height = -art.prop(placed.prop, 0).box({0, 0}, placed.scale).low.y;
        const float furthest = step.half_width + furthest_prop * static_cast<float>(std::max(1.0, scale));
        if (const double weight = std::sqrt(std::abs(height)) * (1 + placed.id % 4);
            weight > best_weight && out < furthest) {
            const double size = std::clamp(height * props_enlarged, prop_sizes.low, prop_sizes.high) * scale;
            best_weight = weight;
            best = {placed.prop, step.at + step.right * std::copysign(out + prop_spacing / 2, placed.offset),
                    static_cast<float>(size)};
        }
    }
    return best;
}

void draw_scenery(const render::Canvas& canvas, const Workbench& bench) {
    const track::Theme& theme = *bench.track().theme;
    const std::vector<track::PropId> kinds = editor::landmark_props(theme);
    std::vector<Miniature> miniatures;
    for (const MapStep& step : steps_along(bench, prop_spacing)) {
        for (const track::Side side : track::both_sides) {
            if (const auto picked = pick_miniature(canvas.art().of(theme), bench, kinds, step, side)) {
                miniatures.push_back(*picked);
            }
        }
    }
    std::ranges::stable_sort(miniatures, {}, [](const Miniature& each) { return each.foot.y; });
    for (const Miniature& each : miniatures) {
        draw_prop(canvas, theme, each.prop, each.foot + Point{0, each.size / 4}, Point{each.size});
    }
}

} // namespace

FlankColours colours_of(const track::Flank& flank) {
    const auto water = std::ranges::find(flank.ground, track::GroundKind::water, &track::GroundBand::kind);
    const track::GroundBand& far = water != flank.ground.end() ? *water : flank.ground.back();
    return {flank.ground.front().outer, mix(far.inner, far.outer, 0.5F)};
}

Colour backdrop_of(const track::Theme& theme) {
    constexpr Colour blueprint = rgb(0x1c2458);
    return mix(blueprint, theme.sky.stops.back().colour, 0.2F);
}

void draw_prop(const render::Canvas& canvas, const track::Theme& theme, track::PropId prop, Point foot,
               Point room, float opacity) {
    const render::Picture& picture = canvas.art().of(theme).prop(prop, 0);
    const render::Box model = picture.box({0, 0}, 1);
    const Point fitting = room / (model.high - model.low);
    const float unit = std::min(fitting.x, fitting.y);
    const Point origin = foot - Point{middle_of(model).x, model.high.y} * unit;
    canvas.picture(picture, origin, unit, {white.faded(opacity)});
    if (const auto glow = canvas.art().of(theme).layers(prop).glow; !glow.empty()) {
        canvas.picture(glow.front(), origin, unit,
                       {.tint = white.faded(opacity), .blend = render::Blend::add});
    }
}

void draw_country(const render::Canvas& canvas, const Workbench& bench) {
    const Colour backdrop = backdrop_of(*bench.track().theme);
    canvas.rectangle(grown(bench.view.box(), Point{1}), backdrop, backdrop);
    draw_grid(canvas, bench.view);
    draw_ground(canvas, bench);
    if (bench.ride().road() == bench.session.good_road() && bench.sketch().flaws.empty() &&
        (bench.up_to_date() || bench.pencil.holding())) {
        draw_scenery(canvas, bench);
    }
}

} // namespace sundrift::game::editing
