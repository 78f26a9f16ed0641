#include "test_drive.hpp"

#include <algorithm>

namespace sundrift::game {
namespace {

constexpr double first_shown = 3;     // s into the run, when the car is on the move
constexpr double throttle_lift = 0.3; // a gentle pace leaves lock to spare in bends
constexpr int ticks_between_readings = 2;

RaceRequest request_on(const Race& race, const Content& content) {
    const track::TrackFile* stage =
        content.catalogue.find(race.setup().course.road(race.own().car.position.road).id);
    return {.track = stage != nullptr ? *stage : race.request().track,
            .mode = sim::Mode::trial,
            .seed = 1,
            .cars = {{race.request().cars.front().model, race.request().cars.front().paint}},
            .assists = {.steering_help = true, .rewind = false}};
}

} // namespace

TestDrive::TestDrive(Shared& shared, Backdrop backdrop)
    : shared_(shared),
      request_(request_on(backdrop == Backdrop::paused_race ? shared.staged->race : shared.demo.race().race,
                          shared.content)) {
    try_scheme(shared.controls.scheme_of(shared.controls.last_seat()));
    begin();
}

TestDrive::~TestDrive() {
    shared_.controls.try_out(std::nullopt);
}

void TestDrive::try_scheme(input::SchemeId scheme) {
    scheme_ = scheme;
    shared_.controls.try_out(scheme);
}

const input::PadInfo* TestDrive::pad() const {
    const input::Seating& seating = shared_.controls.seating();
    const input::PadInfo* used = pad_ ? seating.info(*pad_) : nullptr;
    return used != nullptr || seating.pads().empty() ? used : &seating.pads().begin()->second;
}

void TestDrive::begin() {
    view_.reset();
    race_.emplace(request_, shared_.content);
    view_.emplace(race_->feed(), shared_.art, shared_.profile.settings.view, player);
    while (race_->state().time() < first_shown) {
        race_->tick();
        view_->tick();
    }
}

Colour TestDrive::paint(const FrameTarget& target) {
    view_->paint(view_->scene(target.share), target.view, target.list);
    return race_->setup().course.road(race_->own().car.position.road).theme->accent;
}

void TestDrive::tick(CarInput input) {
    if (!race_->person_is_driving()) {
        begin();
    }
    race_->tick(std::array{CarInput::from(input.steering(), throttle_lift)});
    view_->tick();

    const input::Controls& controls = shared_.controls;
    pad_ = controls.last_pad() ? controls.last_pad() : pad_;
    if (++ticks_ % ticks_between_readings == 0) {
        std::shift_left(history_.begin(), history_.end(), 1);
    }
    const input::Lean lean = controls.cockpit(0).lean();
    history_.back() = {static_cast<float>(lean.raw.steering()), static_cast<float>(lean.steady.steering())};
}

} // namespace sundrift::game
