#include "ride.hpp"

#include "race_choices.hpp"

#include <cmath>
#include <utility>

namespace sundrift::game::editing {
namespace {

constexpr render::Viewpoint viewpoint = render::Viewpoint::far;

CarChoice players_car(const Shared& shared) {
    return with_choices({}, shared.profile.settings.race, shared.content.garage).cars.front();
}

} // namespace

Ride::Ride(const Shared& shared, std::shared_ptr<const editor::GoodRoad> road, double distance)
    : shared_(shared), road_(std::move(road)), car_(players_car(shared)),
      handling_(model_of(car_, shared.content.garage).handling),
      body_(shared.content.garage.body(model_of(car_, shared.content.garage).livery.body).name),
      line_(road_->course, handling_), position_(on_line(distance)),
      camera_(road_->course, position_, viewpoint) {
    shared.art.keep_only({&road_->track.theme, 1}, {&body_, 1});
    const track::Road& way = road_->road();
    for (std::size_t joint = 0; joint < way.segment_count(); ++joint) {
        seconds_ += way.segment_length() / line().at(way.distance_of(joint)).speed;
    }
}

track::Position Ride::on_line(double distance) const {
    const double along = std::fmod(distance, road_->road().length);
    return {.road = track::Course::start, .distance = along, .offset = line().at(along).offset};
}

void Ride::tick(std::optional<double> stand_at) {
    time_ += tick_seconds;
    speed_ = stand_at ? 0 : line().at(distance()).speed;
    const double before = distance();
    position_ = on_line(stand_at.value_or(before + speed_ * tick_seconds));
    if (stand_at || distance() < before) {
        camera_ = render::ChaseCamera(road_->course, position_, viewpoint);
    } else {
        camera_.step(road_->course, {}, {position_, speed_ / handling_.top_speed}, viewpoint,
                     shared_.profile.settings.view);
    }
}

void Ride::paint(const PixelRect& view, render::DrawList& list) {

    const render::CarPose car{.art = &shared_.art.car(body_),
                              .paint = paint_of(car_, shared_.content.garage),
                              .position = position_,
                              .rolled = distance(),
                              .speed = speed_};
    if (view.width > 0 && view.height > 0) {
        painter_.paint({.course = &road_->course,
                        .camera = camera_.pose(),
                        .cars = {&car, 1},
                        .time = time_,
                        .options = shared_.profile.settings.view},
                       shared_.art, view, list);
    }
}

} // namespace sundrift::game::editing
