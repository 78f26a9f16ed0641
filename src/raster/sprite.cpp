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

/// `bent` is null for a plain sprite.
void paint_placed(const Sprite& sprite, const BentSprite* bent, Patch patch, Easel& easel) {
    const Placement placement = place(sprite);
    const double origin = sprite.mirrored ? sprite.box.high.x : sprite.box.low.x;
    const double pitch = sprite.mirrored ? -placement.pitch.x : placement.pitch.x;
    const double step = sprite.mirrored ? -placement.step.x : placement.step.x;
    const auto v_at = [&](int row) {
        return (easel.band.top() + row + double{pixel_centre} - sprite.box.low.y) * placement.step.y;
    };

    const Stretch stretch =
        visible_stretch(placement.mips, v_at(patch.rows.first()), v_at(patch.rows.last()));
    if (stretch.low >= stretch.high) {
        return;
    }
    double left = origin + (sprite.mirrored ? stretch.high : stretch.low) * pitch;
    double right = origin + (sprite.mirrored ? stretch.low : stretch.high) * pitch;
    Bend bend;
    if (bent != nullptr) {
        const auto [least, most] = std::ranges::minmax(bent->shifts);
        left += least;
        right += most;
        std::ranges::transform(bent->shifts, bend.slides.begin(),
                               [step](float shift) { return static_cast<float>(-shift * step); });
    }
    patch = easel.band.showing({centres_between(left, right, patch.columns), patch.rows});
    const double u = (patch.columns.first + pixel_centre - origin) * step;
    if (patch.empty() || !(std::abs(u) < furthest_texel)) {
        return;
    }
    easel.kernels.sprite(easel.band,
                         {.patch = patch,
                          .toning = toning_of(sprite.shade, placement.size.y),
                          .mips = placement.mips,
                          .u = {static_cast<float>(u), static_cast<float>(step)},
                          .v = {static_cast<float>(v_at(0)), static_cast<float>(placement.step.y)},
                          .bend = bent != nullptr ? &bend : nullptr});
}

} // namespace

Region reach(const Sprite& sprite, Region limit) {
    return reach_between(sprite, 0, 0, limit);
}

void paint(const Sprite& sprite, Patch patch, Easel& easel) {
    paint_placed(sprite, nullptr, patch, easel);
}

Region reach(const BentSprite& bent, Region limit) {
    if (!std::ranges::all_of(bent.shifts, [](float shift) { return std::isfinite(shift); })) {
        return {};
    }
    const auto [least, most] = std::ranges::minmax(bent.shifts);
    return reach_between(bent.sprite, least, most, limit);
}

void paint(const BentSprite& bent, Patch patch, Easel& easel) {
    paint_placed(bent.sprite, &bent, patch, easel);
}

} // namespace sundrift::raster
