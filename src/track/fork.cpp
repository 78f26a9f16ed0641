#include "fork.hpp"

#include "road_builder.hpp"
#include "road_signs.hpp"
#include "scenery.hpp"
#include "sundrift/core/ramps.hpp"
#include "sundrift/core/units.hpp"
#include "sundrift/track/draw.hpp"

#include <cmath>

namespace sundrift::track {
namespace {

constexpr Layout branch_layout;
constexpr Layout fork_layout{branch_layout.width + 2 * branch_offset, 2 * branch_layout.lanes};
constexpr double widening_length = 336;               // m
constexpr std::array boards_before_nose{200.0, 30.0}; // m

constexpr double post_radius = 0.25;

constexpr double parting_turn = from_degrees(17);
constexpr double arrival_length = 284; // m
constexpr double arrival_turn = from_degrees(9);
constexpr double marker_distance = 20;         // of the chevrons that mark the nose
constexpr double marker_offset = 0.68;         // from the fork's axis
constexpr std::array marker_lifts{1.0F, 0.0F}; // m
constexpr float marker_scale = 0.85F;
constexpr double nose_distance = 50; // where the median has become wide enough for its prop
constexpr float nose_scale = 0.75F;
constexpr double least_median_room = 1.5; // m from a plant to the far side's asphalt

/// The two ways differ only in their side until their shared length is over.
TrackFile branch_track(const Road& stage, Side side, const Road& next) {
    const Joint& arrival = next.joints.front();
    TrackFile track{.name = stage.name, .theme = stage.theme};
    track.sections = {
        {.length = Branch::shared_length,
         .turn = parting_turn * sign_of(side),
         .layout = branch_layout,
         .district = stage.joints.back().district.to},
        {.length = arrival_length,
         .turn = arrival_turn * sign_of(side),
         .layout = {2 * arrival.point.half_width, arrival.lanes},
         .district = &arrival.district.nearest()},
    };
    return track;
}

void lay_twin(Road& road, Side side) {
    const auto twin_of = [side](const RoadPoint& point) {
        return -2 * (sign_of(side) * branch_offset + point.centre.x);
    };
    const double widest = twin_of(road.at(Branch::shared_length));
    for (std::size_t joint = 0; joint < road.joints.size(); ++joint) {
        RoadPoint& point = road.joints[joint].point;
        const double distance = road.distance_of(joint);
        point.twin = twin_of(point);
        point.apron = distance <= Branch::shared_length ? point.twin : widest * (1 - road.arrival(distance));
    }
}

/// Plants a theme's part of the median. Plants stand `out` from either way's inner edge, by draws that are
/// the same for both ways.
void plant_median(Road& road, Side side, const Theme& theme, const SceneryRule& rule, Random random) {
    double distance = nose_distance + draw(random, rule.every);
    while (distance < road.length) {
        const RoadPoint point = road.at(distance);
        const Side beside = random.chance(0.5) ? Side::left : Side::right;
        const double out = draw(random, rule.stand.out);
        const auto scale = static_cast<float>(draw(random, rule.stand.scale));
        const auto id = static_cast<std::uint16_t>(random.bits());

        const bool shared = distance < Branch::shared_length;
        const double room = std::abs(point.apron) - (shared ? 2 * point.half_width : 0);
        const double from_own_edge = beside == side || !shared ? out : room - out;
        const bool fits = shared ? 2 * out < room + least_median_room : out < room;
        if (fits && &road.theme_at(distance) == &theme) {
            const double offset = -sign_of(side) * (point.half_width + from_own_edge);
            put_prop(road, {distance, static_cast<float>(offset), 0, scale, rule.stand.prop, id});
        }
        distance += draw(random, rule.every);
    }
}

void mark_nose(Road& road) {
    const double axis = road.at(marker_distance).twin / 2;
    for (const float lift : marker_lifts) {
        for (const Side side : both_sides) {
            put_prop(road, {marker_distance, static_cast<float>(axis + sign_of(side) * marker_offset), lift,
                            marker_scale, road.theme->prop_named(sign_props::chevron[side])});
        }
    }
    put_prop(road, {nose_distance, static_cast<float>(road.at(nose_distance).twin / 2), 0, nose_scale,
                    road.theme->median.nose});
}

} // namespace

Road lay_forking_road(TrackFile track, const Sided<const TrackFile*>& exits) {
    lay_road(track); // throws unless the file's own road is sound without the fork
    track.sections.push_back(
        {.length = widening_length, .layout = fork_layout, .line = track.exits->left.line});
    Road road = lay_road(track, {GateKind::fork, Branch::shared_length + arrival_length});
    for (const double before : boards_before_nose) {
        for (const Side side : both_sides) {
            road.signboards.push_back({road.length - before, side, exits[side]->name});
            const double post = road.at(road.length - before).half_width + Signboard::post_out;
            road.obstacles.push_back({road.length - before, sign_of(side) * post, post_radius});
        }
    }
    return road;
}

Road build_branch(const Road& stage, Side side, const Road& next, RoadId twin) {
    Road road = lay_road(branch_track(stage, side, next), {GateKind::checkpoint});
    road.sea_level = stage.sea_level - stage.joints.back().point.centre.y;
    road.branch = {twin, next.theme, next.sea_level - next.joints.front().point.centre.y};

    road.checkpoints.back().seconds = next.extension;
    lay_twin(road, side);

    mark_nose(road);
    const auto plant = [&](const Theme& theme) {
        for (std::size_t rule = 0; rule < theme.median.scenery.size(); ++rule) {
            plant_median(road, side, theme, theme.median.scenery[rule], Random(rule));
        }
    };
    plant(*stage.theme);
    if (next.theme != stage.theme) {
        plant(*next.theme);
    }
    furnish(road, {});
    return road;
}

} // namespace sundrift::track
