#include "brush_tray.hpp"

#include "plan_painter.hpp"
#include "sundrift/core/ramps.hpp"
#include "sundrift/render/hud.hpp"

#include <algorithm>

namespace sundrift::game::editing {
namespace {

using render::Point;

constexpr float arrow_width = 30;
constexpr float card_pitch = 106;
constexpr float name_height = 20;

/// The cards that are on show with the chosen one.
struct Cards {
    Cards(const editor::Pencil& pencil, const render::Box& tray)
        : box(tray),
          room(static_cast<std::size_t>((tray.high.x - tray.low.x - 2 * arrow_width) / card_pitch)),
          first(pencil.brush() / room * room), end(std::min(first + room, pencil.brush_count())) {}

    render::Box card(std::size_t brush) const {
        const float left = middle_of(box).x - card_pitch * static_cast<float>(end - first) / 2 +
                           card_pitch * static_cast<float>(brush - first);
        return {{left + 4, box.low.y + 16}, {left + card_pitch - 4, box.high.y - 8}};
    }

    render::Box box;
    std::size_t room;
    std::size_t first;
    std::size_t end;
};

/// A road that runs to the horizon, with the district's ground and two of its props to each side.
void draw_district(const render::Canvas& canvas, const track::Theme& theme, const track::District& district,
                   const render::Box& box) {
    const Point vanishing{middle_of(box).x, lerp(box.low.y, box.high.y, 0.55F)};
    for (const track::Side side : track::both_sides) {
        const FlankColours colours = colours_of(district.flanks[side]);
        const float edge = side == track::Side::left ? box.low.x : box.high.x;
        canvas.rectangle({{vanishing.x, vanishing.y}, {edge, box.high.y}}, colours.far,
                         mix(colours.far, colours.near, 0.6F));
    }
    if (district.tunnel) {
        canvas.rectangle({box.low, {box.high.x, vanishing.y}}, district.tunnel->roof,
                         district.tunnel->wall_top);
        canvas.glow(vanishing, 30, district.tunnel->lamp);
    }
    const Colour asphalt = theme.road.asphalt;
    canvas.polygon({{{{vanishing.x - 20, box.high.y}, asphalt},
                     {{vanishing.x + 20, box.high.y}, asphalt},
                     {vanishing, asphalt},
                     {vanishing, asphalt}}});
    for (const track::Side side : track::both_sides) {
        const std::vector<track::SceneryRule>& rules = district.flanks[side].scenery;
        const auto way = static_cast<float>(track::sign_of(side));
        if (!rules.empty()) {
            draw_prop(canvas, theme, rules.back().stand.prop, vanishing + Point{way * 17, 7}, {22, 26});
            draw_prop(canvas, theme, rules.front().stand.prop, {vanishing.x + way * 32, box.high.y - 4},
                      {32, 50});
        }
    }
}

/// A prop's or a district's name in the player's language, or else as its landscape's file has it. One that
/// is made for a side of the road has an arrow to that side.
std::string spoken_name(const Phrasebook& words, std::string name) {
    const bool left = name.ends_with("-left");
    const bool right = name.ends_with("-right");
    if (left || right) {
        name.erase(name.rfind('-'));
    }
    if (const std::string key = "scenery." + name; words.has(key)) {
        name = words(key);
    } else {
        std::ranges::replace(name, '-', ' ');
    }
    return fmt::format("{}{}{}", left ? "< " : "", name, right ? " >" : "");
}

void draw_name(const render::Canvas& canvas, const std::string& name, const render::Box& card) {
    constexpr float size = 8.5F;
    const float room = card.high.x - card.low.x - 4;
    constexpr float most_squeeze = 1.2F;
    canvas.text(
        render::shortened(canvas.art().font, spoken_name(canvas.words(), name), size, most_squeeze * room),
        {middle_of(card).x, card.high.y - (name_height - size) / 2},
        {size, render::inks::plain, render::Align::centre, false, 1, room});
}

} // namespace

void draw_brushes(const render::Canvas& canvas, const Workbench& bench, const render::Box& box) {
    const track::Theme& theme = *bench.track().theme;
    const bool districts = bench.pencil.tool() == editor::Tool::districts;
    const std::vector<track::PropId> props = editor::landmark_props(theme);
    const Cards cards(bench.pencil, box);
    canvas.tag(canvas.say(districts ? "editor.tool.districts" : "editor.tool.landmarks"),
               box.low + Point{14, -10}, render::Align::left, theme.accent);
    for (std::size_t brush = cards.first; brush < cards.end; ++brush) {
        const render::Box card = cards.card(brush);
        const render::Box picture{card.low, card.high - Point{0, name_height}};
        const bool chosen = brush == bench.pencil.brush();
        const Colour frame = chosen ? theme.accent : mix(render::palette::navy, white, 0.12F);
        if (chosen) {
            canvas.rectangle(grown(card, Point{3}), white, white);
        }
        canvas.rectangle(card, frame, frame);
        canvas.rectangle(picture, theme.sky.stops.back().colour, theme.sky.stops.front().colour);
        if (districts) {
            draw_district(canvas, theme, theme.districts[brush], picture);
        } else {
            draw_prop(canvas, theme, props[brush], {middle_of(picture).x, picture.high.y - 3},
                      picture.high - picture.low - Point{8, 6});
        }
        draw_name(canvas, districts ? theme.districts[brush].name : theme.prop(props[brush]).name, card);
    }
    if (bench.pencil.brush_count() > cards.room) {
        const render::TextStyle style{.size = 18, .ink = render::inks::gold, .align = render::Align::centre};
        canvas.text("<", {box.low.x + arrow_width / 2, middle_of(box).y + 12}, style);
        canvas.text(">", {box.high.x - arrow_width / 2, middle_of(box).y + 12}, style);
    }
}

void pick_brush(Workbench& bench, const render::Box& box, Point point) {
    const Cards cards(bench.pencil, box);
    int wanted = static_cast<int>(bench.pencil.brush());
    for (std::size_t brush = cards.first; brush < cards.end; ++brush) {
        wanted = render::holds(cards.card(brush), point) ? static_cast<int>(brush) : wanted;
    }
    if (point.x < box.low.x + arrow_width) {
        wanted = static_cast<int>(cards.first) - 1;
    } else if (point.x > box.high.x - arrow_width) {
        wanted = static_cast<int>(cards.end);
    }
    bench.pencil.turn_brush(wanted - static_cast<int>(bench.pencil.brush()));
}

} // namespace sundrift::game::editing
