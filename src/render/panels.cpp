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

} // namespace

float draw_menu(const Canvas& canvas, std::span<const MenuLine> lines, std::size_t selected, float top,
                Colour accent, Column column) {
    constexpr float label_size = 19;
    constexpr float note_size = 12;
    const bool centred = std::ranges::all_of(lines, [](const MenuLine& line) { return line.note.empty(); });
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const bool chosen = index == selected;
        const MenuLine& line = lines[index];
        Box box = row_box(canvas, column, top, menu_line_height);
        // The chosen line is wider, so it does not differ by colour alone.
        box.low.x -= chosen ? 14 : 0;
        box.high.x += chosen ? 14 : 0;
        canvas.plate(box, chosen ? accent : palette::panel);
        canvas.text(line.label,
                    {centred ? (box.low.x + box.high.x) / 2 : box.low.x + panel_padding,
                     baseline_in(box, label_size)},
                    {.size = label_size,
                     .ink = chosen ? inks::plain : inks::ice,
                     .align = centred ? Align::centre : Align::left,
                     .outlined = chosen,
                     .max_width = column.half_width});
        canvas.text(line.note, {box.high.x - panel_padding, baseline_in(box, note_size)},
                    {.size = note_size,
                     .ink = chosen ? inks::plain : inks::gold,
                     .align = Align::right,
                     .outlined = false});
        top += menu_line_height + row_gap;
    }
    return top;
}

float draw_table(const Canvas& canvas, std::span<const TableRow> rows, float top, Colour accent,
                 Column column) {
    constexpr float size = 15;
    constexpr float lead_width = 70;
    constexpr float note_size = 10;
    constexpr float note_from_middle = -62;
    for (const TableRow& row : rows) {
        const Box box = row_box(canvas, column, top, table_row_height);
        const float baseline = baseline_in(box, size);
        const float left = box.low.x + panel_padding;
        const Ink figures = row.highlighted ? inks::plain : inks::gold;
        canvas.plate(box, row.highlighted ? mix(palette::navy, accent, 0.7F) : palette::panel);
        canvas.text(row.lead, {left, baseline}, {.size = size, .ink = figures, .outlined = false});
        canvas.text(row.label, {left + (row.lead.empty() ? 0 : lead_width), baseline},
                    {.size = size, .outlined = false});
        canvas.text(
            row.note, {(box.low.x + box.high.x) / 2 + note_from_middle, baseline_in(box, note_size)},
            {.size = note_size, .outlined = false, .opacity = 0.85F, .max_width = 0.62F * column.half_width});
        canvas.text(row.value, {box.high.x - panel_padding, baseline},
                    {.size = size, .ink = figures, .align = Align::right, .outlined = false});
        top += table_row_height + row_gap - 2;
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

void draw_caption(const Canvas& canvas, std::string_view words, float row, Ink ink, float opacity) {
    constexpr float size = 15;
    const float width = std::min(canvas.text_width(words, size), canvas.width() - 4 * panel_padding);
    const Box box =
        row_box(canvas, {0, width / 2 + panel_padding}, row - table_row_height / 2, table_row_height);
    canvas.plate(box, palette::panel.faded(opacity));
    canvas.text(words, {canvas.centre().x, baseline_in(box, size)},
                {.size = size,
                 .ink = ink,
                 .align = Align::centre,
                 .outlined = false,
                 .opacity = opacity,
                 .max_width = width});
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
                {.size = size, .ink = banner.ink, .align = Align::centre, .opacity = opacity});
    canvas.text(banner.detail, {canvas.centre().x, at.y + 42},
                {.size = 24, .align = Align::centre, .opacity = opacity});
}

void draw_heading(const Canvas& canvas, std::string_view words, float baseline, Ink ink) {
    canvas.text(words, {canvas.centre().x - 6, baseline}, {.size = 58, .ink = ink, .align = Align::centre});
}

void draw_logo(const Canvas& canvas, float row, float width) {
    canvas.picture(*canvas.art().shapes.logo, {canvas.centre().x, row}, width, {});
}

void draw_prompts(const Canvas& canvas, std::span<const Prompt> prompts, float row, float opacity) {
    constexpr float size = 13;
    constexpr float word_gap = 10;
    constexpr float prompt_gap = 30;
    float width = -prompt_gap;
    for (const Prompt& prompt : prompts) {
        width += canvas.text_width(prompt.control, size) + word_gap + canvas.text_width(prompt.action, size) +
                 prompt_gap;
    }
    float x = canvas.centre().x - width / 2;
    const Box box{{x - panel_padding, row - 15}, {x + width + panel_padding, row + 15}};
    canvas.plate(box, palette::panel.faded(opacity));
    for (const Prompt& prompt : prompts) {
        const float baseline = baseline_in(box, size);
        canvas.text(prompt.control, {x, baseline},
                    {.size = size, .ink = inks::gold, .outlined = false, .opacity = opacity});
        x += canvas.text_width(prompt.control, size) + word_gap;
        canvas.text(prompt.action, {x, baseline}, {.size = size, .outlined = false, .opacity = opacity});
        x += canvas.text_width(prompt.action, size) + prompt_gap;
    }
}

void dim(const Canvas& canvas, float amount) {
    const Colour shade = palette::navy.with_alpha(amount);
    canvas.rectangle({{-1, -1}, {canvas.width() + 1, canvas.height() + 1}}, shade, shade);
}

} // namespace sundrift::render
