#include "cursor.hpp"

#include "sundrift/core/ramps.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace sundrift::game::editing {
namespace {

using input::Key;
using render::Point;

// It starts slowly, so that a tap is a fine adjustment.
constexpr float first_speed = 70; // layout units a second
constexpr float full_speed = 480;
constexpr float seconds_to_full_speed = 0.6F;
constexpr float dead_zone = 0.25F;
constexpr double zoom_rate = 1.6; // e-folds a second
constexpr float edge = 12;

float live_travel(double value) {
    return static_cast<float>(sign_of(value)) * ramp(dead_zone, 1.0F, static_cast<float>(std::abs(value)));
}

} // namespace

void Cursor::follow_mouse(Point point) {
    at_ = point;
    hand_ = Hand::mouse;
}

bool Cursor::steer(const input::KeyChanged& key) {
    constexpr std::array keys{Key::right, Key::left, Key::down, Key::up};
    const auto found = std::ranges::find(keys, key.key);
    if (found != keys.end()) {
        arrows_[static_cast<std::size_t>(found - keys.begin())] = key.down;
        hand_ = key.down ? Hand::keys : hand_;
    }
    return found != keys.end();
}

bool Cursor::steer(const input::PadAxisMoved& axis) {
    const float travel = live_travel(axis.value);
    if (axis.axis == input::PadAxis::stick_x) {
        stick_.x = travel;
    } else if (axis.axis == input::PadAxis::stick_y) {
        stick_.y = travel;
    } else if (axis.axis == input::PadAxis::right_stick_y) {
        zoom_stick_ = travel;
    } else {
        return false;
    }
    hand_ = travel != 0 ? Hand::pad : hand_;
    return true;
}

void Cursor::let_go() {
    arrows_ = {};
    stick_ = {0, 0};
    zoom_stick_ = 0;
}

void Cursor::tick(PlanView& view) {
    if (hand_ == Hand::mouse) {
        return;
    }
    constexpr auto seconds = static_cast<float>(tick_seconds);
    const render::Box room = grown(view.box(), Point{-edge});
    const Point push = stick_ + Point{arrows_[0] - arrows_[1], arrows_[2] - arrows_[3]};
    seconds_pushed_ = push != Point{0.0F} ? seconds_pushed_ + seconds : 0;
    const float speed = lerp(first_speed, full_speed, ramp(0.0F, seconds_to_full_speed, seconds_pushed_));
    const Point wanted = glm::clamp(at_, room.low, room.high) + push * speed * seconds;
    at_ = glm::clamp(wanted, room.low, room.high);
    view.slide(at_ - wanted);
    if (zoom_stick_ != 0) {
        view.zoom(std::exp(-zoom_stick_ * zoom_rate * tick_seconds), at_);
    }
}

void Cursor::draw(const render::Canvas& canvas) const {
    if (hand_ == Hand::mouse) {
        return;
    }
    for (const Point way : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}}) {
        canvas.line(at_ + way * 11.0F, at_ + way * 25.0F, 6, render::palette::navy);
        canvas.line(at_ + way * 12.5F, at_ + way * 23.5F, 3, render::palette::pale_gold);
    }
}

} // namespace sundrift::game::editing
