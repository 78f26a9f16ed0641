#pragma once

#include "workbench.hpp"

namespace sundrift::game::editing {

/// The road from the side, with a handle at each keyframe to drag up and down.
class HeightProfile {
public:
    /// The bench must outlive it.
    explicit HeightProfile(Workbench& bench) : bench_(bench) {}

    /// Picks up the keyframe that is nearest across.
    void press(const render::Box& box, render::Point point);
    void drag(render::Point point);
    void release();
    bool holding() const { return grip_.has_value(); }
    /// The place along the road that is under a point. Empty if there is no road yet.
    std::optional<double> distance_at(const render::Box& box, render::Point point) const;

    void draw(const render::Canvas& canvas, const render::Box& box,
              std::optional<render::Point> pointer) const;

private:
    struct Grip {
        std::size_t keyframe = 0;
        float pressed_row = 0;
        double height = 0;
        double metres_a_unit = 0;
    };

    std::size_t keyframe_near(double distance) const;

    Workbench& bench_;
    std::optional<Grip> grip_;
};

} // namespace sundrift::game::editing
