#include "coach.hpp"

#include "prompts.hpp"
#include "sundrift/core/ramps.hpp"

namespace sundrift::game {
namespace {

constexpr float reminder_below_middle = 50; // between the start line and the car
constexpr double reminder_fades_from = 1;   // race time
constexpr double reminder_fades_to = 1.5;

} // namespace

void Coach::tick(const Race& race, std::size_t /*entrant*/) {
    reminder_opacity_ = static_cast<float>(ramp(reminder_fades_to, reminder_fades_from, race.state().time()));
}

void Coach::draw(const render::Canvas& canvas) const {
    if (reminder_opacity_ > 0) {
        draw_driving_prompts(canvas, shared_, canvas.centre().y + reminder_below_middle, reminder_opacity_,
                             seat_);
    }
}

} // namespace sundrift::game
