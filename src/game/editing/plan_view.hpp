#pragma once

#include "sundrift/editor/sketch.hpp"
#include "sundrift/render/draw_list.hpp"
#include "sundrift/render/projection.hpp"

namespace sundrift::game::editing {

/// The part of the world that the map shows, from straight above with north at the top.
class PlanView {
public:
    explicit PlanView(const render::Box& box) : box_(box), projection_(projection()) {}

    const render::Box& box() const { return box_; }
    /// Layout units for each metre.
    double scale() const { return scale_; }
    /// How much wider than life a road is drawn, so that it can be seen.
    double emphasis() const;

    /// A round number of metres, for the grid.
    double grid_metres() const;

    render::Point on_canvas(const Vec3& place) const { return projection_.project(place).screen; }
    Vec3 in_world(render::Point point) const;

    void set_box(const render::Box& box);
    /// Moves the map by so many layout units.
    void slide(render::Point by);
    /// What is under `point` stays there.
    void zoom(double factor, render::Point point);
    /// Shows the whole of it.
    void fit(const editor::Sketch& sketch);

private:
    static constexpr double first_scale = 0.5; ///< at which a circuit that fills the map is about 4 km long

    render::Projection projection() const;

    render::Box box_;
    Vec3 middle_{0.0};
    double scale_ = first_scale;
    render::Projection projection_;
};

} // namespace sundrift::game::editing
