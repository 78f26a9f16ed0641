#pragma once

#include "sundrift/core/random.hpp"
#include "sundrift/raster/rasteriser.hpp"
#include "sundrift/render/layers.hpp"
#include "sundrift/render/texture.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <numbers>
#include <vector>

namespace sundrift::test {

using render::Blend;
using render::DrawList;
using render::Point;
using render::SmoothEdges;
using render::Texture;

constexpr std::uint32_t opaque_black = 0xff000000U;
constexpr std::uint32_t opaque_white = 0xffffffffU;

inline int channel(std::uint32_t pixel, unsigned index) {
    return static_cast<int>((pixel >> (8 * index)) & 0xffU);
}

inline int green(std::uint32_t pixel) {
    return channel(pixel, 1);
}

inline Image drawn(const DrawList& list, PixelSize size, std::uint32_t background = opaque_black) {
    Image image(size, background);
    raster::Rasteriser(1).draw(list, image.view());
    return image;
}

/// In any channel of any pixel.
inline int largest_difference(const Image& a, const Image& b) {
    int largest = 0;
    for (std::size_t index = 0; index < a.pixels.size(); ++index) {
        for (unsigned part = 0; part < 4; ++part) {
            largest =
                std::max(largest, std::abs(channel(a.pixels[index], part) - channel(b.pixels[index], part)));
        }
    }
    return largest;
}

/// The area, in pixels, of something white drawn on black.
inline double brightness(const Image& image) {
    double total = 0;
    for (const std::uint32_t pixel : image.pixels) {
        total += green(pixel) / 255.0;
    }
    return total;
}

inline Texture texture_of(const Image& image, Texture::Edges edges = Texture::Edges::clear) {
    return {image, {0, 0, image.size.width, image.size.height}, edges};
}

inline render::Polygon polygon_of(const std::array<Point, 4>& points, Colour colour, SmoothEdges smooth) {
    return {{{{points[0], colour}, {points[1], colour}, {points[2], colour}, {points[3], colour}}}, smooth};
}

inline std::array<Point, 4> corners_of(render::Box box) {
    return {box.low, Point(box.high.x, box.low.y), box.high, Point(box.low.x, box.high.y)};
}

/// Seeded pictures and drawing commands. Commands point to textures that this object owns.
class Scenes {
public:
    Scenes(std::uint64_t seed, PixelSize size) : random_(seed), size_(size) {
        for (const PixelSize side : {PixelSize{37, 61}, PixelSize{128, 96}, PixelSize{5, 3}}) {
            textures_.push_back(texture_of(blotches(side)));
        }
    }

    float between(double low, double high) { return static_cast<float>(random_.between(low, high)); }
    bool chance(double probability) { return random_.chance(probability); }
    Point point() { return {between(-10, size_.width + 10), between(-10, size_.height + 10)}; }
    Blend blend() { return chance(0.2) ? Blend::add : Blend::over; }
    Colour colour() { return {between(0, 1), between(0, 1), between(0, 1), chance(0.5) ? 1 : between(0, 1)}; }
    render::Shade shade() { return {colour(), colour(), between(0, 1), between(0, 1), blend()}; }
    const Texture& grain_texture() const { return grain_; }

    /// Points on an ellipse, in either winding.
    std::array<Point, 4> convex_corners() {
        const Point centre = point();
        const Point radii{between(4, 50), between(4, 50)};
        const double start = between(0, 2 * std::numbers::pi);
        const double quarter = chance(0.5) ? std::numbers::pi / 2 : -std::numbers::pi / 2;
        std::array<Point, 4> corners{};
        for (std::size_t index = 0; index < corners.size(); ++index) {
            const double angle = start + quarter * (static_cast<double>(index) + between(-0.15, 0.15));
            corners[index] = centre + radii * Point(std::cos(angle), std::sin(angle));
        }
        return corners;
    }

    render::Polygon hard_polygon() {
        const Colour fill = colour(); // compilers differ in which argument they work out first
        render::Polygon polygon = polygon_of(convex_corners(), fill, SmoothEdges::none);
        polygon.blend = blend();
        if (chance(0.6)) {
            for (render::Corner& corner : polygon.corners) {
                corner.colour = colour();
            }
        }
        return polygon;
    }

    render::Polygon any_polygon() {
        render::Polygon polygon = hard_polygon();
        polygon.smooth = static_cast<SmoothEdges>(random_.below(16));
        if (chance(0.4)) {
            const float depth = between(0.1, 4);
            polygon.grain = {&grain_, between(0, 1), corners_of({{-7, 90}, {-6, 90 + depth}}), {1, 1, 2, 2}};
        }
        return polygon;
    }

    render::Sprite sprite() {
        const Texture& texture = textures_[random_.below(textures_.size())];
        const float scale = std::exp2(between(-4, 1.5));
        const Point half =
            Point(texture.size().width * between(0.8, 1.2), texture.size().height) * scale / 2.0F;
        const Point centre = point();
        render::Sprite sprite{&texture, {centre - half, centre + half}, shade(), chance(0.5)};
        if (chance(0.3)) {
            sprite.clip_row = centre.y;
        }
        return sprite;
    }

    render::BentSprite bent_sprite() {
        render::BentSprite bent{sprite()};
        for (float& shift : bent.shifts) {
            shift = between(-6, 6);
        }
        return bent;
    }

    render::Quad quad() { return {&textures_[random_.below(textures_.size())], convex_corners(), shade()}; }

    /// Some of every kind of command.
    DrawList mixture(int rounds) {
        DrawList list;
        for (int round = 0; round < rounds; ++round) {
            list.insert(list.end(), {any_polygon(), sprite(), bent_sprite(), quad()});
        }
        return list;
    }

    /// Two views of one colour each, on top of one mixture and beneath another.
    DrawList among_plain_scenes() {
        const PixelRect frame{0, 0, size_.width, size_.height};
        const render::Polygon plain =
            polygon_of(corners_of({{0, 0}, {size_.width, size_.height}}), rgb(0x336699), SmoothEdges::none);
        DrawList list = mixture(6);
        for (const PixelRect view : {PixelRect{7, 5, 40, 21}, PixelRect{7, 26, 40, 22}}) {
            list.insert(list.end(), {render::scene_border, render::Scissor{view}, plain, render::scene_border,
                                     render::Scissor{frame}});
        }
        const DrawList over = mixture(3);
        list.insert(list.end(), over.begin(), over.end());
        return list;
    }

private:
    /// Noise, with opaque, translucent and clear patches.
    Image blotches(PixelSize size) {
        Image image(size);
        for (int y = 0; y < size.height; ++y) {
            for (int x = 0; x < size.width; ++x) {
                const auto noise = static_cast<std::uint32_t>(random_.bits());
                const std::array<std::uint32_t, 4> kinds{noise | opaque_black, noise | opaque_black, noise,
                                                         noise & ~opaque_black};
                image.at(x, y) = kinds[(x / 13 + y / 7) % 4];
            }
        }
        return image;
    }

    Random random_;
    PixelSize size_;
    Texture grain_ = texture_of(blotches({32, 16}), Texture::Edges::repeat);
    std::vector<Texture> textures_;
};

} // namespace sundrift::test
