#include "sundrift/render/scene_painter.hpp"

#include "backdrop_painter.hpp"
#include "barrier_painter.hpp"
#include "car_painter.hpp"
#include "ground_painter.hpp"
#include "lamp_painter.hpp"
#include "marker_painter.hpp"
#include "portal_painter.hpp"
#include "prop_painter.hpp"
#include "road_painter.hpp"
#include "rocketry_painter.hpp"
#include "signboard_painter.hpp"
#include "sundrift/render/layers.hpp"
#include "travellers.hpp"
#include "tunnel_painter.hpp"
#include "wall_painter.hpp"
#include "weather_painter.hpp"
#include "wire_painter.hpp"

#include <algorithm>
#include <tuple>

namespace sundrift::render {
namespace {

// Everything is painted in order of its distance ahead, so nearer land hides what is behind it.
// Ground and shadows go a little early, to lie beneath all that stands on them; barriers go late, to
// cover the plants that spread from behind them; and cars later still, to cover the barrier beside them.
// Within those few metres, a crest's clip line does the hiding.
constexpr double ground_lead = 10;
constexpr double barrier_delay = 2;
constexpr double car_delay = 6;

const ThemeArt& art_at(const FrameContext& frame, const Cut& cut) {
    return frame.art.of(cut.road->theme_at(cut.distance));
}

/// For what lies on the ground, whose near end is `ahead`.
double on_the_ground(double ahead) {
    return std::max(0.0, ahead) + ground_lead;
}

/// Cars take a tint of their own, since they are not baked in any landscape's light.
FrameContext for_car(const FrameContext& frame, const SeenCar& car) {
    Air air = frame.air.under(car.sighting.cover);
    air.light = air.lit(mix(air.car_light, white, car.sighting.cover.shelter));
    return frame.in(air);
}

void paint_lineside(const Slice& slice) {
    paint_walls(slice);
    paint_wires(slice);
    if (slice.near().district->tunnel) {
        paint_tunnel(slice);
    }
}

} // namespace

void ScenePainter::queue(double order, Kind kind, std::size_t index) {
    jobs_.push_back({static_cast<float>(order), kind, static_cast<std::uint32_t>(index)});
}

void ScenePainter::queue_slices() {
    const std::span<const Cut> cuts = projector_.cuts();
    for (const Stretch& stretch : projector_.stretches()) {
        for (std::size_t index = stretch.first_cut; index < stretch.last_cut; ++index) {
            queue(cuts[index + 1].ahead + ground_lead, Kind::ground, index);
            queue(cuts[index + 1].ahead, Kind::lineside, index);
            if (index > 0 && cuts[index].district->tunnel && !cuts[index - 1].district->tunnel) {
                queue(cuts[index].ahead, Kind::portal, index);
            }
            if (cuts[index].ahead < barrier_range) {
                queue(cuts[index].ahead - barrier_delay, Kind::barriers, index);
            }
            if (cuts[index].ahead < weather_range) {
                queue(cuts[index + 1].ahead - car_delay, Kind::weather, index);
            }
        }
    }
}

void ScenePainter::find_props(const FrameContext& frame) {
    for (const Stretch& stretch : projector_.stretches()) {
        for (const track::Placement& placement : stretch.road->scenery_between(stretch.from, stretch.to)) {
            const ThemeArt& theme_art = frame.art.of(stretch.road->theme_at(placement.distance));
            if (stretch.ahead + placement.distance - stretch.from < range_of(frame, theme_art, placement)) {
                props_.push_back({placement, &theme_art, projector_.sight(stretch, placement.distance)});
            }
        }
        find_travellers(frame, stretch, props_);
    }
}

void ScenePainter::queue_props(const FrameContext& frame) {
    for (std::size_t index = 0; index < props_.size(); ++index) {
        const SeenProp& seen = props_[index];
        const double ahead = seen.sighting.ahead;
        queue(ahead, Kind::prop, index);
        if (seen.prop().casts_shadow && ahead < shadow_range) {
            queue(on_the_ground(ahead - shadow_lead(frame.air, seen)), Kind::prop_shadow, index);
        }
        if (seen.prop().lamp && ahead < lamplight_range) {
            if (seen.prop().lamp->pool > 0) {
                queue(on_the_ground(ahead - pool_lead(seen)), Kind::pool, index);
            }
            add_glint(frame, seen, glints_);
        }
    }
}

void ScenePainter::queue_skids(std::span<const SkidMark> marks) {
    for (const SkidMark& mark : marks) {
        const std::optional<Sighting> from = projector_.sight(mark.from);
        const std::optional<Sighting> to = projector_.sight(mark.to);
        if (from && to && from->ahead < skid_range) {
            queue(on_the_ground(std::min(from->ahead, to->ahead)), Kind::skid, skids_.size());
            skids_.push_back({&mark, *from, *to});
        }
    }
}

void ScenePainter::queue_cars(const FrameContext& frame, std::span<const CarPose> cars) {
    for (const CarPose& car : cars) {
        const std::optional<Sighting> sighting = projector_.sight(car.position);
        if (sighting && sighting->ahead < car_range) {
            queue(sighting->ahead - car_delay, Kind::car, cars_.size());
            cars_.push_back({&car, *sighting});
            if (!car.ghost) {
                queue(on_the_ground(sighting->ahead - car_shadow_lead), Kind::car_shadow, cars_.size() - 1);
                queue(on_the_ground(sighting->ahead), Kind::beam, cars_.size() - 1);
                add_glints(frame, cars_.back(), glints_);
            }
        }
    }
}

void ScenePainter::queue_rocketry(const Scene& scene) {
    find_rocketry(projector_, scene, rocketry_);
    for (std::size_t index = 0; index < rocketry_.size(); ++index) {
        queue(ahead_of(rocketry_[index]) - car_delay, Kind::rocketry, index);
    }
}

void ScenePainter::queue_signboards() {
    for (const Stretch& stretch : projector_.stretches()) {
        for (const track::Signboard& board : stretch.road->signboards) {
            if (board.distance > stretch.from && board.distance < stretch.to) {
                boards_.push_back({&board, stretch.road->at(board.distance).half_width,
                                   projector_.sight(stretch, board.distance)});
                queue(boards_.back().sighting.ahead, Kind::signboard, boards_.size() - 1);
            }
        }
    }
}

void ScenePainter::run(const FrameContext& frame, const Job& job) const {
    const std::span<const Cut> cuts = projector_.cuts();
    const std::size_t index = job.index;
    const auto slice = [&] { return Slice(frame, art_at(frame, cuts[index]), cuts[index], cuts[index + 1]); };
    switch (job.kind) {
    case Kind::ground:
        paint_ground(slice());
        paint_road(frame, art_at(frame, cuts[index]), cuts[index], cuts[index + 1]);
        paint_barrier_feet(slice());
        paint_glints(slice(), glints_);
        break;
    case Kind::skid:
        paint_skid_mark(frame, *skids_[index].mark, skids_[index].from, skids_[index].to);
        break;
    case Kind::prop_shadow:
        paint_prop_shadow(frame, props_[index]);
        break;
    case Kind::pool:
        paint_pool(frame, props_[index]);
        break;
    case Kind::beam:
        paint_beam(frame, cars_[index]);
        break;
    case Kind::lineside:
        paint_lineside(slice());
        break;
    case Kind::portal:
        paint_portal(slice());
        break;
    case Kind::barriers:
        paint_barriers(frame, slice());
        break;
    case Kind::prop:
        paint_prop(frame, props_[index], cars_);
        if (props_[index].prop().lamp) {
            paint_halo(frame, props_[index]);
        }
        break;
    case Kind::weather:
        paint_weather(slice());
        break;
    case Kind::signboard:
        paint_signboard(frame, *boards_[index].board, boards_[index].half_width, boards_[index].sighting);
        break;
    case Kind::car_shadow:
        paint_car_shadow(for_car(frame, cars_[index]), *cars_[index].pose, cars_[index].sighting);
        break;
    case Kind::car:
        paint_car(for_car(frame, cars_[index]), *cars_[index].pose, cars_[index].sighting);
        break;
    case Kind::rocketry:
        paint_rocketry(frame, rocketry_[index]);
        break;
    }
}

void ScenePainter::paint(const Scene& scene, const Art& art, const PixelRect& view, DrawList& list) {
    if (view.width <= 0 || view.height <= 0) {
        return;
    }
    const CameraPose camera = with_field_of_view(scene.camera, scene.options.field_of_view);
    projector_.project(*scene.course, scene.route, camera, view);
    const track::Position& pivot = scene.camera.pivot;
    const FrameContext frame{art,          projector_, air_at(scene.course->road(pivot.road), pivot.distance),
                             scene.time,   list,       camera.distance,
                             scene.options};
    props_.clear();
    boards_.clear();
    skids_.clear();
    cars_.clear();
    rocketry_.clear();
    glints_.clear();
    jobs_.clear();
    queue_slices();
    find_props(frame);
    queue_props(frame);
    for (const Cut& cut : projector_.cuts()) {
        if (cut.district->tunnel) {
            add_tunnel_glints(frame, cut, glints_);
        }
    }
    queue_signboards();
    queue_skids(scene.skid_marks);
    queue_cars(frame, scene.cars);
    queue_rocketry(scene);
    std::ranges::sort(jobs_, {}, [](const Job& job) { return std::tuple(-job.order, job.kind, job.index); });

    list.emplace_back(scene_border);
    list.emplace_back(Scissor{view});
    paint_backdrop(frame, scene);
    for (const Job& job : jobs_) {
        if (job.kind == Kind::prop && props_[job.index].prop().reflection > 0) {
            paint_prop_reflection(frame, props_[job.index]);
        }
    }
    const Cut& last = projector_.cuts().back();
    paint_ground(Slice(frame, art_at(frame, last), last, projector_.farthest()));
    for (const Job& job : jobs_) {
        run(frame, job);
    }
    paint_markers(frame, scene.cars);
    list.emplace_back(scene_border);
    list.emplace_back(Scissor{view});
}

} // namespace sundrift::render
