#include "sundrift/render/panels.hpp"

#include "sundrift/core/ramps.hpp"

namespace sundrift::render {
namespace {

constexpr float panel_padding = 26;
constexpr float menu_line_height = 40;
constexpr float table_row_height = 30;
constexpr float row_gap = 5;

Box row_box(const Canvas& canvas, Column column, float top, float height) {
    const float middle = canvas.centre().x + column.from_middle;
    return {{middle - column.half_width, top}, {middle + column.half_width, top + height}};
}

/// Where lettering of a size sits in the middle of a box's height.
float baseline_in(const Box& box, float size) {
    return (box.low.y + box.high.y + size) / 2;
}

Box draw_plated(const Canvas& canvas, std::string_view words, float row, TextStyle style) {
    style.max_width = std::min(canvas.text_width(words, style.size), canvas.width() - 3 * panel_padding);
    const Box box = row_box(canvas, {0, style.max_width / 2 + panel_padding}, row - table_row_height / 2,
                            table_row_height);
    canvas.plate(box, palette::panel.faded(style.opacity));
    canvas.text(words, {canvas.centre().x, baseline_in(box, style.size)}, style);
    return canvas.to_pixels(box);
}

/// A triangle. `towards` runs from its middle to its tip.
void draw_arrow(const Canvas& canvas, Point at, Point towards, Colour colour) {
    const Point across = Point{-towards.y, towards.x} * 1.3F;
    canvas.polygon({{{at - towards + across, colour},
                     {at - towards - across, colour},
                     {at + towards, colour},
                     {at + towards, colour}}});
}

/// Beside a menu whose top left is at `corner`, it shows how much of it is in sight.
void draw_scroll_bar(const Canvas& canvas, MenuWindow window, std::size_t lines, Point corner,
                     Colour accent) {
    constexpr float from_menu = 24;
    constexpr float width = 5;
    const float height = static_cast<float>(window.count) * menu_row_pitch - row_gap;
    const auto at_line = [&](std::size_t line) {
        return corner + Point{-from_menu, height * static_cast<float>(line) / static_cast<float>(lines)};
    };
    canvas.line(at_line(0), at_line(lines), width, palette::panel);
    canvas.line(at_line(window.first), at_line(window.first + window.count), width, mix(accent, white, 0.5F));
}

/// A value between two arrows, which stand at the ends of `box`.
void draw_value(const Canvas& canvas, const MenuLine& line, const Box& box, bool chosen) {
    constexpr float size = 13;
    constexpr float arrow_inset = 24;
    constexpr float value_inset = 38;
    const Point middle = (box.low + box.high) / 2.0F;
    const Colour bright = chosen ? white : palette::gold;
    const float left = box.low.x + value_inset;
    const float right = box.high.x - value_inset;
    draw_arrow(canvas, {box.low.x + arrow_inset, middle.y}, {-5, 0}, chosen ? white : white.faded(0.35F));
    draw_arrow(canvas, {box.high.x - arrow_inset, middle.y}, {5, 0}, chosen ? white : white.faded(0.35F));
    canvas.text(line.note, {middle.x, baseline_in(box, size) - (line.level ? 5 : 0)},
                {size, chosen ? inks::plain : inks::gold, Align::centre, chosen, 1, right - left});
    if (line.level) {
        canvas.plate({{left, box.high.y - 12}, {right, box.high.y - 7}}, white.with_alpha(0.22F));
        canvas.plate({{left, box.high.y - 12}, {lerp(left, right, *line.level), box.high.y - 7}}, bright);
    }
}

/// Gives the width that is left for the label.
float draw_note(const Canvas& canvas, const MenuLine& line, const Box& box, bool chosen) {
    constexpr float size = 12;
    const float room = box.high.x - box.low.x - 2.6F * panel_padding;
    const float width = std::min(canvas.text_width(line.note, size), 0.6F * room);
    canvas.text(
        line.note, {box.high.x - panel_padding, baseline_in(box, size)},
        {size, chosen ? inks::plain : inks::gold, Align::right, chosen, line.enabled ? 1 : 0.6F, width});
    return room - width;
}

MenuSpots draw_menu_line(const Canvas& canvas, const MenuLine& line, const Box& box, Align align,
                         std::optional<Colour> highlight) {
    constexpr float label_size = 18;
    constexpr float widest_value = 270;
    const bool chosen = highlight.has_value();
    // The chosen line is wider, so it does not differ by colour alone.
    const Point swell{chosen ? 14 : 0, 0};
    canvas.plate({box.low - swell, box.high + swell}, highlight.value_or(palette::panel));
    MenuSpots spots{canvas.to_pixels(Box{box.low, box.high + Point{0, row_gap}})};
    float room = 0;
    if (line.adjustable) {
        const float width = std::min(widest_value, 0.54F * (box.high.x - box.low.x));
        const Box value{{box.high.x - width, box.low.y}, box.high};
        const float middle = box.high.x - width / 2;
        draw_value(canvas, line, value, chosen);
        spots.less = canvas.to_pixels(Box{value.low, {middle, box.high.y}});
        spots.more = canvas.to_pixels(Box{{middle, box.low.y}, value.high});
        room = value.low.x - box.low.x - panel_padding;
    } else {
        room = draw_note(canvas, line, box, chosen);
    }
    const float x = align == Align::centre ? (box.low.x + box.high.x) / 2 : box.low.x + panel_padding;
    canvas.text(line.label, {x, baseline_in(box, label_size)},
                {label_size, chosen ? inks::plain : inks::ice, align, chosen, line.enabled ? 1 : 0.6F, room});
    return spots;
}

} // namespace

std::vector<MenuSpots> draw_menu(const Canvas& canvas, std::span<const MenuLine> lines, MenuWindow window,
                                 float top, Colour accent, Column column) {
    const bool centred = window.count == lines.size() &&
                         std::ranges::all_of(lines, [](const MenuLine& line) { return line.note.empty(); });
    const float middle = canvas.centre().x + column.from_middle;
    if (window.count < lines.size()) {
        draw_scroll_bar(canvas, window, lines.size(), {middle - column.half_width, top}, accent);
    }
    if (window.first > 0) {
        draw_arrow(canvas, {middle, top - 12}, {0, -6}, white);
    }
    std::vector<MenuSpots> spots;
    for (std::size_t index = window.first; index < window.first + window.count; ++index) {
        spots.push_back(draw_menu_line(canvas, lines[index], row_box(canvas, column, top, menu_line_height),
                                       centred ? Align::centre : Align::left,
                                       index == window.selected ? std::optional(accent) : std::nullopt));
        top += menu_row_pitch;
    }
    if (window.first + window.count < lines.size()) {
        draw_arrow(canvas, {middle, top + 7}, {0, 6}, white);
    }
    return spots;
}

float draw_table(const Canvas& canvas, std::span<const TableRow> rows, float top, Colour accent,
                 Column column, float room) {
    constexpr float usual_size = 15;
    constexpr float most_size_to_pitch = 0.56F;
    constexpr float stripe_width = 14;
    constexpr float lead_width = 70;
    constexpr float note_size = 10;
    constexpr float note_from_middle = -62;
    constexpr float note_gap = 12;
    const float pitch =
        std::min(table_row_pitch, room / static_cast<float>(std::max<std::size_t>(rows.size(), 1)));
    const float size = std::min(usual_size, most_size_to_pitch * pitch);
    for (const TableRow& row : rows) {
        const Box box = row_box(canvas, column, top, pitch * table_row_height / table_row_pitch);
        const float baseline = baseline_in(box, size);
        const float left = box.low.x + panel_padding;
        const Ink figures = row.highlighted ? inks::plain : inks::gold;
        // A plate of the accent would be taken for a menu's cursor.
        canvas.plate(box, row.highlighted ? mix(palette::navy, white, 0.26F) : palette::panel);
        if (row.highlighted) {
            canvas.plate({box.low, {box.low.x + stripe_width, box.high.y}}, accent);
        }
        canvas.text(row.lead, {left, baseline}, {.size = size, .ink = figures, .outlined = false});
        const float label_left = left + (row.lead.empty() ? 0 : lead_width);
        canvas.text(row.label, {label_left, baseline}, {.size = size, .outlined = false});
        const float note_left = std::max((box.low.x + box.high.x) / 2 + note_from_middle,
                                         label_left + canvas.text_width(row.label, size) + note_gap);
        canvas.text(
            row.note, {note_left, baseline_in(box, note_size)},
            {.size = note_size, .outlined = false, .opacity = 0.85F, .max_width = 0.62F * column.half_width});
        canvas.text(row.value, {box.high.x - panel_padding, baseline},
                    {.size = size, .ink = figures, .align = Align::right, .outlined = false});
        top += pitch;
    }
    return top;
}

float draw_initials(const Canvas& canvas, std::string_view initials, std::size_t chosen, float top,
                    Colour accent) {
    constexpr float pitch = 78;
    constexpr float height = 66;
    constexpr float size = 40;
    for (std::size_t index = 0; index < initials.size(); ++index) {
        const float from_middle =
            (static_cast<float>(index) - static_cast<float>(initials.size() - 1) / 2) * pitch;
        const Box box = row_box(canvas, {from_middle, pitch / 2 - row_gap}, top, height);
        canvas.plate(box, index == chosen ? accent : palette::panel);
        canvas.text(
            initials.substr(index, 1), {canvas.centre().x + from_middle - size / 8, baseline_in(box, size)},
            {.size = size, .ink = index == chosen ? inks::plain : inks::gold, .align = Align::centre});
        if (index == chosen) {
            canvas.plate({{box.low.x - 9, box.high.y + 4}, {box.high.x - 9, box.high.y + 9}}, white);
        }
    }
    return top + height + row_gap;
}

float draw_ratings(const Canvas& canvas, std::span<const Rating> ratings, float top, Colour accent,
                   Column column) {
    constexpr float height = 24;
    constexpr float size = 12;
    constexpr float label_width = 170;
    constexpr float inset = 7;
    for (const Rating& rating : ratings) {
        const Box box = row_box(canvas, column, top, height);
        canvas.plate(box, palette::panel);
        canvas.text(rating.label, {box.low.x + panel_padding, baseline_in(box, size)},
                    {.size = size, .outlined = false});
        const Box bar{{box.low.x + label_width, box.low.y + inset},
                      {box.high.x - panel_padding, box.high.y - inset}};
        canvas.plate(bar, white.with_alpha(0.16F));
        canvas.plate({bar.low, {lerp(bar.low.x, bar.high.x, rating.share), bar.high.y}},
                     rating.share >= 1 ? palette::gold : accent);
        top += height + 3;
    }
    return top;
}

Box draw_caption(const Canvas& canvas, std::string_view words, float row, Ink ink, float opacity) {
    return draw_plated(canvas, words, row, {15, ink, Align::centre, false, opacity});
}

void draw_help(const Canvas& canvas, std::string_view words, float row) {
    draw_plated(canvas, words, row, {12, inks::plain, Align::centre, false});
}

void draw_banner(const Canvas& canvas, const Banner& banner, double time) {
    constexpr double arrival = 0.14; // s
    constexpr double departure = 0.2;
    const double age = time - banner.began;
    const auto opacity =
        static_cast<float>(ramp(0.0, arrival / 2, age) * ramp(0.0, departure, banner.style.seconds - age));
    if (opacity == 0) {
        return;
    }
    const float size =
        banner.style.size * static_cast<float>(lerp(1.45, 1.0, smooth_ramp(0.0, arrival, age)));
    const Point at{canvas.centre().x - size / 10, canvas.centre().y - banner.style.above_middle + size / 2};
    canvas.text(banner.words, at,
                {.size = size,
                 .ink = banner.ink,
                 .align = Align::centre,
                 .opacity = opacity,
                 .max_width = (canvas.width() - 3 * panel_padding) * size / banner.style.size});
    canvas.text(banner.detail, {canvas.centre().x, at.y + 42},
                {.size = 24, .align = Align::centre, .opacity = opacity});
}

void draw_heading(const Canvas& canvas, std::string_view words, float baseline, Ink ink) {
    canvas.text(
        words, {canvas.centre().x - 6, baseline},
        {.size = 58, .ink = ink, .align = Align::centre, .max_width = canvas.width() - 3 * panel_padding});
}

void draw_logo(const Canvas& canvas, float row, float width) {
    canvas.picture(*canvas.art().shapes.logo, {canvas.centre().x, row}, width, {});
}

std::vector<Box> draw_prompts(const Canvas& canvas, std::span<const Prompt> prompts, float row,
                              float opacity) {
    // In capital heights.
    constexpr float word_gap = 0.8F;
    constexpr float prompt_gap = 2.3F;
    float length = -prompt_gap;
    for (const Prompt& prompt : prompts) {
        length += canvas.text_width(prompt.control, 1) + word_gap + canvas.text_width(prompt.action, 1) +
                  prompt_gap;
    }
    const float size = std::min(13.0F, (canvas.width() - 3 * panel_padding) / std::max(length, 1.0F));
    const Box box =
        row_box(canvas, {0, length * size / 2 + panel_padding}, row - table_row_height / 2, table_row_height);
    canvas.plate(box, palette::panel.faded(opacity));
    std::vector<Box> places;
    Point pen{box.low.x + panel_padding, baseline_in(box, size)};
    for (const Prompt& prompt : prompts) {
        const float left = pen.x;
        canvas.text(prompt.control, pen,
                    {.size = size, .ink = inks::gold, .outlined = false, .opacity = opacity});
        pen.x += canvas.text_width(prompt.control, size) + word_gap * size;
        canvas.text(prompt.action, pen, {.size = size, .outlined = false, .opacity = opacity});
        pen.x += canvas.text_width(prompt.action, size);
        places.push_back(canvas.to_pixels(Box{{left - size, box.low.y}, {pen.x + size, box.high.y}}));
        pen.x += prompt_gap * size;
    }
    return places;
}

void dim(const Canvas& canvas, float amount) {
    const Colour shade = palette::navy.with_alpha(amount);
    canvas.rectangle({{-1, -1}, {canvas.width() + 1, canvas.height() + 1}}, shade, shade);
}

} // namespace sundrift::render
