#pragma once

namespace sundrift::render {

/// From either side of the view to the HUD.
inline constexpr float hud_margin = 36;
/// The row of the tags along its top.
inline constexpr float tag_row = 24;

} // namespace sundrift::render
