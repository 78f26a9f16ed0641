#include "signboard_painter.hpp"

#include "sundrift/render/route_map.hpp"

namespace sundrift::render {
namespace {

// In metres.
constexpr double board_bottom = 6.2;
constexpr double board_top = 9.6;
constexpr double board_inset = 0.35; // from the road's centre
constexpr double rim = 0.16;
constexpr double post_width = 0.45;
constexpr double arrow_room = 2.6;
constexpr Vec2 arrow_half_size{0.7, 1};
constexpr double text_margin = 0.7;
constexpr double letter_height = 1.5;

constexpr float foot_light = 0.8F;
constexpr Colour steel = rgb(0xc8d0dc);

} // namespace

void paint_signboard(const FrameContext& frame, const track::Signboard& board, double half_width,
                     const Sighting& sighting) {
    const float opacity = sighting.opacity_within(car_range);
    const double side = sign_of(board.side);
    const auto seen = [&](Colour colour) {
        return mix(colour, frame.air.haze.colour, frame.air.haze_at(sighting.depth()) / 2)
            .with_alpha(opacity);
    };
    const auto corner = [&](double out, double height, Colour colour) {
        return Corner{sighting.at(side * out, height), seen(colour)};
    };
    const auto panel = [&](double inner, double outer, double bottom, double top, Colour colour) {
        const Colour foot = colour.scaled(foot_light);
        frame.list.emplace_back(Polygon{{corner(inner, bottom, foot), corner(outer, bottom, foot),
                                         corner(outer, top, colour), corner(inner, top, colour)}});
    };
    const double end = half_width + track::Signboard::post_out - post_width / 2;
    const double middle = (board_bottom + board_top) / 2;
    const Box box = bounds_of(
        {sighting.at(0), sighting.at(side * (end + post_width), board_top), sighting.at(0), sighting.at(0)});

    frame.behind(sighting.crest, box, [&] {
        panel(end, end + post_width, 0, board_top, frame.air.lit(steel));
        panel(board_inset, end, board_bottom, board_top, white);
        panel(board_inset + rim, end - rim, board_bottom + rim, board_top - rim, way_colours[board.side]);
        const double arrow = end - arrow_room / 2;
        const Corner tip = corner(arrow + arrow_half_size.x, middle, white);
        frame.list.emplace_back(
            Polygon{{corner(arrow - arrow_half_size.x, middle + arrow_half_size.y, white),
                     corner(arrow - arrow_half_size.x, middle - arrow_half_size.y, white), tip, tip}});

        const Font& font = frame.art.font;
        const double room = end - arrow_room - board_inset - text_margin;
        const double size = std::min(letter_height, room / font.width(board.name));
        double pen = side * (end - arrow_room - room / 2) - size * font.width(board.name) / 2;
        for (std::string_view rest = board.name; !rest.empty();) {
            const Glyph& glyph = font.take(rest);
            const Box place = glyph.fill->box(sighting.at(pen, middle - size / 2),
                                              static_cast<float>(size * sighting.centre.scale));
            frame.list.emplace_back(Sprite{&glyph.fill->texture, place, {seen(white)}});
            pen += glyph.advance() * size;
        }
    });
}

} // namespace sundrift::render
