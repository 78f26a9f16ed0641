#include "signboard_painter.hpp"

#include "sundrift/core/ramps.hpp"
#include "sundrift/render/route_map.hpp"

namespace sundrift::render {
namespace {

// In metres, outwards from the road's centre and up.
constexpr double board_bottom = 6.4;
constexpr double board_top = 9.7;
constexpr double board_middle = (board_bottom + board_top) / 2;
constexpr double board_inset = 0.35;
constexpr double rim = 0.15;
constexpr double tower_width = 0.8;
constexpr double tower_top = board_top + 0.5;
constexpr double plinth_height = 1.5;
constexpr double plinth_margin = 0.15;
constexpr double chord_width = 0.14;
constexpr double brace_width = 0.08;
constexpr int tower_bays = 10;
constexpr int plinth_stripes = 5;
constexpr int pennants = 16;
constexpr double pennant_drop = 0.55;

constexpr double arrow_room = 3.1;
constexpr int chevrons = 3;
constexpr Vec2 chevron_size{0.62, 1.05}; ///< from its tails to its tip, and half its height
constexpr double chevron_stroke = 0.42;
constexpr double chevron_pitch = 0.76;
constexpr double chase_rate = 1.2; // times a second that a light runs along the chevrons
constexpr double text_margin = 0.55;
constexpr double letter_height = 1.5;
constexpr Vec2 shadow_offset{0.07, -0.08};

constexpr float board_haze = 0.5F;
constexpr Colour steel = rgb(0xdce2ec);
constexpr Colour gold = rgb(0xffd030);
constexpr Colour navy = rgb(0x141236);

/// Paints flat shapes on one side's half of the gantry.
class Board {
public:
    Board(const FrameContext& frame, const Sighting& sighting, track::Side side)
        : frame_(frame), sighting_(sighting), sign_(sign_of(side)) {}

    /// Its first two corners take one colour, and its last two the other.
    void shape(const std::array<Vec2, 4>& corners, Colour first, Colour last) const {
        Polygon polygon;
        for (std::size_t index = 0; index < corners.size(); ++index) {
            polygon.corners[index] = {sighting_.at(sign_ * corners[index].x, corners[index].y),
                                      seen(index < 2 ? first : last)};
        }
        frame_.list.emplace_back(polygon);
    }

    void panel(Vec2 low, Vec2 high, Colour bottom, Colour top) const {
        shape({low, {high.x, low.y}, high, {low.x, high.y}}, bottom, top);
    }

    void strut(Vec2 from, Vec2 to, double width, Colour colour) const {
        const Vec2 side = glm::normalize(Vec2{from.y - to.y, to.x - from.x}) * (width / 2);
        shape({from - side, from + side, to + side, to - side}, colour, colour);
    }

    /// As large as fits between two places across the board.
    void letter(std::string_view text, track::Spread room) const {
        const Font& font = frame_.art.font;
        const double size = std::min(letter_height, (room.high - room.low) / font.width(text));
        const Vec2 start{sign_ * (room.low + room.high) / 2 - size * font.width(text) / 2,
                         board_middle - size / 2};
        const auto line = [&](const Picture* Glyph::*layer, Vec2 pen, Colour colour) {
            for (std::string_view rest = text; !rest.empty();) {
                const Glyph& glyph = font.take(rest);
                const Box box =
                    (glyph.*layer)
                        ->box(sighting_.at(pen.x, pen.y), static_cast<float>(size * sighting_.centre.scale));
                frame_.list.emplace_back(Sprite{&(glyph.*layer)->texture, box, {seen(colour)}});
                pen.x += glyph.advance() * size;
            }
        };
        line(&Glyph::outline, start + shadow_offset, navy);
        line(&Glyph::fill, start, white);
    }

private:
    Colour seen(Colour colour) const {
        return mix(colour, frame_.air.haze.colour, frame_.air.haze_at(sighting_.depth()) * board_haze)
            .with_alpha(sighting_.opacity_within(car_range));
    }

    const FrameContext& frame_;
    const Sighting& sighting_;
    double sign_;
};

/// A lattice on a striped plinth, with a flag on top.
void paint_tower(const Board& board, double inner, Colour metal, Colour colour) {
    const double outer = inner + tower_width;
    const double bay = (tower_top - plinth_height) / tower_bays;
    for (int index = 0; index < tower_bays; ++index) {
        const double foot = plinth_height + index * bay;
        const bool outwards = index % 2 == 0;
        board.strut({outwards ? inner : outer, foot}, {outwards ? outer : inner, foot + bay}, brace_width,
                    metal.scaled(0.75F));
    }
    board.strut({inner, 0}, {inner, tower_top}, chord_width, metal);
    board.strut({outer, 0}, {outer, tower_top + 2 * pennant_drop}, chord_width, metal.scaled(0.88F));
    board.strut({inner, tower_top}, {outer, tower_top}, chord_width, metal);
    const Vec2 tip{outer + 2 * pennant_drop, tower_top + 1.4 * pennant_drop};
    board.shape({Vec2{outer, tip.y - 0.6 * pennant_drop}, {outer, tip.y + 0.6 * pennant_drop}, tip, tip},
                gold, gold);
    for (int stripe = plinth_stripes; stripe > 0; --stripe) {
        const Colour paint = stripe % 2 == 0 ? metal : colour;
        board.panel({inner - plinth_margin, 0},
                    {outer + plinth_margin, plinth_height * stripe / plinth_stripes}, paint.scaled(0.8F),
                    paint);
    }
}

void paint_pennants(const Board& board, double end, Colour colour) {
    const std::array cloths{gold, white, colour};
    const double pitch = (end - board_inset) / pennants;
    for (int index = 0; index < pennants; ++index) {
        const double from = board_inset + index * pitch;
        const Vec2 tip{from + pitch / 2, board_bottom - pennant_drop};
        const Colour cloth = cloths[index % cloths.size()];
        board.shape({Vec2{from, board_bottom}, {from + pitch, board_bottom}, tip, tip}, cloth.scaled(0.8F),
                    cloth);
    }
}

/// They point outwards, and a light runs along them.
void paint_chevrons(const Board& board, double first, double time) {
    for (int index = 0; index < chevrons; ++index) {
        const double lit = 1 - fraction_of(time * chase_rate - static_cast<double>(index) / (chevrons + 1));
        const Colour colour = mix(gold.scaled(0.8F), mix(gold, white, 0.6F), static_cast<float>(lit * lit));
        const double tail = first + index * chevron_pitch;
        const double tip = tail + chevron_size.x;
        for (const double up : {-1.0, 1.0}) {
            const double end = board_middle + up * chevron_size.y;
            const double waist = board_middle - up * brace_width / 4; // the halves overlap, to leave no seam
            board.shape(
                {Vec2{tail, end}, {tail + chevron_stroke, end}, {tip + chevron_stroke, waist}, {tip, waist}},
                colour, colour);
        }
    }
}

} // namespace

void paint_signboard(const FrameContext& frame, const track::Signboard& sign, double half_width,
                     const Sighting& sighting) {
    const double end = half_width + track::Signboard::post_out - tower_width / 2;
    const Point corner =
        sighting.at(sign_of(sign.side) * (end + 2 * tower_width), tower_top + 2 * pennant_drop);
    frame.behind(sighting.crest, {glm::min(corner, sighting.at(0)), glm::max(corner, sighting.at(0))}, [&] {
        const Board board(frame, sighting, sign.side);
        const Colour colour = way_colours[sign.side];
        const Colour metal = frame.air.lit(mix(steel, frame.air.car_light, 0.5F));
        for (const double beam : {board_bottom + 3 * rim, board_top - 3 * rim}) {
            board.strut({0, beam}, {end, beam}, 2 * chord_width, metal.scaled(0.75F));
        }
        paint_tower(board, end, metal, colour);
        paint_pennants(board, end, colour);

        const double divide = end - arrow_room;
        board.panel({board_inset, board_bottom}, {end, board_top}, steel, white);
        board.panel({board_inset + rim, board_bottom + rim}, {end - rim, board_top - rim},
                    colour.scaled(0.72F), mix(colour, white, 0.2F));
        board.panel({divide, board_bottom + rim}, {end - rim, board_top - rim}, navy,
                    mix(navy, colour, 0.3F));
        board.strut({divide, board_bottom + rim}, {divide, board_top - rim}, rim, gold);
        paint_chevrons(board, divide + 2 * rim, frame.time);
        board.letter(sign.name, {board_inset + text_margin, divide - text_margin});
    });
}

} // namespace sundrift::render
