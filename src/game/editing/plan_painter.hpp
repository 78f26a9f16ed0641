#pragma once

#include "workbench.hpp"

// The map, in layers from the ground up. It is not confined to its box: the panels are drawn over it.
namespace sundrift::game::editing {

/// The grid, and the land and the scenery beside the road.
void draw_country(const render::Canvas& canvas, const Workbench& bench);
/// The road, its gates, its flaws and the driving line.
void draw_road(const render::Canvas& canvas, const Workbench& bench);
/// What the tool can pick up, and what it would do at `cursor`, if that is on the map.
void draw_marks(const render::Canvas& canvas, const Workbench& bench, std::optional<render::Point> cursor);

/// A joint of the sketch that is in sight, or nearly.
struct MapStep {
    double distance = 0;
    render::Point at{0.0F};
    render::Point right{0.0F}; ///< a unit vector
    float half_width = 0;      ///< as it is drawn
    bool follows = false;      ///< it joins on to the one before
};

/// From one distance to another, about `spacing` layout units apart.
std::vector<MapStep> steps_along(const Workbench& bench, float spacing,
                                 track::Spread part = {0, track::max_road_length});

/// A line through the steps. `width` is added to the road's.
void trace(const render::Canvas& canvas, std::span<const MapStep> steps, float width, Colour colour);

/// A prop that stands at `foot`, as large as fits in `room`.
void draw_prop(const render::Canvas& canvas, const track::Theme& theme, track::PropId prop,
               render::Point foot, render::Point room, float opacity = 1);

/// The colours of a flank from above.
struct FlankColours {
    Colour near;
    Colour far;
};

FlankColours colours_of(const track::Flank& flank);
/// Of the landscape, as the map shows it under the road.
Colour backdrop_of(const track::Theme& theme);

} // namespace sundrift::game::editing
