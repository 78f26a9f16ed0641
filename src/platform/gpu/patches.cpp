#include "patches.hpp"

#include "sundrift/render/shading.hpp"

namespace sundrift::platform {
namespace {

using render::Box;
using render::Point;
using Points = std::array<Point, 4>;

/// The first pixel whose centre is at or past `position`, held to `low`..`high`.
float first_centre_from(float position, float low, float high) {
    const float held = std::min(high, std::max(low, position - 0.5F));
    const auto whole = static_cast<float>(static_cast<int>(held));
    return whole < held ? whole + 1 : whole;
}

/// The pixels of `limit` whose centres are in `box`.
Box pixels_in(const Box& box, const Box& limit) {
    const auto pixel = [&limit](Point point) {
        return Point{first_centre_from(point.x, limit.low.x, limit.high.x),
                     first_centre_from(point.y, limit.low.y, limit.high.y)};
    };
    return {pixel(box.low), pixel(box.high)};
}

bool empty(const Box& box) {
    const bool has_area = box.low.x < box.high.x && box.low.y < box.high.y; // and so not NaN
    return !has_area;
}

/// None if a point is not finite.
Box pixels_around(const Points& points, Point margin, const Box& limit) {
    const auto [a, b, c, d] = points;
    const Point sum = a + b + c + d;
    if (!std::isfinite(sum.x + sum.y)) {
        return {};
    }
    return pixels_in({glm::min(glm::min(a, b), glm::min(c, d)) - margin,
                      glm::max(glm::max(a, b), glm::max(c, d)) + margin},
                     limit);
}

Patch patch_on(const Box& pixels, Patch::Kind kind, const Points& points, unsigned sides) {
    const auto [a, b, c, d] = points;
    return {.rect = {pixels.low, pixels.high},
            .form = {0, 0, static_cast<float>(kind), sides},
            .xs = {a.x, b.x, c.x, d.x},
            .ys = {a.y, b.y, c.y, d.y}};
}

/// Measured from the patch's corner, so that a float has digits enough.
glm::vec4 over(const Patch& patch, const render::Plane& plane, double fourth) {
    return {plane.per_x, plane.per_y, plane.at(patch.rect.x, patch.rect.y), fourth};
}

class Cutter {
public:
    Cutter(PixelSize size, TexturePages& pages, std::vector<Patch>& patches)
        : frame_{{0, 0}, {size.width, size.height}}, limit_(frame_), pages_(pages), patches_(patches) {}

    void operator()(const render::Scissor& scissor) {
        const Point low(scissor.rect.x, scissor.rect.y);
        limit_ =
            pixels_in({low, low + glm::max(Point(scissor.rect.width, scissor.rect.height), 0.0F)}, frame_);
    }

    void operator()(const render::Polygon& polygon) {
        const Points points = points_of(polygon);
        const bool hard = polygon.smooth == render::SmoothEdges::none;
        const Box pixels = pixels_around(points, spread_of(polygon), limit_);
        if (empty(pixels) || (!hard && render::doubled_area(points) == 0)) {
            return;
        }
        const bool flat = std::ranges::all_of(polygon.corners, [&](const render::Corner& corner) {
            return corner.colour == polygon.corners[0].colour;
        });
        Patch patch = patch_on(pixels, flat ? Patch::Kind::flat_polygon : Patch::Kind::graded_polygon, points,
                               static_cast<unsigned>(polygon.smooth));
        for (std::size_t corner = 0; corner < points.size(); ++corner) {
            patch.paints[corner] = paint_of(polygon.corners[corner].colour, polygon.blend);
        }
        if (grained(polygon)) {
            moor(patch, *polygon.grain.texture, 0);
            const render::Mapping mapping = map_grain(polygon);
            patch.u = over(patch, mapping.u, render::saturate(polygon.grain.strength));
            patch.v = over(patch, mapping.v, 0);
            patch.w = over(patch, mapping.w, 0);
        }
        patches_.push_back(patch);
    }

    void operator()(const render::Sprite& sprite) { add_sprite(sprite, {}); }
    void operator()(const render::BentSprite& bent) { add_sprite(bent.sprite, bent.shifts); }

    void operator()(const render::Quad& quad) {
        if (!drawable(quad.texture, quad.shade) || render::doubled_area(quad.corners) == 0) {
            return;
        }
        const Box pixels = pixels_around(quad.corners, spread_of(quad), limit_);
        if (empty(pixels)) {
            return;
        }
        const render::Mapping mapping = map_texels(quad);
        const Point nearest = std::ranges::max(
            quad.corners, {}, [&mapping](Point corner) { return mapping.w.at(corner.x, corner.y); });
        const std::size_t levels = quad.texture->levels().size();
        const std::size_t finest = choose_filter(mapping.steps_at(nearest.x, nearest.y), levels).mip.level;
        if (finest >= levels) {
            return;
        }
        const std::array<bool, 4> soft = soft_sides(quad);
        const unsigned sides = (soft[0] ? 1 : 0) + (soft[1] ? 2 : 0) + (soft[2] ? 4 : 0) + (soft[3] ? 8 : 0);
        Patch patch = patch_on(pixels, Patch::Kind::quad, quad.corners, sides);
        lay_picture(patch, *quad.texture, finest, mapping, quad.shade);
        patches_.push_back(patch);
    }

private:
    using Shifts = decltype(render::BentSprite::shifts);

    void add_sprite(const render::Sprite& sprite, const Shifts& shifts) {
        if (!drawable(sprite.texture, sprite.shade) || empty(sprite.box)) {
            return;
        }
        const glm::dvec2 step = texels_of(*sprite.texture) / glm::dvec2(sprite.box.high - sprite.box.low);
        const std::size_t levels = sprite.texture->levels().size();
        const render::MipChoice mip =
            render::choose_mip(static_cast<float>(std::max(step.x, step.y)), levels);
        const auto [least, most] = std::ranges::minmax(shifts);
        const Point low = sprite.box.low + Point(least, 0);
        const Point high = sprite.box.high + Point(most, 0);
        // Filtering spreads half a texel, and a level of odd size ends up to one texel past the box.
        const double spread = mip.coarser_share > 0 ? 3 : 1.5;
        Box limit = limit_;
        limit.high.y = first_centre_from(sprite.clip_row, limit.low.y, limit.high.y);
        const Box pixels = pixels_around({low, low, high, high}, spread / (step * double{mip.scale}), limit);
        if (mip.level >= levels || empty(pixels)) {
            return;
        }

        const double across = sprite.mirrored ? -step.x : step.x;
        const double origin = sprite.mirrored ? sprite.box.high.x : sprite.box.low.x;
        const render::Mapping mapping{
            {across, 0, -origin * across}, {0, step.y, -sprite.box.low.y * step.y}, {0, 0, 1}};
        Patch patch = patch_on(pixels, Patch::Kind::sprite, {}, 0);
        lay_picture(patch, *sprite.texture, mip.level, mapping, sprite.shade);
        patch.xs = glm::vec4(shifts[0], shifts[1], shifts[2], shifts[3]) * patch.u.x;
        patch.ys = glm::vec4(shifts[4], shifts[5], shifts[6], shifts[7]) * patch.u.x;
        patch.w.w = shifts[8] * patch.u.x;
        patches_.push_back(patch);
    }

    /// Gives the berth's texels to one of the full-size picture.
    double moor(Patch& patch, const render::Texture& texture, std::size_t finest) {
        const Berth berth = pages_.berth_for(texture, finest);
        patch.berth = {berth.x, berth.y, berth.page, texture.levels().size() - berth.finest};
        patch.form.x = static_cast<float>(berth.size.width);
        patch.form.y = static_cast<float>(berth.size.height);
        return 1.0 / (1U << berth.finest);
    }

    void lay_picture(Patch& patch, const render::Texture& texture, std::size_t finest,
                     const render::Mapping& mapping, const render::Shade& shade) {
        const double scale = moor(patch, texture, finest);
        patch.u = over(patch, mapping.u * scale, texture.size().width * scale);
        patch.v = over(patch, mapping.v * scale, texture.size().height * scale);
        patch.w = over(patch, mapping.w, 0);
        const render::Shading shading(shade);
        const render::Tone top = shading.at(0);
        const render::Tone bottom = shading.at(1);
        patch.paints = {top.tint, top.haze, bottom.tint, bottom.haze};
    }

    Box frame_;
    Box limit_;
    TexturePages& pages_;
    std::vector<Patch>& patches_;
};

} // namespace

void cut_patches(std::span<const render::DrawCommand> list, PixelSize size, TexturePages& pages,
                 std::vector<Patch>& patches) {
    Cutter cutter(size, pages, patches);
    for (const render::DrawCommand& command : list) {
        std::visit(cutter, command);
    }
}

} // namespace sundrift::platform
