#include "sundrift/render/scene_painter.hpp"

#include "backdrop_painter.hpp"
#include "barrier_painter.hpp"
#include "car_painter.hpp"
#include "ground_painter.hpp"
#include "prop_painter.hpp"
#include "road_painter.hpp"
#include "signboard_painter.hpp"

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

} // namespace

void ScenePainter::queue(double order, Kind kind, std::size_t index) {
    jobs_.push_back({static_cast<float>(order), kind, static_cast<std::uint32_t>(index)});
}

void ScenePainter::queue_slices() {
    const std::span<const Cut> cuts = projector_.cuts();
    for (const Stretch& stretch : projector_.stretches()) {
        for (std::size_t index = stretch.first_cut; index < stretch.last_cut; ++index) {
            queue(cuts[index + 1].ahead + ground_lead, Kind::ground, index);
            if (cuts[index].ahead < barrier_range) {
                queue(cuts[index].ahead - barrier_delay, Kind::barriers, index);
            }
        }
    }
}

void ScenePainter::queue_props(const FrameContext& frame) {
    for (const Stretch& stretch : projector_.stretches()) {
        for (const track::Placement& placement : stretch.road->scenery_between(stretch.from, stretch.to)) {
            const ThemeArt& theme_art = frame.art.of(stretch.road->theme_at(placement.distance));
            if (stretch.ahead + placement.distance - stretch.from >= range_of(theme_art, placement)) {
                continue;
            }
            const Sighting sighting = projector_.sight(stretch, placement.distance);
            queue(sighting.ahead, Kind::prop, props_.size());
            if (theme_art.theme().prop(placement.prop).casts_shadow && sighting.ahead < shadow_range) {
                const double near_end =
                    std::max(0.0, sighting.ahead - shadow_lead(frame.air, theme_art, placement));
                queue(near_end + ground_lead, Kind::prop_shadow, props_.size());
            }
            props_.push_back({&placement, &theme_art, sighting});
        }
    }
}

void ScenePainter::queue_cars(std::span<const CarPose> cars) {
    for (const CarPose& car : cars) {
        const std::optional<Sighting> sighting = projector_.sight(car.position);
        if (sighting && sighting->ahead < car_range) {
            queue(sighting->ahead - car_delay, Kind::car, cars_.size());
            queue(std::max(0.0, sighting->ahead - car_shadow_lead) + ground_lead, Kind::car_shadow,
                  cars_.size());
            cars_.push_back({&car, *sighting});
        }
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
        paint_barrier_shadows(slice());
        break;
    case Kind::barriers:
        paint_barriers(frame, slice());
        break;
    case Kind::prop_shadow:
        paint_prop_shadow(frame, *props_[index].art, *props_[index].placement, props_[index].sighting);
        break;
    case Kind::prop:
        paint_prop(frame, *props_[index].art, *props_[index].placement, props_[index].sighting);
        break;
    case Kind::signboard:
        paint_signboard(frame, *boards_[index].board, boards_[index].half_width, boards_[index].sighting);
        break;
    case Kind::car_shadow:
        paint_car_shadow(frame, *cars_[index].pose, cars_[index].sighting);
        break;
    case Kind::car:
        paint_car(frame, *cars_[index].pose, cars_[index].sighting);
        break;
    }
}

void ScenePainter::paint(const Scene& scene, const Art& art, const PixelRect& view, DrawList& list) {
    if (view.width <= 0 || view.height <= 0) {
        return;
    }
    projector_.project(*scene.course, scene.route, scene.camera, view);
    const track::Position& pivot = scene.camera.pivot;
    const FrameContext frame{art, projector_, air_at(scene.course->road(pivot.road), pivot.distance),
                             scene.time, list};
    props_.clear();
    boards_.clear();
    cars_.clear();
    jobs_.clear();
    queue_slices();
    queue_props(frame);
    queue_signboards();
    queue_cars(scene.cars);
    std::ranges::sort(jobs_, {}, [](const Job& job) { return std::tuple(-job.order, job.kind, job.index); });

    list.emplace_back(Scissor{view});
    paint_backdrop(frame, scene.camera.bearing);
    const Cut& last = projector_.cuts().back();
    paint_ground(Slice(frame, art_at(frame, last), last, projector_.farthest()));
    for (const Job& job : jobs_) {
        run(frame, job);
    }
}

} // namespace sundrift::render
