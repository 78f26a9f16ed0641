#include "sundrift/render/canvas.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace sundrift::render {
namespace {

constexpr float slant = 0.24F;              // of the lettering: across for each unit up
constexpr Point drop_shadow{0.045F, 0.07F}; // in capital heights

constexpr float shade_strength = 0.6F;

constexpr float tag_height = 20;
constexpr float tag_text_size = 11.5F;
constexpr float tag_padding = 11;

float aligned(float x, float width, Align align) {
    if (align == Align::left) {
        return x;
    }
    return x - (align == Align::centre ? width / 2 : width);
}

} // namespace

Canvas::Canvas(const Art& art, const PixelRect& view, DrawList& list, const CanvasOptions& options)
    : art_(art), list_(list), options_(options), origin_(view.x, view.y),
      scale_(std::min(static_cast<float>(std::max(1, view.width)) / options.least_layout.x,
                      static_cast<float>(std::max(1, view.height)) / options.least_layout.y)),
      size_(Point{view.width, view.height} / scale_) {
    list_.emplace_back(Scissor{view});
}

const Phrasebook& Canvas::words() const {
    static const Phrasebook none;
    return options_.words != nullptr ? *options_.words : none;
}

void Canvas::log_text(std::string_view words, const Box& box, float shrink, float opacity) const {
    TextLog::Text text{
        std::string(words), to_pixels(box), to_pixels(Box{{0, 0}, size_}), {}, shrink, opacity};
    for (const Box& plate : options_.log->plates) {
        if (holds(plate, (text.box.low + text.box.high) / 2.0F)) {
            text.plate = plate;
        }
    }
    options_.log->texts.push_back(std::move(text));
}

void Canvas::text(std::string_view words, Point at, const TextStyle& style) const {
    const float length = art_.font.width(words);
    const float size = length * style.size > style.max_width ? style.max_width / length : style.size;
    at.x = aligned(at.x, length * size, style.align);
    if (options_.log != nullptr && !words.empty()) {
        log_text(words, {at - Point{0, size}, at + Point{length * size, 0}}, size / style.size,
                 style.opacity);
    }
    const auto layer = [&](const Picture* Glyph::*part, Point pen, const Shade& shade) {
        for (std::string_view rest = words; !rest.empty();) {
            const Glyph& glyph = art_.font.take(rest);
            picture(*(glyph.*part), pen, size, shade);
            pen.x += glyph.advance() * size;
        }
    };
    if (style.outlined) {
        const Shade dark{palette::navy.with_alpha(style.opacity * style.opacity)};
        layer(&Glyph::outline, at + drop_shadow * size, dark);
        layer(&Glyph::outline, at, dark);
    }
    // The glyphs are white, so a haze that thickens downwards makes the gradient.
    layer(&Glyph::fill, at, {style.ink.top.faded(style.opacity), style.ink.bottom, 0, 1});
}

void Canvas::polygon(std::array<Corner, 4> corners) const {
    for (Corner& corner : corners) {
        corner.at = to_pixels(corner.at);
    }
    list_.emplace_back(Polygon{corners});
}

void Canvas::rectangle(const Box& box, Colour top, Colour bottom) const {
    polygon({{{box.low, top},
              {{box.high.x, box.low.y}, top},
              {box.high, bottom},
              {{box.low.x, box.high.y}, bottom}}});
}

void Canvas::plate(const Box& box, Colour colour) const {
    if (options_.log != nullptr) {
        options_.log->plates.push_back(to_pixels(box));
    }
    const float lean = (box.high.y - box.low.y) * slant / 2;
    polygon({{{{box.low.x + lean, box.low.y}, colour},
              {{box.high.x + lean, box.low.y}, colour},
              {{box.high.x - lean, box.high.y}, colour},
              {{box.low.x - lean, box.high.y}, colour}}});
}

void Canvas::tag(std::string_view words, Point at, Align align, Colour colour) const {
    const float width = text_width(words, tag_text_size) + 2 * tag_padding;
    const Point low{aligned(at.x, width, align), at.y};
    plate({low, low + Point{width, tag_height}}, colour);
    text(words, low + Point{tag_padding - 1, (tag_height + tag_text_size) / 2},
         {.size = tag_text_size, .ink = inks::plain, .outlined = false, .opacity = colour.a});
}

void Canvas::line(Point from, Point to, float width, Colour colour) const {
    if (from == to) {
        return;
    }
    const Point along = glm::normalize(to - from);
    const Point across = Point{-along.y, along.x} * (width / 2);
    polygon(
        {{{from + across, colour}, {to + across, colour}, {to - across, colour}, {from - across, colour}}});
}

void Canvas::picture(const Picture& picture, Point at, float unit, const Shade& shade) const {
    list_.emplace_back(Sprite{&picture.texture, picture.box(to_pixels(at), unit * scale_), shade});
}

void Canvas::quad(Quad quad) const {
    for (Point& corner : quad.corners) {
        corner = to_pixels(corner);
    }
    list_.emplace_back(quad);
}

void Canvas::disc(Point at, float radius, Colour colour) const {
    picture(*art_.shapes.disc, at, radius, {colour});
}

void Canvas::ring(Point at, float radius, Colour colour) const {
    picture(*art_.shapes.ring, at, radius, {colour});
}

void Canvas::shade(const Box& box) const {
    list_.emplace_back(Sprite{&art_.shapes.glow->texture,
                              {to_pixels(box.low), to_pixels(box.high)},
                              {palette::navy.with_alpha(shade_strength)}});
}

void Canvas::glow(Point at, float radius, Colour colour) const {
    picture(*art_.shapes.glow, at, radius, {.tint = colour, .blend = Blend::add});
}

} // namespace sundrift::render
