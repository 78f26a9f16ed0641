#include "sundrift/render/boards.hpp"

#include "hud_layout.hpp"
#include "sundrift/core/ramps.hpp"
#include "sundrift/render/hud.hpp"
#include "sundrift/render/rocket_icon.hpp"

#include <fmt/format.h>

namespace sundrift::render {
namespace {

constexpr float small_size = 12;

/// One line of a board.
struct BoardShape {
    float size = 0; ///< of its lettering
    float height = 0;
    float width = 0;
};

constexpr BoardShape full_board{small_size, 22, 200};
constexpr BoardShape compact_board{16, 26, 236};

void draw_bar(const Canvas& canvas, const Box& box, float share, Colour colour) {
    constexpr Point rim{3, 3};
    canvas.plate({box.low - rim, box.high + rim}, palette::panel);
    canvas.plate(box, white.with_alpha(0.16F));
    canvas.plate({box.low, {lerp(box.low.x, box.high.x, share), box.high.y}}, colour);
}

} // namespace

void draw_board(const Canvas& canvas, std::span<const BoardLine> lines, Align side, float top,
                HudStyle style) {
    constexpr float padding = 12;
    constexpr float gap = 3;
    constexpr float note_width = 80;
    const BoardShape shape = style == HudStyle::full ? full_board : compact_board;
    const bool noted = std::ranges::any_of(lines, [](const BoardLine& line) { return !line.note.empty(); });
    const float width = shape.width + (noted ? note_width : 0);
    const float left = side == Align::left ? hud_margin - 6 : canvas.width() - hud_margin - width;
    for (const BoardLine& line : lines) {
        const float baseline = top + (shape.height + shape.size) / 2;
        const float right = left + width - padding;
        const float value_left = right - canvas.text_width(line.value, shape.size) - padding;
        canvas.plate({{left, top}, {left + width, top + shape.height}}, palette::panel.faded(0.85F));
        canvas.text(line.label, {left + padding, baseline},
                    {.size = shape.size, .outlined = false, .max_width = value_left - left - padding});
        canvas.text(line.note, {value_left, baseline}, {shape.size, line.note_ink, Align::right, false});
        canvas.text(line.value, {right, baseline}, {shape.size, inks::gold, Align::right, false});
        top += shape.height + gap;
    }
}

void draw_ghost_gap(const Canvas& canvas, GhostGap gap, Colour accent) {
    constexpr double level = 0.005; // s; less is shown as no gap
    canvas.tag(canvas.say(gap.verified ? "hud.ghost" : "hud.old_ghost"), {hud_margin, tag_row}, Align::left,
               accent);
    canvas.text(gap_text(canvas.words(), gap.behind), {hud_margin - 2, tag_row + 66},
                {.size = 36, .ink = gap.behind < level ? gaining_ink : inks::alarm});
}

void draw_quarry_gauge(const Canvas& canvas, const QuarryGauge& gauge, Colour accent) {
    constexpr Box bar{{hud_margin, tag_row + 30}, {hud_margin + 250, tag_row + 50}};
    constexpr float nearly_done = 0.3F;
    constexpr double dead_astern = 1.5; // m to either side
    canvas.tag(gauge.name, {hud_margin, tag_row}, Align::left, accent);
    draw_bar(canvas, bar, gauge.strength, gauge.strength < nearly_done ? palette::alarm : palette::gold);
    std::string words = canvas.say(gauge.ahead < 0 ? "hud.metres_behind" : "hud.metres_ahead",
                                   fmt::format("{:.0f}", std::abs(gauge.ahead)));
    if (gauge.ahead < 0 && std::abs(gauge.aside) > dead_astern) {
        words = gauge.aside < 0 ? fmt::format("<< {}", words) : fmt::format("{} >>", words);
    }
    canvas.text(words, {hud_margin - 2, bar.high.y + 30}, {.size = 18});
}

void draw_rack(const Canvas& canvas, std::span<const Guidance> rockets, std::size_t slots,
               std::string_view hint, Colour accent) {
    constexpr float top = 126;
    constexpr float next_size = 62;
    constexpr float spare_size = 44;
    float left = hud_margin - 4;
    for (std::size_t slot = 0; slot < slots; ++slot) {
        const float size = slot == 0 ? next_size : spare_size;
        const Box box{{left, top}, {left + size, top + size}};
        canvas.plate(box, palette::panel.faded(slot < rockets.size() ? 1 : 0.5F));
        if (slot < rockets.size()) {
            draw_rocket_icon(canvas, rockets[slot], (box.low + box.high) / 2.0F, 0.8F * size);
        }
        left += size + 8;
    }
    if (rockets.empty()) {
        canvas.tag(canvas.say("hud.no_rockets"), {hud_margin - 14, top + next_size + 5}, Align::left,
                   palette::panel);
    } else if (!hint.empty()) {
        canvas.tag(canvas.say("hud.press_to_fire", hint), {hud_margin - 14, top + next_size + 5}, Align::left,
                   accent);
    }
}

void draw_song_title(const Canvas& canvas, std::string_view title, float opacity) {
    constexpr float above_bottom = 172;
    constexpr float widest = 250;
    const Point at{hud_margin + 26, canvas.height() - above_bottom};
    const std::string words = shortened(canvas.art().font, title, small_size, widest);
    canvas.plate({at - Point{28, 18}, at + Point{canvas.text_width(words, small_size) + 14, 6}},
                 palette::panel.faded(opacity));
    // A quaver.
    const Colour gold = palette::gold.faded(opacity);
    canvas.disc(at + Point{-17, -1}, 3.6F, gold);
    canvas.line(at + Point{-14.5F, -1}, at + Point{-12, -14}, 1.8F, gold);
    canvas.line(at + Point{-12, -14}, at + Point{-7, -9}, 2.2F, gold);
    canvas.text(words, at, {.size = small_size, .outlined = false, .opacity = opacity});
}

void draw_rewinding(const Canvas& canvas, float left) {
    constexpr Colour tint = rgb(0x3048c0);
    constexpr float half_width = 110;
    const Point at{canvas.centre().x, canvas.height() * 0.3F};
    canvas.rectangle({{-1, -1}, {canvas.width() + 1, canvas.height() + 1}}, tint.with_alpha(0.4F),
                     tint.with_alpha(0.15F));
    canvas.text(fmt::format("<< {}", canvas.say("hud.rewind")), at, {.size = 28, .align = Align::centre});
    draw_bar(canvas, {at + Point{-half_width, 16}, at + Point{half_width, 24}}, left, palette::ice);
}

} // namespace sundrift::render
