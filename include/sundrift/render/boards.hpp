#pragma once

#include "sundrift/core/guidance.hpp"
#include "sundrift/render/canvas.hpp"
#include "sundrift/render/hud.hpp"

#include <span>
#include <string>

// The parts of the HUD that only some modes have. They keep to the sides, clear of the road.
namespace sundrift::render {

inline constexpr Ink gaining_ink{rgb(0xd8ffe0), rgb(0x50f090)};

struct BoardLine {
    std::string label;
    std::string value;
    std::string note; ///< between the two
    Ink note_ink = inks::ice;
};

/// A column of small plates, against the left edge or the right.
void draw_board(const Canvas& canvas, std::span<const BoardLine> lines, Align side, float top,
                HudStyle style);

struct GhostGap {
    double behind = 0; ///< s; below 0 in the lead
    bool verified = true;
};

void draw_ghost_gap(const Canvas& canvas, GhostGap gap, Colour accent);

struct QuarryGauge {
    std::string_view name;
    float strength = 1; ///< 0..1, that it has left
    double ahead = 0;   ///< m
    double aside = 0;   ///< m to the right
};

void draw_quarry_gauge(const Canvas& canvas, const QuarryGauge& gauge, Colour accent);

/// The next to be fired comes first. `hint` is the control that fires it.
void draw_rack(const Canvas& canvas, std::span<const Guidance> rockets, std::size_t slots,
               std::string_view hint, Colour accent);

/// The title of a song, above the map.
void draw_song_title(const Canvas& canvas, std::string_view title, float opacity);

/// Tints the view, and shows how much of a rewind is left, in 0..1.
void draw_rewinding(const Canvas& canvas, float left);

} // namespace sundrift::render
