#pragma once

#include "sundrift/render/canvas.hpp"

#include <span>
#include <string>

// The pieces that screens are made of. Each is centred across the canvas, or in a column of it.
namespace sundrift::render {

struct Column {
    float from_middle = 0; ///< to its centre
    float half_width = 260;
};

/// Side by side, they fit the narrowest canvas.
inline constexpr Column left_column{-252, 238};
inline constexpr Column right_column{252, 238};

struct MenuLine {
    std::string label;
    std::string note;        ///< in small letters on its right
    bool adjustable = false; ///< the note is a value, between two arrows
    bool enabled = true;
    std::optional<float> level; ///< 0..1, as a bar under the value
};

/// Which of a menu's lines are on show.
struct MenuWindow {
    std::size_t selected = 0;
    std::size_t first = 0;
    std::size_t count = 0;
};

/// Where a line can be clicked, in pixels.
struct MenuSpots {
    Box row;
    Box less; ///< the two halves of its value, if that is adjustable
    Box more;
};

inline constexpr float menu_row_pitch = 45;

std::vector<MenuSpots> draw_menu(const Canvas& canvas, std::span<const MenuLine> lines, MenuWindow window,
                                 float top, Colour accent, Column column = {});

struct TableRow {
    std::string lead; ///< a place, where there is one
    std::string label;
    std::string value;
    bool highlighted = false;
    std::string note; ///< in small letters, in the middle
};

inline constexpr float table_row_pitch = 33;

/// Gives the row below the table. Its rows are made lower if they would take more than `room`.
float draw_table(const Canvas& canvas, std::span<const TableRow> rows, float top, Colour accent,
                 Column column = {}, float room = std::numeric_limits<float>::infinity());

/// Three letters in boxes, one of them being chosen. Gives the row below them.
float draw_initials(const Canvas& canvas, std::string_view initials, std::size_t chosen, float top,
                    Colour accent);

struct Rating {
    std::string label;
    float share = 0; ///< 0..1
};

/// A bar for each. Gives the row below them.
float draw_ratings(const Canvas& canvas, std::span<const Rating> ratings, float top, Colour accent,
                   Column column);

/// A line of small words on a plate. Gives the plate, in pixels.
Box draw_caption(const Canvas& canvas, std::string_view words, float row, Ink ink, float opacity = 1);

/// Like a caption, but smaller, for a whole sentence.
void draw_help(const Canvas& canvas, std::string_view words, float row);

struct BannerStyle {
    float size = 0;
    float above_middle = 0; ///< from the canvas's middle up to the words' middle
    double seconds = 0;
};

/// Big words that spring up and fade away, with a smaller line beneath.
struct Banner {
    std::string words;
    std::string detail;
    BannerStyle style;
    Ink ink = inks::gold;
    double began = 0; ///< race time
};

void draw_banner(const Canvas& canvas, const Banner& banner, double time);

void draw_heading(const Canvas& canvas, std::string_view words, float baseline, Ink ink);
void draw_logo(const Canvas& canvas, float row, float width);

/// A control and what it does.
struct Prompt {
    std::string control;
    std::string action;
};

/// Gives the place of each, in pixels.
std::vector<Box> draw_prompts(const Canvas& canvas, std::span<const Prompt> prompts, float row,
                              float opacity = 1);

/// Darkens all that has been drawn so far.
void dim(const Canvas& canvas, float amount);

} // namespace sundrift::render
