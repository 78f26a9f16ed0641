#pragma once

#include "sundrift/core/phrasebook.hpp"
#include "sundrift/render/art.hpp"
#include "sundrift/render/speed_unit.hpp"

#include <cstdint>
#include <optional>
#include <string_view>

namespace sundrift::render {

/// The colours of the HUD and the menus.
namespace palette {
inline constexpr Colour navy = rgb(0x141236);
inline constexpr Colour ice = rgb(0xc8e4ff);
inline constexpr Colour pale_gold = rgb(0xfff890);
inline constexpr Colour gold = rgb(0xffa818);
inline constexpr Colour alarm = rgb(0xff3840);
inline constexpr Colour panel = navy.with_alpha(0.82F);
} // namespace palette

/// A vertical gradient for lettering.
struct Ink {
    Colour top;
    Colour bottom;
};

namespace inks {
inline constexpr Ink plain{white, white};
inline constexpr Ink ice{white, palette::ice};
inline constexpr Ink gold{palette::pale_gold, palette::gold};
inline constexpr Ink alarm{rgb(0xffb0a0), palette::alarm};
} // namespace inks

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
    float size = 16; ///< the height of a capital
    Ink ink = inks::ice;
    Align align = Align::left;
    bool outlined = true; ///< with a drop shadow too, so that it reads on any sky
    float opacity = 1;
    float max_width = std::numeric_limits<float>::infinity(); ///< longer text is made smaller
};

inline bool holds(const Box& box, Point point) {
    return point.x >= box.low.x && point.x < box.high.x && point.y >= box.low.y && point.y < box.high.y;
}

/// The lettering of a frame, in pixels, so that it can be read and checked without looking at it.
struct TextLog {
    struct Text {
        std::string words;
        Box box; ///< of its capitals
        Box view;
        std::optional<Box> plate; ///< that it stands on
        float shrink = 1;         ///< to fit its greatest width
        float opacity = 1;
    };

    std::vector<Text> texts;
    std::vector<Box> plates;
};

inline constexpr Point usual_layout{1040, 720};

struct CanvasOptions {
    const Phrasebook* words = nullptr; ///< null for none
    SpeedUnit speed_unit = SpeedUnit::kmh;
    Point least_layout =
        usual_layout; ///< the view is at least so many units, so fewer make everything larger
    TextLog* log = nullptr;
};

/// Draws flat things on a view, in layout units, whatever its pixels. The view may be any part of the output.
class Canvas {
public:
    Canvas(const Art& art, const PixelRect& view, DrawList& list, const CanvasOptions& options = {});

    const Art& art() const { return art_; }
    const Phrasebook& words() const;
    /// As `Phrasebook::operator()`.
    template <class... Arguments>
    std::string say(std::string_view key, const Arguments&... arguments) const {
        return words()(key, arguments...);
    }
    SpeedUnit speed_unit() const { return options_.speed_unit; }

    float width() const { return size_.x; }
    float height() const { return size_.y; }
    Point centre() const { return size_ / 2.0F; }
    Point from_pixels(Point pixel) const { return (pixel - origin_) / scale_; }
    Box to_pixels(const Box& box) const { return {to_pixels(box.low), to_pixels(box.high)}; }
    float pixels_per_unit() const { return scale_; }

    /// `at` is on the baseline.
    void text(std::string_view words, Point at, const TextStyle& style) const;
    float text_width(std::string_view words, float size) const { return art_.font.width(words) * size; }

    void polygon(std::array<Corner, 4> corners) const;
    void rectangle(const Box& box, Colour top, Colour bottom) const;
    /// A box that leans like the lettering.
    void plate(const Box& box, Colour colour) const;
    /// A label on a plate that fits it. `at` is on the plate's top edge.
    void tag(std::string_view words, Point at, Align align, Colour colour) const;
    void line(Point from, Point to, float width, Colour colour) const;
    void picture(const Picture& picture, Point at, float unit, const Shade& shade) const;
    void quad(Quad quad) const;
    void disc(Point at, float radius, Colour colour) const;
    void ring(Point at, float radius, Colour colour) const;
    /// A soft dark patch, to lift lettering off a busy picture.
    void shade(const Box& box) const;
    void glow(Point at, float radius, Colour colour) const;

private:
    Point to_pixels(Point at) const { return origin_ + at * scale_; }
    void log_text(std::string_view words, const Box& box, float shrink, float opacity) const;

    const Art& art_;
    DrawList& list_;
    CanvasOptions options_;
    Point origin_;
    float scale_;
    Point size_;
};

} // namespace sundrift::render
