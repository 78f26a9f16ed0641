#pragma once

#include "sundrift/render/draw_list.hpp"

#include <optional>
#include <span>

// Scenes are nearly all the work of painting a frame, so only they are painted small when time is short.
// Whatever lies under or over them, such as HUDs and menus, stays sharp.
namespace sundrift::render {

/// Stands before and after the commands of a scene, which begin with the `Scissor` of its view and cover all
/// of that. At full scale a back end need not know it from any other scissor.
inline constexpr Scissor scene_border{{-1, -1, 0, 0}};

/// One scene, or all that comes between two.
struct Layer {
    std::span<const DrawCommand> commands;
    std::optional<PixelRect> scene; ///< its view, if it is one
};

/// Takes the first layer off `rest`, which is not empty.
Layer take_layer(std::span<const DrawCommand>& rest);

/// Where `rect` falls in a frame that is painted at `scale`. Rectangles that meet still do, but none that has
/// a pixel is left without one.
PixelRect scaled(const PixelRect& rect, double scale);

/// Replaces `list` with the commands of a scene, moved so that they cover `rect` instead of its view.
void fit_scene(const Layer& layer, const PixelRect& rect, DrawList& list);

} // namespace sundrift::render
