#include "sundrift/platform/baseline_painter.hpp"

#include "sdl.hpp"
#include "sundrift/render/shading.hpp"

#include <fmt/format.h>

#include <span>
#include <stdexcept>
#include <unordered_map>

namespace sundrift::platform {
namespace {

using render::Point;
using TextureHandle = Owned<SDL_Texture, SDL_DestroyTexture>;

/// The software renderer works in fixed point, which overflows on a triangle that reaches far off the frame.
constexpr float farthest_corner = 8192;

SDL_Vertex vertex(Point at, const Colour& colour, Point uv = {}) {
    const auto byte = [](float value) {
        return static_cast<Uint8>(std::lround(render::saturate(value) * 255));
    };
    at = glm::clamp(at, -farthest_corner, farthest_corner);
    return {{at.x, at.y},
            {byte(colour.r), byte(colour.g), byte(colour.b), byte(colour.a)},
            {render::saturate(uv.x), render::saturate(uv.y)}};
}

SDL_BlendMode mode_of(render::Blend blend) {
    return blend == render::Blend::add ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND;
}

/// The software renderer has no premultiplied blending.
Image straight_alpha(const render::Texture::Level& level) {
    Image image(level.size);
    for (int y = 0; y < level.size.height; ++y) {
        for (int x = level.extents[y].first; x < level.extents[y].end; ++x) {
            const std::uint32_t texel = level.row(y)[x];
            const std::uint32_t alpha = std::max(texel >> 24U, 1U);
            const auto channel = [=](unsigned shift) {
                return (texel >> shift & 0xffU) * 255 / alpha << shift;
            };
            image.at(x, y) = (texel & 0xff000000U) | channel(16) | channel(8) | channel(0);
        }
    }
    return image;
}

} // namespace

struct BaselinePainter::Parts {
    explicit Parts(PixelSize size)
        : image(size), surface(surface_on(image, SDL_PIXELFORMAT_RGB888)),
          renderer(SDL_CreateSoftwareRenderer(surface.get())) {
        if (!renderer) {
            throw std::runtime_error(fmt::format("cannot start SDL's software renderer: {}", SDL_GetError()));
        }
    }

    SDL_Texture* copy_of(const render::Texture& texture) {
        TextureHandle& copy = textures[texture.serial()];
        if (!copy) {
            const Image texels = straight_alpha(texture.levels().front());
            copy.reset(SDL_CreateTexture(renderer.get(), SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC,
                                         texels.size.width, texels.size.height));
            SDL_UpdateTexture(copy.get(), nullptr, texels.pixels.data(), texels.size.width * pixel_bytes);
        }
        return copy.get();
    }

    void fill(SDL_Texture* texture, const std::array<SDL_Vertex, 4>& corners) const {
        constexpr std::array order{0, 1, 2, 0, 2, 3};
        SDL_RenderGeometry(renderer.get(), texture, corners.data(), corners.size(), order.data(),
                           order.size());
    }

    void operator()(const render::Scissor& scissor) const {
        const SDL_Rect rect{scissor.rect.x, scissor.rect.y, scissor.rect.width, scissor.rect.height};
        SDL_RenderSetClipRect(renderer.get(), &rect);
    }

    void operator()(const render::Polygon& polygon) const {
        const auto [a, b, c, d] = polygon.corners;
        const bool opaque = std::min({a.colour.a, b.colour.a, c.colour.a, d.colour.a}) >= 1;
        SDL_SetRenderDrawBlendMode(renderer.get(), opaque && polygon.blend == render::Blend::over
                                                       ? SDL_BLENDMODE_NONE
                                                       : mode_of(polygon.blend));
        fill(nullptr, {vertex(a.at, a.colour), vertex(b.at, b.colour), vertex(c.at, c.colour),
                       vertex(d.at, d.colour)});
    }

    void operator()(const render::Quad& quad) {
        if (!drawable(quad.texture, quad.shade)) {
            return;
        }
        SDL_Texture* texture = copy_of(*quad.texture);
        SDL_SetTextureBlendMode(texture, mode_of(quad.shade.blend));
        fill_in_pieces(texture, quad);
    }

    /// The software renderer multiplies a triangle's area by a texel's place in 32 bits, and then reads
    /// wherever that points. So a large quad is halved until the product fits.
    void fill_in_pieces(SDL_Texture* texture, render::Quad quad) const {
        constexpr double largest_product = 1 << 28;
        for (Point& corner : quad.corners) {
            corner = glm::clamp(corner, -farthest_corner, farthest_corner);
        }
        const auto [a, b, c, d] = quad.corners;
        const auto [low, high] = quad.part;
        const glm::dvec2 extent =
            glm::max(glm::max(a, b), glm::max(c, d)) - glm::min(glm::min(a, b), glm::min(c, d)) + 1.0F;
        const glm::dvec2 texels = texels_of(*quad.texture);
        if (!(extent.x * extent.y * std::max(texels.x, texels.y) > largest_product)) {
            const Colour tint = quad.shade.tint;
            fill(texture, {vertex(a, tint, low), vertex(b, tint, {high.x, low.y}), vertex(c, tint, high),
                           vertex(d, tint, {low.x, high.y})});
            return;
        }
        const Point middle = (low + high) / 2.0F;
        const auto piece = [&](const std::array<Point, 4>& corners, const render::Box& part) {
            fill_in_pieces(texture, {quad.texture, corners, quad.shade, part});
        };
        if (glm::distance(a, b) + glm::distance(d, c) > glm::distance(a, d) + glm::distance(b, c)) {
            piece({a, (a + b) / 2.0F, (d + c) / 2.0F, d}, {low, {middle.x, high.y}});
            piece({(a + b) / 2.0F, b, c, (d + c) / 2.0F}, {{middle.x, low.y}, high});
        } else {
            piece({a, b, (b + c) / 2.0F, (a + d) / 2.0F}, {low, {high.x, middle.y}});
            piece({(a + d) / 2.0F, (b + c) / 2.0F, c, d}, {{low.x, middle.y}, high});
        }
    }

    void operator()(const render::Sprite& sprite) { strips(sprite, std::array{0.0F, 0.0F}); }
    void operator()(const render::BentSprite& bent) { strips(bent.sprite, bent.shifts); }

    void strips(const render::Sprite& sprite, std::span<const float> shifts) {
        const auto [low, high] = sprite.box;
        const auto count = static_cast<float>(shifts.size() - 1);
        const float shown = (sprite.clip_row - low.y) / (high.y - low.y);
        const float left = sprite.mirrored ? 1 : 0;
        for (std::size_t strip = 0; strip + 1 < shifts.size() && strip / count < shown; ++strip) {
            const float from = strip / count;
            const float to = std::min((strip + 1) / count, shown);
            const Point top(shifts[strip], glm::mix(low.y, high.y, from));
            const Point bottom(shifts[strip + 1], glm::mix(low.y, high.y, to));
            (*this)(render::Quad{sprite.texture,
                                 {top + Point(low.x, 0), top + Point(high.x, 0), bottom + Point(high.x, 0),
                                  bottom + Point(low.x, 0)},
                                 sprite.shade,
                                 {{left, from}, {1 - left, to}}});
        }
    }

    Image image;
    Surface surface;
    Owned<SDL_Renderer, SDL_DestroyRenderer> renderer;
    std::unordered_map<std::uint64_t, TextureHandle> textures; ///< by serial number
};

BaselinePainter::BaselinePainter(PixelSize size) : parts_(std::make_unique<Parts>(size)) {}

BaselinePainter::~BaselinePainter() = default;

void BaselinePainter::prepare(const render::DrawList& list) {
    const auto load = [this](const render::Texture* texture, const render::Shade& shade) {
        if (drawable(texture, shade)) {
            parts_->copy_of(*texture);
        }
    };
    for (const render::DrawCommand& command : list) {
        if (const auto* sprite = std::get_if<render::Sprite>(&command)) {
            load(sprite->texture, sprite->shade);
        } else if (const auto* bent = std::get_if<render::BentSprite>(&command)) {
            load(bent->sprite.texture, bent->sprite.shade);
        } else if (const auto* quad = std::get_if<render::Quad>(&command)) {
            load(quad->texture, quad->shade);
        }
    }
}

const Image& BaselinePainter::draw(const render::DrawList& list) {
    SDL_RenderSetClipRect(parts_->renderer.get(), nullptr);
    for (const render::DrawCommand& command : list) {
        std::visit(*parts_, command);
    }
    SDL_RenderFlush(parts_->renderer.get());
    return parts_->image;
}

} // namespace sundrift::platform
