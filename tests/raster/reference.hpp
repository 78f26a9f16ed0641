#pragma once

#include "scenes.hpp"
#include "sundrift/render/shading.hpp"

#include <glm/glm.hpp>

#include <functional>
#include <optional>

// The drawing rules at their plainest: back to front, one pixel at a time, in floating point.
namespace sundrift::test::reference {

/// Red, green, blue and alpha, premultiplied.
using Rgba = glm::dvec4;

inline Rgba from_pixel(std::uint32_t pixel) {
    return Rgba(channel(pixel, 2), channel(pixel, 1), channel(pixel, 0), channel(pixel, 3)) / 255.0;
}

inline std::uint32_t to_pixel(const Rgba& colour) {
    const glm::uvec4 levels(glm::round(colour * 255.0));
    return opaque_black | levels.r << 16U | levels.g << 8U | levels.b;
}

inline Rgba from_colour(const Colour& colour) {
    return Rgba(colour.r, colour.g, colour.b, 1) * static_cast<double>(colour.a);
}

/// What to add to a place's share across, at a share down.
using Slide = std::function<double(double)>;

/// Each row of texels slides as a whole, by as much as its centre does.
inline Rgba bilinear(const Texture::Level& level, glm::dvec2 place, glm::dvec2 size, const Slide& slide) {
    const auto texel = [&level](int x, int y) {
        const bool inside = x >= 0 && y >= 0 && x < level.size.width && y < level.size.height;
        return inside ? from_pixel(level.row(y)[x]) : Rgba(0);
    };
    const auto across = [&](int y) {
        const double u = (place.x + (slide ? slide((y + 0.5) / size.y) : 0)) * size.x - 0.5;
        const auto x = static_cast<int>(std::floor(u));
        return glm::mix(texel(x, y), texel(x + 1, y), u - x);
    };
    const double v = place.y * size.y - 0.5;
    const auto y = static_cast<int>(std::floor(v));
    return glm::mix(across(y), across(y + 1), v - y);
}

/// `place` is in shares of the texture, and `step` in texels per pixel.
inline Rgba shaded(const Texture& texture, const render::Shade& shade, glm::dvec2 place, double step,
                   const Slide& slide = {}) {
    const auto levels = texture.levels();
    const render::MipChoice mip = render::choose_mip(static_cast<float>(step), levels.size());
    if (mip.level + 1 >= levels.size()) {
        return Rgba(0);
    }
    const glm::dvec2 size = glm::dvec2(texture.size().width, texture.size().height) * double{mip.scale};
    const Rgba texel =
        glm::mix(bilinear(levels[mip.level], place, size, slide),
                 bilinear(levels[mip.level + 1], place, size / 2.0, slide), double{mip.coarser_share});
    const double haze = glm::mix<double>(shade.haze_top, shade.haze_bottom, std::clamp(place.y, 0.0, 1.0));
    return glm::mix(texel * from_colour(shade.tint),
                    from_colour(shade.haze.with_alpha(shade.tint.a)) * texel.a, haze);
}

inline Rgba colour_at(const render::Sprite& sprite, glm::dvec2 point, const Slide& slide = {}) {
    if (point.y >= sprite.clip_row) {
        return Rgba(0);
    }
    const glm::dvec2 size = glm::dvec2(sprite.box.high) - glm::dvec2(sprite.box.low);
    glm::dvec2 place = (point - glm::dvec2(sprite.box.low)) / size;
    place.x = sprite.mirrored ? 1 - place.x : place.x;
    const PixelSize texels = sprite.texture->size();
    return shaded(*sprite.texture, sprite.shade, place,
                  std::max(texels.width / size.x, texels.height / size.y), slide);
}

inline Rgba colour_at(const render::BentSprite& bent, glm::dvec2 point) {
    const double width = (bent.sprite.box.high.x - bent.sprite.box.low.x) * (bent.sprite.mirrored ? -1 : 1);
    return colour_at(bent.sprite, point, [&](double down) {
        const double cut = std::clamp(down, 0.0, 1.0) * 8;
        const int strip = std::min(static_cast<int>(cut), 7);
        return -glm::mix<double>(bent.shifts[strip], bent.shifts[strip + 1], cut - strip) / width;
    });
}

/// Every edge is taken to be hard, and there is no grain.
inline Rgba colour_at(const render::Polygon& polygon, glm::dvec2 point) {
    struct Crossing {
        double x;
        Rgba colour;
    };
    std::optional<Crossing> left;
    std::optional<Crossing> right;
    for (std::size_t index = 0; index < 4; ++index) {
        const render::Corner& from = polygon.corners[index];
        const render::Corner& to = polygon.corners[(index + 1) % 4];
        if ((from.at.y <= point.y) != (to.at.y <= point.y)) {
            const double share = (point.y - from.at.y) / (double{to.at.y} - from.at.y);
            const double x = glm::mix<double>(from.at.x, to.at.x, share);
            std::optional<Crossing>& side = x <= point.x ? left : right;
            side = Crossing{x, glm::mix(from_colour(from.colour), from_colour(to.colour), share)};
        }
    }
    return left && right ? glm::mix(left->colour, right->colour, (point.x - left->x) / (right->x - left->x))
                         : Rgba(0);
}

inline Rgba blended(const Rgba& beneath, const Rgba& colour, Blend blend) {
    return glm::min(colour + beneath * (blend == Blend::add ? 1 : 1 - colour.a), 1.0);
}

/// `colour_of(point)` gives the colour at each pixel's centre.
template <class ColourOf>
Image picture(PixelSize size, const ColourOf& colour_of) {
    Image image(size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            image.at(x, y) = to_pixel(colour_of(glm::dvec2(x + 0.5, y + 0.5)));
        }
    }
    return image;
}

/// Paints hard polygons, sprites and bent sprites.
inline Image painted(const DrawList& list, PixelSize size, std::uint32_t background) {
    return picture(size, [&](glm::dvec2 point) {
        Rgba pixel = from_pixel(background);
        for (const render::DrawCommand& command : list) {
            if (const auto* polygon = std::get_if<render::Polygon>(&command)) {
                pixel = blended(pixel, colour_at(*polygon, point), polygon->blend);
            } else if (const auto* sprite = std::get_if<render::Sprite>(&command)) {
                pixel = blended(pixel, colour_at(*sprite, point), sprite->shade.blend);
            } else {
                const auto& bent = std::get<render::BentSprite>(command);
                pixel = blended(pixel, colour_at(bent, point), bent.sprite.shade.blend);
            }
        }
        return pixel;
    });
}

} // namespace sundrift::test::reference
