#pragma once

#include "sundrift/render/canvas.hpp"
#include "sundrift/track/road.hpp"

#include <span>
#include <vector>

namespace sundrift::render {

/// A car on the map, in the road's frame.
struct MapMarker {
    Vec3 position{0.0};
    Colour colour;
};

/// A road seen from above, through the orthographic projection.
class Minimap {
public:
    /// The road must outlive it.
    explicit Minimap(const track::Road& road);

    /// The viewer's own marker goes on top, and carries a pointer that faces `goal`.
    void draw(const Canvas& canvas, std::span<const MapMarker> cars, const MapMarker& own, const Vec3& goal,
              Colour accent) const;

    /// The road alone, as large as fits in a box.
    void draw_plan(const Canvas& canvas, const Box& box, Colour accent) const;

private:
    Point on_panel(Point origin, const Vec3& position) const;

    const track::Road* road_;
    std::vector<Vec3> outline_;
    Vec3 middle_{0.0};
    Vec3 map_up_{0, 0, 1};
    double metres_across_ = 1;
};

} // namespace sundrift::render
