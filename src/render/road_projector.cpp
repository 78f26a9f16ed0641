#include "sundrift/render/road_projector.hpp"

#include "sundrift/core/ramps.hpp"
#include "sundrift/core/trig.hpp"
#include "sundrift/core/units.hpp"
#include "sundrift/track/districts.hpp"

#include <algorithm>
#include <cmath>

namespace sundrift::render {
namespace {

constexpr double nearest_depth = 1.5;
constexpr double fully_in_view = 0.68; // share of a thing's range
constexpr double end_fade = 70;        // m
constexpr double fork_reveal = 190;    // m past a nose by which the whole view has opened
constexpr double horizon_depth = 6000;

// "Facing" is the cosine of the road's heading from the camera's: depth stops growing where it reaches 0.
constexpr double last_facing = 0.05;
constexpr double fade_facing = 0.35;

/// Far segments are under a pixel tall, so they are taken in twos and fours.
std::size_t joints_per_slice(double ahead) {
    constexpr double single_range = 260;
    constexpr double double_range = 520;
    return ahead < single_range ? 1 : ahead < double_range ? 2 : 4;
}

/// The joint for the cut after one at `joint`. No slice runs past a change of district.
std::size_t next_joint(const track::Road& road, std::size_t joint, double ahead) {
    const std::size_t step = joints_per_slice(ahead);
    const std::size_t last = std::min((joint / step + 1) * step, road.segment_count());
    const track::District* district = &road.joints[joint].district.nearest();
    std::size_t next = joint + 1;
    while (next < last && &road.joints[next].district.nearest() == district) {
        ++next;
    }
    return next;
}

Cover cover_of(const Cut& cut, const Cut* before) {
    const track::DistrictBlend blend = cut.road->district_at(cut.distance);
    Cover cover{track::shelter_of(blend)};
    if (const std::optional<track::Tunnel>& tunnel = blend.nearest().tunnel) {
        cover.light = mix(white, tunnel->light.scaled(lamplight_at(cut)), cover.shelter);
    }
    if (before != nullptr) {
        cover.behind = before->cover.behind + (before->district->tunnel ? cut.ahead - before->ahead : 0);
    }
    return cover;
}

/// How far the camera is past the nose of the fork that a branch leaves, up to `fork_reveal`.
double past_nose(const track::Position& pivot, const track::Position& branch) {
    return pivot.leg < branch.leg   ? 0
           : pivot.leg > branch.leg ? fork_reveal
                                    : std::min(fork_reveal, pivot.distance);
}

Camera carried_into(const Frame& next_road, const Camera& camera) {
    return {next_road.to_local(camera.look_from), next_road.to_local(camera.look_at), camera.up};
}

/// The brow that a cut would make: the road, and the ground beside it for as long as that is no lower.
Crest crest_of(const Cut& cut) {
    constexpr double least_out = track::shoulder_width + 1; // takes in a barrier at the shoulder
    track::Sided<double> out{least_out, least_out};
    for (const track::Side side : track::both_sides) {
        for (const track::TerrainBand& band : cut.terrain[side].bands) {
            if (band.height < 0) {
                break;
            }
            out[side] = std::max(least_out, band.out);
        }
    }
    return {cut.at(0).y, cut.at(-cut.edge.left - out.left).x, cut.at(cut.edge.right + out.right).x};
}

/// At the horizon, land a long way from the road meets the hills. The rest fades into the backdrop's sea.
void dissolve_near_the_road(track::Terrain& terrain) {
    constexpr double inland = 400; // m
    double inner_out = 0;
    for (track::TerrainBand& band : terrain.bands) {
        const double solidity = band.kind == track::GroundKind::land ? 1 : 0;
        band.inner.a = static_cast<float>(solidity * ramp(0.0, inland, inner_out));
        band.outer.a = static_cast<float>(solidity * ramp(0.0, inland, band.out));
        inner_out = band.out;
    }
}

/// The last cut of a stretch, carried straight on to the horizon.
Cut carried_to_horizon(Cut cut, const Stretch& stretch) {
    cut.centre =
        stretch.projection.project(cut.centre.world + forward_of(stretch.camera_heading) * horizon_depth);
    cut.distance += horizon_depth;
    for (const track::Side side : track::both_sides) {
        dissolve_near_the_road(cut.terrain[side]);
    }
    return cut;
}

float horizon_row_of(const Camera& camera, const Lens& lens, const PixelRect& view) {
    const Vec3 look = camera.look_at - camera.look_from;
    const Vec3 horizon = camera.look_from + glm::normalize(Vec3{look.x, 0, look.z}) * horizon_depth;
    return static_cast<float>(Projection{CameraSpace(camera), lens, view}.project(horizon).screen.y);
}

Sighting sight_centre(const Stretch& stretch, const track::RoadPoint& point, double distance) {
    return {stretch.projection.project(point.centre), stretch.ahead + distance - stretch.from,
            trig::wrap(point.heading - stretch.camera_heading), point.gradient - stretch.camera_climb};
}

} // namespace

float lamplight_at(const Cut& cut) {
    constexpr double swell = 0.09;    // any more would flicker at speed
    constexpr double even_from = 240; // m ahead
    const double spacing = segments_per_tunnel_lamp * cut.road->segment_length();
    const double wave = std::cos(2 * pi * cut.distance / spacing) * ramp(even_from, even_from / 2, cut.ahead);
    return static_cast<float>(1 - swell + swell * wave);
}

float twin_presence(double distance) {
    return static_cast<float>(
        smooth_ramp(track::Branch::shared_length, track::Branch::shared_length - end_fade, distance));
}

float Sighting::opacity_within(double range) const {
    return opacity * static_cast<float>(smooth_ramp(range, range * fully_in_view, ahead));
}

Sighting Sighting::beside(const Vec3& step) const {
    Sighting there = *this;
    there.centre.camera += step + Vec3{0, climb * step.z, 0};
    there.centre.scale *= depth() / there.depth();
    const auto from_axis = [](const ProjectedPoint& point) {
        return Vec2{point.camera.x, -point.camera.y} * point.scale;
    };
    there.centre.screen += from_axis(there.centre) - from_axis(centre);
    return there;
}

void RoadProjector::project(const track::Course& course, const track::Route& route, const CameraPose& pose,
                            const PixelRect& view) {
    cuts_.clear();
    stretches_.clear();
    range_ = ground_range;
    veil_ = {};
    least_facing_ = 1;
    highest_ = {};
    crest_ = {};
    view_ = view;
    focal_length_ = render::focal_length(pose, view);

    const Lens lens = Lens::perspective(2 * std::atan(view.width / 2.0 / focal_length_));
    Camera camera = camera_of(course, pose);
    const double camera_climb = camera.look_at.y - camera.look_from.y;
    horizon_row_ = horizon_row_of(camera, lens, view);

    // The walk begins just ahead of the eye, part of the way through a segment. That may be on the road
    // before the pivot's, whose frame the camera is in.
    // From a low eye, a tall view sees ground that is nearer still.
    const double lowest_seen = pose.height * focal_length_ / view.height;
    track::Position position =
        course.advance(pose.pivot, std::min(nearest_depth, lowest_seen) - pose.distance, route);
    if (position.leg < pose.pivot.leg) {
        camera = carried_into(course.exit(position, route).transform.inverse(), camera);
    }
    for (double ahead = 0, recentring = 0;;) {
        const track::Road& road = course.road(position.road);
        if (road.branch) {
            veil_beyond_fork(ahead - position.distance, past_nose(pose.pivot, position));
        }
        stretches_.push_back({position.road,
                              &road,
                              position.distance,
                              position.distance,
                              ahead,
                              heading_of(camera.look_at - camera.look_from),
                              camera_climb,
                              {CameraSpace(camera), lens, view},
                              cuts_.size()});
        const bool reached_its_end = walk(stretches_.back());
        stretches_.back().last_cut = cuts_.size() - 1;
        if (const std::size_t first = stretches_.back().first_cut; first > 0 && recentring != 0) {
            // A branch's centre lies to one side, and so at another depth; its first cut must still meet the
            // last.
            cuts_[first].centre = cuts_[first - 1].beside({recentring, 0, 0}).centre;
        }
        if (!reached_its_end) {
            break;
        }
        const track::Link& link = course.exit(position, route);
        camera = carried_into(link.transform, camera);
        recentring = link.offset;
        ahead += road.length - position.distance;
        position = {link.to, position.leg + 1};
    }
    farthest_ = carried_to_horizon(cuts_.back(), stretches_.back());
}

/// Only what a fork's two ways share is drawn until one is taken. Then the view opens along it, and what
/// stands there fades in.
void RoadProjector::veil_beyond_fork(double nose_ahead, double past) {
    constexpr double retreat = 1.5; // of the veil, for each metre driven
    const double opened = past / fork_reveal;
    const double shared_end = nose_ahead + track::Branch::shared_length;
    if (opened < 1 && shared_end < range_) {
        range_ = std::min(range_, shared_end + opened * opened * 2 * ground_range + retreat * past);
        veil_ = {shared_end + retreat * past, smooth_ramp(0.1, 1.0, opened)};
    }
}

bool RoadProjector::walk(Stretch& stretch) {
    const track::Road& road = *stretch.road;
    const double range_end = stretch.from + range_ - stretch.ahead;
    double distance = stretch.from;
    std::size_t joint = road.segment_at(distance);
    while (add_cut(stretch, distance)) {
        stretch.to = distance;
        if (joint == road.segment_count() || distance >= range_end) {
            return distance < range_end;
        }
        joint = next_joint(road, joint, cuts_.back().ahead);
        distance = std::min(road.distance_of(joint), range_end);
    }
    stretch.to = cuts_.back().distance;
    return false;
}

/// False once the road has turned across the view. The cut is then drawn back to just where it did, so that
/// the end of the walk slides rather than jumps.
bool RoadProjector::add_cut(const Stretch& stretch, double distance) {
    const track::Road& road = *stretch.road;
    const double facing = std::cos(road.at(distance).heading - stretch.camera_heading);
    const bool turned_away = facing < last_facing && cuts_.size() > stretch.first_cut;
    if (turned_away) {
        const Cut& last = cuts_.back();
        distance = lerp(last.distance, distance, ramp(std::cos(last.heading), facing, last_facing));
    }
    least_facing_ = std::min(least_facing_, facing);

    const track::RoadPoint point = road.at(distance);
    Cut cut{sight_centre(stretch, point, distance)};
    cut.road = &road;
    cut.distance = distance;
    constexpr double past_rounding = 1e-6; // of a segment, so that a cut at a joint is in the one after it
    cut.segment = road.segment_at(distance + road.segment_length() * past_rounding);
    cut.district = &road.joints[cut.segment].district.nearest();
    cut.cover = cover_of(cut, cuts_.empty() ? nullptr : &cuts_.back());
    cut.half_width = point.half_width;
    cut.island = point.island;
    cut.edge = {point.edge(track::Side::left), point.edge(track::Side::right)};
    cut.twin = point.twin;
    cut.terrain = {terrain_at(road, distance, track::Side::left),
                   terrain_at(road, distance, track::Side::right)};
    cut.opacity = static_cast<float>(
        smooth_ramp(last_facing, fade_facing, least_facing_) *
        smooth_ramp(range_, range_ - end_fade, cut.ahead) *
        std::max(veil_.lifted, smooth_ramp(veil_.ahead, veil_.ahead - end_fade, cut.ahead)));
    if (cut.at(0).y <= highest_.row) {
        highest_ = crest_of(cut);
    } else {
        crest_ = highest_;
    }
    cut.crest = crest_;
    cuts_.push_back(cut);
    return !turned_away;
}

Sighting RoadProjector::sight(const Stretch& stretch, double distance) const {
    const auto own = cuts().subspan(stretch.first_cut, stretch.last_cut - stretch.first_cut + 1);
    const auto next = std::ranges::upper_bound(own, distance, {}, &Cut::distance);
    const Cut& before = next == own.begin() ? *next : *(next - 1);
    const Cut& after = next == own.end() ? before : *next;

    Sighting sighting = sight_centre(stretch, stretch.road->at(distance), distance);
    const double share = &after == &before ? 0 : ramp(before.distance, after.distance, distance);
    const auto t = static_cast<float>(share);
    sighting.opacity = lerp(before.opacity, after.opacity, t);
    sighting.cover = {lerp(before.cover.shelter, after.cover.shelter, t),
                      mix(before.cover.light, after.cover.light, t),
                      lerp(before.cover.behind, after.cover.behind, share)};
    sighting.crest = before.crest;
    return sighting;
}

std::optional<Sighting> RoadProjector::sight(const track::Position& position) const {
    for (const Stretch& stretch : stretches_) {
        if (position.distance < stretch.from || position.distance > stretch.to) {
            continue;
        }
        if (stretch.id == position.road) {
            return sight(stretch, position.distance);
        }
        if (stretch.road->branch && stretch.road->branch->twin == position.road) {
            const track::RoadPoint own = stretch.road->at(position.distance);
            Sighting twin = sight(stretch, position.distance).beside({own.twin, 0, 0});
            twin.heading -= 2 * own.heading;
            twin.opacity = std::min(twin.opacity, twin_presence(position.distance));
            return twin;
        }
    }
    return std::nullopt;
}

} // namespace sundrift::render
