#include "shapes.hpp"
#include "stretch.hpp"

namespace sundrift::raster {

namespace {

using render::BentSprite;
using render::Sprite;

/// How a sprite's texture lies on the screen, in texels of the mip level that suits it.
struct Placement {
    Mips mips;
    glm::dvec2 size{0.0};
    glm::dvec2 step{0.0};  ///< texels per pixel
    glm::dvec2 pitch{0.0}; ///< pixels per texel
    /// Pixels by which filtering spreads the picture: half of the coarsest texel in use.
    glm::dvec2 spread{0.0};
};

/// Its `mips.finer` is null if the sprite is too small to see.
Placement place(const Sprite& sprite) {
    const glm::dvec2 pixels = glm::dvec2(sprite.box.high) - glm::dvec2(sprite.box.low);
    const glm::dvec2 texels(sprite.texture->size().width, sprite.texture->size().height);
    const glm::dvec2 step = texels / pixels;
    const auto levels = sprite.texture->levels();
    const render::MipChoice mip =
        render::choose_mip(static_cast<float>(std::max(step.x, step.y)), levels.size());
    if (mip.level >= levels.size()) {
        return {};
    }
    const double scale = mip.scale;
    const glm::dvec2 pitch = pixels / (texels * scale);
    return {{&levels[mip.level], mip.coarser_share},
            texels * scale,
            step * scale,
            pitch,
            mip.coarser_share > 0 ? pitch : pitch / 2.0};
}

Region reach_between(const Sprite& sprite, float least_shift, float most_shift, Region limit) {
    const render::Box box = sprite.box;
    if (!drawable(sprite.texture, sprite.shade) || box.low.x >= box.high.x || box.low.y >= box.high.y) {
        return {};
    }
    const Placement placement = place(sprite);
    if (placement.mips.finer == nullptr) {
        return {};
    }
    const render::Point low(box.low.x + least_shift, box.low.y);
    const render::Point high(box.high.x + most_shift, box.high.y);
    limit.rows.end = first_centre_from(sprite.clip_row, limit.rows);
    // A level of odd size ends up to one texel past the box.
    return region_around({low, low, high, high}, placement.spread * 3.0, limit);
}

/// `shift_at(lowness)` is how far to the right a row lies, from lowness 0 at the top to 1 at the bottom.
template <class ShiftAt>
void paint_rows(const Sprite& sprite, const Canvas& canvas, const ShiftAt& shift_at) {
    const Placement placement = place(sprite);
    const render::Shading shading(sprite.shade);
    const double origin = sprite.mirrored ? sprite.box.high.x : sprite.box.low.x;
    const double pitch = sprite.mirrored ? -placement.pitch.x : placement.pitch.x;
    const double step = sprite.mirrored ? -placement.step.x : placement.step.x;
    const double lowness_per_texel = 1 / placement.size.y;

    LevelSpan span{.blend = sprite.shade.blend, .mips = placement.mips};
    for (int y = canvas.region.rows.first; y < canvas.region.rows.end; ++y) {
        Row& row = canvas.band.row(y);
        if (!row.shows(canvas.region.columns)) {
            continue;
        }
        const double v = (y + pixel_centre - sprite.box.low.y) * placement.step.y;
        const Stretch stretch = visible_stretch(placement.mips, v, v);
        const auto lowness = static_cast<float>(v * lowness_per_texel);
        const double start = origin + shift_at(lowness);
        const double from = start + stretch.low * pitch;
        const double to = start + stretch.high * pitch;
        span.columns = sprite.mirrored ? centres_between(to, from, canvas.region.columns)
                                       : centres_between(from, to, canvas.region.columns);
        if (row.shows(span.columns)) {
            const double u = (span.columns.first + pixel_centre - start) * step;
            span.u = {static_cast<float>(u), static_cast<float>(step)};
            span.v.start = static_cast<float>(v);
            span.tone = shading.at(lowness);
            canvas.kernels.level(row, span);
        }
    }
}

} // namespace

Region reach(const Sprite& sprite, Region limit) {
    return reach_between(sprite, 0, 0, limit);
}

void paint(const Sprite& sprite, const Canvas& canvas) {
    paint_rows(sprite, canvas, [](float /*lowness*/) { return 0.0; });
}

Region reach(const BentSprite& bent, Region limit) {
    if (!std::ranges::all_of(bent.shifts, [](float shift) { return std::isfinite(shift); })) {
        return {};
    }
    const auto [least, most] = std::ranges::minmax(bent.shifts);
    return reach_between(bent.sprite, least, most, limit);
}

void paint(const BentSprite& bent, const Canvas& canvas) {
    paint_rows(bent.sprite, canvas, [&bent](float lowness) {
        const double place = saturate(lowness) * BentSprite::strips;
        const int strip = std::min(static_cast<int>(place), static_cast<int>(BentSprite::strips) - 1);
        const double above = bent.shifts[strip];
        return above + (bent.shifts[strip + 1] - above) * (place - strip);
    });
}

} // namespace sundrift::raster
