#pragma once

#include "advice.hpp"

namespace sundrift::game::editing {

/// Where the editor is being pointed at, by the mouse, the arrow keys or a stick.
class Cursor {
public:
    explicit Cursor(render::Point start, Hand hand) : at_(start), hand_(hand) {}

    render::Point at() const { return at_; }
    Hand hand() const { return hand_; }
    void set_hand(Hand hand) { hand_ = hand; }
    void follow_mouse(render::Point point);

    // Each tells whether it is one of the cursor's controls.
    bool steer(const input::KeyChanged& key);
    bool steer(const input::PadAxisMoved& axis);
    void let_go();

    /// Call once a tick. Keys and sticks keep it on the map, which slides when it is pushed at an edge.
    void tick(PlanView& view);
    /// Cross hairs, unless the mouse shows where it is.
    void draw(const render::Canvas& canvas) const;

private:
    render::Point at_;
    Hand hand_;
    std::array<bool, 4> arrows_{}; ///< right, left, down, up
    render::Point stick_{0.0F};
    float zoom_stick_ = 0;
    float seconds_pushed_ = 0;
};

} // namespace sundrift::game::editing
